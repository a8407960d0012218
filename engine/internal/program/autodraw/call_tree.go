package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// call measures the call tree, and keeps all of a small one.
func (r *rehearsal) call(step *inspect.Step) {
	const mostWhole, mostMeasured = 64, 2000
	t := r.calls
	t.Deepest = max(t.Deepest, len(t.Open))
	t.Branches = max(t.Branches, int(t.Branch)+1)
	if t.Count > mostWhole {
		t.Whole = nil
	}
	r.hasRemembered = r.hasRemembered || step.IsRecalled
	t.NoResults = t.NoResults && (step.Return == "" || step.Result.Kind == inspect.Unset)
	if t.Count > mostMeasured && step.Number%64 != 0 {
		return
	}
	known := len(t.Whole)
	note := func(call inspect.Returned, result string) {
		t.Widest = max(t.Widest, text.Columns(views.Compact(t.Label(int(call.Label)))), text.Columns(views.Compact(result)))
		at := slices.IndexFunc(t.Whole, func(other inspect.Returned) bool { return other.Call == call.Call && other.Depth == call.Depth })
		if at >= 0 {
			t.Whole[at] = call
		} else if t.Whole != nil {
			t.Whole = append(t.Whole, call)
		}
	}
	if depth := len(t.Open) - 1; depth >= 0 && int(t.Open[depth].Step) == step.Number {
		note(inspect.Returned{Call: t.Open[depth], Depth: int32(depth), Result: t.NoResult}, "")
	}
	for _, call := range t.Recent() {
		if int(call.EndStep) == step.Number {
			t.Deepest = max(t.Deepest, int(call.Depth)+1)
			note(call, t.Result(call.Result))
		}
	}
	// Calls that start and end within one step come in no order, so such a tree is not drawn tidily.
	if t.Whole != nil && (len(t.Whole) != t.Count || len(t.Whole) > known+1) {
		t.Whole = nil
	}
}
