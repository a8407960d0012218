package program

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/project"
)

// fromFiles makes one source of the files that are dropped in the editor. One of them may be the input.
func fromFiles(dropped []lab.TextFile) (settings []lab.Setting) {
	input, files, hasInput := project.TakeInput(byName(dropped))
	if len(files) > 0 {
		settings = settingsOf(project.Join(files))
	}
	if hasInput {
		settings = append(settings, lab.Set("input", input.Text))
	}
	return settings
}

// fromFolder makes one source of the files that a folder's program needs.
func fromFolder(dropped []lab.TextFile) ([]lab.Setting, *words.Problem) {
	source, refusal := project.Choose(byName(dropped))
	if refusal != "" {
		return nil, &words.Problem{Cause: refusal}
	}
	return settingsOf(source), nil
}

// byName sorts the files, which a browser gives in any order.
func byName(dropped []lab.TextFile) (files []project.File) {
	for _, file := range dropped {
		files = append(files, project.File{Name: file.Name, Text: file.Text, IsUnread: file.IsUnread})
	}
	slices.SortFunc(files, func(a, b project.File) int { return strings.Compare(a.Name, b.Name) })
	return files
}

func settingsOf(source project.Source) []lab.Setting {
	language := lab.Setting{Name: "language", Unset: true}
	if project.Language(source.Files) == "c" {
		language = lab.Set("language", "c")
	}
	return []lab.Setting{lab.Set("source", source.Text), language}
}

// fileNames lists the files that a source holds.
func fileNames(scene lab.Scene) (names []string) {
	for _, file := range cpp.SplitFiles(plain.Replace(scene.Text("source")), "main."+scene.Text("language")) {
		names = append(names, file.Name)
	}
	return names
}
