package autodraw

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// WriteValue writes a value for a result: a sequence, a tuple or a set as a list, and a map or a record as an object.
// What lies within itself, or past a million values, is the text "…".
func WriteValue(w *jsonout.Writer, value inspect.Value) {
	(&valueWriter{Writer: w, open: map[inspect.ID]bool{}, room: 1 << 20}).write(value)
}

type valueWriter struct {
	*jsonout.Writer
	open map[inspect.ID]bool
	room int
}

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
			w.String("…")
			return
		}
		w.open[o.ID()] = true
		defer delete(w.open, o.ID())
	}
	if o.Shape() == inspect.Sequence || o.Shape() == inspect.Set {
		w.Array(o.Len(), func(i int) { w.write(o.At(i)) })
		return
	}
	w.Object(func() {
		taken := map[string]bool{}
		for i := range o.Len() {
			key := o.Key(i).String()
			for taken[key] {
				key += " " // 1 and "1" are two keys
			}
			taken[key] = true
			w.Key(key)
			w.write(o.At(i))
		}
	})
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
