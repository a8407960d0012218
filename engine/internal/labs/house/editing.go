package house

import (
	"bytes"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// splice reads again only the line that the change touches, and those it adds.
func (r *run) splice(m lab.Move) (int, *words.Problem) {
	kept := len(r.actions)
	for kept > 0 && int(r.actions[kept-1].End) >= m.Keep {
		kept--
	}
	last := r.lastOf(kept)
	added, problem := r.known.ReadScript(string(r.script[last.End:m.Keep])+m.Add, last)
	if problem != nil {
		return 0, problem
	}
	for r.step() > kept {
		r.Rewind(kept)
	}
	if m.Keep < len(r.script) {
		r.remeasure()
	}
	r.script = append(r.script[:m.Keep], m.Add...)
	r.actions = append(r.actions[:kept], added...)
	r.events = r.events.UpTo(r.step())
	r.refused = r.refused.UpTo(r.step())
	r.furthest = r.step()
	r.noteBorrowed(kept)
	r.changed()
	return r.step(), nil
}

// remeasure forgets the extent of actions that are gone.
func (r *run) remeasure() {
	r.extent = extent{}
	for i, record := range r.records {
		r.include(r.actions[i], record.refusal)
	}
}

// write is the move that adds actions after those on screen, in place of any later ones.
func (r *run) write(actions ...rules.Action) *lab.Move {
	m := &lab.Move{Option: "input", Keep: len(r.script)}
	for _, a := range actions {
		m.Add += a.String() + "\n"
	}
	switch shown := r.shownActions(); {
	case shown == len(r.actions):
	case shown > 0:
		m.Keep = int(r.lastOf(shown).End)
	default: // a title or a comment above the first action stays
		first := bytes.TrimRight(r.script[:r.actions[0].End], "\r\n")
		m.Keep = bytes.LastIndexAny(first, "\r\n") + 1
	}
	if m.Keep > 0 && r.script[m.Keep-1] != '\n' {
		m.Add = "\n" + m.Add
	}
	return m
}
