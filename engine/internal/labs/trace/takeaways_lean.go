//go:build lean

package trace

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// The engine that every reader downloads leaves the helpers and the rewriting to the workshop.
const lacksTools = true

func nextStep(string) words.Phrase { return runItNow }

func takeaways(string) []lab.Widget {
	return []lab.Widget{{Kind: lab.CopyWidget, Name: "rewritten", Label: rewrittenLabel, Help: helperOnItsWay, Disabled: true}}
}
