package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// ReadAsFirstVersion is the maze that format version 1 made of a text, guesses and all.
// The reading is nil where that version asked which digit is wall.
func ReadAsFirstVersion(input, wall string) (*Reading, *words.Problem) {
	if r, problem := readCellList(input); r != nil || problem != nil {
		return r, problem
	}
	lines := withoutJudgeHeadings(text.Rows(input, MaxSide+mostExtraLines))
	if len(lines) == 0 {
		return nil, words.BadLine(1, noMaze)
	}
	if pitch := postPitch(lines[0].Text); pitch > 0 {
		return readMicromouse(lines, pitch)
	}
	t := &tileText{firstVersion: true}
	if problem := t.readLayout(lines); problem != nil {
		return nil, problem
	}
	// The comment of a saved array ran over three lines at most.
	var saved note
	at := slices.IndexFunc(lines, func(line text.Line) bool { return strings.Contains(line.Text, "1 is wall") })
	if t.isArray && at >= 0 {
		for _, line := range lines[at:min(at+3, len(lines))] {
			saved.read(line)
		}
		saved = note{start: saved.start, goals: saved.goals[:min(len(saved.goals), 1)]}
		if wall == "" {
			wall = "1"
		}
	}
	r, problem := t.guess(wall)
	if r != nil && problem == nil {
		saved.apply(r)
	}
	return r, problem
}

// firstKey chooses the most specific format that the symbols fit.
func (t *tileText) firstKey() (*symbolKey, words.Phrase) {
	k := usualKey()
	switch {
	case t.movingAI:
		k = mapKey()
		return k.with(mapWalls), asMovingAI
	case t.has("01") > t.has("#. ") || t.has("01") > 0 && t.has("#.") == 0:
		k['0'], k['1'] = 1, 0
		if t.has("xX") > 0 && t.has("eE") == 1 {
			k.set("eE", meansStart)
			k.set("xX", meansGoal)
			return &k, asCourse
		}
		if t.has("2") == 1 && t.has("3") == 1 && t.has("456789SsGgEe") == 0 {
			k['2'], k['3'] = meansStart, meansGoal
			return &k, asSWEA
		}
		return &k, asDigits
	case t.has("XO") > 0 && t.has("#") == 0:
		k.set("OL.", 1)
		return k.with("X"), asLetters
	}
	k.set(". ", 1)
	return k.with("#"), asPicture
}

// guess goes by the option, the corners, the border, and at last by which reading has a route.
func (t *tileText) guess(wall string) (*Reading, *words.Problem) {
	k, format := t.firstKey()
	told := ""
	for _, symbol := range wall {
		if symbol != ',' {
			told += string([]byte{t.code(string(symbol))})
		}
	}
	if wall != "" && (format == asDigits || t.has(told) > 0) {
		return t.build(t.overruled(k, told), format)
	}
	usual, problem := t.build(k, format)
	if usual == nil || format != asDigits || t.pose != nil {
		return usual, problem
	}
	k['0'], k['1'] = 0, 1
	swapped, _ := t.build(k, format)
	readings := [2]*Reading{swapped, usual} // by the digit that is wall
	last := t.at(len(t.rows)-1, usual.Grid.Cols-1)
	for digit, r := range readings {
		other := readings[1-digit].Grid
		byCorners := t.sized && t.at(0, 0) == last && last == byte('1'-digit)
		byBorder := !t.sized && r.Grid.walledIn()
		if r.Grid.Goals != nil && (other.Goals == nil || (byCorners || byBorder) && !other.walledIn()) {
			return r, nil
		}
	}
	switch first, second := usual.Grid.hasRoute(), swapped.Grid.hasRoute(); {
	case first == second:
		return nil, nil
	case second:
		return swapped, nil
	}
	return usual, nil
}

// overruled makes some symbols wall, and those that were wall open. So is the commonest other, whatever it is.
func (t *tileText) overruled(k *symbolKey, walls string) *symbolKey {
	for code, meaning := range k {
		k[code] = max(meaning, 1)
	}
	k.set(walls, 0)
	commonest, most := 0, 0
	for code, n := range t.count {
		if n > most && (k[code] == 1 || k[code] == meansNothing) {
			commonest, most = code, n
		}
	}
	k[commonest] = 1
	return k
}
