// Package private is what this module's own commands need from the engine beyond its documented API.
// Go lets nothing outside engine/ import engine/internal, so it cannot be hidden there.
// No release promises any of it: other programs use package engine.
package private

import (
	"context"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/export"
	"github.com/stepgrid/stepgrid/engine/internal/export/link"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// MaxInput is the length, in bytes, of the longest input or other option.
const MaxInput = lab.MaxText

// Nearest is the known name that word is a slip for, or "".
func Nearest(word string, known []string) string { return spelling.Nearest(word, known) }

// HardenQuery rewrites the parameters of a link that a blog would damage.
func HardenQuery(query string) string { return link.HardenQuery(query) }

// Describe is the title and summary of a scene's lab, in the scene's language.
// Both are empty if there is no such lab.
func Describe(scene engine.Scene) (title, summary string) {
	named, _, problem := lab.NewScene(labs.All(), lab.SettingsOf(scene.Lab, nil))
	if problem != nil {
		return "", ""
	}
	lang := words.ParseLang(scene.Options["lang"])
	return named.Lab.Title.In(lang), named.Lab.Summary.In(lang)
}

// Remarks say how a scene's texts are read, and what is skipped. It runs the scene only
// if that is cut down, since only the run can tell whether its parts, steps and things exist.
func Remarks(scene engine.Scene) ([]engine.Remark, error) {
	p, problem := player.OpenSettings(labs.All(), lab.SettingsOf(scene.Lab, scene.Options))
	if problem != nil {
		_, err := scene.Link("") // it meets the same problem, and gives it as an engine.Error
		return nil, err
	}
	if cut.Asked(p.Scene()) {
		figure, err := engine.Open(context.Background(), scene)
		if err != nil {
			return nil, err
		}
		return figure.Remarks(), nil
	}
	figure := export.NewFigure(p, words.ParseLang(scene.Options["lang"]))
	return (*engine.Figure)(figure).Remarks(), nil
}

// Heights is the value of the attribute heights for a figure, or "" if its scene does not cut it down.
func Heights(figure *engine.Figure) string {
	p := (*export.Figure)(figure).Player()
	if !cut.Asked(p.Scene()) {
		return ""
	}
	var heights []string
	for _, plan := range p.Plans() {
		heights = append(heights, strconv.Itoa(int(plan.Height)))
	}
	return strings.Join(heights, " ")
}
