package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// ask leaves a choice to the user, who answers with an option.
func ask(line int, cause words.Phrase, option string, choices ...words.Alternative) *words.Problem {
	problem := words.BadLine(line, cause)
	problem.Question = &words.Question{Option: option, Readings: choices}
	return problem
}

// choice shows a reading, if there is one, by the top left corner of its picture. That is all of a small maze.
func choice(value string, label words.Phrase, r *Reading) words.Alternative {
	const mostTiles = 48
	alternative := words.Alternative{Value: value, Label: label}
	if r == nil || r.Grid.Goals == nil {
		return alternative
	}
	rows := strings.SplitN(string(r.Grid.Picture(Plain, nil)), "\n", mostTiles+1)
	for _, row := range rows[:min(r.Grid.Rows, mostTiles)] {
		alternative.Preview = append(alternative.Preview, row[:min(len(row), mostTiles)])
	}
	return alternative
}

// askForWall offers each set of symbols as the wall. A fault of the text itself comes first.
func (t *tileText) askForWall(k *symbolKey, format words.Phrase, walls ...string) *words.Problem {
	var choices []words.Alternative
	for _, codes := range walls {
		r, problem := t.build(k.with(codes), format)
		if r == nil {
			return problem
		}
		label := isWall.With(t.spelt(codes))
		if t.has(codes) == 0 {
			label = noWall
		}
		if problem == nil {
			t.note.apply(r)
			r.keepEndsApart()
		}
		choices = append(choices, choice(t.spelt(codes), label, r))
	}
	return ask(t.rows[0].Number, whichWall, "wall", choices...)
}
