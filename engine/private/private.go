// Package private is what this module's own commands need from the engine beyond its documented API.
// Go lets nothing outside engine/ import engine/internal, so it cannot be hidden there.
// No release promises any of it: other programs use package engine.
package private

import (
	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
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

// Remarks say how a scene's texts are read, and what is skipped. It does not run the scene.
func Remarks(scene engine.Scene) ([]engine.Remark, error) {
	p, problem := player.OpenSettings(labs.All(), lab.SettingsOf(scene.Lab, scene.Options))
	if problem != nil {
		_, err := scene.Link("") // it meets the same problem, and gives it as an engine.Error
		return nil, err
	}
	figure := export.NewFigure(p, words.ParseLang(scene.Options["lang"]))
	return (*engine.Figure)(figure).Remarks(), nil
}
