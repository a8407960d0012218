package fumen

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Code is a fumen, and its place in the text that it came with.
type Code struct {
	Pages      []Page
	Start, End int
	Repeated   bool // it stands there more than once, as in a link that shows its own address
}

// mark is "v115@" or its like.
type mark struct {
	version     string
	start, data int
}

func (m mark) isRead() bool { return m.version == "115" || m.version == "110" }

func findMarks(input string, most int) (marks []mark) {
	for i := 1; i+3 < len(input) && len(marks) < most; i++ {
		if c := input[i-1] | 0x20; input[i] != '1' || c != 'v' && c != 'm' && c != 'd' {
			continue
		}
		for _, sign := range [...]string{"@", "%40"} {
			if strings.HasPrefix(input[i+3:], sign) {
				marks = append(marks, mark{version: input[i : i+3], start: i - 1, data: i + 3 + len(sign)})
			}
		}
	}
	return marks
}

// Found reports whether a text holds a fumen, alone or in a URL.
func Found(input string) bool { return findMarks(input, 1) != nil }

// Find reads the one fumen of a text. It refuses a text with two, unless a comment has put one aside.
func Find(input string) (Code, *words.Problem) {
	const mostMarks = 100
	marks := findMarks(input, mostMarks)
	meant := prefer(marks, mark.isRead)
	meant = prefer(meant, func(m mark) bool { return !isCommentedOut(input, m.start) })
	if len(meant) == 0 {
		return Code{}, words.BadLine(0, otherVersion.With(`""`))
	}
	var found Code
	for i, m := range meant {
		next := len(input)
		if after := slices.Index(marks, m) + 1; after < len(marks) {
			next = max(marks[after].start, m.data)
		}
		code, problem := decode(input[:next], m)
		switch {
		case i == 0 && problem != nil:
			return found, problem
		case i == 0:
			found = code
		case problem != nil || i == mostMarks-1 || !slices.Equal(code.Pages, found.Pages):
			return found, words.BadLine(lineAt(input, m.start), secondCode.With(lineAt(input, found.Start)))
		default:
			found.End = code.End
			found.Repeated = true
		}
	}
	return found, nil
}

// First reads the first fumen of a text that has one, whatever comes after it.
func First(input string) (Code, *words.Problem) { return decode(input, findMarks(input, 1)[0]) }

// prefer keeps the marks that pass a test, or all if none does.
func prefer(marks []mark, test func(mark) bool) (kept []mark) {
	for _, m := range marks {
		if test(m) {
			kept = append(kept, m)
		}
	}
	if kept == nil {
		return marks
	}
	return kept
}

// isCommentedOut goes by solution-finder's files, whose comments start with #.
func isCommentedOut(input string, at int) bool {
	line := input[strings.LastIndexAny(input[:at], "\r\n")+1 : at]
	return strings.HasPrefix(strings.TrimLeft(line, " \t\ufeff"), "#")
}

// lineAt is the number of the line that holds an offset.
func lineAt(input string, at int) (number int) {
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		number = line.Number
		if line.End > at {
			break
		}
	}
	return number
}

// looksLikeCode reports whether the text after a whole page is more of the code, broken or cut off, and no prose.
// A code has no spaces, and capitals in the middle. A word of its own without small letters is a name, such as TKI.
func looksLikeCode(rest string) bool {
	isApart := strings.IndexAny(rest, " \t\r\n") == 0
	rest = strings.TrimLeft(rest, fillers)
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		rest = strings.TrimRight(rest[:end], fillers)
	}
	if isApart && !strings.ContainsFunc(rest, func(symbol rune) bool { return symbol >= 'a' && symbol <= 'z' }) {
		return false
	}
	strays, capitals := 0, 0
	for i, symbol := range rest {
		switch {
		case symbol == ' ':
			return false
		case symbol >= 'A' && symbol <= 'Z' && i > 0:
			capitals++
		case !strings.ContainsRune(digits+"?%", symbol):
			strays++
		}
	}
	return strays <= 1 && capitals > 0
}
