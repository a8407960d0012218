package cut

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Span is the steps, or the lines, from First to Last. Either may be lab.End.
type Span struct{ First, Last int }

// Whole is every step.
var Whole = Span{0, lab.End}

// ParseSpan reads "16-26", "16-end", "16-" or "16", with any of the dashes that people type.
func ParseSpan(value string) (Span, bool) {
	value = strings.Trim(value, " “”‘’")
	for _, dash := range [...]string{"~", "～", "–", "—", "−", ".."} {
		value = strings.ReplaceAll(value, dash, "-")
	}
	from, to, isRange := strings.Cut(value, "-")
	if !isRange {
		to = from
	}
	first, firstOK := lab.ParseStep(strings.TrimSpace(from))
	last, lastOK := lab.ParseStep(cmp.Or(strings.TrimSpace(to), "end"))
	if !firstOK || !lastOK || first > last {
		return Whole, false
	}
	return Span{first, last}, true
}

// In is the span within a run that ends at a step. One that lies wholly past that is the Whole.
func (s Span) In(length int) Span {
	if s.First > length && s.First != lab.End {
		s = Whole
	}
	return Span{min(s.First, length), min(s.Last, length)}
}

// Has reports whether a step or a line lies in the span.
func (s Span) Has(n int) bool { return n >= s.First && n <= s.Last }

// passes reports whether the span names a number past the last.
func (s Span) passes(last int) bool {
	return s.First > last && s.First != lab.End || s.Last > last && s.Last != lab.End
}

func checkRange(value string, length int) words.Phrase {
	span, ok := ParseSpan(value)
	switch {
	case value == "":
		return ""
	case !ok:
		return notRange.With(words.Quote(value))
	case span.passes(length):
		return outsideRun.With(words.Quote(value), length)
	}
	return ""
}
