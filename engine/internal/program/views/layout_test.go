package views

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

func numbers(count int) *inspect.Cells {
	cells := &inspect.Cells{}
	for i := range count {
		cells.Values = append(cells.Values, inspect.Int(i%100))
		cells.Keys = append(cells.Keys, inspect.Int(i))
	}
	return cells
}

// table is the view of one that is full.
func table(name string, kind Kind, rows, columns int) *Table {
	cells := numbers(columns)
	if kind == GridKind {
		cells = &inspect.Cells{Values: slices.Repeat([]inspect.Value{{Kind: inspect.Reference, Object: cells}}, rows)}
	}
	return &Table{Heading: Heading{Name: name, Kind: kind}, Source: func() inspect.Object { return cells }, Rows: rows, Columns: columns, Widest: 2}
}

func entries(kind Kind, count int) *Entries {
	cells := numbers(count)
	cells.Form = inspect.Map
	return &Entries{Heading: Heading{Name: string(kind), Kind: kind}, Source: func() inspect.Object { return cells }, Most: count, KeyWidth: 2, Widest: 2}
}

// tree is the view of a binary one, in the middle of its last call.
func tree(depth int) *Calls {
	calls := &inspect.Calls{Function: "f", Label: strconv.Itoa, Result: strconv.Itoa}
	var call func(level int, isLast bool)
	call = func(level int, isLast bool) {
		calls.Begin(level, 0)
		if level < depth {
			call(level+1, false)
			call(level+1, isLast)
		}
		if !isLast {
			calls.End(level, false, 0)
		}
	}
	call(1, true)
	view := NewCalls(calls)
	view.Deepest, view.Branches, view.Widest = depth, 1<<(depth-1), 2
	return view
}

func half(t *Table) *Table {
	t.Half = true
	return t
}

func scenes() map[string][]View {
	output := &Block{Heading: Heading{About: "output"}, Fewest: 2, Most: 5, Paint: func(f *lab.Frame, page Page) {
		f.Text(page.Line(page.Lines-1), "42", page.Type)
	}}
	large := table("dp", GridKind, 200, 200)
	outline := tree(8)
	outline.Outline = true
	var many []View
	for i := range 100 {
		many = append(many, table("g"+strconv.Itoa(i), GridKind, 3, 3))
	}
	return map[string][]View{
		"variables and an array": {table("i", VariableKind, 1, 1), table("j", VariableKind, 1, 1), table("a", ArrayKind, 1, 8)},
		"a long array":           {table("a", ArrayKind, 1, 500), table("q", QueueKind, 1, 30), output},
		"two stacks":             {table("s", ArrayKind, 1, 12), table("st", StackKind, 1, 5), table("deep", StackKind, 1, 90)},
		"a map and its memo":     {half(table("h", GridKind, 4, 5)), half(table("dp", GridKind, 4, 5)), tree(4)},
		"a large search":         {large, NewOverview(large), tree(8)},
		"bars, a map and a set":  {table("a", BarsKind, 1, 40), entries(MapKind, 9), entries(SetKind, 70)},
		"a graph and a heap":     {networkView(GraphKind, ring(9)), networkView(HeapKind, ring(2)), output},
		"an outline":             {table("h", GridKind, 4, 5), outline},
		"more than can be shown": many,
	}
}

func blankCanvas(picture draw.Rect) *canvas {
	return newCanvas(&lab.Frame{List: draw.NewList(picture.W, picture.H, 1), Still: true})
}

func (p placed) area() draw.Rect { return draw.Rect{X: p.at.X, Y: p.at.Y, W: p.w, H: p.h} }

func holds(outer, inner draw.Rect) bool {
	return inner.X >= outer.X && inner.X+inner.W <= outer.X+outer.W && inner.Y >= outer.Y && inner.Y+inner.H <= outer.Y+outer.H
}

