//go:build lean

package trace

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// A reader's download leaves the helpers and the rewriting to the module with the authors' tools.
const lacksTools = true

var moreExamples []lab.Preset

func nextStep(string) words.Phrase { return runItNow }

func authorsFiles(string) []lab.Widget {
	return []lab.Widget{{
		Kind:     lab.CopyWidget,
		Name:     "rewritten",
		Label:    rewrittenLabel,
		Help:     helperOnItsWay,
		Disabled: true,
	}}
}
