package rules

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// A note is what a text says of its maze in words: "1 is wall. start = 0,4 goal = 2,2 heading = left thin walls".
// Saved files have one, and programs and judges name their ends in the same way. It counts tiles.
type note struct {
	wall    string
	start   []int
	goals   [][]int
	heading Dir
	thin    bool
	number  int // of the first line that names an end

	inXY        bool // its ends are called x and y, and either may be the row
	columnFirst bool // the text had them so
}

var headingNames = [4]string{"up", "left", "down", "right"}

const (
	startNames = " start entrance 출발 시작 "
	goalNames  = " goal destination exit target end 도착 "
	otherNames = " is wall heading up left down right thin walls "
)

func isAmong(names, word string) bool { return strings.Contains(names, " "+word+" ") }

// read adds what a line says.
func (n *note) read(line text.Line) {
	if !strings.ContainsAny(line.Text, "tTdDlL출시도벽") { // which spares the rows of a large array
		return
	}
	lower := strings.ToLower(line.Text)
	inName := func(r rune) bool { return isLetter(r) || r == '_' }
	for rest := lower; ; {
		at := strings.IndexFunc(rest, inName)
		if at < 0 {
			return
		}
		before := lower[:len(lower)-len(rest)+at]
		word := rest[at:]
		rest = strings.TrimLeftFunc(word, inName)
		word = word[:len(word)-len(rest)]
		n.readWord(before, word, rest[:min(len(rest), 60)], line.Number)
	}
}

func (n *note) readWord(before, word, after string, line int) {
	value, assigned := valueOf(after)
	cell, inXY := cellOf(value)
	switch {
	case word == "wall" || word == "walls" && !strings.HasSuffix(before, "thin ") || strings.HasPrefix(word, "벽"):
		n.wall = cmp.Or(digitCalled(before), n.wall)
	case word == "thin" && strings.HasPrefix(after, " walls"):
		n.thin = n.start != nil
	case word == "heading" && assigned && n.start != nil:
		for i, name := range headingNames {
			if strings.HasPrefix(value, name) {
				n.heading = Dir(2 * i)
			}
		}
	case len(cell) != 2:
	case isAmong(startNames, word) && n.start == nil:
		n.start, n.inXY = cell, n.inXY || inXY
	case isAmong(goalNames, word) && (word != "end" || n.start != nil): // a lone end may be that of a range
		n.goals = append(n.goals, cell)
		n.inXY = n.inXY || inXY
	}
	if n.number == 0 && n.namesEnds() {
		n.number = line
	}
}

// digitCalled is the 0 or 1 that a legend such as "1 is", "0 =" or "1은" ends with, or "".
func digitCalled(before string) string {
	before = strings.TrimRight(before[max(len(before)-20, 0):], " ")
	for _, link := range [...]string{
		" is",
		" is a",
		" are",
		" means",
		" for",
		"=",
		":",
		"-",
		"->",
		"은",
		"는",
		"이",
	} {
		rest, isLinked := strings.CutSuffix(before, link)
		rest = strings.TrimRight(rest, " ")
		digit := rest[strings.LastIndexAny(rest, " \t,;(/#*")+1:]
		if isLinked && (digit == "0" || digit == "1") {
			return digit
		}
	}
	return ""
}

var packer = strings.NewReplacer(" ", "", `"`, "", "'", "", "=", ":")

// cellOf reads the numbers that a value starts with, as in "3, 5" or "x: 3, y: 5".
// It reports whether they are called x and y.
func cellOf(value string) (cell []int, inXY bool) {
	packed := packer.Replace(value)
	inXY = strings.HasPrefix(packed, "x:")
	if inXY {
		value = strings.Replace(packed[len("x:"):], "y:", "", 1)
	}
	digits := value[:len(value)-len(strings.TrimLeft(value, "0123456789, "))]
	cell, _ = text.Integers(digits, ",")
	return cell, inXY || strings.Contains(packed, "x,y")
}

