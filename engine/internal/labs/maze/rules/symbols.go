package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// A key says what each symbol means: a price from 0 to 9, or one of these.
type key [256]uint8

const (
	meansStart = 10 + iota
	meansGoal
	meansNothing
)

func (k *key) set(symbols string, meaning uint8) {
	for i := range len(symbols) {
		k[symbols[i]] = meaning
	}
}

func (t *table) has(symbols string) (n int) {
	for i := range len(symbols) {
		n += t.count[symbols[i]]
	}
	return n
}

// Symbols that may be a drawn route, and letters that mark an end where they occur once and S or G is missing.
const (
	trailSymbols = "*+oOxX<>^v·•←↑→↓"
	otherStarts  = "APpRrMm"
	otherGoals   = "FfTD$"
)

// usualKey has the meanings that all formats but Moving AI's share.
func usualKey() (k key) {
	for i := range k {
		k[i] = meansNothing
	}
	for price := uint8(2); price <= 9; price++ {
		k['0'+price] = price
	}
	k.set("Ss", meansStart)
	k.set("GgEe", meansGoal)
	return k
}

func mapKey() (k key) {
	for i := range k {
		k[i] = meansNothing
	}
	k.set(".GS@OTW", 1)
	return k
}

const mapWalls = "@OTW"

// with is the key in which some symbols are wall.
func (k *key) with(walls string) *key {
	changed := *k
	changed.set(walls, 0)
	return &changed
}

// interpret gives the symbols their meaning.
func (t *table) interpret() (r *Reading, problem *words.Problem) {
	told := t.codes(t.hints.Wall)
	switch {
	case t.movingAI:
		k := mapKey()
		if told == "" {
			told = mapWalls
		}
		r, problem = t.build(k.with(told), asMovingAI)
	case t.isDigits():
		r, problem = t.interpretDigits(told)
	default:
		r, problem = t.interpretPicture(told)
	}
	if problem == nil {
		problem = t.placeCoordinates(r)
	}
	if problem != nil {
		return nil, problem
	}
	if told == "" && t.hints.Wall != "" && t.hints.Wall != AskForWall && !t.isDigits() {
		t.remark(noSuchWall.With(words.Quote(t.hints.Wall)))
	}
	r.Clean = t.clean
	return r, nil
}

// codes lists the symbols of the option wall that the text has. A symbol of several characters stands between commas.
func (t *table) codes(wall string) (codes string) {
	add := func(symbol string) {
		if code := t.code(symbol); t.count[code] > 0 || code == '#' || (code == '0' || code == '1') && t.isDigits() {
			codes += string([]byte{code})
		}
	}
	for field := range strings.SplitSeq(wall, ",") {
		if lower := text.Lower(field); lower == "-1" && t.has("-") == 0 || lower == "true" || lower == "false" {
			add(field)
			continue
		}
		for _, symbol := range field {
			add(string(symbol))
		}
	}
	return codes
}

// spelt is the value of the option wall for some symbols.
func (t *table) spelt(codes string) string {
	symbols := make([]string, len(codes))
	for i := range symbols {
		symbols[i] = t.symbol(codes[i])
	}
	return WallValue(symbols)
}

// WallValue is the value of the option wall that names some symbols.
func WallValue(symbols []string) string {
	if slices.Contains(symbols, "-1") {
		return strings.Join(symbols, ",")
	}
	return strings.Join(symbols, "")
}

// isDigits reports whether 0 and 1 are the wall and the floor.
func (t *table) isDigits() bool {
	if t.has("0") > 0 && t.has("1") > 0 {
		return t.has("01") > t.has("#. ") || t.has("#.") == 0
	}
	k := usualKey()
	k.set("01 ", 1)
	return t.has("01") > 0 && t.has("#.") == 0 && !t.blanks && t.commonestUnknown(&k, 2) == ""
}

// commonestUnknown is a symbol of one character without a meaning that occurs at least so often, or "".
func (t *table) commonestUnknown(k *key, least int) (symbol string) {
	for code, n := range t.count {
		if n >= least && k[code] == meansNothing && utf8.RuneCountInString(t.symbol(byte(code))) == 1 {
			symbol, least = string([]byte{byte(code)}), n+1
		}
	}
	return symbol
}

// markEnds gives a meaning to the letters that stand for a missing S or G. Where # is the wall, more of them are free.
func (t *table) markEnds(k *key, walled bool) {
	mark := func(letters string, meaning uint8, remark words.Phrase) {
		for i := range len(letters) {
			if t.count[letters[i]] == 1 && k[letters[i]] != 0 {
				k[letters[i]] = meaning
				t.remark(remark.With(letters[i : i+1]))
				return
			}
		}
	}
	starts, goals := otherStarts, otherGoals
	if t.has("A") == 1 {
		goals = "B" + goals
	}
	if walled {
		starts, goals = starts+"@O", goals+"Xx*"
	}
	if t.has("P") == 1 && t.blanks { // Pac-Man's food
		goals += "."
	}
	if t.has("Ss") == 0 {
		mark(starts, meansStart, marksStart)
	}
	if t.has("GgEe") == 0 {
		mark(goals, meansGoal, marksGoal)
	}
}

// interpretPicture finds the wall and the floor of a picture. Where it has one of them, the commonest other symbol is the other.
func (t *table) interpretPicture(walls string) (*Reading, *words.Problem) {
	k, format, told := usualKey(), asPicture, walls != ""
	k.set("#. ", 1)
	hasFloor := t.has(".") > 0 || t.blanks
	switch {
	case t.has("#") > 0:
		walls = cmp.Or(walls, "#")
	case t.has("XO") > 0 && !hasFloor:
		format, walls, hasFloor = asLetters, cmp.Or(walls, "X"), t.has("O") > 0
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
func (t *table) buildPicture(k *key, format words.Phrase, walls string, told bool) (*Reading, *words.Problem) {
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
	case (walls == "*" || walls == "+") && r.MarksStart && r.MarksGoal && !t.isWalledBy(walls[0]) && t.isRoute(r.Grid, walls):
		k.set(walls, 1)
		return nil, t.askForWall(k, format, walls, "#")
	}
	if walls != "" && (walls != "#" || trail != "") && t.has(walls) > 0 {
		r.Wall = t.spelt(walls)
	}
	return r, nil
}

// isRoute reports whether the tiles with some symbols all hang together, and lead from the start to a goal.
func (t *table) isRoute(g *Grid, symbols string) bool {
	marked := func(p Pos) bool { return strings.IndexByte(symbols, t.at(g.Tile(p))) >= 0 }
	seen := make([]bool, g.Size())
	left, arrives := t.has(symbols), false
	if seen[g.Start] = true; marked(g.Start) {
		left--
	}
	for stack := []Pos{g.Start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for d := range DirCount {
			next := g.Beside(p, d)
			arrives = arrives || g.IsGoal(next)
			if marked(next) && !seen[next] {
				seen[next], stack = true, append(stack, next)
				left--
			}
		}
	}
	return arrives && left == 0
}

// at is the symbol of a tile, and 0 outside the rows.
func (t *table) at(row, col int) byte {
	if uint(row) >= uint(len(t.rows)) || uint(col) >= uint(len(t.rows[row].Text)) {
		return 0
	}
	return t.rows[row].Text[col]
}

// costs lists the digits of the text that are costs.
func (t *table) costs(k *key) (digits string) {
	for digit := byte('2'); digit <= '9'; digit++ {
		if t.count[digit] > 0 && k[digit] == digit-'0' {
			digits += string(rune(digit))
		}
	}
	return digits
}
