package house

import (
	"bytes"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// A record is where the world stood before an action, and what became of that action.
type record struct {
	before  rules.Mark
	refusal rules.Refusal
}

// run replays a script. A step is one action, carried out or refused.
type run struct {
	pieces
	script   []byte
	actions  []rules.Action
	world    *rules.World
	stock    rules.Stock // at the start
	records  []record    // one for each step made
	furthest int         // the step up to which the events are known
	events   lab.Events
	refused  lab.Events // a part of the events
	extent   extent

	scenery scenery
	ground  ground
	effects [2]*effect // of the last action and the next, once they have been needed
	midway  bool       // the next action's block has come or gone on screen, some lines before the world takes it

	view
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:     r.Lines,
		Events:    r.Events,
		Handle:    r.Handle,
		Splice:    r.Splice,
		View:      r.View,
		Animation: &lab.Animation{Moving: r.Moving, Animate: r.Animate},
		Readings:  r.Readings,
		Model:     r.Model,
	}
}

func (r *run) step() int { return len(r.records) }

func (r *run) Advance(n int) (made int, ended bool) {
	r.records = slices.Grow(r.records, len(r.actions)-r.step())
	for ; made < n && r.step() < len(r.actions); made++ {
		a, before, blocks := r.actions[r.step()], r.world.Mark(), r.world.BlockCount()
		refusal := r.world.Apply(a)
		r.records = append(r.records, record{before, refusal})
		if r.include(a, refusal); refusal != rules.Allowed {
			r.refused.Add(r.step())
		}
		if refusal != rules.Allowed || r.world.BlockCount() < blocks {
			r.events.Add(r.step())
		}
		r.changed()
	}
	r.furthest = max(r.furthest, r.step())
	return made, r.step() == len(r.actions)
}

func (r *run) include(a rules.Action, refusal rules.Refusal) {
	if slot, _ := a.Slot(); refusal == rules.Allowed && a.Block.Piece != nil && !a.Furnishes() {
		r.extent.include(slot)
	}
}

func (r *run) changed() {
	r.scenery.take(r.world)
	r.effects, r.midway = [2]*effect{}, false
}

func (r *run) Rewind(step int) int {
	const mostAtOnce = 4096
	if step < r.step()/2 && r.step() > mostAtOnce {
		r.world, r.records, r.scenery = rules.NewWorld(r.world.Rules, r.stock), r.records[:0], scenery{}
	}
	if stop := max(step, r.step()-mostAtOnce); stop < r.step() {
		r.world.UndoTo(r.records[stop].before)
		r.records = r.records[:stop]
	}
	r.changed()
	return r.step()
}

// try lets the world be changed and looked at, and then puts it back.
func (r *run) try(change func()) {
	before := r.world.Mark()
	change()
	r.world.UndoTo(before)
	r.world.Touched = r.world.Touched[:0]
}

// asOnScreen calls look with the world as the reader sees it: between two steps, that may be after the next action.
func (r *run) asOnScreen(look func()) {
	if !r.midway {
		look()
		return
	}
	r.try(func() {
		r.world.Apply(r.actions[r.step()])
		look()
	})
}

// shownActions is how many the reader sees the work of.
func (r *run) shownActions() int {
	if r.midway {
		return r.step() + 1
	}
	return r.step()
}

func (r *run) Events() lab.Events { return r.events }

// refusal is the script's line at a refused step, and the reason.
func (r *run) refusal(step int32) (line int, reason words.Phrase) {
	return int(r.actions[step-1].Line), r.records[step-1].refusal.Reason()
}

// lastOf is the last of the first n actions, or the zero Action.
func (r *run) lastOf(n int) rules.Action {
	if n == 0 {
		return rules.Action{}
	}
	return r.actions[n-1]
}

// Splice reads again only the line that the change touches, and those it adds.
func (r *run) Splice(m lab.Move) (int, *words.Problem) {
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
	r.events, r.refused, r.furthest = r.events.UpTo(r.step()), r.refused.UpTo(r.step()), r.step()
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
