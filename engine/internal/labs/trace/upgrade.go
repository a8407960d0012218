package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
)

// upgrade keeps what version 1 showed: it passed over fences, and took every other line for the program's.
func upgrade(old lab.Scene) []lab.Setting {
	source := old.Text("source")
	input := old.Text("input")
	if text.IsFence(strings.TrimLeft(input, "\ufeff \t\r\n")) {
		input = withoutFences(input)
	} else if untitled := asFirstAccepted(old); untitled != input {
		input = withoutFences(untitled)
	}
	if input == "" && old.Given("input") {
		input = "\n"
	}
	if pasted.IsFileName(strings.TrimSpace(source)) {
		source = "" // the command took a file's name for the code
	} else if body, _, problem := pasted.FindCode(source); problem != nil || body.Before+body.After > 0 {
		source = withoutFences(source)
	}
	settings := []lab.Setting{lab.Set("source", source), lab.Set("input", input)}
	if !old.Given("step") {
		settings = append(settings, lab.Set("step", "0")) // where its sharer stood
	}
	if !isTakenWhole(input) {
		settings = append(settings, lab.Set("verbatim", "true"))
	}
	return settings
}

// asFirstAccepted is the input, less a title that could not be read.
func asFirstAccepted(old lab.Scene) string {
	_, accepted, problem := lab.ReadAsFirstVersion(old, func(s lab.Scene) (*rules.Trace, *words.Problem) {
		found, _ := rules.Find(s.Text("input"), true)
		return rules.Read(found)
	})
	if problem != nil {
		return old.Text("input")
	}
	return accepted.Text("input")
}

func withoutFences(value string) string {
	var out strings.Builder
	lines := text.Scan(value)
	at := 0
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if !text.IsFence(line.Text) {
			out.WriteString(value[at:line.End])
		}
		at = line.End
	}
	return out.String()
}
