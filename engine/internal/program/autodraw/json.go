package autodraw

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// Value is what a variable holds.
type Value struct {
	inspect.Value
	variable *survey.Variable
}

// Write writes it for a result: a sequence, a tuple or a set as a list, and a map or a record as an object.
// A long list ends where its use does. What lies within itself, or past a million values, is the text "…".
// So is the rest of a container that has more cells than longest.
func (v Value) Write(w *jsonout.Writer, longest int) {
	(&valueWriter{Writer: w, variable: v.variable, open: map[inspect.ID]bool{}, room: 1 << 20, longest: longest}).write(v.Value)
}

type valueWriter struct {
	*jsonout.Writer
	variable *survey.Variable
	open     map[inspect.ID]bool
	room     int
	longest  int
}

const leftOut = "…"

func (w *valueWriter) write(value inspect.Value) {
	const deepest = 500
	w.room--
	if value.IsScalar() {
		WriteScalar(w.Writer, value)
		return
	}
	o := value.Object
	if value.Kind == inspect.Reference {
		if w.open[o.ID()] || len(w.open) == deepest || w.room < 0 {
			w.String(leftOut)
			return
		}
		w.open[o.ID()] = true
		defer delete(w.open, o.ID())
	}
	if o.Shape() == inspect.Sequence || o.Shape() == inspect.Set {
		w.writeList(o, w.lengthInUse(value))
	} else {
		w.Object(func() { w.writeMembers(o) })
	}
}

func (w *valueWriter) writeList(o inspect.Object, length int) {
	w.Array(min(length-1, w.longest)+1, func(i int) {
		if i == w.longest {
			w.String(leftOut)
		} else {
			w.write(o.At(i))
		}
	})
}

func (w *valueWriter) writeMembers(o inspect.Object) {
	taken := map[string]bool{}
	for i := range min(o.Len(), w.longest) {
		key := o.Key(i).String()
		for taken[key] {
			key += " " // 1 and "1" are two keys
		}
		taken[key] = true
		w.Key(key)
		w.write(o.At(i))
	}
	if o.Len() > w.longest {
		w.Key(leftOut).String(leftOut)
	}
}

// lengthInUse leaves out only cells that still hold what they were filled with, and that nothing has looked at.
func (w *valueWriter) lengthInUse(value inspect.Value) int {
	level, end := len(w.open)-1, value.Object.Len()
	if value.Kind != inspect.Reference || level >= survey.Levels || end <= survey.NeverCropped {
		return end
	}
	used := w.variable.Extent(level)
	if end > used && isBlank(value.Object, end-1, survey.Levels) {
		end = max(inspect.BeforeTail(value.Object), used)
	}
	for end > used && isBlank(value.Object, end-1, survey.Levels) {
		end--
	}
	return end
}

func isBlank(o inspect.Object, index, levels int) bool {
	value := o.At(index)
	if value.Kind != inspect.Reference {
		_, isFresh := o.Wrote(index)
		return isFresh
	}
	for i := range min(inspect.BeforeTail(value.Object)+1, value.Object.Len()) {
		if levels == 1 || !isBlank(value.Object, i, levels-1) {
			return false
		}
	}
	return true
}

// WriteScalar writes as a number only what any reader of JSON keeps exact.
func WriteScalar(w *jsonout.Writer, value inspect.Value) {
	const exactDigits = 15
	written := value.String()
	whole, fraction, hasPoint := strings.Cut(strings.TrimPrefix(written, "-"), ".")
	digits := whole + fraction
	isExact := len(digits) <= exactDigits && strings.Trim(digits, "0123456789") == ""
	isWellFormed := whole != "" && (whole[0] != '0' || whole == "0") && hasPoint == (fraction != "")
	switch {
	case value.Kind <= inspect.Null:
		w.Raw("null")
	case value.Kind == inspect.Bool:
		w.Bool(value.Number == 1)
	case value.Kind != inspect.String && isExact && isWellFormed:
		w.Raw(written)
	default:
		w.String(written)
	}
}
