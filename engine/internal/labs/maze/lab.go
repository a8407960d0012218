// Package maze is the maze lab: generators, walkers and searches as steps,
// pictures and words. The algorithms themselves are in package rules.
package maze

import "github.com/stepgrid/stepgrid/engine/internal/lab"

// Labs are this subject's.
var Labs = []*lab.Lab{Lab}

// Lab is the declaration.
var Lab = &lab.Lab{
	Name:      "maze",
	Title:     title,
	Summary:   summary,
	EventName: eventName,
	PlayLabel: playLabel,
	Pace:      200,
	HasQuiz:   true,
	Formats:   []string{"txt", "csv", "c", "mouse", "map", sheetFormat},
	Options:   options,
	Presets:   presets,
	Parts:     parts,
	Height:    460,
	Opening:   opening,
	Open:      open,
	Share:     share,
	Locked:    isSitting,
	Unlock:    settings("teacher", "true"),
	Upgrade:   upgrade,
}
