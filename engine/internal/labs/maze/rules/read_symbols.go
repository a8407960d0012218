package rules

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// A symbolKey says what each symbol means: a price from 0 to 9, or one of these.
type symbolKey [256]uint8

const (
	meansStart = maxPrice + 1 + iota
	meansGoal
	meansNothing
)

func (k *symbolKey) set(symbols string, meaning uint8) {
	for i := range len(symbols) {
		k[symbols[i]] = meaning
	}
}

// Symbols that may be a drawn route, and letters that mark an end where they occur once and S or G is missing.
const (
	trailSymbols = "*+oOxX<>^v·•←↑→↓"
	otherStarts  = "APpRrMm"
	otherGoals   = "FfTD$"
)

// usualKey has the meanings that all formats but Moving AI's share.
func usualKey() (k symbolKey) {
	for i := range k {
		k[i] = meansNothing
	}
	for price := uint8(2); price <= maxPrice; price++ {
		k['0'+price] = price
	}
	k.set("Ss", meansStart)
	k.set("GgEe", meansGoal)
	return k
}

func mapKey() (k symbolKey) {
	for i := range k {
		k[i] = meansNothing
	}
	k.set(".GS@OTW", 1)
	return k
}

const mapWalls = "@OTW"

// with is the key in which some symbols are wall.
func (k *symbolKey) with(walls string) *symbolKey {
	changed := *k
	changed.set(walls, 0)
	return &changed
}

// interpret gives the symbols their meaning.
func (t *tileText) interpret() (r *Reading, problem *words.Problem) {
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
func (t *tileText) codes(wall string) (codes string) {
	add := func(symbol string) {
		code := t.code(symbol)
		if t.count[code] > 0 || code == '#' || (code == '0' || code == '1') && t.isDigits() {
			codes += string([]byte{code})
		}
	}
	for field := range strings.SplitSeq(wall, ",") {
		if lower := strings.ToLower(field); lower == "-1" && t.has("-") == 0 || lower == "true" || lower == "false" {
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
func (t *tileText) spelt(codes string) string {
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
func (t *tileText) isDigits() bool {
	if t.has("0") > 0 && t.has("1") > 0 {
		return t.has("01") > t.has("#. ") || t.has("#.") == 0
	}
	k := usualKey()
	k.set("01 ", 1)
	return t.has("01") > 0 && t.has("#.") == 0 && !t.blanks && t.commonestUnknown(&k, 2) == ""
}

// commonestUnknown is a symbol of one character without a meaning that occurs at least so often, or "".
func (t *tileText) commonestUnknown(k *symbolKey, least int) (symbol string) {
	for code, n := range t.count {
		if n >= least && k[code] == meansNothing && utf8.RuneCountInString(t.symbol(byte(code))) == 1 {
			symbol = string([]byte{byte(code)})
			least = n + 1
		}
	}
	return symbol
}

// markEnds gives a meaning to the letters that stand for a missing S or G. Where # is the wall, more of them are free.
func (t *tileText) markEnds(k *symbolKey, walled bool) {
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

// costs lists the digits of the text that are costs.
func (t *tileText) costs(k *symbolKey) (digits string) {
	for digit := byte('2'); digit <= '9'; digit++ {
		if t.count[digit] > 0 && k[digit] == digit-'0' {
			digits += string(rune(digit))
		}
	}
	return digits
}
