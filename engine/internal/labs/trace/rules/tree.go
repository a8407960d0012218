package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// tree is what the reader knows of the calls.
type tree struct {
	open     []openCall
	results  map[string]int // by label, of calls that made calls of their own
	function string         // the name before the bracket, while all calls share one
	mixed    bool
	returned bool
	widest   int
}

// mostResults bounds the memory for telling a memo's answers. The later ones are drawn as plain returns.
const mostResults = 1 << 19

type openCall struct {
	label        int32
	read, called bool
}

func (t *tree) noteRead() {
	if n := len(t.open); n > 0 {
		t.open[n-1].read = true
	}
}

func (r *reader) readCall(v verb) {
	t := &r.tree
	calls := &r.m.Calls
	depth := len(t.open)
	if v == call && r.atEnd() {
		r.stopShort(lacks.With(aName))
	} else if v == leave && depth == 0 {
		r.fail(noOpenCall)
	}
	e := event{verb: v}
	if v == call {
		// A label is always a listed text, as a node has 32 bits for it.
		e.value = r.texts.pack(strings.TrimSpace(r.rest) + " ")
	} else {
		e.value = r.lastValue()
	}
	if r.fault != "" {
		return
	}
	if v == leave {
		// A call that worked before, and now only reads, was answered from a memo.
		ended := t.open[depth-1]
		label := r.texts.unpack(int(ended.label))
		earlier, worked := t.results[label]
		e.remembered = worked && ended.read && !ended.called && e.value != blank && r.texts.same(earlier, e.value)
		if ended.called && (worked || len(t.results) < mostResults) {
			t.results[label] = e.value
		}
		t.open = t.open[:depth-1]
		r.HasResults = r.HasResults || e.value != blank
		r.HasMemoHits = r.HasMemoHits || e.remembered
		r.measure(&calls.Widest, e.value)
	} else {
		r.openCall(e.value)
	}
	t.returned = v == leave
	r.addChange(e)
}

func (r *reader) openCall(label int) {
	t := &r.tree
	calls := &r.m.Calls
	function, _, bracketed := strings.Cut(r.texts.unpack(label), "(")
	if !r.HasCalls {
		r.HasCalls = true
		t.function = function
		t.results = map[string]int{}
		calls.Branches = 1
		calls.Result = r.texts.unpack
		calls.Label = r.callLabel
	}
	t.mixed = t.mixed || !bracketed || function != t.function
	if t.mixed {
		r.Function = ""
	} else {
		r.Function = function
	}
	if depth := len(t.open); depth > 0 {
		t.open[depth-1].called = true
	}
	if t.returned {
		calls.Branches++
	}
	t.open = append(withRoom(t.open, 1), openCall{label: int32(label)})
	calls.Deepest = max(calls.Deepest, len(t.open))
	r.measure(&t.widest, label)
}

// sizeCalls makes room for the deepest call, and for the longest label as it will be drawn.
func (r *reader) sizeCalls() {
	r.m.Calls.Open = make([]machine.Call, 0, r.m.Calls.Deepest)
	label := r.tree.widest - len(" ")
	if r.Function != "" {
		label -= len(r.Function + "()")
	}
	r.m.Calls.Widest = max(r.m.Calls.Widest, label)
}

// callLabel leaves out a function's name that every call shares.
func (t *Trace) callLabel(label int) string {
	s := strings.TrimSpace(t.texts.unpack(label))
	if t.Function != "" && s != t.Function+"()" {
		return strings.TrimSuffix(s[len(t.Function)+1:], ")")
	}
	return s
}
