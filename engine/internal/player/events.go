package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Handle gives an event to the run and carries out its reaction.
func (p *Player) Handle(e lab.Event) *words.Problem {
	if p.opened.Can.Handle == nil || p.Busy() || p.Cut().Controls == lab.NoControls {
		return nil
	}
	e.Mode = p.mode
	e.Live = p.state == live
	e.Pointer = p.Pointer
	e.SubStep = p.line
	e.AtEnd = p.atEnd()
	e.Shown = p.Cut().Shown
	if p.shown != nil {
		e.Picture = p.Cut().PictureIn(p.shown.Bounds())
		if e.Name == "" && e.Kind != lab.Tick && e.Kind != lab.Blur {
			e.Name, e.Area = p.shown.RegionAt(e.At)
		}
	}
	reaction := p.opened.Can.Handle(e)
	problem := reaction.Problem
	switch {
	case reaction.Move != nil:
		problem = p.commit(*reaction.Move)
	case reaction.Settings != nil:
		problem = p.react(reaction)
	}
	if reaction.Jump && problem == nil {
		p.Pause()
		p.Seek(reaction.Step)
	}
	p.settle()
	playable := problem == nil && p.atEnd() && p.tickLength() > 0
	switch {
	case p.state == live && !playable:
		p.Pause()
	case reaction.Resume && playable && p.state != live:
		p.state = live
		p.unspent = 0
	case reaction.Resume && reaction.Jump && !p.atEnd() && !p.awaitsAnswer():
		p.Play()
	}
	return problem
}

func (p *Player) react(reaction lab.Reaction) *words.Problem {
	c := change{settings: reaction.Settings, joins: reaction.Joins}
	if reaction.Replaces {
		c.replaces = namesOf(reaction.Settings)
	}
	if problem := p.edit(c); problem != nil {
		return problem
	}
	p.changes.SetAside = p.changes.SetAside || reaction.Replaces
	p.retryDrafts()
	return nil
}

func (p *Player) commit(m lab.Move) *words.Problem {
	before := undoEntry{step: p.step, drafts: p.drafts}
	takesOver := !p.atEnd() && !m.Amends
	back, problem := p.splice(m)
	if problem != nil {
		return problem
	}
	before.moves = []lab.Move{back}
	replacesLater := takesOver && back.Add != ""
	p.forgetDropped(m.Option)
	switch {
	case m.Shift.By != 0:
		before.settings = p.moveNotes(shiftedBy(m.Shift))
	case replacesLater && p.scene.Lab.DecidesSteps(m.Option):
		before.settings = p.moveNotes(upTo(before.step))
	}
	before.settings = append(before.settings, p.setWith(m)...)
	p.remember(before, m.Joins && before.settings == nil)
	p.changes.SetAside = p.changes.SetAside || replacesLater && !p.scene.Locked()
	p.moveDraft(m, back)
	p.step = lab.End
	if p.state == replaying {
		p.Pause()
	}
	return nil
}

// setWith changes the options that go with a move, which the run has taken already. It returns the settings that take that back.
func (p *Player) setWith(m lab.Move) (back []lab.Setting) {
	for _, s := range m.With {
		back = append(back, p.scene.Setting(s.Name))
	}
	if back != nil {
		p.scene, _, _ = p.scene.With(m.With)
		p.changes.Replaced = true
	}
	return back
}

// splice applies a move to the scene and the run, and returns the move that takes it back.
func (p *Player) splice(m lab.Move) (back lab.Move, problem *words.Problem) {
	// What stood below the document, such as a closing fence, stays below it.
	inText := m
	below := p.opened.Bodies[m.Option].After
	if below > 0 {
		old := p.scene.Text(m.Option)
		inText.Add += old[len(old)-below:]
	}
	if p.opened.Can.Splice == nil || m.Keep < p.opened.Bodies[m.Option].Before {
		old := p.scene.Text(m.Option)
		_, problem = p.apply([]lab.Setting{lab.Set(m.Option, old[:m.Keep]+inText.Add)})
		return lab.Move{Option: m.Option, Keep: m.Keep, Add: old[m.Keep : len(old)-below]}, problem
	}
	at, problem := p.opened.Can.Splice(m)
	if problem != nil {
		return back, problem
	}
	p.measureFrom(at)
	p.changes.Replaced = p.changes.Replaced || !p.scene.Given(m.Option)
	back = p.scene.Splice(inText)
	p.changes.Splices = append(p.changes.Splices, Splice{m.Option, back.Add, inText.Add})
	back.Add = back.Add[:len(back.Add)-below]
	return back, nil
}
