package program

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const fileMark = "// file: "

func endsIn(file lab.TextFile, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(file.Name), ending) })
}

// isInput goes by the name, but a program is often kept in a .txt file too.
func isInput(file lab.TextFile) bool {
	isProgram := strings.Contains(file.Text, "#include") || strings.Contains(file.Text, "main(")
	return endsIn(file, ".in", ".inp") || endsIn(file, ".txt") && !isProgram
}

// fromFiles makes one source of the files that are dropped in the editor. One of them may be the input.
func fromFiles(files []lab.TextFile) []lab.Setting {
	files = slices.Clone(files)
	var input []lab.Setting
	if i := slices.IndexFunc(files, isInput); i >= 0 {
		input = []lab.Setting{lab.Set("input", files[i].Text)}
		files = slices.Delete(files, i, i+1)
	}
	if len(files) == 0 {
		return input
	}
	hasC := slices.ContainsFunc(files, func(file lab.TextFile) bool { return endsIn(file, ".c") })
	hasOther := slices.ContainsFunc(files, func(file lab.TextFile) bool { return !endsIn(file, ".c", ".h") })
	language := lab.Setting{Name: "language", Unset: true}
	if hasC && !hasOther {
		language = lab.Set("language", "c")
	}
	return append([]lab.Setting{lab.Set("source", joined(files)), language}, input...)
}

// joined goes by the names, as a browser gives the files in any order.
func joined(files []lab.TextFile) string {
	if len(files) == 1 {
		return files[0].Text
	}
	slices.SortFunc(files, func(a, b lab.TextFile) int { return strings.Compare(a.Name, b.Name) })
	var source strings.Builder
	for _, file := range files {
		// A file's own comment must not pass for the start of another.
		code := strings.ReplaceAll(strings.TrimSuffix(file.Text, "\n"), fileMark, "//  file: ")
		source.WriteString(fileMark + file.Name + "\n" + code + "\n")
	}
	return source.String()
}
