package jsonout

import "slices"

// Rows are strings of one length, in ASCII that needs no escape, such as a picture's.
type Rows struct {
	Count, Length int
	Append        func(out []byte, row int) []byte
}

// Rows writes an array of strings, unless WriteRows has another way.
func (w *Writer) Rows(rows Rows) {
	if w.WriteRows != nil {
		w.WriteRows(rows)
		return
	}
	w.out = slices.Grow(w.out, rows.Count*(rows.Length+len(`"",`))+len("[]"))
	w.Array(rows.Count, func(row int) {
		w.Raw(`"`)
		w.out = append(rows.Append(w.out, row), '"')
	})
}
