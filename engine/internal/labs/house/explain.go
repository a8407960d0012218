package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// openingLines are the check and the change of the block, which come before the visits.
const openingLines = 2

func (r *run) lines() (count int, beats []int) {
	switch e := r.nextEffect(); {
	case e.builds():
		return openingLines + len(e.visits) + 1, []int{1} // playback shows the ghost first
	case e.removes():
		return openingLines + len(e.visits) + 1, nil
	}
	return 1, nil
}

// visitsBy lists those that the action has made by one of its lines: all of them, at 0.
func (e *effect) visitsBy(subStep int) []visit {
	if subStep == 0 {
		return e.visits
	}
	return e.visits[:max(subStep-openingLines, 0)]
}

// soFar is what the action has added by one of its lines. The world takes it all only at the end.
func (e *effect) soFar(subStep int) (blocks, connectors int) {
	if subStep < openingLines {
		return 0, 0
	}
	blocks = 1
	if e.removes() {
		blocks = -1
	}
	visits := e.visitsBy(subStep)
	return blocks, count(visits, "make") - count(visits, "drop") - e.consumed
}

func placeText(p rules.Position) string { return "(" + p.Join(", ") + ")" }

// explain gives the sentence and the line of code for a line of the action, or for its end at 0.
func (e *effect) explain(subStep int) (sentence words.Phrase, line string) {
	at := placeText(e.action.At)
	verb := e.action.Verb
	switch {
	case e.refusal != rules.Allowed:
		return refusedSentence.With(int(e.action.Line), e.refusal.Reason()), e.refusedLine()
	case verb == rules.Take:
		return takenSentence.With(e.item.Label, at), "take"
	case e.item != nil:
		return furnishedSentence.With(e.item.Label, at), "furnish"
	case verb == rules.Open:
		return openedSentence.With(e.after.Piece.Label, at), "swing"
	case verb == rules.Close:
		return closedSentence.With(e.after.Piece.Label, at), "swing"
	case subStep > openingLines:
		v := e.visits[subStep-openingLines-1]
		return e.explainVisit(v), v.line
	case e.builds():
		return e.explainBuilding(subStep, at)
	case e.removes():
		return e.explainRemoval(subStep, at)
	}
	return hpSentence.With(e.after.Piece.Label, at, int(e.after.HP), int(e.after.Piece.MaxHP)), "hp"
}

func (e *effect) refusedLine() string {
	switch e.action.Verb {
	case rules.Remove:
		return "find"
	case rules.Damage, rules.Repair:
		return "hp"
	case rules.Open, rules.Close:
		return "swing"
	case rules.Take:
		return "take"
	}
	if e.action.Furnishes() {
		return "furnish"
	}
	return "check"
}

func (e *effect) explainVisit(v visit) words.Phrase {
	var neighbour words.Phrase
	if piece := v.because.block.Piece; piece != nil {
		neighbour = piece.Label
	}
	at := placeText(e.slot.Add(v.offset).Position())
	neighbourAt := placeText(v.because.slot.Position())
	return visitPhrases[v.line].sentence.With(at, connectorName(v.connector), neighbour, neighbourAt)
}

func (e *effect) explainBuilding(subStep int, at string) (words.Phrase, string) {
	name := e.after.Piece.Label
	made := count(e.visits, "make")
	switch {
	case subStep == 1 && e.action.Verb == rules.Put:
		return putSentence.With(name, at), "check"
	case subStep == 1:
		return snapSentence.With(name, at), "check"
	case subStep == 2:
		return consumeSentence, "consume"
	case e.visits == nil:
		return builtBareSentence.With(name, at), "consume"
	case made == 0:
		return builtNothingSentence.With(name, at), "offers"
	}
	return builtSentence.With(name, at, len(e.visits), made), "offers"
}

func (e *effect) explainRemoval(subStep int, at string) (words.Phrase, string) {
	name := e.before.Piece.Label
	switch left := count(e.visits, "stale"); {
	case subStep == 1:
		return findSentence.With(name, at), "find"
	case subStep == 2:
		return gatherSentence.With(len(e.visits)), "remove"
	case e.fallenCount > 0:
		return collapseSentence.With(name, at, e.fallenCount), "collapse"
	case left > 0:
		return leftBehindSentence.With(name, at, left), "stale"
	}
	sentence := removedSentence.With(name, at, count(e.visits, "drop"), count(e.visits, "keep"))
	if e.restored != 0 {
		sentence = sentence.Then(restoredSentence)
	}
	return sentence, "restore"
}

// table lists the last few offsets tried, and what became of each.
func (e *effect) table(subStep int) lab.Widget {
	const shown = 4
	visits := e.visitsBy(subStep)
	table := lab.Widget{
		Kind:  lab.TableWidget,
		Name:  "offsets",
		Label: offsetsTried.With(len(visits), len(e.visits)),
		Items: []lab.Item{{Label: offsetName}, {Label: outcomeName}},
	}
	for i := max(len(visits)-shown, 0); i < max(len(visits), shown); i++ {
		row := []lab.Item{{Label: "\u00a0"}, {}} // the table keeps its height
		if i < len(visits) {
			row[0].Label = words.Phrase(placeText(visits[i].offset.Position()))
			row[1].Label = visitPhrases[visits[i].line].outcome
		}
		if i == len(visits)-1 {
			row[0].Tone = lab.Current
			row[1].Tone = lab.Current
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// addMarks shows what an action has done so far: all of it, at 0.
func (e *effect) addMarks(mesh *draw.Mesh, subStep int, connectors bool) {
	const fallenBy = 1.2
	_, onGrid := e.action.Slot()
	switch {
	case e.refusal != rules.Allowed && e.action.Furnishes():
		addGhostOf(mesh, e.action, e.refusal)
	case e.refusal != rules.Allowed && onGrid && e.action.Verb != rules.Take:
		addWrap(mesh, e.slot, doomedLook)
	case subStep == 1 && e.builds():
		addGhostOf(mesh, e.action, rules.Allowed)
	case subStep > 1 && e.builds():
		addBlock(mesh, e.slot, e.after)
	case subStep > 0:
		addWrap(mesh, e.slot, doomedLook)
	default:
		for _, fallen := range e.fallen {
			at := centreOf(fallen.slot).Sub(draw.Vec{Y: fallenBy})
			addAs(mesh, poseOf(fallen.block, fallen.slot.Lie()), at, fallingLook)
		}
	}
	if !connectors {
		return
	}
	visits := e.visitsBy(subStep)
	for i, v := range visits {
		s := e.slot.Add(v.offset)
		switch v.line {
		case "make":
			addSquare(mesh, s, newLook, 0.62, false)
			if subStep > 0 {
				addConnectors(mesh, s, v.connector, 0)
			}
		case "drop":
			addSquare(mesh, s, droppedLook, 0.5, true)
		}
		if subStep == 0 || i < len(visits)-1 {
			continue
		}
		addWrap(mesh, s, visitedLook)
		addRod(mesh, draw.Ink, centreOf(e.slot), centreOf(s), 0.04)
		if v.line == "keep" || v.line == "stale" {
			addWrap(mesh, v.because.slot, offererLook)
		}
	}
}
