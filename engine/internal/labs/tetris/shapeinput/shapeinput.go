// Package shapeinput takes a shape table from a scene, so that every lab reads, shares and upgrades one alike.
// It knows no lab. The forms that a table may have are in package table.
package shapeinput

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

const (
	readingLabel = "How to read the table" + words.Ko + "표를 읽는 방법"
	readingHelp  = "The answer where a table can be read in more ways than one, such as 2-wide, line-14 or yx." + words.Ko +
		"표가 여러 가지로 읽힐 때 고른 답입니다(예: 2-wide, line-14, yx)."
)

// Options names a lab's option for the text of a table, and the one that answers questions about it.
type Options struct{ Text, Reading string }

// Unwrap is for the option that holds the text.
var Unwrap = lab.InProse(table.IsData)

// ReadingOption declares the option that answers.
func (o Options) ReadingOption() lab.Option {
	return lab.Option{
		Name:      o.Reading,
		Type:      lab.Line,
		Label:     readingLabel,
		Help:      readingHelp,
		Hint:      "2-wide",
		Check:     table.CheckAnswers,
		DependsOn: []string{o.Text},
		Lasting:   true,
	}
}

// Read gives the textbook's table for a scene that has no text.
func (o Options) Read(scene lab.Scene) ([]rules.Rotations, lab.Reading, *words.Problem) {
	said := lab.Reading{Option: o.Text}
	if !scene.Given(o.Text) {
		return rules.Shape, said, nil
	}
	input := scene.Text(o.Text)
	reading, problem := table.Read(input, scene.Text(o.Reading))
	if problem != nil {
		problem.Option = o.Text
		if problem.Question != nil {
			problem.Question.Option = o.Reading
		}
		return nil, said, problem
	}
	said.Remarks = reading.Remarks
	if reading.Skipped != nil {
		said.Remarks = append(said.Remarks, lab.Skipped(input, reading.Skipped))
	}
	if !reading.Bare {
		said.Clean = func() []lab.Setting { return o.Settings(reading.Table) }
	}
	return reading.Table, said, nil
}

// Settings give a scene a table, in a text that can be read in one way only.
func (o Options) Settings(rows []rules.Rotations) []lab.Setting {
	return append(lab.Unset(o.Reading), lab.Set(o.Text, Plain(rows)))
}

// Plain is a table as the textbook declares it.
func Plain(rows []rules.Rotations) string { return table.Store(rows, table.Int).Declaration(table.C) }
