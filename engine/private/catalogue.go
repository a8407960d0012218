package private

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// LabInfo describes a lab to the page, as Stepgrid.labs gives it.
type LabInfo struct {
	Name    string       `json:"name"`
	Title   string       `json:"title"`
	Summary string       `json:"summary"`
	Presets []PresetInfo `json:"presets"`
}

// PresetInfo is one of a lab's examples.
type PresetInfo struct {
	Title   string            `json:"title"`
	Summary string            `json:"summary"`
	Options map[string]string `json:"options"`
	Step    int               `json:"step"` // one that shows what the example is about
}

// Catalogue describes every lab in a language, in the gallery's order.
func Catalogue(language string) (all []LabInfo) {
	lang := words.ParseLang(language)
	for _, l := range labs.All() {
		presets := []PresetInfo{}
		for _, preset := range l.Presets {
			options := map[string]string{}
			for _, setting := range preset.Settings {
				options[setting.Name] = setting.Value
			}
			presets = append(presets, PresetInfo{
				Title:   preset.Title.In(lang),
				Summary: preset.Summary.In(lang),
				Options: options,
				Step:    tellingStep(l, preset),
			})
		}
		all = append(all, LabInfo{Name: l.Name, Title: l.Title.In(lang), Summary: l.Summary.In(lang), Presets: presets})
	}
	return all
}

// tellingStep is the step that an example opens at. If that is the start, where nothing has happened yet,
// it is the end of a short run, and in the thick of a longer one.
func tellingStep(l *lab.Lab, preset lab.Preset) int {
	const short = 8
	p, problem := player.OpenSettings(labs.All(), append([]lab.Setting{lab.Set("lab", l.Name)}, preset.Settings...))
	if problem != nil {
		panic("private: an example does not open: " + problem.Message().English())
	}
	p.Work(func() bool { return false })
	status := p.Status()
	switch {
	case status.Step > 0:
		return status.Step
	case status.Length <= short:
		return status.Length
	}
	return status.Length * 2 / 3
}

// Role is one of the theme's colours, as 0xRRGGBB.
type Role struct {
	Name  string `json:"name"`
	Light int    `json:"light"`
	Dark  int    `json:"dark"`
}

// Roles lists the theme's colours, by the numbers that pictures use.
func Roles() (all []Role) {
	for role := range draw.RoleCount {
		swatch := role.Swatch()
		all = append(all, Role{Name: swatch.Name, Light: int(swatch.Light), Dark: int(swatch.Dark)})
	}
	return all
}
