package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// Changes is what happened to the scene since the last look.
type Changes struct {
	Replaced bool     // take the whole scene again
	Splices  []Splice // or only these
}

// Splice is a move, with the text that it took off the end.
type Splice struct{ Option, Removed, Added string }

// TakeChanges returns the changes, and forgets them.
func (p *Player) TakeChanges() Changes {
	changes := p.changes
	p.changes = Changes{}
	return changes
}

// Handle gives an event to the run and carries out its reaction.
func (p *Player) Handle(e lab.Event) *words.Problem {
	interactive, ok := p.run.(lab.Interactive)
	if !ok || p.Busy() {
		return nil
	}
	e.Mode, e.Live, e.Pointer = p.mode, p.live, p.Pointer
	if p.shown != nil {
		e.Picture = p.shown.Bounds()
		if e.Name == "" && e.Kind != lab.Tick {
			e.Name, e.Area = p.shown.RegionAt(e.At)
		}
	}
	reaction := interactive.Handle(e)
	problem := reaction.Problem
	switch {
	case reaction.Move != nil:
		problem = p.commit(*reaction.Move)
	case reaction.Settings != nil:
		problem = p.edit(reaction.Settings, reaction.Joins)
	}
	if reaction.Jump && problem == nil {
		p.Pause()
		p.Seek(reaction.Step)
	}
	p.settle()
	switch playable := problem == nil && p.atEnd() && p.tickLength() > 0; {
	case p.live && !playable:
		p.Pause()
	case reaction.Resume && playable && !p.live:
		p.playing, p.live, p.owed = true, true, 0
	case reaction.Resume && reaction.Jump && !p.atEnd() && !p.held():
		p.Play()
	}
	return problem
}

func (p *Player) commit(m lab.Move) *words.Problem {
	step := p.step
	back, problem := p.splice(m)
	if problem != nil {
		return problem
	}
	p.remember(entry{moves: []lab.Move{back}, step: step}, m.Joins)
	p.step, p.playing = lab.End, p.live
	return nil
}

// splice applies a move to the scene and the run, and returns the move that takes it back.
func (p *Player) splice(m lab.Move) (back lab.Move, problem *words.Problem) {
	splicer, ok := p.run.(lab.Splicer)
	if !ok {
		old := p.scene.Text(m.Option)
		_, problem = p.apply([]lab.Setting{lab.Set(m.Option, old[:m.Keep]+m.Add)})
		return lab.Move{Option: m.Option, Keep: m.Keep, Add: old[m.Keep:]}, problem
	}
	at, problem := splicer.Splice(m)
	if problem != nil {
		return back, problem
	}
	p.resurvey(at)
	p.changes.Replaced = p.changes.Replaced || !p.scene.Given(m.Option)
	back = p.scene.Splice(m)
	p.changes.Splices = append(p.changes.Splices, Splice{m.Option, back.Add, m.Add})
	return back, nil
}

// apply changes options and keeps the view. It returns the settings that take
// the change back, leaving out those that changed nothing.
func (p *Player) apply(settings []lab.Setting) (back []lab.Setting, problem *words.Problem) {
	before, _, _ := p.scene.With(p.view())
	after, _, problem := before.With(settings)
	if problem != nil {
		return nil, problem
	}
	for _, name := range after.Lab.OptionNames() {
		if old := before.Setting(name); old != after.Setting(name) {
			back = append(back, old)
		}
	}
	return back, p.load(after, changesRun(back))
}

func changesRun(settings []lab.Setting) bool {
	for _, s := range settings {
		if !lab.IsCommon(s.Name) {
			return true
		}
	}
	return false
}

func (p *Player) changesSteps(settings []lab.Setting) bool {
	for _, s := range settings {
		if !lab.IsCommon(s.Name) && !p.scene.Lab.Option(s.Name).View {
			return true
		}
	}
	return false
}

// Edit is the reader's change of options, which Undo takes back. A new run is
// shown at its end if the old one was.
func (p *Player) Edit(settings []lab.Setting) *words.Problem {
	var cleared []lab.Setting
	for _, s := range settings {
		if option := p.scene.Lab.Option(s.Name); option != nil && option.Clears != nil {
			for _, name := range option.Clears(p.scene, s.Value) {
				cleared = append(cleared, lab.Setting{Name: name, Unset: true})
			}
		}
	}
	for settings = append(cleared, settings...); ; {
		problem := p.edit(settings, false)
		if problem == nil || !p.yields(problem.Option, settings) {
			return problem
		}
		settings = append(settings, lab.Setting{Name: problem.Option, Unset: true})
	}
}

// yields reports whether an option gives way to an edit, which must be of others.
func (p *Player) yields(name string, edit []lab.Setting) bool {
	for _, s := range edit {
		if s.Name == name {
			return false
		}
	}
	option := p.scene.Lab.Option(name)
	return option != nil && option.Yields
}

func (p *Player) edit(settings []lab.Setting, joins bool) *words.Problem {
	step, wasAtEnd := p.step, p.atEnd() && p.length > 0
	back, problem := p.apply(settings)
	if problem != nil || len(back) == 0 {
		return problem
	}
	p.remember(entry{settings: back, step: step, mode: p.mode}, joins)
	for _, s := range settings {
		if s.Name == "mode" && !s.Unset {
			p.mode, _ = opening(p.scene)
		}
	}
	if p.changesSteps(back) {
		p.Pause()
		if _, opensAtEnd := labOpening(p.scene); wasAtEnd || opensAtEnd || p.mode == lab.Play {
			p.step = lab.End
		} else {
			p.step = 0
		}
	}
	return nil
}

// LoadPreset replaces the scene with a preset's, as one edit. Only its looks stay.
func (p *Player) LoadPreset(preset lab.Preset) *words.Problem {
	var settings []lab.Setting
	for _, name := range p.scene.Lab.OptionNames() {
		if name != "lang" && name != "code" && name != "theme" && name != "panels" {
			settings = append(settings, lab.Setting{Name: name, Unset: true})
		}
	}
	if problem := p.Edit(append(settings, preset.Settings...)); problem != nil {
		return problem
	}
	p.restart()
	return nil
}

func (p *Player) restart() {
	var step int
	p.mode, step = opening(p.scene)
	p.Pause()
	p.Seek(step)
}

// Configure is a change of options by the page or the transport controls. It
// cannot be undone; a new run starts as if it had been opened so.
func (p *Player) Configure(settings []lab.Setting) *words.Problem {
	back, problem := p.apply(settings)
	if problem != nil {
		return problem
	}
	if p.changesSteps(back) {
		p.history = history{}
		p.restart()
	}
	mode, step := opening(p.scene)
	for _, s := range settings {
		switch s.Name {
		case "mode":
			p.Pause()
			if p.mode = mode; mode == lab.Play && !p.scene.Given("step") {
				p.Seek(lab.End)
			}
		case "step":
			p.Seek(step)
		case "autoplay":
			p.Pause()
		}
	}
	for _, s := range settings {
		if s.Name == "line" {
			p.line = p.scene.Int("line")
		}
	}
	return nil
}

// SetMode is the reader's switch between watching and another mode. They stay where they are.
func (p *Player) SetMode(mode lab.Mode) {
	p.Pause()
	if p.mode = offered(p.scene.Lab, mode); p.mode == lab.Quiz && !p.held() {
		p.Play() // as far as the first question
	}
}
