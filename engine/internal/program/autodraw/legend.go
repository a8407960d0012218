package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// legend has only what the picture shows at some step.
func (r *rehearsal) legend() (legend []lab.Item) {
	add := func(key lab.Item, isUsed bool) {
		if isUsed && !slices.ContainsFunc(legend, func(other lab.Item) bool { return other.Label == key.Label }) {
			legend = append(legend, key)
		}
	}
	add(views.ReadKey, r.uses[inspect.Reading])
	add(views.WrittenKey, r.uses[inspect.Writing] || r.uses[inspect.Pushing] || legend == nil && len(r.moments) > 2)
	add(views.PoppedKey, r.uses[inspect.Popping] || r.uses[inspect.Erasing])
	add(views.MissingKey, r.uses[inspect.Missing])
	add(views.RememberedKey, r.hasRemembered)
	for _, d := range r.drawings {
		if t, isTable := d.view.(*views.Table); isTable {
			add(views.WallKey, t.Wall != "")
			add(views.ReachedKey, t.Covers != nil || t.IsMap && r.worksOn(d.Variable))
		}
		if g, isDiagram := d.view.(*views.Diagram); isDiagram {
			add(views.TriedKey, d.is(views.GraphKind, views.TreeKind) && d.canHost() && d.Reads[0]+d.Reads[1] > 0)
			add(views.TakenKey, d.tries.taken != nil)
			add(views.ReachedKey, len(g.Tags) == 1 || len(g.Tags) > 1 && (!g.Tags[0].Numbered || !g.Tags[1].Numbered))
		}
		add(views.CursorKey, d.walker.row != nil)
		add(views.QueuedKey, d.with != nil)
	}
	for mark, label := range [...]words.Phrase{inspect.Noted: markedName, inspect.Good: goodName, inspect.Bad: badName} {
		if r.marks[mark] && label != "" {
			add(views.Key(views.Look(mark), label), true)
		}
	}
	return legend
}
