package project

import (
	"cmp"
	"slices"
	"strings"
)

// Source is a program's files as one text.
type Source struct {
	Text       string
	Files      []File // in the text's order
	linesAbove []int
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Join puts the data files first, and otherwise keeps the order.
func Join(files []File) Source {
	if len(files) == 1 { // with no line above it, the figure's lines are the file's
		text := cmp.Or(files[0].Text, "\n") // an empty file must not bring up the lab's example
		return Source{Text: text, Files: files, linesAbove: []int{0}}
	}
	s := Source{Files: toEnd(files, func(f File) bool { return !f.isData() })}
	var out strings.Builder
	lines := 0
	for _, file := range s.Files {
		text := withoutMarks(lineEnds.Replace(file.Text))
		if !file.isData() { // a data file's reader takes off one line end, and so gets its exact text
			text = strings.TrimSuffix(text, "\n")
		}
		out.WriteString("// file: " + strings.ReplaceAll(lineEnds.Replace(file.Name), "\n", " ") + "\n" + text + "\n")
		s.linesAbove = append(s.linesAbove, lines+1)
		lines += strings.Count(text, "\n") + 2
	}
	s.Text = out.String()
	return s
}

// withoutMarks keeps a file's own comment from passing for the start of another.
func withoutMarks(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.ReplaceAll(strings.TrimSpace(line), "\u00a0", " "), "// file:") {
			line = strings.Replace(line, "//", "// ", 1)
		}
		out.WriteString(line)
	}
	return out.String()
}

func toEnd(files []File, isLate func(File) bool) []File {
	var early, late []File
	for _, file := range files {
		if isLate(file) {
			late = append(late, file)
		} else {
			early = append(early, file)
		}
	}
	return slices.Concat(early, late)
}

// Locate turns a line of the whole text into one of a file. The source must have a file.
func (s Source) Locate(line int) (file File, lineInFile int) {
	after, _ := slices.BinarySearch(s.linesAbove, line)
	i := max(after-1, 0)
	return s.Files[i], max(line-s.linesAbove[i], 0)
}
