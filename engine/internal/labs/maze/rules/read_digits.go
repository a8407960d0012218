package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// A wallVote is what the signs in a text say about which of two symbols is wall.
// Whether a route exists never decides: a maze may well have none.
type wallVote struct {
	walls  string // each symbol that some sign speaks for
	reason words.Phrase
}

func (v *wallVote) add(wall byte, reason words.Phrase) {
	if strings.IndexByte(v.walls, wall) < 0 {
		v.walls += string([]byte{wall})
		v.reason = reason
	}
}

// interpretDigits reads a grid of 0 and 1, in which the other digits are costs, ends or a frame.
func (t *tileText) interpretDigits(told string) (*Reading, *words.Problem) {
	k := usualKey()
	format := asDigits
	k.set("01", 1)
	k.set(told, 0)
	literal := t.isLiteral()
	frame := t.frame(&k, literal)
	if t.has("xX") > 0 && t.has("eE") == 1 && !strings.ContainsAny(told, "xX") {
		format = asCourse
		k.set("eE", meansStart)
		k.set("xX", meansGoal)
	} else {
		t.markEnds(&k, false)
	}
	asCosts := k
	marks, certain := "", true
	if !literal && !t.note.namesEnds() && t.coordinates == nil {
		marks, certain = t.markDigits(&k)
	}
	if marks == "23" {
		format = asSWEA
	}
	r, problem := t.chooseWall(&k, format, told, frame)
	switch {
	case problem != nil:
		return nil, problem
	case !certain && t.hints.Reading != AsMarks:
		other, _ := t.build(asCosts.with(t.codes(cmp.Or(r.Wall, t.hints.Wall))), format)
		return nil, ask(t.lineOf(marks[0]), costOrMark.With(marks[:1]), "reading",
			choice(AsMarks, anEnd, r),
			choice(AsTiles, aCost, other))
	case r.Grid.Weighted && !literal:
		t.remark(digitsAreCosts)
	}
	if frame != "" { // which no answer opens
		r.Symbols = slices.DeleteFunc(r.Symbols, func(symbol string) bool { return symbol == t.symbol(frame[0]) })
	}
	return r, nil
}

// frame makes wall of -1, and of a third digit that runs round the maze. It returns that symbol, if there is one.
func (t *tileText) frame(k *symbolKey, literal bool) string {
	code := t.code("-1")
	if t.count[code] == 0 {
		code = t.at(0, 0)
		hasFloor := t.has("0") > 0 && k['0'] == 1 || t.has("1") > 0 && k['1'] == 1
		if literal || code < '2' || code > '9' || !hasFloor || !t.isWalledBy(code) {
			return ""
		}
		t.remark(framedBy.With(t.symbol(code)))
	}
	k[code] = 0
	return string([]byte{code})
}

// markDigits takes for ends the one or two digits that would otherwise be the only costs, if each occurs once.
// That is certain only for the layouts of the judges.
func (t *tileText) markDigits(k *symbolKey) (marks string, certain bool) {
	hasStart, hasGoal := t.marks(k)
	sources := t.has("1") == 1 && k['1'] == 1 && t.count[t.code("-1")] > 0 && !hasStart // BOJ 7576, LeetCode 980
	if sources {
		k['1'], hasStart = meansStart, true
		t.remark(marksStart.With("1"))
	}
	marks = t.costs(k)
	if marks == "" || t.has(marks) > len(marks) || hasGoal || len(marks) > 2 || len(marks) == 2 && hasStart {
		return "", true
	}
	if len(marks) == 2 {
		k[marks[0]] = meansStart
		t.remark(marksStart.With(marks[:1]))
	}
	k[marks[len(marks)-1]] = meansGoal
	t.remark(marksGoal.With(marks[len(marks)-1:]))
	return marks, marks == "23" || marks == "2" && (t.sized || sources) // SWEA; BOJ 14940
}

// marks reports which ends have a symbol in the text.
func (t *tileText) marks(k *symbolKey) (start, goal bool) {
	for code, n := range t.count {
		start = start || n > 0 && k[code] == meansStart
		goal = goal || n > 0 && k[code] == meansGoal
	}
	return start, goal
}

func (t *tileText) lineOf(code byte) int {
	for _, row := range t.rows {
		if strings.IndexByte(row.Text, code) >= 0 {
			return row.Number
		}
	}
	return 0
}

