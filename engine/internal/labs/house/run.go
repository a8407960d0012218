package house

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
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
	closeUp  *draw.Orbit // where the camera rests, if not round the whole house

	scenery scenery
	ground  ground
	effects effects
	midway  bool // the next action's block has come or gone on screen, some lines before the world takes it

	viewState
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:     r.lines,
		Events:    func() lab.Events { return r.events },
		Handle:    r.handle,
		Splice:    r.splice,
		View:      r.viewSettings,
		Animation: &lab.Animation{Moving: r.moving, Animate: r.animate},
		Readings:  r.readings,
		Model:     r.Model,
		Kinds:     r.kinds,
		Height:    r.height,
	}
}

func (r *run) step() int { return len(r.records) }

func (r *run) Advance(n int) (made int, ended bool) {
	r.records = slices.Grow(r.records, len(r.actions)-r.step())
	for ; made < n && r.step() < len(r.actions); made++ {
		a := r.actions[r.step()]
		before := r.world.Mark()
		blocks := r.world.BlockCount()
		refusal := r.world.Apply(a)
		r.records = append(r.records, record{before, refusal})
		r.include(a, refusal)
		if refusal != rules.Allowed {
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
	r.effects = effects{}
	r.midway = false
}

func (r *run) Rewind(step int) int {
	const mostAtOnce = 4096
	if step < r.step()/2 && r.step() > mostAtOnce {
		r.world = rules.NewWorld(r.world.Options, r.stock)
		r.records = r.records[:0]
		r.scenery = scenery{}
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
