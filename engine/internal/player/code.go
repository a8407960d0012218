package player

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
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

// leftByExample unsets what an example came with, such as its input, which another program would misread.
func (p *Player) leftByExample(code lab.Setting) []lab.Setting {
	isChanged := func(s lab.Setting) bool {
		return p.scene.Text(s.Name) != s.Value || indexOf(p.drafts.texts, s.Name) >= 0
	}
	for _, preset := range p.scene.Lab.Presets {
		rest := slices.DeleteFunc(slices.Clone(preset.Settings), func(s lab.Setting) bool { return s.Name == code.Name })
		if len(rest) > 0 && !slices.ContainsFunc(rest, isChanged) && !slices.Contains(preset.Settings, code) {
			return lab.Unset(namesOf(rest)...)
		}
	}
	return nil
}

// hasCode reports whether the lab's program is among some settings.
func (p *Player) hasCode(settings []lab.Setting) bool {
	option := p.scene.Lab.CodeOption()
	return option != nil && indexOf(settings, option.Name) >= 0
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
