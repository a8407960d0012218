package player

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// A change gives options new values.
type change struct {
	settings []lab.Setting
	replaces []string // those that get another value altogether; the others are only amended
	joins    bool     // one undo takes it back together with the change before

	// declared holds the values that outdated options go back to, where those are not their defaults.
	declared []lab.Setting
}

func replacing(settings []lab.Setting) change {
	return change{settings: settings, replaces: namesOf(settings)}
}

func namesOf(settings []lab.Setting) []string {
	names := make([]string, len(settings))
	for i, s := range settings {
		names[i] = s.Name
	}
	return names
}

func indexOf(settings []lab.Setting, name string) int {
	return slices.IndexFunc(settings, func(s lab.Setting) bool { return s.Name == name })
}

// reset is the setting that takes an outdated value away.
func (c *change) reset(name string) lab.Setting {
	if i := indexOf(c.declared, name); i >= 0 {
		return c.declared[i]
	}
	return lab.Setting{Name: name, Unset: true}
}

// dependsOn reports whether an option's value is made for any of the others.
func (p *Player) dependsOn(name string, others []string) bool {
	option := p.scene.Lab.Option(name)
	return option != nil && slices.ContainsFunc(others, func(other string) bool {
		decides := slices.Contains(option.DependsOn, lab.TheSteps) && p.scene.Lab.DecidesSteps(other)
		return other != name && (decides || slices.Contains(option.DependsOn, other))
	})
}

// applyAndDrop applies a change, and drops the values that it outdates. It returns the settings that take
// all of that back, and the names of the options that were dropped.
func (p *Player) applyAndDrop(c change) (back []lab.Setting, dropped []string, problem *words.Problem) {
	before, _, _ := p.scene.With(p.view())
	after, _, problem := before.With(c.settings)
	if problem != nil {
		return nil, nil, problem
	}
	var changed, replaced []string
	for _, name := range namesOf(c.settings) {
		option := before.Lab.Option(name)
		if option == nil {
			continue
		}
		replaces := slices.Contains(c.replaces, name)
		// A document that is pasted again starts afresh too.
		anew := replaces && option.Type == lab.Document && after.Given(name)
		if !anew && before.Text(name) == after.Text(name) {
			continue
		}
		changed = append(changed, name)
		if replaces {
			replaced = append(replaced, name)
		}
	}
	settings := slices.Clone(c.settings)
	droppable := func(name string) bool {
		return indexOf(settings, name) < 0 && before.Lab.Option(name) != nil && before.Setting(name) != c.reset(name)
	}
	outdated := func(name string) bool {
		// Marks and notes wait for their things to return, until the program is another altogether.
		if code := before.Lab.CodeOption(); code != nil && lab.IsCommon(name) && !slices.Contains(replaced, code.Name) {
			return false
		}
		lasting := before.Lab.Option(name).Lasting || slices.Contains(p.restored, name)
		return droppable(name) && (p.dependsOn(name, replaced) || !lasting && p.dependsOn(name, changed))
	}
	names := before.Lab.OptionNames()
	for {
		var name string
		if i := slices.IndexFunc(names, outdated); i >= 0 {
			name = names[i]
		} else {
			back, problem = p.apply(settings)
			if problem == nil {
				p.restored = slices.DeleteFunc(p.restored, func(name string) bool { return slices.Contains(dropped, name) })
				return back, dropped, nil
			}
			// A lasting value goes too, once it no longer fits.
			name = problem.Option
			if !droppable(name) || !p.dependsOn(name, changed) {
				return nil, dropped, problem
			}
		}
		settings = append(settings, c.reset(name))
		dropped = append(dropped, name)
		changed = append(changed, name)
		replaced = append(replaced, name)
	}
}

// Outdated names the options that Configure would drop for these settings. Neither scene need open.
func Outdated(scene lab.Scene, settings []lab.Setting) []string {
	p := &Player{scene: scene}
	_, dropped, _ := p.applyAndDrop(replacing(settings))
	return dropped
}

// noteDropped remembers the values that an edit took away and that somebody made, so that Keep can bring them back.
func (p *Player) noteDropped(c change, back []lab.Setting, dropped []string) {
	// The offer outlasts the next keys and ticks, which often belong to the same change, but not another document.
	movesOn := slices.ContainsFunc(c.replaces, func(name string) bool {
		option := p.scene.Lab.Option(name)
		return option != nil && option.Type == lab.Document && !lab.IsCommon(name)
	})
	p.dropped = slices.DeleteFunc(p.dropped, func(s lab.Setting) bool {
		return movesOn || indexOf(back, s.Name) >= 0
	})
	for _, old := range back {
		option := p.scene.Lab.Option(old.Name)
		if slices.Contains(dropped, old.Name) && !option.View && old.Value != option.Default {
			p.dropped = append(p.dropped, old)
			p.changes.SetAside = p.changes.SetAside || option.Type == lab.Document
		}
	}
}

// forgetDropped withdraws the offer of an old value, which would now write over a newer one.
func (p *Player) forgetDropped(name string) {
	p.dropped = slices.DeleteFunc(p.dropped, func(s lab.Setting) bool { return s.Name == name })
}

// Dropped names the options whose values the last edits have outdated.
func (p *Player) Dropped() []string { return namesOf(p.dropped) }

// RestoreDropped brings back the Dropped values. They then last until what they depend on is replaced.
func (p *Player) RestoreDropped() *words.Problem {
	dropped := slices.Clone(p.dropped)
	if problem := p.edit(change{settings: dropped}); problem != nil {
		return problem
	}
	p.restored = append(p.restored, namesOf(dropped)...)
	return nil
}
