package cut

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// An excerpt is a function's name, or else some lines. The zero value is all of the code.
type excerpt struct {
	function string
	lines    *Span
}

func readExcerpt(value string) excerpt {
	value = strings.Trim(value, " “”‘’")
	if lines, ok := ParseSpan(value); ok && lines.First != lab.End {
		return excerpt{lines: &lines}
	}
	return excerpt{function: strings.TrimSuffix(value, "()")}
}

// find is the excerpt's lines in a listing, if that has them.
func (e excerpt) find(listing lab.Listing) (Span, bool) {
	if e.lines != nil {
		last := lineCount(listing)
		return Span{max(e.lines.First, 1), min(e.lines.Last, last)}, max(e.lines.First, 1) <= min(e.lines.Last, last)
	}
	// The same function is max_of in Python, and maxOf in Go.
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	var lines Span
	for _, function := range Functions(listing) {
		if function.Name == e.function {
			return function.Lines, true
		}
		if plain(function.Name) == plain(e.function) {
			lines = function.Lines
		}
	}
	return lines, lines.First > 0
}

func lineCount(listing lab.Listing) int {
	return strings.Count(strings.TrimRight(listing.Text, "\n"), "\n") + 1
}

// Chosen is the listing in the language that the code opens on. There must be one.
func (c *Cut) Chosen(listings []lab.Listing) lab.Listing {
	isChosen := func(l lab.Listing) bool { return strings.EqualFold(l.Language, c.scene.Text("code")) }
	return listings[max(slices.IndexFunc(listings, isChosen), 0)]
}

// MarksLines reports whether any mark is on a line of code.
func (c *Cut) MarksLines() bool {
	return slices.ContainsFunc(c.marks, func(m mark) bool { return isLine(m.things[0]) })
}

// ForPicture is the code for a picture, which cannot scroll: the excerpt, or else the lines round those that are marked.
func (c *Cut) ForPicture(listings []lab.Listing) lab.Listing {
	const mostLines, around = 60, 2
	listing := c.Chosen(listings)
	span := Span{1, lineCount(listing)}
	if c.excerpt == (excerpt{}) {
		marked := Span{span.Last, 1}
		for _, m := range c.marks {
			if isLine(m.things[0]) {
				marked = Span{min(marked.First, m.things[0].At[0]-around), max(marked.Last, m.things[0].At[0]+around)}
			}
		}
		span = Span{max(marked.First, 1), min(marked.Last, span.Last)}
	}
	span.Last = max(min(span.Last, span.First+mostLines-1), span.First)
	return excerpted(listing, span)
}

// cutCode keeps the excerpt, in each language that has it. Numbers of lines hold for one language alone.
func (c *Cut) cutCode(f *lab.Frame, marks []mark) {
	if len(f.Code) > 1 && (c.excerpt.lines != nil || c.MarksLines()) {
		f.Code = []lab.Listing{c.Chosen(f.Code)}
	}
	for _, m := range marks {
		if isLine(m.things[0]) {
			f.LineMarks = append(f.LineMarks, lab.LineMark{Line: m.things[0].At[0], Text: m.text})
		}
	}
	if c.excerpt == (excerpt{}) {
		return
	}
	var excerpts []lab.Listing
	for _, listing := range f.Code {
		if lines, found := c.excerpt.find(listing); found {
			excerpts = append(excerpts, excerpted(listing, lines))
		}
	}
	if excerpts != nil {
		f.Code = excerpts
	}
}

// excerpted is some lines of a listing, without the indentation that they all share.
func excerpted(listing lab.Listing, span Span) lab.Listing {
	lines := strings.Split(listing.Text, "\n")[span.First-1 : span.Last]
	shared := lab.End
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			shared = min(shared, indentOf(line))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	listing.Text = strings.Join(lines, "\n")
	listing.Skipped += span.First - 1
	if span.Has(listing.Current) {
		listing.Current -= span.First - 1
	} else {
		listing.Current = 0
	}
	return listing
}

// lastLine is the most lines that the code has, uncut.
func (c *Cut) lastLine(samples []Sample) (last int) {
	for _, s := range samples {
		if s.WholeCode != nil {
			last = max(last, lineCount(c.Chosen(s.WholeCode)))
		}
	}
	return last
}

func (c *Cut) checkExcerpt(samples []Sample) words.Phrase {
	if lines := c.excerpt.lines; lines != nil {
		if last := c.lastLine(samples); lines.First < 1 || lines.passes(last) {
			return outsideCode.With(words.Quote(c.scene.Text("excerpt")), last)
		}
	}
	if c.excerpt.function == "" {
		return ""
	}
	var names []string
	for _, listing := range distinctCode(samples) {
		if _, found := c.excerpt.find(listing); found {
			return ""
		}
		for _, function := range Functions(listing) {
			if !slices.Contains(names, function.Name) {
				names = append(names, function.Name)
			}
		}
	}
	if names == nil {
		return noFunctions.With(words.Quote(c.excerpt.function))
	}
	return unknownFunction.With(words.Quote(c.excerpt.function), words.Advise(c.excerpt.function, names))
}

func distinctCode(samples []Sample) (listings []lab.Listing) {
	for _, s := range samples {
		for _, listing := range s.WholeCode {
			listing.Current = 0
			if !slices.Contains(listings, listing) {
				listings = append(listings, listing)
			}
		}
	}
	return listings
}
