package lab

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// firstVersion is the format whose scenes do not say how their documents were read.
const firstVersion = "1"

// fromFirstVersion makes a scene that shows what the author of a stored one saw.
func fromFirstVersion(l *Lab, settings []Setting) (scene Scene, unknown []string, problem *words.Problem) {
	scene, unknown, problem = Scene{Lab: l}.with(settings, false)
	if problem == nil { // a "|" separated notes on any line
		scene, _, problem = scene.with([]Setting{Set("notes", breakAtBars(scene.Text("notes")))}, false)
	}
	if problem == nil && l.Upgrade != nil {
		scene, _, problem = scene.with(l.Upgrade(scene), false)
	}
	if problem == nil {
		scene, _, problem = Scene{Lab: l}.With(scene.Settings())
	}
	if problem != nil {
		return scene, unknown, problem
	}
	return withFirstVersionTitles(scene), unknown, nil
}

// withFirstVersionTitles keeps each document as it is, unless version 1 took other lines of it for the data.
func withFirstVersionTitles(scene Scene) Scene {
	var doubtful []*Option
	for i := range scene.Lab.Options {
		option := &scene.Lab.Options[i]
		if option.Unwrap != nil && mayHaveTitle(scene.Text(option.Name)) {
			doubtful = append(doubtful, option)
		}
	}
	if doubtful == nil {
		return scene
	}
	_, then, problem := ReadAsFirstVersion(scene, scene.Lab.Open)
	if problem != nil {
		return scene
	}
	for _, option := range doubtful {
		value := scene.Text(option.Name)
		seen := then.Text(option.Name)
		body, problem := option.Unwrap(value)
		if problem != nil || strings.TrimSpace(body.InPlace(value)) != strings.TrimSpace(seen) {
			scene, _, _ = scene.With([]Setting{Set(option.Name, seen)})
		}
	}
	return scene
}

func mayHaveTitle(value string) bool {
	_, titled := withoutOneTitle(value)
	return titled || withoutFences(value) != value
}

// ReadAsFirstVersion gives a scene to a reader as version 1 did, and also returns the scene that it accepted.
// No reader saw a fence, and a text that one refused was tried again without a line of its title.
func ReadAsFirstVersion[T any](s Scene, read func(Scene) (T, *words.Problem)) (value T, accepted Scene, problem *words.Problem) {
	const mostTries = 6
	for range mostTries {
		var unfenced []Setting
		for _, option := range s.Lab.Options {
			if option.Unwrap != nil && s.Given(option.Name) {
				unfenced = append(unfenced, Set(option.Name, withoutFences(s.Text(option.Name))))
			}
		}
		accepted, _, _ = s.with(unfenced, false)
		value, problem = read(accepted)
		if problem == nil {
			break
		}
		option := findOption(s.Lab.Options, problem.Option)
		if option == nil || option.Type != Document {
			break
		}
		untitled, found := withoutOneTitle(s.Text(option.Name))
		if !found {
			break
		}
		s, _, _ = s.with([]Setting{Set(option.Name, untitled)}, false)
	}
	return value, accepted, problem
}

func withoutFences(input string) string {
	if !strings.Contains(input, "```") && !strings.Contains(input, "~~~") {
		return input
	}
	var out strings.Builder
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		whole := input[out.Len():line.End]
		if text.IsFence(line.Text) {
			whole = text.Blanked(whole)
		}
		out.WriteString(whole)
	}
	return out.String()
}

// withoutOneTitle blanks all up to an opening fence, or else a first line that reads as a title.
func withoutOneTitle(input string) (blanked string, found bool) {
	const mostLines = 40
	end := 0
	begun := false
	lines := text.Scan(input)
	for line, more := lines.Next(); more && line.Number <= mostLines; line, more = lines.Next() {
		if text.IsFence(line.Text) && strings.Contains(input[line.End:], "```") {
			end = line.End
			break
		}
		if line.Blank() {
			continue
		}
		underlines := end > 0 && end+len(line.Text)+2 >= line.End && text.IsUnderline(line.Text)
		if underlines || !begun && text.IsTitle(line.Text) {
			end = line.End
		}
		begun = true
	}
	if end == 0 || strings.TrimSpace(input[end:]) == "" {
		return input, false
	}
	return text.Blanked(input[:end]) + input[end:], true
}
