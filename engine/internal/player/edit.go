package player

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Changes is what happened to the scene since the last look.
type Changes struct {
	Replaced bool     // take the whole scene again
	Splices  []Splice // or only these
	Drafts   bool     // take the drafts again

	// SetAside says that something of the reader's has been replaced, so whoever saves their work keeps it as it was before.
	SetAside bool
}

// Splice is a move, with the text that it took off the end.
type Splice struct{ Option, Removed, Added string }

// TakeChanges returns the changes, and forgets them.
func (p *Player) TakeChanges() Changes {
	changes := p.changes
	p.changes = Changes{}
	return changes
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
	return slices.ContainsFunc(namesOf(settings), p.scene.Lab.DecidesSteps)
}

// Edit is the reader's change of options, which Undo takes back. A new run is
// shown at its end if the old one was, unless it is of another program.
func (p *Player) Edit(settings []lab.Setting) *words.Problem {
	if p.scene.Locked() {
		return nil
	}
	problem := p.edit(replacing(settings))
	if problem == nil {
		p.retryDrafts()
	}
	return problem
}

func (p *Player) edit(c change) *words.Problem {
	before := undoEntry{step: p.step, mode: p.mode, drafts: p.drafts}
	code := p.scene.Lab.CodeOption()
	isNewProgram := code != nil && slices.Contains(c.replaces, code.Name)
	wasAtEnd := p.atEnd() && p.length > 0 && !isNewProgram
	// Someone who types in a program, or in its input, is looking at what that does to the step on show.
	keepsStep := code != nil && len(c.replaces) == 0 && !wasAtEnd && p.step != p.Start()
	if problem := p.noneChosen(c.settings); problem != nil {
		return problem
	}
	c.settings = p.unlocked(c.settings)
	back, dropped, problem := p.applyAndDrop(c)
	if problem != nil {
		return problem
	}
	p.shelveDrafts(slices.Concat(namesOf(back), c.replaces))
	if len(back) == 0 && len(p.drafts.texts) == len(before.drafts.texts) {
		return nil
	}
	before.settings = back
	p.remember(before, c.joins)
	p.noteDropped(c, back, dropped)
	if i := indexOf(c.settings, "mode"); i >= 0 && !c.settings[i].Unset || p.scene.Locked() {
		p.mode, _ = p.opening(p.scene)
	}
	if p.changesSteps(back) {
		p.Pause()
		if !keepsStep {
			p.placeAfterEdit(wasAtEnd)
		}
	}
	return nil
}

func (p *Player) placeAfterEdit(wasAtEnd bool) {
	if p.opened.Can.OpensAt != nil {
		if step, mode, ok := p.opened.Can.OpensAt(); ok {
			p.step = step
			p.mode = cmp.Or(mode, p.mode)
			return
		}
	}
	if _, opensAtEnd := labOpening(p.scene); wasAtEnd || opensAtEnd || p.mode == lab.Play && !p.isUnplayed() {
		p.step = lab.End
	} else {
		p.step = p.Start()
	}
}

func (p *Player) noneChosen(settings []lab.Setting) *words.Problem {
	for _, s := range settings {
		option := p.scene.Lab.Option(s.Name)
		if option == nil || lab.IsCommon(s.Name) {
			continue
		}
		if problem := option.NoneChosen(s); problem != nil {
			return problem
		}
	}
	return nil
}

// unlocked keeps the reader's own edit from locking them out.
func (p *Player) unlocked(settings []lab.Setting) []lab.Setting {
	if p.scene.Lab.Unlock == nil || p.scene.Locked() {
		return settings
	}
	if after, _, _ := p.scene.With(settings); after.Locked() {
		return slices.Concat(settings, p.scene.Lab.Unlock)
	}
	return settings
}

// LoadPreset replaces the scene with a preset's, as one edit. Only its looks stay, and what the preset keeps.
func (p *Player) LoadPreset(preset lab.Preset) *words.Problem {
	if p.scene.Locked() {
		return nil
	}
	kept := append([]string{"lang", "code", "theme", "panels"}, preset.Keeps...)
	if p.scene.Lab.CodeOption() != nil {
		kept = append(kept, "controls")
	}
	var settings []lab.Setting
	for _, name := range p.scene.Lab.OptionNames() {
		if !slices.Contains(kept, name) {
			settings = append(settings, lab.Setting{Name: name, Unset: true})
		}
	}
	if problem := p.Edit(append(settings, preset.Settings...)); problem != nil {
		return problem
	}
	p.changes.SetAside = true
	p.restart()
	return nil
}

// Reset goes back to the author's scene, of the same lab, as one edit.
func (p *Player) Reset(authors lab.Scene) *words.Problem {
	if p.scene.Locked() || authors.Lab != p.scene.Lab {
		return nil
	}
	var settings []lab.Setting
	for _, name := range authors.Lab.OptionNames() {
		settings = append(settings, authors.Setting(name))
	}
	if problem := p.Edit(settings); problem != nil {
		return problem
	}
	p.restart()
	return nil
}

func (p *Player) restart() {
	var step int
	p.mode, step = p.opening(p.scene)
	p.Pause()
	p.Seek(step)
}

// Configure is a change of options by the page or the transport controls. It
// cannot be undone; a new run starts as if it had been opened so. An option that
// it outdates goes back to what the page has declared for it.
func (p *Player) Configure(settings []lab.Setting, declared ...lab.Setting) *words.Problem {
	c := replacing(settings)
	c.declared = declared
	wasLocked := p.scene.Locked()
	back, _, problem := p.applyAndDrop(c)
	if problem != nil {
		return problem
	}
	if p.changesSteps(back) || p.scene.Locked() != wasLocked {
		p.history = history{}
		p.madeFor = nil
		p.noteMadeFor()
		p.dropped = nil
		p.setDrafts(drafts{})
		p.restart()
	}
	mode, step := p.opening(p.scene)
	for _, s := range settings {
		switch s.Name {
		case "mode":
			p.Pause()
			p.mode = mode
			if mode == lab.Play && !p.scene.Given("step") && !p.isUnplayed() {
				p.Seek(lab.End)
			}
		case "step":
			p.requestedStep = step
			p.Seek(step)
		case "range":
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
	if p.scene.Locked() {
		return
	}
	p.Pause()
	mode = p.supportedMode(mode)
	if p.opened.Can.SwitchTo != nil && mode != p.mode {
		if reaction := p.opened.Can.SwitchTo(mode); reaction.Settings != nil {
			_ = p.react(reaction) // if it is refused, only the mode changes
		}
	}
	p.mode = mode
	if p.mode == lab.Quiz && !p.awaitsAnswer() {
		p.Play() // as far as the first question
	}
}