// chooseWall takes the digit that it is told, or else the one that all signs agree on.
func (t *tileText) chooseWall(k *symbolKey, format words.Phrase, told, frame string) (*Reading, *words.Problem) {
	take := func(walls string) (*Reading, *words.Problem) {
		r, problem := t.build(k.with(walls), format)
		if problem == nil && told == "" && t.note.wall == "" {
			r.Wall = t.spelt(walls)
		}
		return r, problem
	}
	bothDigits := t.has("0") > 0 && t.has("1") > 0 && k['1'] == 1
	hasStart, hasGoal := t.marks(k)
	switch {
	case told != "":
		return take(told)
	case t.hints.Wall == AskForWall:
		return nil, t.askForWall(k, format, "1", "0")
	case t.note.wall != "":
		return take(t.note.wall)
	case frame != "" && !bothDigits:
		return take(frame)
	case t.pose != nil, t.has("1") == 0 && t.costs(k) == "":
		return take("1")
	case t.has("0") == 0 && t.costs(k) == "" && !hasStart && !hasGoal:
		return take("0")
	case frame != "" && frame[0] >= firstOther:
		return nil, t.askForWall(k, format, frame, "1", "0")
	}
	return t.decide(k, format, "10", t.weigh(k, format, frame != ""))
}

// weigh gathers the signs of which digit is wall.
func (t *tileText) weigh(k *symbolKey, format words.Phrase, framed bool) wallVote {
	hasStart, hasGoal := t.marks(k)
	v := t.wallByEnds(k, "10")
	byEnds := v.walls != ""
	if t.isWalledBy('1') {
		v.add('1', byBorder)
	}
	if format != asDigits && !framed {
		v.add('1', byFormat)
	}
	// A judge's grid without marks runs from corner to corner. With one mark, that is only a doubt.
	corner := t.at(0, 0)
	inCorners := t.sized && k[corner] == 1 && corner == t.at(len(t.rows)-1, t.cols-1)
	unmarked := !hasStart && !hasGoal
	inDoubt := hasStart != hasGoal && v.walls != ""
	if inCorners && !byEnds && t.coordinates == nil && (unmarked || inDoubt) {
		v.add('0'+'1'-corner, byCorners)
	}
	// Two gaps that lead to different places may be no doors, but the walls beside a winding road.
	if v.walls == "1" && v.reason == byBorder && t.gapsLeadApart('1') {
		v.add('0', byBorder)
	}
	// A border of zeros may be a wall or an open field.
	if v.walls == "1" && !byEnds && t.isWalledBy('0') {
		v.add('0', byBorder)
	}
	return v
}

// wallByEnds speaks for the one of two symbols that no given end stands on.
func (t *tileText) wallByEnds(k *symbolKey, pair string) (v wallVote) {
	for _, cell := range append([][]int{t.hints.Start, t.hints.Goal, t.note.start}, t.note.goals...) {
		if len(cell) != 2 {
			continue
		}
		if i := strings.IndexByte(pair, t.at(cell[0], cell[1])); i >= 0 {
			v.add(pair[1-i], byGivenEnds)
		}
	}
	if t.coordinates != nil {
		first, second := t.countings(k.with(pair[:1])), t.countings(k.with(pair[1:]))
		if first != nil && second == nil {
			v.add(pair[0], byGivenEnds)
		} else if first == nil && second != nil {
			v.add(pair[1], byGivenEnds)
		}
	}
	return v
}

// decide builds the maze if a vote names one of two symbols, and else asks.
func (t *tileText) decide(k *symbolKey, format words.Phrase, pair string, v wallVote) (*Reading, *words.Problem) {
	if len(v.walls) != 1 {
		return nil, t.askForWall(k, format, pair[:1], pair[1:])
	}
	r, problem := t.build(k.with(v.walls), format)
	if problem != nil {
		return nil, problem
	}
	r.Wall = t.spelt(v.walls)
	t.remark(v.reason.With(r.Wall))
	return r, nil
}

// mostDoors is how many gaps a wall round a maze may have.
const mostDoors = 2

// isWalledBy reports whether a symbol fills the border, but for a door or two that lead inside.
func (t *tileText) isWalledBy(wall byte) bool {
	bottom, right := len(t.rows)-1, t.width(false)-1
	doors := 0
	closed := func(row, col, inRow, inCol int) bool {
		if t.at(row, col) == wall {
			return true
		}
		doors++
		isCorner := (row == 0 || row == bottom) && (col == 0 || col == right)
		return !isCorner && t.at(inRow, inCol) != wall && doors <= mostDoors
	}
	walled := min(bottom, right) >= 2
	for col := 0; walled && col <= right; col++ {
		walled = closed(0, col, 1, col) && closed(bottom, col, bottom-1, col)
	}
	for row := 1; walled && row < bottom; row++ {
		walled = closed(row, 0, row, 1) && closed(row, right, row, right-1)
	}
	return walled
}

// gapsLeadApart reports whether a border has two gaps, and nothing joins them inside.
func (t *tileText) gapsLeadApart(wall byte) bool {
	g := newGrid(len(t.rows), t.width(false), false)
	for row := range g.Rows {
		for col := range g.Cols {
			if t.at(row, col) != wall {
				g.tiles[g.At(row, col)] = open
			}
		}
	}
	gaps := g.gaps()
	if len(gaps) != 2 {
		return false
	}
	g.Start = gaps[0]
	g.SetGoals(gaps[1])
	return !g.hasRoute()
}
