package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// scanner finds a board's rows among comments, brackets and a declaration.
// A row ends with its bracket or string, or else with its line.
type scanner struct {
	Sketch
	cols      int
	isProgram bool // so there may be other code above the board
	declared  bool
	closed    bool // the array, or the drawing's floor, has been passed
	inComment bool
	depth     int // of brackets
	deepest   int

	pending     string // the text of a row that has not ended
	pendingLine int
	column      int  // the symbols before it in its line
	gap         int  // the line of the first row that follows a blank one
	tight       bool // some rows have no blank line between them
}

func scanSketch(input string, cols int) (Sketch, *words.Problem) {
	s := scanner{cols: cols, isProgram: strings.Contains(input, "=")}
	lastBlank, lastLine := 0, 0
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if line.Blank() {
			lastBlank = line.Number
			continue
		}
		lastLine = line.Number
		rows := len(s.Rows)
		if problem := s.scanLine(line); problem != nil {
			return s.Sketch, problem
		}
		if rows > 0 && len(s.Rows) > rows && s.deepest == 0 {
			s.noteSpacing(line.Number, lastBlank > s.lines[rows-1])
		}
	}
	switch {
	case s.depth > 0:
		return s.Sketch, words.BadLine(lastLine, arrayCutOff)
	case s.Rows == nil && (s.Skipped != nil || s.ClearLines > 0 || s.declared):
		return s.Sketch, words.BadLine(lastLine, noRows)
	case s.gap > 0 && s.tight:
		return s.Sketch, words.BadLine(s.gap, secondBoard)
	}
	return s.Sketch, nil
}

// noteSpacing tells a board that is double-spaced from two boards.
func (s *scanner) noteSpacing(line int, afterBlank bool) {
	s.tight = s.tight || !afterBlank
	if afterBlank && s.gap == 0 {
		s.gap = line
	}
}

func (s *scanner) scanLine(line text.Line) *words.Problem {
	const mostSkipped = 1000
	if len(line.Text) > text.MaxLine {
		return words.BadLine(line.Number, words.LongLine)
	}
	code := s.withoutComments(line.Text)
	bare := strings.TrimSpace(code)
	start, declares := afterDeclaration(code)
	begun := s.Rows != nil || s.pending != ""
	mayBeOtherCode := !begun && !s.declared && s.isProgram
	switch {
	case strings.Contains(code, "://"):
		return words.BadLine(line.Number, notAFumen)
	case bare != "" && strings.Trim(bare, "+-= ") == "": // the rim, as a report draws it
		s.closed = begun
	case declares && !begun:
		s.declared = true
		s.Trimmed = true
		s.depth = 0
		s.deepest = 0
		return s.scanRows(line.Number, code, start)
	case begun && s.depth == 0 && strings.Contains(code, "="):
		return words.BadLine(line.Number, laterCode)
	case s.closed && hasCells(code) && couldBeRow(code):
		return words.BadLine(line.Number, secondBoard)
	case bare == "", s.closed, mayBeOtherCode && (strings.Contains(code, "=") || !couldBeRow(code)):
		if len(s.Skipped) < mostSkipped {
			s.Skipped = append(s.Skipped, line.Number)
		}
		return nil
	case !begun && s.depth == 0 && s.ClearLines == 0 && clearLines(bare) > 0:
		s.ClearLines = clearLines(bare)
	default:
		s.Trimmed = s.Trimmed || len(code) < len(line.Text)
		return s.scanRows(line.Number, code, 0)
	}
	s.Trimmed = s.Trimmed || len(code) < len(line.Text)
	return nil
}

// clearLines reads a number that is too short to be a row, or gives 0.
func clearLines(line string) int {
	line = strings.TrimRight(line, ",;\t ") // as a spreadsheet pads it
	if len(line) > 2 {
		return 0
	}
	n, _ := strconv.Atoi(line)
	return n
}

func (s *scanner) withoutComments(line string) (code string) {
	if s.inComment {
		_, after, ended := strings.Cut(line, "*/")
		s.inComment = !ended
		line = after
	}
	for i := 0; i < len(line); i++ {
		switch rest := line[i:]; {
		case strings.HasPrefix(rest, "/*"):
			length := strings.Index(rest[2:], "*/")
			if length < 0 {
				s.inComment = true
				return code + line[:i]
			}
			code += line[:i]
			line = rest[length+len("/**/"):]
			i = -1
		case strings.HasPrefix(rest, "//") && !strings.HasSuffix(line[:i], ":"), rest[0] == '#' && startsComment(line, i):
			return code + line[:i]
		}
	}
	return code + line
}

