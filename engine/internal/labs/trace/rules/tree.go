package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// tree is what the reader knows of the calls.
type tree struct {
	open     []openCall
	results  map[string]int // by label, of calls that made calls of their own
	function string         // the name before the bracket, while all calls share one
	mixed    bool
	deepest  int
	frames   int // that are open
}

// mostResults bounds the memory for telling a memo's answers. The later ones are drawn as plain returns.
const mostResults = 1 << 19

type openCall struct {
	label           int32
	read, called    bool
	changesAnything bool
}

func (t *tree) noteRead() {
	if n := len(t.open); n > 0 {
		t.open[n-1].read = true
	}
}

func (t *tree) noteChange() {
	if n := len(t.open); n > 0 {
		t.open[n-1].changesAnything = true
	}
}

func (r *reader) readCall() {
	if r.atEnd() {
		r.stopShort(lacks.With(aName))
		return
	}
	t := &r.tree
	label := r.texts.pack(strings.TrimSpace(r.rest) + " ") // always a listed text, as a node has 32 bits for it
	function, _, bracketed := strings.Cut(r.texts.unpack(label), "(")
	if t.results == nil {
		t.function = function
		t.results = map[string]int{}
	}
	t.mixed = t.mixed || !bracketed || function != t.function
	if depth := len(t.open); depth > 0 {
		t.open[depth-1].called = true
	}
	t.open = append(withRoom(t.open, 1), openCall{label: int32(label)})
	t.deepest = max(t.deepest, len(t.open))
	r.addChange(event{verb: call, value: label})
}

func (r *reader) readReturn(isRecalled bool) {
	t := &r.tree
	if len(t.open) == 0 {
		r.fail(noOpenCall)
		return
	}
	e := event{verb: leave, value: r.lastValue()}
	if r.fault != "" {
		return
	}
	// A call that worked before, and now only reads, was answered from a memo.
	ended := t.open[len(t.open)-1]
	label := r.texts.unpack(int(ended.label))
	earlier, worked := t.results[label]
	onlyReads := ended.read && !ended.called && !ended.changesAnything
	if isRecalled || worked && onlyReads && e.value != blank && r.texts.same(earlier, e.value) {
		e.flags = remembered
	}
	if ended.called && (worked || len(t.results) < mostResults) {
		t.results[label] = e.value
	}
	t.open = t.open[:len(t.open)-1]
	r.addChange(e)
}

func (r *reader) readFrame(v verb) {
	e := event{verb: v, value: blank}
	switch {
	case v == enterFrame:
		e.value = r.texts.intern(r.name())
		r.tree.frames++
	case r.tree.frames == 0:
		r.fail(noOpenFrame)
	default:
		r.tree.frames--
		if !r.atEnd() {
			e.value = r.typedValue()
		}
	}
	r.needEnd()
	if r.fault == "" {
		r.addChange(e)
	}
}

// prepareCalls makes room for the deepest call.
func (r *reader) prepareCalls() {
	r.calls.Open = make([]inspect.Call, 0, r.tree.deepest)
	r.calls.Result = r.texts.unpack
	r.calls.NoResult = blank
	r.calls.Label = r.callLabel
	if !r.tree.mixed {
		r.calls.Function = r.tree.function
	}
}

// callLabel leaves out a function's name that every call shares.
func (t *Trace) callLabel(label int) string {
	s := strings.TrimSpace(t.texts.unpack(label))
	if function := t.calls.Function; function != "" && s != function+"()" {
		return strings.TrimSuffix(s[len(function)+1:], ")")
	}
	return s
}
