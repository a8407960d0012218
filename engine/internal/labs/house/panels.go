package house

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// explain fills in the panels, and marks what the action on show has done.
func (r *run) explain(f *lab.Frame, overlay *draw.Mesh) {
	line := ""
	blocks := r.world.BlockCount()
	connectors := r.world.ConnectorCount()
	f.Sentence = emptySentence
	if r.step() > 0 || f.SubStep > 0 {
		e := r.effectAt(f.SubStep)
		e.addMarks(overlay, f.SubStep, r.showsAllConnectors() || f.SubStep > 0)
		f.Sentence, line = e.explain(f.SubStep)
		moreBlocks, moreConnectors := e.soFar(f.SubStep)
		blocks = blocks + moreBlocks
		connectors = connectors + moreConnectors
		f.Watch(actionName, words.Phrase(e.action.String()))
		if f.SubStep > openingLines {
			f.Details = append(f.Details, e.table(f.SubStep))
		}
	}
	r.showRefusals(f)
	f.Watch(blocksName, words.Number(blocks))
	f.Watch(connectorsName, words.Number(connectors))
	if r.walking {
		f.Watch(feetName, words.Phrase(pointText(r.person().feet)))
	}
	f.Code = []lab.Listing{codeFor(r.world.Options).At(line)}
	f.Legend = r.legend()
}

// showRefusals keeps skipped lines in sight, as a script is mostly seen at its end.
func (r *run) showRefusals(f *lab.Frame) {
	const mostListed = 3
	refused := r.refused.UpTo(r.step())
	if len(refused) == 0 {
		return
	}
	list := lab.Widget{Kind: lab.SpansWidget, Name: "refused"}
	for _, step := range refused[:min(len(refused), mostListed)] {
		line, reason := r.refusal(step)
		item := lab.Item{Value: strconv.Itoa(int(step)), Label: skippedLine.With(line, reason), Tone: lab.Failed}
		list.Items = append(list.Items, item)
	}
	f.Details = append(f.Details, list)
	if first, _ := r.refusal(refused[0]); r.step() == len(r.actions) && int(refused[0]) < r.step() {
		f.Sentence = skippedSentence.With(len(refused), first).Then(f.Sentence)
	}
}
