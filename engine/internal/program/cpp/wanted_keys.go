package cpp

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// WantedKeys guesses from a program's text which keys it looks for, the likeliest first. A phone gets buttons for those.
func (p *Program) WantedKeys() (keys []console.Key) {
	if !p.ReadsKeys {
		return nil
	}
	found := map[console.Key]bool{}
	var letters []console.Key
	for part := range declarations(p.Source.Tokens[p.Source.AuthorsFirst:]) {
		isAboutKeys := slices.ContainsFunc(part, mentionsKeys)
		for i := 1; i < len(part); i++ {
			isTile := i > 1 && part[i-2].Text == "]" // as in map[y][x] == '1'
			key, isKey := keyOf(part[i], part[i-1].Text, isAboutKeys && !isTile)
			if isKey && !found[key] && !found[otherCase(key)] && key > console.Space {
				letters = append(letters, key)
			}
			found[key] = found[key] || isKey
		}
	}
	arrows := []console.Key{console.Left, console.Down, console.Up, console.Right}
	if found['['] && !p.Source.IsWindows { // a terminal sends an arrow as ESC [ and one of these
		letters = slices.DeleteFunc(letters, func(key console.Key) bool { return key >= 'A' && key <= 'D' })
		for _, arrow := range arrows {
			found[arrow] = true
		}
	}
	letters = slices.DeleteFunc(letters, func(key console.Key) bool { return !unicode.IsLetter(rune(key)) && !unicode.IsDigit(rune(key)) })
	slices.SortStableFunc(letters, func(a, b console.Key) int { return rankOf(a) - rankOf(b) })
	found[console.Enter] = found[console.Enter] || !found[console.Space] // some key must pass "press any key"
	for _, key := range append(arrows, console.Space, console.Enter, console.Esc) {
		if found[key] {
			keys = append(keys, key)
		}
	}
	return append(keys, letters...)
}

// rankOf puts WASD first, in the order of the arrows, and digits last, as they are mostly for a menu.
func rankOf(key console.Key) int {
	const moves = "aswd"
	if i := strings.IndexRune(moves, unicode.ToLower(rune(key))); i >= 0 {
		return i
	}
	if unicode.IsLetter(rune(key)) {
		return len(moves)
	}
	return len(moves) + 1
}

func otherCase(key console.Key) console.Key {
	if unicode.IsLower(rune(key)) {
		return console.Key(unicode.ToUpper(rune(key)))
	}
	return console.Key(unicode.ToLower(rune(key)))
}

// declarations cuts tokens up after each outermost pair of braces.
func declarations(tokens []token.Token) iter.Seq[[]token.Token] {
	return func(yield func([]token.Token) bool) {
		start, depth := 0, 0
		for i := range tokens {
			switch tokens[i].Text {
			case "{":
				depth++
			case "}":
				if depth--; depth == 0 {
					if !yield(tokens[start:i]) {
						return
					}
					start = i
				}
			}
		}
	}
}

func mentionsKeys(t token.Token) bool {
	name := strings.ToLower(t.Text)
	isIn := func(part string) bool { return strings.Contains(name, part) }
	return t.Kind == token.Identifier && slices.ContainsFunc([]string{"getch", "kbhit", "key", "input"}, isIn)
}

var virtualNames = map[string]console.Key{
	"VK_LEFT": console.Left, "VK_RIGHT": console.Right, "VK_UP": console.Up, "VK_DOWN": console.Down,
	"VK_SPACE": console.Space, "VK_RETURN": console.Enter, "VK_ESCAPE": console.Esc,
}

// keyOf reads a token that a key may be compared with, or that an enum gives a name to.
func keyOf(t token.Token, before string, isAboutKeys bool) (key console.Key, ok bool) {
	if key, isNamed := virtualNames[t.Text]; isNamed {
		return key, true
	}
	isCompared := before == "case" || before == "==" || before == "!="
	if t.Kind == token.Character {
		letter := token.Unquote(t.Text)
		if len(letter) != 1 || !isAboutKeys || !isCompared && before != "(" {
			return 0, false
		}
		return console.Key(strings.ReplaceAll(letter, "\n", "\r")[0]), true
	}
	n, isNumber := token.ParseInteger(t.Text)
	if t.Kind != token.Number || !isNumber || !isCompared && before != "=" {
		return 0, false
	}
	for _, named := range console.Names[:4] { // the arrows
		if n.Value == uint64(named.Scan) {
			return named.Key, true
		}
	}
	key = console.Key(min(n.Value, unicode.MaxASCII))
	isLetter := isAboutKeys && isCompared && unicode.IsLower(rune(key))
	return key, isLetter || key == console.Space || key == console.Enter || key == console.Esc
}

// WantsClicks reports whether a program reads the mouse.
func (p *Program) WantsClicks() bool {
	return slices.ContainsFunc(p.Source.Tokens[p.Source.AuthorsFirst:], func(t token.Token) bool { return t.Text == "MouseEvent" })
}
