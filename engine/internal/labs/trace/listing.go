package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// leftOut is a line of a listing that stands for others.
const leftOut = "…"

// firstLines is as much of some code as a page can lay out, which is more than the longest solution.
func firstLines(code string) string {
	const longest = 256 << 10
	if len(code) <= longest {
		return code
	}
	return code[:strings.LastIndexByte(code[:longest], '\n')+1] + leftOut
}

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
		lines = append(lines, leftOut)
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
		lines = append(lines, leftOut)
	}
	listing.Text = strings.Join(lines, "\n")
	return listing
}
