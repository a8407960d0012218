package table

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// The limits of a text, which may be a whole program.
const (
	LongestSource = 1 << 20
	deepest       = 64
)

// scanner finds the values and brackets of a text in C, Java, JavaScript, Python or their like.
type scanner struct {
	source      string // cleaned, with \n for every line ending
	at, line    int
	path        []*node // the open brackets, after one for the whole text
	previous    byte    // the last mark, or inWord
	wordEnd     int     // the offset past the last word
	name        string  // the variable or key that the next value is given to
	nameLine    int
	keyed       bool
	hasComments bool
}

const (
	inWord     = 'a'
	separators = " \t\n,:{}[]()=;/#\"'`<>|\\"
	operators  = "+-*"
)

func scan(input string) (*scanner, *words.Problem) {
	if len(input) > LongestSource {
		return nil, words.BadLine(0, tooLong.With(LongestSource>>20))
	}
	var source strings.Builder
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		source.WriteString(text.WithoutColours(line.Text) + "\n")
	}
	s := &scanner{source: source.String(), line: 1, path: []*node{{kind: list}}, previous: ','}
	for s.at < len(s.source) {
		s.token()
		if len(s.path) > deepest {
			return nil, words.BadLine(s.line, tooDeep.With(deepest))
		}
	}
	for len(s.path) > 1 {
		s.current().open = true
		s.close()
	}
	return s, nil
}

func (s *scanner) current() *node { return s.path[len(s.path)-1] }

func (s *scanner) advance(n int) {
	s.line += strings.Count(s.source[s.at:s.at+n], "\n")
	s.at += n
}

// token takes one thing off the front of the text.
func (s *scanner) token() {
	rest := s.source[s.at:]
	c := rest[0]
	switch {
	case c == ' ' || c == '\t' || c == '\n':
		s.advance(1)
		return
	case strings.HasPrefix(rest, "/*"):
		s.comment(rest, "*/")
		return
	case c == '#' || strings.HasPrefix(rest, "//") && !s.divides(rest):
		s.comment(rest, "\n")
		return
	case c == '"' || c == '\'' || c == '`':
		s.quoted(rest)
	case !strings.ContainsRune(separators, rune(c)):
		s.word(rest)
		c = inWord
	case c == '[' && s.indexLength(rest) > 0:
		s.advance(s.indexLength(rest))
		s.wordEnd = s.at
		return
	default:
		s.at++
		s.mark(c)
	}
	s.previous = c
}

func (s *scanner) comment(rest, end string) {
	body, _, _ := strings.Cut(rest[1:], end)
	s.hasComments = true
	s.advance(min(1+len(body)+len(end), len(rest)))
}

// nearby is what is left of the line, as far as is worth looking ahead.
func nearby(rest string) string {
	const farthest = 200
	line, _, _ := strings.Cut(rest[:min(len(rest), farthest)], "\n")
	return line
}

// divides tells Python's // from a comment: it stands in brackets that open and close on its line.
func (s *scanner) divides(rest string) bool {
	line := nearby(rest)
	follows := s.previous == inWord || s.previous == ')' || s.previous == ']'
	closing := strings.Count(line, ")") + strings.Count(line, "]")
	opening := strings.Count(line, "(") + strings.Count(line, "[")
	return follows && s.current().line == s.line && closing > opening
}

// indexLength measures the brackets of an index or a dimension, as in Shape[7][4], and gives 0 for those of a list.
func (s *scanner) indexLength(rest string) int {
	inside, after, closed := strings.Cut(nearby(rest)[1:], "]")
	touchesName := s.at == s.wordEnd && s.previous == inWord && !strings.HasSuffix(s.source[:s.at], "return")
	holdsList := strings.ContainsAny(inside, "[{\"'") || strings.Contains(inside, "(") && !touchesName
	if !closed || holdsList {
		return 0
	}
	leadsType := after != "" && (after[0] == '[' || !strings.ContainsRune(separators, rune(after[0])))
	single := !strings.ContainsAny(strings.TrimSpace(inside), ", \t")
	if touchesName || single && (s.previous == inWord || leadsType || s.at == s.wordEnd && s.at > 0) {
		return len(inside) + 2
	}
	return 0
}

