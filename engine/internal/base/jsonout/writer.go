// Package jsonout writes JSON without reflection, which would not fit the
// page's download budget. It never reads JSON: the browser does that.
package jsonout

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Writer builds one JSON value, and places the commas.
type Writer struct {
	// WriteRows, if set, writes a value that stands for them.
	WriteRows func(Rows)

	out        []byte
	needsComma bool
}

// After is a writer whose bytes begin with a prefix.
func After(prefix []byte) Writer { return Writer{out: prefix} }

// Bytes is what has been written.
func (w *Writer) Bytes() []byte { return w.out }

func (w *Writer) startValue() {
	if w.needsComma {
		w.out = append(w.out, ',')
	}
	w.needsComma = true
}

// Raw writes a value that is JSON already.
func (w *Writer) Raw(json string) {
	w.startValue()
	w.out = append(w.out, json...)
}

// Append lets its argument add a value that is JSON already, for one too long to copy.
func (w *Writer) Append(add func(out []byte) []byte) {
	w.startValue()
	w.out = add(w.out)
}

// Key names the next value of an object.
func (w *Writer) Key(name string) *Writer {
	w.String(name)
	w.out = append(w.out, ':')
	w.needsComma = false
	return w
}

// Object writes braces around the members that its argument writes.
func (w *Writer) Object(members func()) {
	w.Raw("{")
	w.needsComma = false
	members()
	w.out = append(w.out, '}')
	w.needsComma = true
}

// Array writes brackets around n items.
func (w *Writer) Array(n int, item func(i int)) {
	w.Raw("[")
	w.needsComma = false
	for i := range n {
		item(i)
	}
	w.out = append(w.out, ']')
	w.needsComma = true
}

// Int writes a whole number.
func (w *Writer) Int(n int) {
	w.startValue()
	w.out = strconv.AppendInt(w.out, int64(n), 10)
}

// Thousandths writes n/1000 exactly.
func (w *Writer) Thousandths(n int) { w.Raw(text.Decimal(n)) }

// Bool writes true or false.
func (w *Writer) Bool(b bool) { w.Raw(strconv.FormatBool(b)) }

// Ints writes an array of whole numbers.
func (w *Writer) Ints(numbers ...int) {
	w.Array(len(numbers), func(i int) { w.Int(numbers[i]) })
}

// Strings writes an array of strings.
func (w *Writer) Strings(items []string) {
	w.Array(len(items), func(i int) { w.String(items[i]) })
}

// String writes s, with control characters escaped and broken UTF-8 replaced.
func (w *Writer) String(s string) {
	const hex = "0123456789abcdef"
	w.Raw(`"`)
	w.reserve(s)
	for s != "" {
		n := plainRun(s)
		w.out = append(w.out, s[:n]...)
		if n == len(s) {
			break
		}
		r, size := utf8.DecodeRuneInString(s[n:])
		s = s[n+size:]
		switch {
		case r == '"' || r == '\\':
			w.out = append(w.out, '\\', byte(r))
		case r == '\n':
			w.out = append(w.out, '\\', 'n')
		case r < ' ' || r >= 0x7f && r < 0xa0:
			w.out = append(w.out, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			w.out = utf8.AppendRune(w.out, r)
		}
	}
	w.out = append(w.out, '"')
}

// reserve makes room at once for a long text and for what follows it. Growing by steps would leave
// four times its size behind, and a page's engine never gives memory back.
func (w *Writer) reserve(s string) {
	const long = 1 << 20
	if len(s) < long {
		return
	}
	escaped := strings.Count(s, "\n") + strings.Count(s, `"`) + len("u000d")*(strings.Count(s, "\r")+strings.Count(s, "\t"))
	w.out = slices.Grow(w.out, len(s)+escaped+long)
}

// escapes is 1 for each byte that String must look at.
var escapes = func() (table [256]uint8) {
	for c := range table {
		if c < ' ' || c >= 0x7f || c == '"' || c == '\\' {
			table[c] = 1
		}
	}
	return table
}()

// plainRun is the length of the start of s that can be copied as it is. It takes eight bytes a turn.
func plainRun(s string) (n int) {
	for ; n+8 <= len(s); n += 8 {
		if e, t := &escapes, s[n:n+8]; e[t[0]]|e[t[1]]|e[t[2]]|e[t[3]]|e[t[4]]|e[t[5]]|e[t[6]]|e[t[7]] != 0 {
			break
		}
	}
	for n < len(s) && escapes[s[n]] == 0 {
		n++
	}
	return n
}
