// Package helpers holds the files that make a C++ or Python program print a trace,
// and two examples of their use. It knows nothing of how a trace is read.
package helpers

import _ "embed" // for the files

// The helpers. Only the authors' tools name them, so the linker leaves them out of a reader's download.
var (
	//go:embed stepgrid.h
	Cpp string
	//go:embed stepgrid.py
	Python string
)

// What the examples print; the C++ one, once it is rewritten.
var (
	//go:embed examples/knapsack.trace
	KnapsackTrace string
	//go:embed examples/queens.trace
	QueensTrace string
)
