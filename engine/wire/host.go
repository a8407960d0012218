// Package wire serves the page's figures from behind one method, for the
// WebAssembly bridge. The bytes that it takes and gives are private to the page
// script of the same build, and change with it: other programs use package engine.
package wire

import (
	"math"
	"slices"
	"strconv"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// sliceLength is how long, in milliseconds, one call works before it lets others have a turn.
const sliceLength = 24

// Host answers the page's requests.
type Host struct {
	clock   func() float64
	labs    []*lab.Lab
	figures map[string]*figure
	icons   icons

	// Filling a buffer that was just used is quicker than clearing a new one.
	spareRequest []byte
	spareReply   Reply
}

// mostKept is the size of the largest buffer that a host keeps for its next call.
const mostKept = 1 << 20

// NewHost takes a clock that gives milliseconds, which only decides when long work yields.
func NewHost(clock func() float64) *Host {
	return &Host{clock: clock, labs: labs.All(), figures: map[string]*figure{}, icons: icons{}}
}

// Serve answers a request of some length, whose bytes fill writes. The reply lasts until the next call.
func (h *Host) Serve(length int, fill func(request []byte)) Reply {
	request := slices.Grow(h.spareRequest[:0], length)[:length]
	h.spareRequest = nil
	fill(request)
	deadline := h.clock() + sliceLength
	reply, closed := h.call(readRequest(request), func() bool { return h.clock() >= deadline })
	if closed && cap(request) <= mostKept { // an open figure may keep texts of the request
		h.spareRequest = request
	}
	if cap(reply.Head) <= mostKept && cap(reply.Bulk) <= mostKept {
		h.spareReply = reply
	}
	return reply
}

// A command is a verb and its arguments.
type command []string

func (c command) text(i int) string {
	if i < len(c) {
		return c[i]
	}
	return ""
}

func (c command) integer(i int) int {
	n, _ := strconv.Atoi(c.text(i))
	return n
}

// number is 0 for what is no number. A page's arithmetic can come to NaN.
func (c command) number(i int) float64 {
	n, err := strconv.ParseFloat(c.text(i), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

// settings reads names and values in turn. A name that starts with "!" is unset.
func (c command) settings() []lab.Setting {
	var settings []lab.Setting
	for i := 1; i+1 < len(c); i += 2 {
		setting := lab.Set(c[i], c[i+1])
		if len(c[i]) > 0 && c[i][0] == '!' {
			setting = lab.Setting{Name: c[i][1:], Unset: true}
		}
		settings = append(settings, setting)
	}
	return settings
}

// readRequest reads commands: each is a count, and that many texts, each after its length.
// The texts share the request's bytes, which must not change while their figure is open.
func readRequest(request []byte) []command {
	word := func() int {
		n := int(request[0]) | int(request[1])<<8 | int(request[2])<<16 | int(request[3])<<24
		request = request[4:]
		return n
	}
	var commands []command
	for len(request) > 0 {
		c := make(command, word())
		for i := range c {
			length := word()
			c[i], request = unsafe.String(unsafe.SliceData(request), length), request[length:]
		}
		commands = append(commands, c)
	}
	return commands
}

// call carries out commands on the figure that the first one names. The reply
// has an answer for each of the others, and what has changed in the figure.
func (h *Host) call(commands []command, sliceOver func() bool) (_ Reply, closed bool) {
	id := commands[0].text(0)
	f := h.figures[id]
	if f == nil {
		f = &figure{host: h}
		h.figures[id] = f
	}
	r := newReply(h.spareReply)
	r.request = commands
	commands = commands[1:]
	r.json.Object(func() {
		r.json.Key("answers").Array(len(commands), func(i int) {
			r.json.Object(func() { f.answer(r, commands[i], sliceOver) })
		})
		if r.rowBytes > 0 {
			r.json.Key("rowBytes").Int(r.rowBytes)
		}
		if f.player == nil {
			return
		}
		f.player.Work(sliceOver)
		f.writeUpdate(r)
	})
	if f.closed {
		delete(h.figures, id)
	}
	return r.finish(), f.closed
}
