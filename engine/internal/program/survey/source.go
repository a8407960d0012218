package survey

import (
	"bytes"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Source is a program's code, read only as far as languages with brackets and indented blocks are alike.
type Source struct {
	lines   []string
	marker  string      // that starts a comment
	renames [][2]string // of a pair's members, by macros
	packed  []byte      // the code, with spaces only between words
}

// ReadSource takes any code, or none.
func ReadSource(code string) *Source {
	s := &Source{lines: strings.Split(code, "\n"), marker: "#"}
	if strings.Count(code, ";\n") > strings.Count(code, ":\n") || strings.Contains(code, "#include") {
		s.marker = "//"
	}
	for _, line := range s.lines {
		if !strings.HasPrefix(line, "#define") || len(s.renames) > len(PairMembers) {
			continue
		}
		if parts := strings.Fields(line); len(parts) >= 3 && slices.Contains(PairMembers, parts[2]) {
			s.renames = append(s.renames, [2]string{"." + parts[1], "." + parts[2]})
		}
	}
	return s
}

// renamed is some code with cur.first for cur.X, after "#define X first".
func (s *Source) renamed(code string) string {
	for _, rename := range s.renames {
		pieces := strings.Split(code, rename[0])
		for i := 1; i < len(pieces); i++ {
			if pieces[i] != "" && pieces[i][0] != '.' && isNamePart(pieces[i][0]) {
				pieces[i] = rename[0] + pieces[i] // it is a longer name
			} else {
				pieces[i] = rename[1] + pieces[i]
			}
		}
		code = strings.Join(pieces, "")
	}
	return code
}

func (s *Source) raw(line int) string {
	if line < 1 || line > len(s.lines) {
		return ""
	}
	return s.lines[line-1]
}

// split parts a line's code from its comment, and blanks the code's strings.
func (s *Source) split(line int) (code, comment string) {
	raw := []byte(s.raw(line))
	quote := byte(0)
	for i := 0; i < len(raw); i++ {
		switch c := raw[i]; {
		case quote != 0 && c == quote && s.raw(line)[i-1] != '\\':
			quote = 0
		case quote != 0:
			raw[i] = ' '
		case c == '"' || c == '\'':
			quote = c
		case strings.HasPrefix(s.raw(line)[i:], s.marker):
			return strings.TrimSpace(string(raw[:i])), strings.Trim(s.raw(line)[i:], "#/ \t")
		}
	}
	return strings.TrimSpace(string(raw)), ""
}

// Code is a line without its comment.
func (s *Source) Code(line int) string {
	code, _ := s.split(line)
	return s.renamed(code)
}

// Comment is the author's sentence about a line: at its end, or alone above it. Code that is commented out is none.
func (s *Source) Comment(line int) string {
	_, comment := s.split(line)
	if above, remark := s.split(line - 1); comment == "" && above == "" && line > 2 {
		comment = remark
	}
	endsLikeCode := strings.TrimRight(comment, ");:]0123456789") != comment
	isCode := endsLikeCode && strings.ContainsAny(comment, "=(") && text.Columns(comment) == len(comment)
	if isCode || strings.HasSuffix(comment, ";") || strings.HasPrefix(comment, "type:") || strings.HasPrefix(comment, "noqa") {
		return ""
	}
	return comment
}

// HasCommentAtEnd reports whether a line has a comment of its own.
func (s *Source) HasCommentAtEnd(line int) bool {
	_, comment := s.split(line)
	return comment != ""
}

// Starts reports whether a line's first word is a keyword.
func (s *Source) Starts(line int, keyword string) bool {
	rest, starts := strings.CutPrefix(strings.TrimLeft(s.raw(line), " \t}"), keyword)
	return starts && (rest == "" || !isNamePart(rest[0]))
}

// Has reports whether some line has a piece of code, which must have spaces only between words. It takes no name's end for a name.
func (s *Source) Has(piece string) bool {
	if s.packed == nil {
		s.pack()
	}
	for rest := s.packed; ; {
		at := bytes.Index(rest, []byte(piece))
		if at < 0 {
			return false
		}
		if at == 0 || !isNamePart(piece[0]) || !isNamePart(rest[at-1]) || rest[at-1] == '.' {
			return true
		}
		rest = rest[at+len(piece):]
	}
}

// HasTerm reports whether something that ends in a piece of code is added: it follows + or +=, and no bracket is round it.
func (s *Source) HasTerm(ending string) bool {
	if !s.Has("+") {
		return false
	}
	for _, term := range bytes.Split(s.packed, []byte("+"))[1:] {
		term = bytes.TrimPrefix(term, []byte("="))
		if end := bytes.IndexAny(term, ";,()<>=-*\n"); end >= 0 {
			term = term[:end]
		}
		if bytes.HasSuffix(term, []byte(ending)) && bytes.Count(term, []byte("[")) == bytes.Count(term, []byte("]")) {
			return true
		}
	}
	return false
}

func (s *Source) pack() {
	s.packed = []byte{'\n'}
	for line := range s.lines {
		for word := range strings.FieldsSeq(s.Code(line + 1)) {
			if isNamePart(word[0]) && isNamePart(s.packed[len(s.packed)-1]) {
				s.packed = append(s.packed, ' ')
			}
			s.packed = append(s.packed, word...)
		}
		s.packed = append(s.packed, '\n')
	}
}

// Reach is the last line that goes on from one: the end of the block that it opens, or else of the one that it stands in.
func (s *Source) Reach(line int) int {
	depth := s.indent(line)
	if s.indent(line+1) > depth || s.Code(line+1) == "{" {
		depth++
	}
	for line < len(s.lines) && (s.indent(line+1) >= depth || s.Code(line+1) == "" || s.Code(line+1) == "{") {
		line++
	}
	return line
}

// Assignment finds a name among those that a line assigns. It gives its place there, and the code that its value comes from.
func (s *Source) Assignment(line int, name string) (place int, value string) {
	code := strings.Replace(s.Code(line), " in ", "=", 1)
	if s.marker == "//" {
		code = assignmentIn(code, name)
	}
	targets, value, _ := strings.Cut(code, "=")
	names := strings.Split(targets, ",")
	place = slices.IndexFunc(names, func(target string) bool { return slices.Contains(Names(strings.TrimLeft(target, "([ ")), name) })
	if values := strings.Split(value, ","); place >= 0 && len(values) == len(names) {
		value = values[place]
	}
	return place, value
}

// assignmentIn finds the one that sets a name, as a line of C may have several, within an if or a for.
func assignmentIn(code, name string) string {
	start, depth, sets := 0, 0, false
	for i := 0; i < len(code); i++ {
		isSign := code[i] == '=' && i > 0 && !strings.HasPrefix(code[i:], "==") && !strings.Contains("=!<>", code[i-1:i]) ||
			code[i] == ':' && strings.Contains(code[:i], "for") && !strings.Contains(code[max(i-1, 0):min(i+2, len(code))], "::")
		switch c := code[i]; {
		case !sets && isSign && slices.Contains(Names(code[start:i]), name):
			sets, depth, code = true, 0, code[:i]+"="+code[i+1:]
		case c == '(' || c == '[' || c == '{':
			depth++
		case sets && depth == 0 && strings.IndexByte(",;)", c) >= 0:
			return code[start:i]
		case c == ')' || c == ']' || c == '}':
			depth--
		}
		isList := strings.Contains(code[start:i], "tie(") || strings.Contains(code[start:i], "auto") && strings.Contains(code[start:i], "[")
		if !sets && !isList && (isSign || strings.IndexByte(",;(){", code[i]) >= 0) && !strings.HasSuffix(code[:i], "tie") || !sets && code[i] == ';' {
			start = i + 1
		}
	}
	if sets {
		return code[start:]
	}
	return ""
}

// Takes is the name that a line's loop gives to each item of a container, or "" if it is no such loop.
func (s *Source) Takes(line int, container string) string {
	if !s.Starts(line, "for") {
		return ""
	}
	head, items, _ := strings.Cut(strings.Replace(s.Code(line), " in ", ":", 1), ":")
	items, _, _ = strings.Cut(items, ":")
	if targets := Names(head); strings.Trim(items, " ){") == container {
		if strings.Contains(head, ",") {
			return strings.Join(targets[1:], ",")
		}
		return targets[len(targets)-1]
	}
	return ""
}

func (s *Source) indent(line int) int {
	return len(s.raw(line)) - len(strings.TrimLeft(s.raw(line), " \t"))
}

// Span is some lines, from the first to the last.
type Span struct{ First, Last int }

// loopOf finds the for loop round a line whose counter has a name.
func (s *Source) loopOf(line int, name string) (loop Span, found bool) {
	depth := s.indent(line) + 1
	for above := line; above > 0 && depth > 0; above-- {
		code := s.Code(above)
		if code == "" || code == "{" || s.indent(above) >= depth {
			continue
		}
		depth = s.indent(above)
		if s.countsIn(above, name) {
			return Span{above, max(s.Reach(above), line)}, true
		}
	}
	return Span{}, false
}

// countsIn reports whether a line has a for loop over a name. A line of C may have several, and other code before them.
func (s *Source) countsIn(line int, name string) bool {
	hasName := func(loop string) bool {
		head, _, _ := strings.Cut(strings.Replace(loop, " in ", ";", 1), ";")
		return slices.Contains(Names(head), name)
	}
	code := s.Code(line)
	loops := strings.Split(strings.ReplaceAll(code, "for (", "for("), "for(")[1:]
	return s.Starts(line, "for") && hasName(code) || s.marker == "//" && slices.ContainsFunc(loops, hasName)
}

func isNamePart(c byte) bool {
	return c == '_' || c == '.' || c >= 0x80 || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z'
}

// Names lists those in some code, each with its fields, as in self.size. It passes over subscripts.
func Names(code string) (names []string) {
	depth := 0
	for i := 0; i < len(code); i++ {
		start := i
		for i < len(code) && isNamePart(code[i]) {
			i++
		}
		if i > start && depth == 0 && code[start] > '9' {
			names = append(names, code[start:i])
		}
		if i < len(code) && code[i] == '[' && (i > start || depth > 0 || i > 0 && code[i-1] == ']') {
			depth++
		} else if i < len(code) && code[i] == ']' && depth > 0 {
			depth--
		}
	}
	return names
}
