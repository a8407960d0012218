package rules

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

var allCountings = []string{RowFrom0, RowFrom1, XFrom0, XFrom1}

// counted is the row and column that two numbers stand for.
func counted(cell []int, reading string) (row, col int) {
	row, col = cell[0], cell[1]
	if reading == XFrom0 || reading == XFrom1 {
		row, col = col, row
	}
	if reading == RowFrom1 || reading == XFrom1 {
		return row - 1, col - 1
	}
	return row, col
}

func countingOf(reading string) words.Phrase {
	order, from := rowThenColumn, 0
	if reading == XFrom0 || reading == XFrom1 {
		order = columnThenRow
	}
	if reading == RowFrom1 || reading == XFrom1 {
		from = 1
	}
	return order.With(from)
}

// tilesOf lists the rows and columns that the coordinate lines name.
func (t *tileText) tilesOf(reading string) (tiles []int) {
	for i := 0; i < len(t.coordinates); i += 2 {
		row, col := counted(t.coordinates[i:], reading)
		tiles = append(tiles, row, col)
	}
	return tiles
}

// countings lists the ways to count that put the coordinate lines' ends on open tiles, and on different ones.
func (t *tileText) countings(k *symbolKey) (fitting []string) {
	for _, reading := range allCountings {
		tiles := t.tilesOf(reading)
		fits := t.hints.Reading == reading || !slices.Contains(allCountings, t.hints.Reading)
		for i := 0; i < len(tiles); i += 2 {
			code := t.at(tiles[i], tiles[i+1])
			fits = fits && code != 0 && k[code] != 0 && tiles[i+1] < t.cols
		}
		isSame := func(other string) bool { return slices.Equal(t.tilesOf(other), tiles) }
		if fits && !slices.ContainsFunc(fitting, isSame) {
			fitting = append(fitting, reading)
		}
	}
	return fitting
}

// placeCoordinates gives a maze the ends of its coordinate lines, if only one way to count fits.
func (t *tileText) placeCoordinates(r *Reading) *words.Problem {
	if t.coordinates == nil {
		return nil
	}
	k, g := usualKey(), r.Grid
	for _, wall := range r.Walls {
		k[t.code(wall)] = 0
	}
	fitting := t.countings(&k)
	if fitting == nil {
		return words.BadLine(t.coordinateLine, badCoordinates)
	}
	var choices []words.Alternative
	for _, reading := range fitting {
		tiles := t.tilesOf(reading)
		g.Start = g.At(tiles[0], tiles[1])
		r.MarksStart = true
		if len(tiles) > 2 {
			g.SetGoals(g.At(tiles[2], tiles[3]))
			r.MarksGoal = true
		}
		if len(fitting) == 1 {
			t.remark(endsFromLine.With(t.coordinateLine, countingOf(reading)))
			return nil
		}
		choices = append(choices, choice(reading, countingOf(reading), r))
	}
	if t.hints.Start != nil && (t.hints.Goal != nil || len(t.coordinates) == 2) { // the options replace them anyway
		return nil
	}
	return ask(t.coordinateLine, whichCounting, "reading", choices...)
}

// readNamedEnds puts the row first in ends that are called x and y. If they lie in the maze either way round, it asks.
func (t *tileText) readNamedEnds() *words.Problem {
	swapped := t.note.swapped()
	switch {
	case !t.note.inXY || t.hints.Reading == RowFrom0 || swapped.line("") == t.note.line(""):
	case t.hints.Reading == XFrom0 || t.holds(&swapped) && !t.holds(&t.note):
		t.note = swapped
	case t.holds(&swapped):
		byRow := t.preview(t.note)
		byColumn := t.preview(swapped)
		return ask(t.note.number, whichCounting, "reading",
			choice(RowFrom0, countingOf(RowFrom0), byRow),
			choice(XFrom0, countingOf(XFrom0), byColumn))
	}
	return nil
}

// holds reports whether a note's ends lie within the rows.
func (t *tileText) holds(n *note) bool {
	isOutside := func(cell []int) bool { return cell != nil && t.at(cell[0], cell[1]) == 0 }
	return !isOutside(n.start) && !slices.ContainsFunc(n.goals, isOutside)
}

// preview is the maze with another note, or nil if that leaves something to ask.
func (t *tileText) preview(n note) *Reading {
	other := *t
	other.note, other.remarks = n, nil
	r, problem := other.interpret()
	if problem != nil {
		return nil
	}
	n.apply(r)
	return r
}
