package table

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// addRemarks says how a table was read, and what of the text is no part of it.
func (r *reader) addRemarks(reading *Reading, c candidate, bricks []brick) {
	var forms []*form
	var extras []*node
	for _, p := range c.parts {
		if !slices.Contains(forms, p.form) {
			forms = append(forms, p.form)
		}
		p.outline.each(func(o *outline) {
			extras = append(extras, o.extras...)
			holdsIt := func(b brick) bool { return slices.Contains(b.rotations, o.rotation) }
			if o.rotation != nil && !slices.ContainsFunc(bricks, holdsIt) {
				extras = append(extras, o.node)
			}
		})
	}
	lines := strings.Split(r.source, "\n")
	isUsed := make([]bool, len(lines)+2)
	for _, p := range c.parts {
		first := p.literal.line
		if p.literal.name != "" {
			first = p.literal.nameLine
		}
		for line := first; line <= p.literal.lastLine; line++ {
			isUsed[line] = true
		}
	}
	for i, line := range lines {
		if !isUsed[i+1] && strings.TrimSpace(line) != "" {
			reading.Skipped = append(reading.Skipped, i+1)
		}
	}
	for _, literal := range r.literals {
		if isUsed[literal.line] && !c.has(literal) {
			extras = append(extras, literal)
		}
	}

	for _, f := range forms {
		if f != asPoints || len(forms) > 1 || len(c.parts) > 1 || reading.Skipped != nil {
			reading.Remarks = append(reading.Remarks, readAs.With(f.label))
		}
	}
	if slices.ContainsFunc(bricks, func(b brick) bool { return len(b.rotations) == 1 }) {
		reading.Remarks = append(reading.Remarks, turnedHere)
	}
	if extras != nil {
		first := extras[0]
		written := strings.Join(strings.Fields(r.source[first.from:first.to]), " ")
		reading.Remarks = append(reading.Remarks, skippedValues.With(first.line, words.Quote(written)))
	}
	reading.Bare = !r.hasComments && extras == nil && reading.Skipped == nil && r.onlyDeclares(c)
}

// onlyDeclares reports whether nothing but their declarations stands round a candidate's literals.
func (r *reader) onlyDeclares(c candidate) bool {
	at := 0
	for _, p := range c.parts {
		gap := strings.Trim(r.source[min(at, p.literal.from):p.literal.from], " \t\n;,")
		if gap != "" && (strings.Count(gap, "=") != 1 || strings.ContainsAny(gap, "\n;:.\"'`({")) {
			return false
		}
		at = p.literal.to
	}
	return strings.Trim(r.source[at:], " \t\n;,") == ""
}
