package rules

import (
	"strconv"
	"strings"
)

// texts packs any value in a number: a whole number is itself, doubled, and any other text is the
// place where it is kept, doubled, plus one. They are kept a line each, on pages that never grow.
// The odd numbers below 0 are left for references.
type texts struct {
	pages []*strings.Builder
	known map[string]int // the keys and the first values, which are kept only once
}

const (
	blank    = 1 // the empty text
	pageSize = 1 << 16
)

func newTexts() texts {
	t := texts{known: map[string]int{}}
	t.pack("")
	return t
}

func (t *texts) pack(s string) int {
	const mostKnown = 1 << 16
	if isPlainNumber(s) {
		n, _ := strconv.Atoi(s)
		return 2 * n
	}
	if value, known := t.known[s]; known {
		return value
	}
	if len(t.pages) == 0 || t.pages[len(t.pages)-1].Len()+len(s) >= pageSize {
		t.pages = append(t.pages, &strings.Builder{})
		t.pages[len(t.pages)-1].Grow(max(pageSize, len(s)+1))
	}
	page := t.pages[len(t.pages)-1]
	value := 2*((len(t.pages)-1)*pageSize+page.Len()) + 1
	page.WriteString(s)
	page.WriteByte('\n')
	if len(t.known) < mostKnown {
		t.known[s] = value
	}
	return value
}

// intern is pack for a key: equal texts always get the same number.
func (t *texts) intern(s string) int {
	value := t.pack(s)
	if value&1 == 1 {
		t.known[s] = value
	}
	return value
}

// isPlainNumber reports whether a text is a number that can be doubled, written just as unpack would write it.
func isPlainNumber(s string) bool {
	const longest = 18
	digits := s
	if len(s) > 1 && s[0] == '-' {
		digits = s[1:]
	}
	if s == "" || len(s) > longest || digits[0] == '0' {
		return s == "0"
	}
	for i := range len(digits) {
		if digits[i] < '0' || digits[i] > '9' {
			return false
		}
	}
	return true
}

func (t *texts) unpack(value int) string {
	place := value / 2
	if value&1 == 0 {
		return strconv.Itoa(place)
	}
	rest := t.pages[place/pageSize].String()[place%pageSize:]
	return rest[:strings.IndexByte(rest, '\n')]
}

func (t *texts) same(a, b int) bool { return a == b || a&b&1 == 1 && t.unpack(a) == t.unpack(b) }
