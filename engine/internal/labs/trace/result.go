package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

func (r *run) Result(w *jsonout.Writer) {
	w.Key("output").String(r.trace.Output)
	w.Key("values").Object(func() {
		for _, t := range r.Machine.Tables {
			writeTable(w.Key(t.Name), t)
		}
	})
	w.Key("steps").Int(r.trace.Steps)
	w.Key("complete").Bool(r.trace.Complete())
}

func writeTable(w *jsonout.Writer, t *machine.Table) {
	row := func(first, length int) { w.Array(length, func(i int) { writeValue(w, t.Text(first+i)) }) }
	switch t.Kind {
	case machine.Variable:
		writeValue(w, t.Text(0))
	case machine.Grid:
		size := t.InUse()
		w.Array(size.Rows, func(i int) { row(i*t.Columns, size.Columns) })
	default:
		row(t.First, t.End-t.First)
	}
}

// writeValue writes as a number only what any reader of JSON keeps exact.
func writeValue(w *jsonout.Writer, value string) {
	const exactDigits = 15
	whole, fraction, hasPoint := strings.Cut(strings.TrimPrefix(value, "-"), ".")
	digits := whole + fraction
	isExact := len(digits) <= exactDigits && strings.Trim(digits, "0123456789") == ""
	isWellFormed := whole != "" && (whole[0] != '0' || whole == "0") && hasPoint == (fraction != "")
	switch {
	case value == "":
		w.Raw("null")
	case value == "true" || value == "false" || isExact && isWellFormed:
		w.Raw(value)
	default:
		w.String(value)
	}
}

// Report is the program's output, and then the final values.
func (r *run) Report() words.Phrase {
	var report strings.Builder
	if output := strings.TrimSuffix(r.trace.Output, "\n"); output != "" {
		report.WriteString(output + "\n\n")
	}
	for _, t := range r.Machine.Tables {
		var w jsonout.Writer
		writeTable(&w, t)
		report.WriteString(t.Name + " = " + string(w.Bytes()) + "\n")
	}
	ending := wholeTrace
	if !r.trace.Complete() {
		ending = cutTrace
	}
	return words.Phrase("{0}{1}\n").With(text.Printable(report.String()), ending.With(r.trace.Steps))
}
