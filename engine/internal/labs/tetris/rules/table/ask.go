package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

const mostChoices = 12

// The answers that name no form.
const (
	allTables   = "all"
	loneBricks  = "variables"
	linePrefix  = "line-"
	partByShape = "by-shape"
	partInFours = "in-fours"
	withDot     = "dot"
	withoutDot  = "no-dot"
)

// choice is one way to read a text, and what comes of it.
type choice struct {
	name    string
	label   words.Phrase
	reading Reading
	problem *words.Problem
}

// choose takes the choice that an answer names, or the only one. Those that give the same shapes count as one.
func (r *reader) choose(question words.Phrase, choices []choice) (Reading, *words.Problem) {
	var distinct []choice
	for _, c := range choices {
		if slices.Contains(r.answers, c.name) {
			return c.reading, c.problem
		}
		if !slices.ContainsFunc(distinct, c.agreesWith) {
			distinct = append(distinct, c)
		}
	}
	if len(distinct) == 0 {
		return Reading{}, r.noTable(candidate{})
	}
	// A table with a slip is still a table to ask about. A form or a grouping that does not fit is none.
	fitting := slices.DeleteFunc(slices.Clone(distinct), func(c choice) bool {
		return c.problem != nil && c.problem.Question == nil
	})
	if question != whichTable && len(fitting) > 0 {
		distinct = fitting
	}
	if len(distinct) == 1 || len(fitting) == 0 {
		return distinct[0].reading, distinct[0].problem
	}
	problem := words.BadLine(0, question)
	problem.Question = &words.Question{}
	for _, c := range distinct {
		label := c.label
		if c.problem == nil {
			label = withBricks.With(label, len(c.reading.Table))
		}
		value := strings.Join(append(slices.Clone(r.answers), c.name), ",")
		reading := words.Alternative{Value: value, Label: label, Preview: preview(c.reading.Table)}
		problem.Question.Readings = append(problem.Question.Readings, reading)
	}
	return Reading{}, problem
}

func (c choice) agreesWith(other choice) bool {
	if c.problem != nil || other.problem != nil {
		bothFail := c.problem != nil && other.problem != nil
		return bothFail && c.problem.Cause == other.problem.Cause && c.problem.Line == other.problem.Line
	}
	return slices.EqualFunc(c.reading.Table, other.reading.Table, func(a, b rules.Rotations) bool {
		return slices.EqualFunc(a[:], b[:], rules.Blocks.Resembles)
	})
}

func (c candidate) label() words.Phrase {
	first := c.parts[0].literal
	switch {
	case c.name == allTables:
		return allLabel
	case len(c.parts) > 1:
		return variablesLabel.With(first.line)
	case first.name != "":
		return namedLabel.With(words.Quote(first.name), first.line)
	}
	return tableLabel.With(first.line)
}

// preview draws a table's first four bricks, two by two.
func preview(table []rules.Rotations) (rows []string) {
	const pitch, across = boxSide + 1, 2
	table = table[:min(len(table), across*across)]
	down := (len(table) + across - 1) / across
	for y := range down*pitch - 1 {
		row := []byte(strings.Repeat(".", min(len(table), across)*pitch-1))
		for x := range row {
			if brick := y/pitch*across + x/pitch; brick < len(table) {
				least, _ := table[brick][0].Bounds()
				if table[brick][0].Has(rules.Point{X: least.X + x%pitch, Y: least.Y + y%pitch}) {
					row[x] = '#'
				}
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// CheckAnswers refuses a word that no question offers.
func CheckAnswers(answers string) (cause words.Phrase, ok bool) {
	known := []string{allTables, loneBricks, partByShape, partInFours, withDot, withoutDot, rowsFirst, yUp}
	for _, f := range allForms() {
		known = append(known, f.name)
	}
	for answer := range strings.FieldsSeq(strings.ReplaceAll(answers, ",", " ")) {
		line, isLine := strings.CutPrefix(answer, linePrefix)
		_, err := strconv.Atoi(line)
		namesLine := isLine && err == nil
		if !namesLine && !slices.Contains(known, answer) {
			return unknownAnswer.With(words.Quote(answer), words.Advise(answer, known)), false
		}
	}
	return "", true
}