func overlap(a, b draw.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

// bounds is the box round what an op paints.
func bounds(op draw.Op) draw.Rect {
	x, y := op.Numbers[0], op.Numbers[1]
	switch op.Kind {
	case draw.RectOp, draw.GridOp:
		return draw.Rect{X: x, Y: y, W: op.Numbers[2], H: op.Numbers[3]}
	case draw.CircleOp:
		return draw.Rect{X: x, Y: y}.Inset(-op.Numbers[2])
	case draw.TextOp:
		style := draw.Type{Size: op.Numbers[2], Font: draw.Font(op.Numbers[4])}
		width := style.Width(op.Text)
		before := map[draw.Align]float64{draw.Centre: width / 2, draw.Right: width}[draw.Align(op.Numbers[3])]
		return draw.Rect{X: x - before, Y: y - style.Size/2, W: width, H: style.Size}
	}
	right, bottom := math.Inf(-1), math.Inf(-1)
	for point := range slices.Chunk(op.Numbers, 2) {
		x, y = min(x, point[0]), min(y, point[1])
		right, bottom = max(right, point[0]), max(bottom, point[1])
	}
	return draw.Rect{X: x, Y: y, W: right - x, H: bottom - y}
}

func TestEachViewIsPaintedInAnAreaOfItsOwn(t *testing.T) {
	for name, views := range scenes() {
		for _, picture := range []draw.Rect{{W: 330, H: 400}, {W: 550, H: 480}, {W: 700, H: 260}, {W: 1600, H: 900}} {
			t.Run(fmt.Sprintf("%s in %v×%v", name, picture.W, picture.H), func(t *testing.T) {
				area := picture.Inset(Margin)
				whole := blankCanvas(picture)
				whole.paintAll(views, area, AnyUnit)
				all := blankCanvas(picture).place(views, area, AnyUnit)
				if len(all) < min(len(views), 6) {
					t.Fatalf("%d of %d views have a place", len(all), len(views))
				}
				checkAreas(t, all, area)
				for _, p := range all {
					checkPainting(t, p, whole)
				}
			})
		}
	}
}

func checkAreas(t *testing.T, all []placed, area draw.Rect) {
	t.Helper()
	for i, p := range all {
		if p.w <= 0 || p.h <= titleHeight || !holds(area.Inset(-1), p.area()) {
			t.Errorf("%s has %v of the picture's %v", p.view.Head().title().English(), p.area(), area)
		}
		for _, other := range all[:i] {
			if overlap(p.area(), other.area()) {
				t.Errorf("%s at %v lies on %s at %v", p.view.Head().title().English(), p.area(), other.view.Head().title().English(), other.area())
			}
		}
	}
}

// checkPainting paints a view alone, and looks for each stroke in its area and in the whole picture.
func checkPainting(t *testing.T, p placed, whole *canvas) {
	t.Helper()
	alone := blankCanvas(whole.Bounds())
	alone.fit = whole.fit
	alone.unit = p.unit
	p.view.paint(alone, draw.Point{X: alone.Snap(p.at.X), Y: alone.Snap(p.at.Y)}, p.size)
	if len(alone.Ops) == 0 {
		t.Errorf("%s paints nothing under its title", p.view.Head().title().English())
	}
	// A title or a dotted edge may reach half way to the next view.
	room := draw.Rect{X: p.at.X - gapAcross/2, Y: p.at.Y - gapDown/2.0, W: p.w + gapAcross, H: p.h + gapDown}
	for _, op := range append(alone.Ops, alone.titles.Ops...) {
		if !holds(room, bounds(op)) {
			t.Fatalf("%s paints %q at %v, outside its %v", p.view.Head().title().English(), op.Text, bounds(op), p.area())
		}
		if !slices.ContainsFunc(whole.Ops, func(painted draw.Op) bool { return isSame(painted, op) }) {
			t.Fatalf("the picture lacks what %s paints at %v", p.view.Head().title().English(), bounds(op))
		}
	}
}

func isSame(a, b draw.Op) bool { return slices.Equal(a.Numbers, b.Numbers) && reflect.DeepEqual(a, b) }
