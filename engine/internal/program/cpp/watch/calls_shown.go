package watch

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Calls is the call tree. Where it has changed unseen in a long run, it has only the open calls.
func (r *Run) Calls() *inspect.Calls {
	t := &r.calls
	if r.Step() <= r.history.whole || t.resumedAt > 0 && r.Step() > t.resumedAt && r.Step() <= r.history.end || t.isAsRecorded() {
		t.showRecorded(int32(r.Step()))
	} else {
		t.showOpen()
	}
	t.Unseen = 0
	if r.Step() > r.history.whole {
		t.Unseen = r.machine.RecursiveCalls - t.Count
	}
	return &t.Calls
}

// isAsRecorded reports whether the tree is still as it was where the run was last seen whole.
func (t *callTree) isAsRecorded() bool { return t.settled == t.run.machine.RecursiveCalls }

// showOpen labels each call with the negative of its frame's index.
func (t *callTree) showOpen() {
	frames := t.run.Frames()
	if t.applied >= 0 {
		t.Reset()
		t.applied = -1
	}
	// A call that is still open vouches for all below it.
	kept, next := len(t.Open), 1
	for ; kept > 0; kept-- {
		call := t.Open[kept-1]
		if i := int(-call.Label); i < len(frames) && frames[i].(*frame).call.Began+1 == call.Step {
			next = i + 1
			break
		}
	}
	t.Open, t.Count = t.Open[:kept], kept
	for i := next; i < len(frames); i++ {
		if f := frames[i].(*frame); t.has(f) {
			t.Begin(-i, f.call.Began+1)
		}
	}
}

func (t *callTree) showRecorded(now int32) {
	if t.applied < 0 || t.applied > 0 && t.events[t.applied-1].step > now {
		t.Reset()
		t.applied = 0
	}
	for ; t.applied < len(t.events) && t.events[t.applied].step <= now; t.applied++ {
		switch e := t.events[t.applied]; {
		case e.startsAfresh:
			t.Reset()
		case e.isEnd:
			t.End(int(e.text), e.isRemembered, e.step)
		default:
			t.Begin(int(e.text), e.step)
		}
	}
}

// shortLabel leaves out a function's name that every call shares. A negative label is that of an open frame.
func (t *callTree) shortLabel(label int) string {
	s := t.texts[max(label, 0)]
	if all := t.run.frames.all(); label < 0 && -label < len(all) {
		s, _ = t.ending(all[-label].(*frame))
	}
	if arguments, isShared := strings.CutPrefix(s, t.Function+"("); isShared && arguments != ")" {
		return strings.TrimSuffix(arguments, ")")
	}
	return s
}