func (s *scanner) mark(c byte) {
	current := s.current()
	switch c {
	case '{', '[', '(':
		if c != '(' {
			current.dropType()
		}
		opened := s.start(list, s.at-1)
		opened.called = c == '(' && s.previous == inWord
		s.path = append(s.path, opened)
	case '}', ']', ')':
		if len(s.path) > 1 {
			s.close()
		}
	case ':':
		s.takeName(true)
	case '=':
		// In a list, as in Point(x=0) or {.x = 0}, it gives a key. Anywhere else it makes a statement.
		givesKey := len(s.path) > 1 && !current.program && current.awaitsKey
		current.program = current.program || !givesKey
		s.takeName(givesKey)
	case ';':
		current.program = true
		s.name = ""
	case ',':
		s.keyed = false
		current.settled = len(current.members)
	}
	s.current().awaitsKey = strings.IndexByte(",{(", c) >= 0
}

// takeName makes the last value the name of the next.
func (s *scanner) takeName(isKey bool) {
	current := s.current()
	last := current.last()
	if last == nil || last.lastLine < s.line || s.previous != inWord && last.kind == list && !last.drawn {
		return
	}
	current.members = current.members[:len(current.members)-1]
	s.name = last.symbol
	s.nameLine = last.line
	s.keyed = isKey
}

func (s *scanner) start(k kind, from int) *node {
	n := &node{
		kind:     k,
		line:     s.line,
		lastLine: s.line,
		from:     from,
		name:     s.name,
		nameLine: s.nameLine,
		keyed:    s.keyed,
	}
	if k != word {
		s.name = ""
		s.keyed = false
	}
	return n
}

func (s *scanner) add(n *node) {
	n.to = s.at
	n.lastLine = s.line
	s.current().members = append(s.current().members, n)
}

func (s *scanner) close() {
	closed := s.current()
	s.path = s.path[:len(s.path)-1]
	s.name = ""
	s.keyed = false
	s.current().program = s.current().program || closed.program
	closed.measure()
	if closed.cells > 0 {
		s.add(closed)
	}
}

// word takes a number, a name, or a sum such as width*2 + 1.
func (s *scanner) word(rest string) {
	length := strings.IndexAny(rest[1:], separators) + 1
	for length < len(rest) {
		next := strings.TrimLeft(rest[length:], " \t")
		goesOn := strings.ContainsRune(operators, rune(rest[length-1]))
		signsNumber := len(next) > 1 && next[1] != ' ' && strings.Trim(rest[:length], "-0123456789") == ""
		operatorFollows := !signsNumber && strings.ContainsRune(operators, rune(next[0]))
		if strings.ContainsRune(separators, rune(next[0])) || !goesOn && !operatorFollows {
			break
		}
		length = len(rest) - len(next) + strings.IndexAny(next, separators)
	}
	symbol := strings.ReplaceAll(rest[:length], " ", "")
	from := s.at
	s.at += length
	s.wordEnd = s.at
	k, value := valueOf(symbol)
	after := strings.TrimLeft(rest[length:], " \t")
	if k == word && (symbol == "new" || strings.ContainsRune("({\"'", rune(after[0])) && symbol != "return") {
		isMethod := strings.HasPrefix(symbol, ".") && s.current().last() != nil
		if s.name == "" && isMethod {
			s.takeName(false)
		}
		return
	}
	s.current().awaitsKey = s.current().awaitsKey && s.previous != inWord
	n := s.start(k, from)
	n.symbol = symbol
	n.value = value
	s.add(n)
}

// quoted takes a string. One that is drawn in few symbols becomes a row of them, or a list of rows.
func (s *scanner) quoted(rest string) {
	quote := rest[:1]
	if strings.HasPrefix(rest, strings.Repeat(quote, 3)) {
		quote = rest[:3]
	}
	spansLines := quote == "`" || len(quote) == 3
	end := len(quote)
	for end < len(rest) && !strings.HasPrefix(rest[end:], quote) && (spansLines || rest[end] != '\n') {
		if rest[end] == '\\' {
			end++
		}
		end++
	}
	n := s.start(quotation, s.at)
	n.symbol = rest[len(quote):min(end, len(rest))]
	n.draw()
	s.advance(min(end+len(quote), len(rest)))
	s.add(n)
}
