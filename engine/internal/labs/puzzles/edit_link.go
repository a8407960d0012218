package puzzles

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
)

// editLink opens the C++ that is on show, with its input, in the lab that runs a reader's own code.
func (s *subject) editLink(scene lab.Scene) (link lab.Widget, has bool) {
	const longestInput = 1 << 18 // the page packs the link whenever the scene changes
	input := scene.Text("input")
	if len(input) > longestInput {
		return link, false
	}
	var edits []edit
	if at := scene.Index("pitfall") - 1; at >= 0 {
		edits = s.pitfalls[at].edits
	}
	return lab.Widget{Kind: lab.LinkWidget, Name: "edit-code", Label: editCode, Link: []lab.Setting{
		lab.Set("lab", "program"),
		lab.Set("source", s.sources(edits)[0].At("").Text+"\n"),
		lab.Set("input", s.asJudged(input)),
	}}, true
}

// asJudged writes an input as its judge would, since the C++ skips no quotes or stray spaces.
func (s *subject) asJudged(input string) string {
	lines := rules.TokensByLine(input)
	if s.oneLine != nil {
		return s.oneLine(strings.Join(lines, " ")) + "\n"
	}
	return strings.Join(lines, "\n") + "\n"
}
