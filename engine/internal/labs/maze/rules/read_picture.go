package rules

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// interpretPicture finds the wall and the floor of a picture.
// Where it has one of them, the commonest other symbol is the other.
func (t *tileText) interpretPicture(walls string) (*Reading, *words.Problem) {
	k := usualKey()
	format := asPicture
	told := walls != ""
	k.set("#. ", 1)
	hasFloor := t.has(".") > 0 || t.blanks
	switch {
	case t.has("#") > 0:
		walls = cmp.Or(walls, "#")
	case t.has("XO") > 0 && !hasFloor:
		format = asLetters
		walls = cmp.Or(walls, "X")
		hasFloor = t.has("O") > 0
		k.set("XOL", 1)
	case t.has("X") > 0:
		walls = cmp.Or(walls, "X")
		k.set("XL", 1)
	case t.has(".") == 0 && t.blanks && len(t.costs(&k)) == 1 && t.commonestUnknown(&k, 2) == "":
		k.set(t.costs(&k), meansNothing)
	}
	k.set(walls, 0)
	t.markEnds(&k, t.has("#") > 0)
	commonest := t.commonestUnknown(&k, 2)
	switch {
	case told && (!hasFloor || k['.'] == 0 || t.has(commonest) > t.has(". ")):
		k.set(t.commonestUnknown(&k, 1), 1)
	case walls != "" && !hasFloor:
		k.set(commonest, 1)
	case walls == "" && hasFloor:
		walls = commonest
	case walls == "" && commonest != "":
		k.set(commonest, 1)
		other := t.commonestUnknown(&k, 2)
		if other == "" {
			k.set(commonest, meansNothing)
			break
		}
		k.set(other, 1)
		return t.decide(&k, format, commonest+other, t.wallByEnds(&k, commonest+other))
	}
	k.set(walls, 0)
	return t.buildPicture(&k, format, walls, told)
}

// buildPicture takes stars and the like for open if they lead from the start to a goal, and else asks.
func (t *tileText) buildPicture(k *symbolKey, format words.Phrase, walls string, told bool) (*Reading, *words.Problem) {
	trail := ""
	for _, symbol := range trailSymbols {
		code := t.code(string(symbol))
		if t.count[code] > 0 && k[code] == meansNothing && walls != "" {
			trail += string([]byte{code})
		}
	}
	k.set(trail, 1)
	r, problem := t.build(k, format)
	switch {
	case problem != nil || told:
		return r, problem
	case trail != "" && !t.isRoute(r.Grid, trail):
		return nil, t.askForWall(k, format, walls, walls+trail)
	case trail != "":
		t.remark(drawnRoute.With(t.spelt(trail)))
	case t.mayBeOnlyARoute(r, walls):
		k.set(walls, 1)
		return nil, t.askForWall(k, format, walls, "#")
	}
	if walls != "" && (walls != "#" || trail != "") && t.has(walls) > 0 {
		r.Wall = t.spelt(walls)
	}
	return r, nil
}

// mayBeOnlyARoute reports whether what was taken for wall may as well be a route drawn across an open floor.
func (t *tileText) mayBeOnlyARoute(r *Reading, walls string) bool {
	if walls != "*" && walls != "+" || !r.MarksStart || !r.MarksGoal {
		return false
	}
	return !t.isWalledBy(walls[0]) && t.isRoute(r.Grid, walls)
}

// isRoute reports whether the tiles with some symbols all hang together, and lead from the start to a goal.
func (t *tileText) isRoute(g *Grid, symbols string) bool {
	marked := func(p Pos) bool { return strings.IndexByte(symbols, t.at(g.Tile(p))) >= 0 }
	seen := make([]bool, g.Size())
	left := t.has(symbols)
	arrives := false
	seen[g.Start] = true
	if marked(g.Start) {
		left--
	}
	for stack := []Pos{g.Start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for d := range DirCount {
			next := g.Beside(p, d)
			arrives = arrives || g.IsGoal(next)
			if marked(next) && !seen[next] {
				seen[next] = true
				stack = append(stack, next)
				left--
			}
		}
	}
	return arrives && left == 0
}
