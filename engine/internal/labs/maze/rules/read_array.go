package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// A literal is an array in C, Java, Python or JavaScript code.
type literal struct {
	rows   []text.Line // with commas between their values
	size   int
	source []byte // as it was written, without comments
	first  int    // its first line
}

// An arrayScanner finds the literals in code.
type arrayScanner struct {
	firstVersion bool // a space parts nothing, and a blank row is none

	found   []literal
	current literal
	row     []byte
	rowLine int
	depth   int

	nested, inComment, quotedBlank bool
}

func (s *arrayScanner) scan(lines []text.Line) []literal {
	for _, line := range lines {
		for rest := line.Text; rest != ""; {
			if len(s.row) <= 1 {
				s.rowLine = line.Number
			}
			next, isComment := s.comment(rest)
			if !isComment {
				next = s.token(rest, line.Number)
			}
			rest = next
		}
		if !s.nested {
			s.endRow()
		}
		if s.depth > 0 {
			s.current.source = append(s.current.source, '\n')
		}
	}
	s.endLiteral() // its last bracket may not have been copied
	return s.found
}

func (s *arrayScanner) comment(rest string) (next string, isComment bool) {
	if s.inComment || strings.HasPrefix(rest, "/*") {
		_, next, closed := strings.Cut(rest, "*/")
		s.inComment = !closed
		return next, true
	}
	return "", rest[0] == '#' || strings.HasPrefix(rest, "//")
}

// token reads a string or one byte, and returns what follows.
func (s *arrayScanner) token(rest string, line int) (next string) {
	c, next := rest[0], rest[1:]
	closes := false
	switch {
	case c == '"' || c == '\'':
		var quoted string
		quoted, next, _ = strings.Cut(next, rest[:1])
		s.addString(quoted)
	case c == '{' || c == '[' || c == '(' && s.depth > 0 && s.rowIsBlank():
		s.depth++
		s.row = s.row[:0]
		s.nested = s.depth > 1
	case s.depth == 0:
	case c == '}' || c == ']' || c == ')':
		s.endRow()
		s.depth--
		closes = s.depth == 0
	case c == '=' || c == ':' || c == '(' || c == ';' && !s.firstVersion: // the brackets so far were those of a block
		s.endLiteral()
	case c != ' ' && c != '\t':
		s.row = append(s.row, c)
	case !s.firstVersion && s.partsValues(next):
		s.row = append(s.row, ',')
	}
	if s.depth > 0 || closes {
		if s.current.source == nil {
			s.current.first = line
		}
		s.current.source = append(s.current.source, rest[:len(rest)-len(next)]...)
	}
	if closes {
		s.endLiteral()
	}
	return next
}

// partsValues reports whether a space stands for a comma, as when NumPy prints an array.
func (s *arrayScanner) partsValues(next string) bool {
	return len(s.row) > 0 && s.row[len(s.row)-1] != ',' && next != "" && !strings.Contains(" \t,/#]})", next[:1])
}

// addString takes a tile, or a whole row.
func (s *arrayScanner) addString(quoted string) {
	if s.depth > 0 {
		s.row = append(s.row, quoted...)
		s.quotedBlank = strings.HasPrefix(quoted, " ") && !s.firstVersion
	}
	if utf8.RuneCountInString(quoted) > 1 {
		s.endRow()
	}
}

func (s *arrayScanner) rowIsBlank() bool { return strings.Trim(string(s.row), " ,") == "" }

func (s *arrayScanner) endRow() {
	if (s.quotedBlank || !s.rowIsBlank()) && len(s.current.rows) <= MaxSide {
		row := text.Line{Number: s.rowLine, Text: strings.Trim(string(s.row), ",")}
		s.current.rows = append(s.current.rows, row)
		s.current.size += len(s.row)
	}
	s.row, s.quotedBlank = s.row[:0], false
}

func (s *arrayScanner) endLiteral() {
	const mostKept = 4 * MaxSide // past these, only the largest is kept
	if n := len(s.found); n == mostKept && s.current.size > s.found[n-1].size {
		s.found[n-1] = s.current
	} else if n < mostKept && s.current.size > 0 {
		s.found = append(s.found, s.current)
	}
	s.current = literal{}
	s.row = s.row[:0]
	s.depth = 0
}

// largest is nil if there are no literals.
func largest(literals []literal) (best *literal) {
	for i := range literals {
		// A literal of size 1 may be the [1] of a declaration.
		if best == nil || literals[i].size > best.size || best.size == 1 {
			best = &literals[i]
		}
	}
	return best
}

// couldBeMaze is false for a list, a table of directions or points, and a table of one value.
func (l *literal) couldBeMaze() bool {
	if len(l.rows) < 2 {
		return false
	}
	var probe tileText
	first := probe.symbols(l.rows[0].Text, false)
	differs := func(row text.Line) bool { return strings.Trim(probe.symbols(row.Text, false), first[:1]) != "" }
	return len(first) >= 3 && !hasWord(l.rows[0].Text) && slices.ContainsFunc(l.rows, differs)
}

// joinedRows makes one literal of those that are a row each, as print(row) and maze.append(row) have them.
// It is nil if there are none.
func joinedRows(literals []literal) (joined *literal) {
	var probe tileText
	for _, l := range literals {
		row := l.rows[0].Text
		isDirections := strings.Contains(row, "-1") && 2*strings.Count(row, "-1") == strings.Count(row, "1")
		if len(l.rows) > 1 || len(probe.symbols(row, false)) < 3 || hasWord(row) || isDirections {
			continue
		}
		if joined == nil {
			joined = &literal{first: l.first}
		}
		joined.rows = append(joined.rows, l.rows[0])
		joined.source = append(append(joined.source, l.source...), '\n')
	}
	return joined
}

// readArray finds the maze among the literals of a program, and what the rest says of it.
func (t *tileText) readArray(lines []text.Line) ([]text.Line, *words.Problem) {
	literals := (&arrayScanner{firstVersion: t.firstVersion}).scan(lines)
	best := largest(literals)
	if best == nil {
		return lines, nil // so that the bracket is named as an unknown symbol
	}
	if t.firstVersion {
		return best.rows, nil
	}
	var found *literal
	for i := range literals {
		if len(literals) == 1 || !literals[i].couldBeMaze() {
			continue
		}
		if found != nil {
			return nil, words.BadLine(literals[i].first, secondArray.With(found.first))
		}
		found, best = &literals[i], &literals[i]
	}
	if len(best.rows) == 1 {
		best = cmp.Or(joinedRows(literals), best)
	}
	for _, line := range lines {
		t.note.read(line)
	}
	t.clean, t.remarks = best.alone(lines, t.remarks)
	return best.rows, nil
}

// alone gives the literal's text and adds a remark, if the lines hold anything else.
func (l *literal) alone(lines []text.Line, remarks []words.Phrase) (clean string, _ []words.Phrase) {
	inked := func(s string) int {
		return len(s) - strings.Count(s, " ") - strings.Count(s, "\t") - strings.Count(s, "\n") - strings.Count(s, ";")
	}
	source := string(l.source)
	all := 0
	for _, line := range lines {
		all += inked(line.Text)
	}
	if all == inked(source) {
		return "", remarks
	}
	return strings.TrimSpace(source) + "\n", append(remarks, onlyTheArray.With(l.first))
}
