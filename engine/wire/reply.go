package wire

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
)

// Reply is the bytes of Head and then those of Bulk. They are apart so that neither need be copied.
type Reply struct {
	Head []byte // the length of the JSON, and the JSON
	Bulk []byte // the data that the JSON points into, aligned for the page's typed arrays
}

// reply is a Reply that is being written.
type reply struct {
	json     jsonout.Writer
	request  []command // that it answers
	bulk     []byte
	rowBytes int // of the bulk
}

func appendWord(out []byte, n uint32) []byte {
	return append(out, byte(n), byte(n>>8), byte(n>>16), byte(n>>24))
}

func padded(out []byte) []byte { return append(out, "   "[:-len(out)&3]...) }

// newReply writes over an old one.
func newReply(old Reply) *reply {
	r := &reply{json: jsonout.After(appendWord(old.Head[:0], 0)), bulk: old.Bulk[:0]}
	r.json.WriteRows = r.writeRows
	return r
}

func (r *reply) finish() Reply {
	head := padded(r.json.Bytes())
	appendWord(head[:0], uint32(len(head)-4))
	return Reply{Head: head, Bulk: r.bulk}
}

// span writes where in the bulk data its argument has put something.
func (r *reply) span(fill func()) {
	start := len(r.bulk)
	fill()
	r.json.Ints(start, len(r.bulk)-start)
	r.bulk = padded(r.bulk)
}

func (r *reply) float(v float32) { r.bulk = appendWord(r.bulk, math.Float32bits(v)) }

// writeRows puts rows in the bulk, as a large maze's would take longer to parse than to search.
func (r *reply) writeRows(rows jsonout.Rows) {
	start := len(r.bulk)
	r.json.Object(func() {
		r.json.Key("rowLength").Int(rows.Length)
		r.json.Key("rowsAt")
		r.span(func() {
			r.bulk = slices.Grow(r.bulk, rows.Count*rows.Length+4)
			for row := range rows.Count {
				r.bulk = rows.Append(r.bulk, row)
			}
		})
	})
	r.rowBytes += len(r.bulk) - start
}

// writeText writes a long text that came in the request as its place among the request's texts.
// Parsing it again would hold the page up.
func (r *reply) writeText(text string) {
	const long = 1 << 16
	if len(text) >= long {
		if place := slices.Index(slices.Concat(r.request...), text); place >= 0 {
			r.json.Int(place)
			return
		}
	}
	r.json.String(text)
}