// valueOf is what follows a name, without the "= (" of "start = (3, 5)".
func valueOf(after string) (value string, assigned bool) {
	after = strings.TrimLeft(after, `"' `)
	if strings.HasPrefix(after, ":") || strings.HasPrefix(after, "=") && !strings.HasPrefix(after, "==") {
		return strings.TrimLeft(after, " =:([{"), true
	}
	return strings.TrimLeft(after, " ("), false
}

func (n *note) namesEnds() bool { return n.start != nil || n.goals != nil }

// swapped is the note with the two numbers of each end exchanged.
func (n *note) swapped() note {
	other := *n
	other.goals, other.columnFirst = nil, true
	if n.start != nil {
		other.start = []int{n.start[1], n.start[0]}
	}
	for _, goal := range n.goals {
		other.goals = append(other.goals, []int{goal[1], goal[0]})
	}
	return other
}

// hasNote reports whether a line says anything that a note holds.
func hasNote(line string) bool {
	var n note
	n.read(text.Line{Number: 1, Text: line})
	if n.line("") != "" {
		return true
	}
	n.start = []int{0, 0} // as if an earlier line had named it
	n.read(text.Line{Number: 1, Text: line})
	return n.goals != nil
}

// isOnlyNote reports whether a line has words, and none but a note's.
func isOnlyNote(line string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(line), isNotLetter) {
		if !isAmong(startNames+goalNames+otherNames, word) {
			return false
		}
	}
	return hasNote(line)
}

// line writes the note as a comment, or nothing if it is empty.
func (n *note) line(comment string) string {
	var parts []string
	if n.wall != "" {
		parts = append(parts, n.wall+" is wall.")
	}
	if n.start != nil {
		parts = append(parts, words.Fill("start = {0},{1}", n.start[0], n.start[1]))
	}
	for _, goal := range n.goals {
		parts = append(parts, words.Fill("goal = {0},{1}", goal[0], goal[1]))
	}
	if n.heading != Up {
		parts = append(parts, "heading = "+headingNames[n.heading/2])
	}
	if n.thin {
		parts = append(parts, "thin walls")
	}
	if parts == nil {
		return ""
	}
	return comment + " " + strings.Join(parts, " ") + "\n"
}

// noteOn says all of a maze that its tiles do not.
func noteOn(g *Grid, wall string) *note {
	tile := func(p Pos) []int {
		row, col := g.Tile(p)
		return []int{row, col}
	}
	n := &note{wall: wall, start: tile(g.Start), heading: g.Heading, thin: g.Thin}
	for _, p := range g.Goals {
		n.goals = append(n.goals, tile(p))
	}
	return n
}

// apply gives a maze the ends that fit it. One that does not is only a stale comment, so the maze still opens.
func (n *note) apply(r *Reading) {
	g, fits := r.Grid, true
	if !n.namesEnds() {
		return
	}
	if n.heading != Up {
		g.Heading = n.heading
	}
	place := func(cell []int) (Pos, bool) {
		p, inside := g.AtCell(cell[0], cell[1])
		fit := inside && g.Open(p)
		fits = fits && fit
		return p, fit
	}
	if n.start != nil {
		if p, fit := place(n.start); fit {
			g.Start, r.MarksStart = p, true
		}
	}
	var goals []Pos
	for _, cell := range n.goals {
		if p, fit := place(cell); fit {
			goals = append(goals, p)
		}
	}
	if goals != nil {
		g.SetGoals(goals...)
		r.MarksGoal = true
	}
	if n.thin && g.inRooms() {
		g.setThin(true)
		rows, cols := g.Cells()
		r.Account = asMicromouse.With(cols, rows)
	}
	switch {
	case !fits:
		r.Remarks = append(r.Remarks, unfitNote.With(n.number))
	case n.columnFirst:
		r.Remarks = append(r.Remarks, endsFromLine.With(n.number, countingOf(XFrom0)))
	case (n.wall == "" || n.inXY) && n.heading == Up && !n.thin:
		r.Remarks = append(r.Remarks, endsFromLine.With(n.number, countingOf(RowFrom0)))
	}
}
