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
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// table is the view of one that is full.
func table(name string, kind machine.Kind, rows, columns int) *Table {
	var m machine.Machine
	declared := machine.Table{Name: name, Kind: kind, Rows: rows, Columns: columns, Length: rows * columns, Widest: 2}
	t := m.Add(declared, rows*columns)
	m.Reset()
	return &Table{Table: t}
}

// tree is the view of a binary one, in the middle of its last call.
func tree(depth int) *Tree {
	var m machine.Machine
	m.Calls.Label, m.Calls.Result = strconv.Itoa, strconv.Itoa
	m.Calls.Deepest = depth
	m.Calls.Branches = 1 << (depth - 1)
	m.Calls.Widest = 2
	var call func(level int, isLast bool)
	call = func(level int, isLast bool) {
		m.Call(level)
		if level < depth {
			call(level+1, false)
			call(level+1, isLast)
		}
		if !isLast {
			m.Return(level, false)
		}
	}
	call(1, true)
	return &Tree{Calls: &m.Calls, Function: "f"}
}

func half(t *Table) *Table {
	t.Half = true
	return t
}

func scenes() map[string][]View {
	output := &Block{About: "output", Fewest: 2, Most: 5, Paint: func(f *lab.Frame, page Page) {
		f.Text(page.Line(page.Lines-1), "42", page.Type)
	}}
	large := table("dp", machine.Grid, 200, 200)
	outline := tree(8)
	outline.Outline = true
	var many []View
	for i := range 100 {
		many = append(many, table("g"+strconv.Itoa(i), machine.Grid, 3, 3))
	}
	return map[string][]View{
		"variables and an array": {table("i", machine.Variable, 1, 1), table("j", machine.Variable, 1, 1), table("a", machine.Array, 1, 8)},
		"a long array":           {table("a", machine.Array, 1, 500), table("q", machine.Queue, 1, 30), output},
		"two stacks":             {table("s", machine.Array, 1, 12), table("st", machine.Stack, 1, 5), table("deep", machine.Stack, 1, 90)},
		"a map and its memo":     {half(table("h", machine.Grid, 4, 5)), half(table("dp", machine.Grid, 4, 5)), tree(4)},
		"a large search":         {large, Overview{large.Table}, tree(8)},
		"an outline":             {table("h", machine.Grid, 4, 5), outline},
		"more than can be shown": many,
	}
}

func blankCanvas(picture draw.Rect) *canvas {
	return &canvas{Frame: &lab.Frame{List: draw.NewList(picture.W, picture.H, 1)}, titles: &draw.List{}}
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
			t.Errorf("%s has %v of the picture's %v", p.view.name().English(), p.area(), area)
		}
		for _, other := range all[:i] {
			if overlap(p.area(), other.area()) {
				t.Errorf("%s at %v lies on %s at %v", p.view.name().English(), p.area(), other.view.name().English(), other.area())
			}
		}
	}
}

// checkPainting paints a view alone, and looks for each stroke in its area and in the whole picture.
func checkPainting(t *testing.T, p placed, whole *canvas) {
	t.Helper()
	alone := blankCanvas(whole.Bounds())
	alone.fit = whole.fit
	p.view.paint(alone, draw.Point{X: alone.Snap(p.at.X), Y: alone.Snap(p.at.Y)}, p.size)
	if len(alone.Ops) == 0 {
		t.Errorf("%s paints nothing under its title", p.view.name().English())
	}
	// A title or a dotted edge may reach half way to the next view.
	room := draw.Rect{X: p.at.X - gapAcross/2, Y: p.at.Y - gapDown/2.0, W: p.w + gapAcross, H: p.h + gapDown}
	for _, op := range append(alone.Ops, alone.titles.Ops...) {
		if !holds(room, bounds(op)) {
			t.Fatalf("%s paints %q at %v, outside its %v", p.view.name().English(), op.Text, bounds(op), p.area())
		}
		if !slices.ContainsFunc(whole.Ops, func(painted draw.Op) bool { return isSame(painted, op) }) {
			t.Fatalf("the picture lacks what %s paints at %v", p.view.name().English(), bounds(op))
		}
	}
}

func isSame(a, b draw.Op) bool { return slices.Equal(a.Numbers, b.Numbers) && reflect.DeepEqual(a, b) }
