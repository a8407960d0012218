package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
)

// excerpt stands in for a source: it is the page of the trace that the step is on. The lines to come hold a quiz's answers.
func (r *run) excerpt(hidesWhatComes bool) lab.Listing {
	const pageLength, longestLine = 2000, 200
	at := 0
	listing := lab.Listing{Language: "trace"}
	if step := min(r.Step(), len(r.trace.Ends)); step > 0 {
		at = int(r.trace.Ends[step-1])
	}
	page := max(at-1, 0) / pageLength * pageLength
	start, end := strings.LastIndexByte(r.text[:page], '\n')+1, page+pageLength
	if hidesWhatComes && r.Next() != nil {
		end = at
	}
	var lines []string
	if start > 0 {
		lines = append(lines, pasted.LeftOut)
	}
	scanner := text.Scan(r.text[start:])
	done := start
	for line, more := scanner.Next(); more && done < end; line, more = scanner.Next() {
		lines = append(lines, text.Shorten(line.Text, longestLine))
		done = start + line.End
		if done >= at && listing.Current == 0 && at > 0 && r.Next() != nil {
			listing.Current = len(lines)
		}
	}
	if done < len(r.text) {
		lines = append(lines, pasted.LeftOut)
	}
	listing.Text = strings.Join(lines, "\n")
	return listing
}
