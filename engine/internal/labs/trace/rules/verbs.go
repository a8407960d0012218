package rules

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

type verb uint8

// The verbs. Their order matters: code tests for the groups.
const (
	// Declaring a table, in the order of Kind.
	declareVariable verb = iota
	declareArray
	declareGrid
	declareStack
	declareQueue

	// Using a table or an object.
	read
	write
	fill
	push
	pop
	mark
	insert
	erase
	cut

	call
	leave
	miss
	crash
	sourceLine
	code
	say
	version

	// Of a program whose statements and objects are known.
	recall
	auto
	startStep
	newObject
	drawAs
	enterFrame
	leaveFrame
	readInput
	test
	because
	formula
	printText
	stop

	// Declaring a structure by its contents.
	declareGraph
	declareTree
	declareList
	declareHeap
	declareForest
	declareBars
	declareString
	declareMap
	declareSet
	declareRecord
	edge

	output
)

var verbs = []string{
	declareVariable: "var",
	declareArray:    "array",
	declareGrid:     "grid",
	declareStack:    "stack",
	declareQueue:    "queue",
	read:            "read",
	write:           "write",
	fill:            "fill",
	push:            "push",
	pop:             "pop",
	mark:            "mark",
	insert:          "insert",
	erase:           "erase",
	cut:             "cut",
	call:            "call",
	leave:           "return",
	miss:            "miss",
	crash:           "crash",
	sourceLine:      "line",
	code:            "code",
	say:             "say",
	version:         "trace",
	recall:          "recall",
	auto:            "auto",
	startStep:       "step",
	newObject:       "new",
	drawAs:          "as",
	enterFrame:      "enter",
	leaveFrame:      "leave",
	readInput:       "input",
	test:            "test",
	because:         "because",
	formula:         "from",
	printText:       "print",
	stop:            "stop",
	declareGraph:    "graph",
	declareTree:     "tree",
	declareList:     "list",
	declareHeap:     "heap",
	declareForest:   "forest",
	declareBars:     "bars",
	declareString:   "string",
	declareMap:      "map",
	declareSet:      "set",
	declareRecord:   "record",
	edge:            "edge",
}

// firstVerbs are those of format 1, in which the others are output.
var firstVerbs = slices.Concat(verbs[:insert], verbs[call:recall])

var marks = []string{inspect.Unmarked: "none", inspect.Noted: "note", inspect.Good: "good", inspect.Bad: "bad"}
