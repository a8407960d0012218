package player

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// WriteFiles is Write for the files that the reader gives to the code editor.
func (p *Player) WriteFiles(files []lab.TextFile) *words.Problem {
	option := p.scene.Lab.CodeOption()
	if option == nil || len(files) == 0 {
		return nil
	}
	settings := option.Code.FromFiles(files)
	return p.write(settings[0].Name, settings[0].Value, false, settings[1:])
}

// WriteFolder is WriteFiles for a folder. One that is refused leaves no draft, as most of it is not meant to be kept.
func (p *Player) WriteFolder(files []lab.TextFile) *words.Problem {
	option := p.scene.Lab.CodeOption()
	if option == nil {
		return nil
	}
	settings, problem := option.Code.FromFolder(files)
	if problem != nil {
		return problem
	}
	return p.write(settings[0].Name, settings[0].Value, false, settings[1:])
}

// SharedFiles names the files of the program that Shared holds.
func (p *Player) SharedFiles() []string {
	option := p.scene.Lab.CodeOption()
	if option == nil {
		return nil
	}
	return option.Code.FileNames(p.sharedScene())
}

// leftByExample unsets what an example came with, such as its input, which another program would misread.
func (p *Player) leftByExample(code lab.Setting) []lab.Setting {
	isChanged := func(s lab.Setting) bool {
		return p.scene.Text(s.Name) != s.Value || indexOf(p.drafts.texts, s.Name) >= 0
	}
	for _, preset := range p.scene.Lab.Presets {
		rest := slices.DeleteFunc(slices.Clone(preset.Settings), func(s lab.Setting) bool { return s.Name == code.Name })
		if len(rest) > 0 && !slices.ContainsFunc(rest, isChanged) && !slices.Contains(preset.Settings, code) && p.comesFrom(preset, code.Name) {
			return lab.Unset(namesOf(rest)...)
		}
	}
	return nil
}

// comesFrom reports whether the scene's code is an example's, though it may have been amended.
// An author's own solution may well have the same sample as its input.
func (p *Player) comesFrom(example lab.Preset, option string) bool {
	const telling = 20 // a shorter line could be anybody's
	code := p.scene.Lab.Option(option).Default
	if i := indexOf(example.Settings, option); i >= 0 {
		code = example.Settings[i].Value
	}
	kept, all := 0, 0
	for line := range strings.Lines(code) {
		if line = strings.TrimSpace(line); len(line) >= telling {
			all++
			if strings.Contains(p.scene.Text(option), line) {
				kept++
			}
		}
	}
	return 3*kept >= 2*all
}

// hasCode reports whether the lab's program is among some settings.
func (p *Player) hasCode(settings []lab.Setting) bool {
	option := p.scene.Lab.CodeOption()
	return option != nil && indexOf(settings, option.Name) >= 0
}

// noteMadeFor remembers the run that the scene's cuts and notes were written for.
func (p *Player) noteMadeFor() {
	if p.scene.Lab.CodeOption() == nil {
		return
	}
	if p.madeFor == nil {
		p.madeFor = map[lab.Setting]lab.Scene{}
	}
	for _, name := range append([]string{"notes"}, cut.Options...) {
		if _, has := p.madeFor[p.scene.Setting(name)]; !has {
			p.madeFor[p.scene.Setting(name)] = p.scene
		}
	}
}

// isForOtherRun reports whether the reader has changed the program or its input since an option was written.
// What that names may then be gone, which is no mistake of theirs or the author's.
func (p *Player) isForOtherRun(option string) bool {
	then, has := p.madeFor[p.scene.Setting(option)]
	return has && slices.ContainsFunc(p.scene.Lab.Options, func(o lab.Option) bool { return then.Text(o.Name) != p.scene.Text(o.Name) })
}

// passesOver reports whether the reader's edit has taken a note's step away.
func (p *Player) passesOver(note lab.Note) bool {
	return note.Step > p.length && note.Step != lab.End && p.isForOtherRun("notes")
}

// CodeLink is the lab's link beside the code, if it has one.
func (p *Player) CodeLink() []lab.Widget {
	if p.scene.Lab.CodeLink == nil {
		return nil
	}
	if link, has := p.scene.Lab.CodeLink(p.opened.Clean(p.scene)); has {
		return []lab.Widget{link}
	}
	return nil
}
