package table

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// The limits of a text, which may be a whole program.
const (
	longestSource = 1 << 20
	deepest       = 64
)

// group is what stands between two brackets.
type group struct {
	line    int
	numbers []number // its own and its groups', in order
	groups  []*group
	program bool // it holds statements, and so is no table
	open    bool // the text ends inside it
}

type number struct {
	value, line int
	hexDigits   int
	stray       string       // a word in place of the number
	fault       words.Phrase // of the picture that it stands for
}

// scanner finds the groups of a text in C, C#, Go, Python or their like.
type scanner struct {
	path    []*group
	largest *group
	inNote  bool // between /* and */
}

// findTable returns the group with the most numbers that is not program text; that may be the whole text.
func findTable(input string) (*group, *words.Problem) {
	if len(input) > longestSource {
		return nil, words.BadLine(0, tooLong.With(longestSource>>20))
	}
	s := scanner{path: []*group{{line: 1}}, largest: &group{}}
	lines := text.Scan(input)
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		for rest := line.Text; rest != ""; {
			if rest = s.token(rest, line.Number); len(s.path) > deepest {
				return nil, words.BadLine(line.Number, tooDeep.With(deepest))
			}
		}
	}
	for len(s.path) > 1 {
		s.path[len(s.path)-1].open = true
		s.close()
	}
	if table := namedBricks(s.path[0]); table != nil && len(table.numbers) > len(s.largest.numbers) {
		return table, nil
	}
	// Numbers outside all brackets count only if there are no others: they may be a title's.
	if whole := s.path[0]; !whole.program && len(whole.groups) != 1 {
		if len(whole.groups) > 0 {
			whole.numbers = nil
			for _, g := range whole.groups {
				whole.numbers, whole.open = append(whole.numbers, g.numbers...), g.open
			}
		}
		if len(whole.numbers) > len(s.largest.numbers)*5/4 {
			return whole, nil
		}
	}
	return s.largest, nil
}

func (s *scanner) close() {
	closed, outer := s.path[len(s.path)-1], s.path[len(s.path)-2]
	s.path = s.path[:len(s.path)-1]
	if outer.program = outer.program || closed.program; len(closed.numbers) > 0 {
		outer.groups, outer.numbers = append(outer.groups, closed), append(outer.numbers, closed.numbers...)
	}
	if !closed.program && len(closed.numbers) >= len(s.largest.numbers) {
		s.largest = closed
	}
}

// token takes one thing off the front of a line.
func (s *scanner) token(line string, at int) (rest string) {
	current := s.path[len(s.path)-1]
	switch c := line[0]; {
	case s.inNote:
		_, rest, found := strings.Cut(line, "*/")
		s.inNote = !found
		return rest
	case strings.HasPrefix(line, "/*"):
		s.inNote = true
		return line[2:]
	case c == '#' || strings.HasPrefix(line, "//"):
		return ""
	case c == '"' || c == '\'':
		quoted, rest, _ := strings.Cut(line[1:], line[:1])
		if row := drawnRow(quoted, at); row != nil && len(s.path) > 1 && !strings.HasPrefix(rest, ":") {
			current.groups, current.numbers = append(current.groups, row), append(current.numbers, row.numbers...)
		}
		return rest
	case c == '{' || c == '[' || c == '(':
		s.path = append(s.path, &group{line: at})
	case (c == '}' || c == ']' || c == ')') && len(s.path) > 1:
		s.close()
	case c == '=' || c == ';':
		current.program = true
	case !strings.ContainsRune(separators, rune(c)):
		end := strings.IndexAny(line[1:]+" ", separators+"-") + 1
		if end == 1 && (c == '-' || c == '+') { // a space after the sign
			return line[:1] + "0" + strings.TrimLeft(line[1:], " ")
		}
		s.word(line[:end], strings.TrimLeft(line[end:], " \t"), at)
		return line[end:]
	}
	return line[1:]
}

const separators = " \t,:{}[]()=;/#\"'"

// word notes a number. Other words are passed over where they name a type or a key, or stand outside all brackets.
func (s *scanner) word(word, after string, line int) {
	n, ok := number{line: line}, false
	if digits, isHex := strings.CutPrefix(text.Lower(word), "0x"); isHex && len(digits) <= 4 && strings.Trim(digits, "0123456789abcdef") == "" {
		for _, digit := range digits {
			n.value = n.value<<4 | strings.IndexRune("0123456789abcdef", digit)
		}
		n.hexDigits = len(digits)
	} else if n.value, ok = text.Integer(word); !ok {
		if len(s.path) == 1 || word == "new" || strings.IndexAny(after, "{[(") == 0 {
			return
		}
		n.stray = word
	}
	if current := s.path[len(s.path)-1]; !strings.HasPrefix(after, ":") {
		current.numbers = append(current.numbers, n)
	}
}