// startsComment tells a # that does from one that is a grey cell.
func startsComment(line string, at int) bool {
	const lookAt = 200
	before := strings.TrimRight(line[max(at-lookAt, 0):at], " \t,;")
	if strings.HasSuffix(before, "]") || strings.HasSuffix(before, "}") {
		return true
	}
	if at > 0 && line[at-1] != ' ' && line[at-1] != '\t' {
		return false
	}
	after := strings.TrimLeft(line[at:min(at+lookAt, len(line))], "#")
	if after != "" && after[0] >= 'A' && after[0] <= 'Z' { // a brick, or a spreadsheet's #REF!
		return false
	}
	if end := strings.IndexAny(after, "#/"); end >= 0 {
		after = after[:end]
	}
	return !couldBeRow(after) || text.IsTitle(after) && !strings.ContainsAny(after, emptySymbols)
}

// afterDeclaration finds where the value starts in a line such as "int board[2][10] = {".
func afterDeclaration(code string) (start int, declares bool) {
	start = strings.IndexByte(code, '=')
	if start < 0 {
		start = strings.IndexByte(code, ':')
	}
	if start < 0 {
		return 0, false
	}
	if strings.Trim(code[start+1:], " \t(\\") == "" {
		return len(code), true
	}
	for ; start < len(code); start++ {
		rest := code[start:]
		switch {
		case rest[0] == '[' && isSize(rest):
		case rest[0] == '[' || rest[0] == '{' || rest[0] == '`' || isLongQuote(rest):
			return start, true
		}
	}
	return 0, false
}

// isSize reports whether a text starts with part of a type, as in "new int[20][10]".
func isSize(rest string) bool {
	const longest = len("[20, 10]")
	size, _, closed := strings.Cut(rest[1:min(len(rest), longest)], "]")
	return closed && strings.Trim(size, "0123456789, ") == "" && strings.Count(size, ",") <= 1
}

func isLongQuote(rest string) bool {
	return strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, "'''")
}

// scanRows takes the rows of a line, from an offset on.
func (s *scanner) scanRows(number int, code string, from int) (problem *words.Problem) {
	endRow := func(at, next int) {
		s.extendRow(number, code, from, at)
		problem = s.endRow()
		from = next
	}
	for i := from; i < len(code) && problem == nil && !s.closed; i++ {
		switch c := code[i]; {
		case c == '[' || c == '{':
			endRow(i, i+1)
			s.depth++
			s.deepest = max(s.deepest, s.depth)
		case c == ']' || c == '}':
			endRow(i, i+1)
			s.depth = max(s.depth-1, 0)
			s.closed = s.depth == 0 && (s.declared || s.deepest > 1)
		case c == '`':
			endRow(i, i+1)
			s.closed = s.Rows != nil
		case isLongQuote(code[i:]):
			endRow(i, i+len(`"""`))
			s.closed = s.Rows != nil
			i = from - 1
		case c == '"' || c == '\'':
			quoted, _, closed := strings.Cut(code[i+1:], string(rune(c)))
			end := i + len(quoted) + 2
			if closed && len([]rune(quoted)) >= LeastSide {
				endRow(i, end)
				if problem == nil {
					problem = s.addRow(number, "|"+strings.TrimSuffix(quoted, `\n`)+"|", len([]rune(code[:i])))
				}
			}
			if closed {
				i = end - 1
			}
		}
	}
	switch {
	case problem != nil:
	case s.closed && strings.ContainsAny(code[from:], "[{"):
		return words.BadLine(number, secondBoard)
	case s.closed:
		s.Trimmed = s.Trimmed || hasCells(code[from:])
	case s.depth > 1 && strings.HasSuffix(strings.TrimSpace(code), ",") && len(s.pending) < text.MaxLine:
		// The row is wrapped.
		s.extendRow(number, code, from, len(code))
	default:
		endRow(len(code), len(code))
	}
	return problem
}

func (s *scanner) extendRow(number int, code string, from, to int) {
	if s.pending == "" && !hasCells(code[from:to]) {
		return // the comma between two rows
	}
	if s.pending == "" {
		s.pendingLine = number
		s.column = len([]rune(code[:from]))
	}
	s.pending += code[from:to]
}

func (s *scanner) endRow() *words.Problem {
	row := s.pending
	if row == "" {
		return nil
	}
	s.pending = ""
	return s.addRow(s.pendingLine, row, s.column)
}

func (s *scanner) addRow(number int, written string, column int) *words.Problem {
	const mostRows = 2 * MostRows // some are walls, or empty
	if len(s.Rows) == mostRows {
		return words.BadLine(s.lines[MostRows], pastMostRows.With(MostRows))
	}
	row, cause := readRow(written, s.cols, column)
	if cause != "" {
		return words.BadLine(number, cause)
	}
	s.Rows = append(s.Rows, row)
	s.lines = append(s.lines, number)
	return nil
}
