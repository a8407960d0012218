package autodraw

import (
	"math"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// array is a C array: its cells are plain memory, which pointers point into.
type array struct {
	inspect.Cells
	frame *inspect.Cells
}

func (a *array) Holder() (inspect.Object, int) { return a.frame, 0 }

// reversal is int a[] = {5, 8, 1, 9}; for (int *p = a, *q = a + 3; p < q; p++, q--) swap(*p, *q);
// It keeps typed memory and has no trace, as an interpreter does.
type reversal struct {
	globals inspect.Cells
	a       array
	calls   inspect.Calls
	step    inspect.Step
}

const reversalSteps = 6

func (r *reversal) Frames() []inspect.Object           { return []inspect.Object{&r.globals} }
func (r *reversal) Ended(string) inspect.Object        { return nil }
func (r *reversal) Calls() *inspect.Calls              { return &r.calls }
func (r *reversal) Step() int                          { return r.step.Number }
func (r *reversal) Next() *inspect.Step                { return nil }
func (r *reversal) At(_ int, show func(*inspect.Step)) { show(&r.step) }

func (r *reversal) Rewind(int) int {
	name := func(text string) inspect.Value { return inspect.Value{Kind: inspect.Symbol, Text: text} }
	r.a = array{inspect.Cells{Identity: inspect.ID{}.Within(0), Values: []inspect.Value{inspect.Int(5), inspect.Int(8), inspect.Int(1), inspect.Int(9)}}, &r.globals}
	r.globals = inspect.Cells{
		Form:   inspect.Frame,
		Keys:   []inspect.Value{name("a"), name("p"), name("q")},
		Values: []inspect.Value{{Kind: inspect.Reference, Object: &r.a}, {}, {}},
	}
	r.step = inspect.Step{}
	return 0
}

func (r *reversal) touch(o inspect.Object, index int, use inspect.Use) {
	touch := inspect.Touch{Object: o, Index: index, Count: 1, Use: use, Key: inspect.Int(index), Value: o.At(index)}
	if o.Shape() == inspect.Frame {
		touch.Key = o.Key(index)
	}
	r.step.Touches = append(r.step.Touches, touch)
}

func (r *reversal) Advance(n int) (made int, ended bool) {
	for ; made < n && r.Step() < reversalSteps; made++ {
		r.step = inspect.Step{Number: r.Step() + 1, IsLast: r.Step()+1 == reversalSteps}
		turn := (r.Step() - 1) / 2
		ends := [...]int{turn, 3 - turn}
		switch {
		case r.Step()%2 == 1:
			for i, end := range ends {
				r.globals.Values[i+1] = inspect.Value{Kind: inspect.Pointer, Object: &r.a, Number: end}
				r.touch(&r.globals, i+1, inspect.Writing)
			}
		case !r.step.IsLast:
			r.touch(&r.a, ends[0], inspect.Reading)
			r.touch(&r.a, ends[1], inspect.Reading)
			r.a.Values[ends[0]], r.a.Values[ends[1]] = r.a.Values[ends[1]], r.a.Values[ends[0]]
			r.touch(&r.a, ends[0], inspect.Writing)
			r.touch(&r.a, ends[1], inspect.Writing)
		}
	}
	return made, r.Step() == reversalSteps
}

func (r *reversal) Replay(visit func(*inspect.Step)) {
	stood := r.Step()
	r.Rewind(0)
	visit(&r.step)
	for r.Step() < reversalSteps {
		r.Advance(1)
		visit(&r.step)
	}
	r.Rewind(0)
	r.Advance(stood)
}

func TestPointersIntoTypedMemoryStandUnderTheirCells(t *testing.T) {
	f := New(&reversal{}, Options{IsAutomatic: true})
	f.Run.Code = func(inspect.Line) []lab.Listing { return nil }
	shown := lab.Usual(f.listParts())
	f.prepare(shown)
	f.Advance(4)
	frame := &lab.Frame{List: draw.NewList(400, 400, 1), Shown: shown}
	f.Show(frame)
	if got := frame.Sentence.English(); got != "a[1] and a[2] change places." {
		t.Error(got)
	}
	across := map[string]float64{}
	for _, lettering := range frame.Letterings() {
		if _, isKnown := across[lettering.Text]; !isKnown {
			across[lettering.Text] = math.Round(lettering.Box.Centre().X)
		}
	}
	if f.parts[0].kind != views.BarsKind || across["p"] != across["1"] || across["q"] != across["8"] || across["p"] == across["q"] {
		t.Errorf("a is %s, with its texts at %v", f.parts[0].kind, across)
	}
}
