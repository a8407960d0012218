package maze

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// readingOption answers each question about the input that is not about its wall.
var readingOption = lab.Option{
	Name: "reading", Type: lab.Choice,
	Label: readAs, Help: readingHelp,
	DependsOn: []string{"input"}, Lasting: true,
	Unlisted: true,
	Choices: []lab.Item{
		{Value: rules.AsTiles, Label: rules.AsTiles},
		{Value: rules.AsCells, Label: rules.AsCells},
		{Value: rules.AsNumbered, Label: rules.AsNumbered},
		{Value: rules.AsMarks, Label: rules.AsMarks},
		{Value: rules.RowFrom0, Label: rules.RowFrom0},
		{Value: rules.RowFrom1, Label: rules.RowFrom1},
		{Value: rules.XFrom0, Label: rules.XFrom0},
		{Value: rules.XFrom1, Label: rules.XFrom1},
		{Value: rules.AsTrimmed, Label: rules.AsTrimmed},
	},
}

// readInput reads the maze as its text has it, before any option changes it.
func readInput(scene lab.Scene) (*rules.Reading, *words.Problem) {
	hints := rules.Hints{Wall: scene.Text("wall"), Reading: scene.Text("reading")}
	if !scene.Given("mouse") { // whose ends count cells, which are not the text's tiles
		hints.Start = parseCell(scene.Text("start"))
		hints.Goal = parseCell(scene.Text("goal"))
	} else if hints.Reading == "" {
		hints.Reading = rules.AsCells
	}
	return rules.Read(scene.Text("input"), hints)
}

// readings says how the scene's texts were read.
func (r *run) readings() []lab.Reading {
	if r.reading == nil {
		return r.otherReadings()
	}
	input := lab.Reading{Option: "input", Remarks: r.reading.Remarks, Clean: r.cleanInput}
	return append([]lab.Reading{input}, r.otherReadings()...)
}

// read takes the maze from the input.
func (b *board) read() (problem *words.Problem) {
	b.reading, problem = readInput(b.scene)
	if problem != nil {
		return problem
	}
	if skipped := b.reading.Skipped; skipped != nil {
		b.reading.Remarks = append(b.reading.Remarks, lab.Skipped(b.scene.Text("input"), skipped))
	}
	b.grid = b.reading.Grid
	b.account = b.reading.Account
	// A link leaves out a heading of up, so there the text must not have another.
	if b.grid.Heading != rules.Up && b.scene.Given("heading") && b.scene.Text("heading") == "up" {
		b.grid.Heading = rules.Up
		b.reading.Clean = string(b.grid.Write("txt"))
		b.reading.Wall = "#"
	}
	return nil
}

func (b *board) cleanInput() (clean []lab.Setting) {
	if b.reading.Clean != "" {
		clean = append(clean, lab.Set("input", b.reading.Clean))
	}
	if b.reading.Wall != "" {
		clean = append(clean, lab.Set("wall", b.reading.Wall))
	}
	return clean
}

// showReading lets one tap change which symbols are wall.
func (r *run) showReading(f *lab.Frame) {
	if r.reading == nil || len(r.reading.Symbols) < 2 {
		return
	}
	symbols := r.reading.Symbols
	isWallNow := func(symbol string) bool { return slices.Contains(r.reading.Walls, symbol) }
	isUnusual := func(symbol string) bool { return symbol != "#" && symbol != "." }
	if !slices.ContainsFunc(symbols, isUnusual) && !isWallNow(".") {
		return
	}
	w := lab.Widget{Kind: lab.SpansWidget, Name: "wall", Label: readAs}
	for i, symbol := range symbols {
		var walls []string // once this symbol has changed
		for _, other := range symbols {
			if isWallNow(other) != (other == symbol) {
				walls = append(walls, other)
			}
		}
		switch len(walls) { // something must be wall, and something open
		case 0:
			walls = []string{symbols[(i+1)%len(symbols)]}
		case len(symbols):
			walls = []string{symbol}
		}
		label := pick(isWallNow(symbol), isWall, isOpen)
		item := lab.Item{
			Value: rules.WallValue(walls),
			Label: label.With(symbol),
			Help:  changeMeaning,
			Tone:  lab.Current,
		}
		w.Items = append(w.Items, item, lab.Item{Label: " "})
	}
	f.Details = append(f.Details, w)
}

// otherReadings has the remarks on the class list and the rules.
func (r *run) otherReadings() []lab.Reading {
	var onRules []phrase
	switch i := r.firstFollower(); {
	case r.rule == nil || r.runners == nil:
	case i < 0:
		onRules = []phrase{rulesUnused}
	case r.ownRules(i) != nil:
		onRules = []phrase{rulesReplace.With(r.algorithms[i].label)}
	}
	return []lab.Reading{{Option: "student", Remarks: r.class.remarks}, {Option: "rule", Remarks: onRules}}
}
