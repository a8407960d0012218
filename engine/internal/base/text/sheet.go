package text

import "strings"

// Sheet yields the rows of a table that a spreadsheet has saved as text.
type Sheet struct {
	Line     int   // where the last row starts
	Unclosed bool  // the last row has a quote that never ends, or not within MaxLine
	Above    []int // the lines above the headings that hold any text

	lines     *Scanner
	separator byte
}

// DeclaredSeparator is the one that a line such as Excel's "sep=;" names, or else 0.
func DeclaredSeparator(line string) byte {
	rest, declares := strings.CutPrefix(strings.ToLower(strings.TrimLeft(line, ` "`)), "sep=")
	if !declares || rest == "" || strings.Trim(rest[1:], "\" ,;\t") != "" {
		return 0
	}
	return rest[0]
}

// FindHeading returns a sheet that stands after the first row that isHeading accepts, or nil if none of the
// first rows is one. Between its cells are commas, semicolons, tabs, or what a line above it declares.
func FindHeading(input string, isHeading func(cells []string) bool) *Sheet {
	const mostSkipped = 100
	separators := []byte(",;\t")
	var above []int
	for lines := Scan(input); lines.line.Number < mostSkipped; {
		before := *lines
		line, more := lines.Next()
		if !more {
			break
		}
		if declared := DeclaredSeparator(line.Text); declared != 0 {
			separators = append([]byte{declared}, separators...)
			continue
		}
		if strings.Trim(line.Text, `" `+string(separators)) == "" {
			continue
		}
		for _, separator := range separators {
			if strings.IndexByte(line.Text, separator) < 0 {
				continue
			}
			from := before
			s := &Sheet{Above: above, lines: &from, separator: separator}
			if isHeading(s.Next()) {
				return s
			}
		}
		above = append(above, line.Number)
	}
	return nil
}

// Next returns the trimmed cells of the next row that has any text, or nil after the last.
func (s *Sheet) Next() []string {
	for line, more := s.lines.Next(); more; line, more = s.lines.Next() {
		s.Line = line.Number
		if cells := s.split(line.Text); s.Unclosed || strings.Join(cells, "") != "" {
			return cells
		}
	}
	return nil
}

// split reads on past the line's end while it is inside quotes.
func (s *Sheet) split(line string) (cells []string) {
	var cell []byte
	quoted := false
	begun := false
	start := s.lines.line.End
	for i := 0; i < len(line) || quoted; i++ {
		if i == len(line) {
			next, more := s.lines.Next()
			s.Unclosed = !more || next.End-start > MaxLine
			if s.Unclosed {
				break
			}
			line = next.Text
			i = -1
			cell = append(cell, '\n')
			continue
		}
		switch c := line[i]; {
		case c == '"' && quoted && strings.HasPrefix(line[i+1:], `"`):
			cell = append(cell, c)
			i++
		case c == '"' && (quoted || !begun):
			quoted = !quoted
			begun = true
		case c == s.separator && !quoted:
			cells = append(cells, strings.TrimSpace(string(cell)))
			cell = cell[:0]
			begun = false
		default:
			cell = append(cell, c)
			begun = begun || c != ' '
		}
	}
	return append(cells, strings.TrimSpace(string(cell)))
}
