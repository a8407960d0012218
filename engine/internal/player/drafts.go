package player

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// drafts is what the reader has written and the scene has refused. Undo keeps copies, so its slices are never changed in place.
type drafts struct {
	texts    []lab.Setting
	replaces []string       // those that are another value altogether, and no amendment of the scene's
	refusal  *words.Problem // nil if there are none
}

func (d drafts) with(text lab.Setting, replaces bool) drafts {
	replaces = replaces || slices.Contains(d.replaces, text.Name)
	refusal := d.refusal
	d = d.without(func(name string) bool { return name == text.Name })
	d.texts = append(d.texts, text)
	d.refusal = refusal
	if replaces {
		d.replaces = append(d.replaces, text.Name)
	}
	return d
}

func (d drafts) without(gone func(name string) bool) drafts {
	d.texts = slices.DeleteFunc(slices.Clone(d.texts), func(s lab.Setting) bool { return gone(s.Name) })
	d.replaces = slices.DeleteFunc(slices.Clone(d.replaces), gone)
	if len(d.texts) == 0 {
		d.refusal = nil
	}
	return d
}

// Drafts lists what the reader has written and the scene has refused, with the reason.
func (p *Player) Drafts() ([]lab.Setting, *words.Problem) { return p.drafts.texts, p.drafts.refusal }

func (p *Player) setDrafts(d drafts) {
	p.changes.Drafts = p.changes.Drafts || len(d.texts)+len(p.drafts.texts) > 0
	p.drafts = d
}

// Write is what the reader puts in an option's field. If the scene refuses it, it stays as a draft. typed says
// that it amends the document that was in the field, as opposed to pasting or opening another.
func (p *Player) Write(name, value string, typed bool) *words.Problem {
	return p.write(name, value, typed, nil)
}

// write takes some other settings along, which are accepted or refused with the text.
func (p *Player) write(name, value string, typed bool, along []lab.Setting) *words.Problem {
	option := p.scene.Lab.Option(name)
	if option == nil || p.scene.Locked() {
		return nil
	}
	value = option.Verbatim(value)
	isDocument := option.Type == lab.Document
	before := p.drafts
	d := p.drafts
	if isDocument && !typed {
		written := p.scene.Given(name) && p.scene.Text(name) != value || indexOf(d.texts, name) >= 0
		// A program and its input are pasted one after the other, and the old pair has been set aside at the first.
		completes := p.pasted != "" && p.pasted != name && p.scene.Lab.CodeOption() != nil
		p.changes.SetAside = p.changes.SetAside || written && !completes
		if p.pasted = ""; written && !completes {
			p.pasted = name
		}
		d = d.without(func(other string) bool { return p.dependsOn(other, []string{name}) })
	} else if last := len(p.done) - 1; last >= 0 && p.done[last].onlyDrafts() {
		// One undo takes back all the tries at a text.
		before = p.done[last].drafts
		p.done = p.done[:last]
	}
	if (typed || !isDocument) && value != p.scene.Text(name) {
		p.pasted = ""
	}
	if option.Code != nil && !typed {
		along = append(p.leftByExample(lab.Set(name, value)), along...)
	}
	for _, s := range along {
		if s.Unset {
			s.Value = p.scene.Lab.Option(s.Name).Default // for its field to show
		}
		d = d.with(s, true)
	}
	d = d.with(lab.Set(name, value), !isDocument || !typed)

	// The other drafts go along, since this may be what they lacked. If not, it goes alone, unless it is made for one of them.
	p.setDrafts(drafts{})
	entries := p.entries
	problem := p.edit(change{settings: d.texts, replaces: d.replaces})
	if problem != nil {
		d.refusal = problem
		alone := change{settings: []lab.Setting{lab.Set(name, value)}, replaces: d.replaces}
		isForDraft := p.dependsOn(name, d.replaces) || isDocument && p.hasCode(d.texts)
		if len(d.texts) > 1 && !isForDraft && p.edit(alone) == nil {
			d = d.without(func(other string) bool { return other == name })
		}
		p.setDrafts(d)
	}
	if p.entries > entries {
		p.done[len(p.done)-1].drafts = before
	} else if len(before.texts)+len(p.drafts.texts) > 0 {
		p.remember(undoEntry{step: p.step, drafts: before}, false)
	}
	return problem
}

// ResumeDrafts takes up the drafts of saved work, or those that an earlier engine held.
func (p *Player) ResumeDrafts(texts []lab.Setting) {
	p.adoptDrafts(drafts{texts: texts, replaces: namesOf(texts)})
}

// OpenAsDrafts takes as drafts the values that kept the scene from opening. Its other values were made for them, and so stay.
func (p *Player) OpenAsDrafts(texts []lab.Setting) {
	p.restored = namesOf(p.scene.Settings())
	p.adoptDrafts(drafts{texts: texts})
}

func (p *Player) adoptDrafts(d drafts) {
	d = d.without(func(name string) bool { return p.scene.Lab.Option(name) == nil })
	if len(d.texts) == 0 || p.scene.Locked() {
		return
	}
	p.remember(undoEntry{step: p.step, drafts: p.drafts}, false)
	p.setDrafts(d)
	p.retryDrafts()
}

// retryDrafts follows a change that may have mended the drafts, or changed what is wrong with them.
func (p *Player) retryDrafts() {
	d := p.drafts
	if len(d.texts) == 0 {
		return
	}
	p.setDrafts(drafts{})
	d.refusal = p.edit(change{settings: d.texts, replaces: d.replaces})
	if d.refusal != nil {
		p.setDrafts(d)
	}
}

// shelveDrafts takes away the drafts of options that have just got other values. Undo and the saved work still have them.
func (p *Player) shelveDrafts(names []string) {
	left := p.drafts.without(func(name string) bool { return slices.Contains(names, name) })
	if len(left.texts) == len(p.drafts.texts) {
		return
	}
	for _, text := range p.drafts.texts {
		isDocument := p.scene.Lab.Option(text.Name).Type == lab.Document
		p.changes.SetAside = p.changes.SetAside || isDocument && slices.Contains(names, text.Name)
	}
	p.setDrafts(left)
}

// moveDraft keeps a draft from undoing a move when it is mended: it takes the move too, or else makes way.
func (p *Player) moveDraft(m, back lab.Move) {
	i := indexOf(p.drafts.texts, m.Option)
	if i < 0 {
		return
	}
	amends := !slices.Contains(p.drafts.replaces, m.Option)
	appends := back.Add == "" && p.opened.Bodies[m.Option].After == 0
	if p.scene.Lab.Option(m.Option).Log && amends && appends {
		lines := strings.TrimRight(p.drafts.texts[i].Value, "\r\n") + "\n" + strings.TrimLeft(m.Add, "\r\n")
		p.setDrafts(p.drafts.with(lab.Set(m.Option, lines), false))
	} else {
		p.shelveDrafts([]string{m.Option})
	}
	p.retryDrafts()
}
