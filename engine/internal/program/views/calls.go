package views

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Calls is the view of the call tree. A large one shows its latest branches, near the depth of the current call.
type Calls struct {
	Heading
	*inspect.Calls
	Deepest, Branches int // the size of the whole tree
	Widest            int // characters in its longest text

	// Whole is every call of a run that makes few, in the order of their starts. It is drawn tidily, where that fits.
	Whole []inspect.Returned

	Outline   bool // it is an outline of the whole tree, to be compared with another
	NoResults bool // no call returns a value
	turned    bool // it grows down, whatever its shape
}

// NewCalls makes the view, which has yet to be told the tree's size.
func NewCalls(calls *inspect.Calls) *Calls {
	return &Calls{Heading: Heading{Part: CallsPart.Name, About: callTree, Kind: CallsKind}, Calls: calls}
}

// callKind is a node of the call tree, by its depth and its branch.
const callKind = "call"

func (t *Calls) things() []lab.Kind { return []lab.Kind{lab.Counted(callKind, t.Deepest, t.Branches)} }

var (
	openPaint       = draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1}
	rememberedPaint = draw.Paint{Fill: draw.GoodSoft, Stroke: draw.Good, Width: 1.5, Dash: 3}
)

// growsDown says that the tree is wider than it is deep. Others grow to the right, as pictures are wide.
func (t *Calls) growsDown() bool { return t.turned || t.Branches > t.Deepest }

// pitch is a node's size, and the distance from one to the next.
func (t *Calls) pitch(unit float64) (node, step draw.Point) {
	unit = min(unit, 36)
	node.X = max(textWidth(unit*0.85, min(t.Widest, 14))+2, math.Floor(unit*0.9))
	node.Y = math.Floor(max(unit*0.92, 25))
	if t.NoResults {
		node.Y = math.Floor(max(unit*0.6, 17))
	}
	if t.growsDown() {
		return node, draw.Point{X: node.X + 4, Y: node.Y + 11}
	}
	return node, draw.Point{X: node.X + 10, Y: node.Y + 4}
}

// facing is the view as it lies in a width. One that is alone has the height to grow down in, where it is too deep for that.
func (t *Calls) facing(alone bool, width float64) *Calls {
	const smallestWholeUnit = 30
	turned := *t
	_, step := t.pitch(smallestWholeUnit)
	turned.turned = alone && float64(t.Deepest)*step.X > width
	return &turned
}

func (t *Calls) measure(f fit, width float64) size {
	if t.Outline {
		return t.measureOutline(f, width)
	}
	if s, fits := t.measureWhole(f, width); fits {
		return s
	}
	t = t.facing(f.alone, width)
	fewRows := 3
	if f.tight {
		fewRows = 2
	}
	node, step := t.pitch(f.unit)
	columns, rows := t.Deepest, t.Branches
	if t.growsDown() {
		columns, rows = rows, columns
	}
	s := size{columns: count(width+step.X-node.X, step.X, columns), rows: min(rows, f.lines)}
	if f.prunes {
		s.rows = min(min(fewRows, f.lines)+int(f.extra/step.Y), rows)
	}
	s.w, s.h = float64(s.columns-1)*step.X+node.X, titleHeight+float64(s.rows-1)*step.Y+node.Y
	s.w = max(s.w, min(110, width))
	s.pruned = s.columns < columns || s.rows < rows
	s.narrowest = min(0.45*width, 170)
	s.turned = t.turned
	return s
}

// node is a call in the window.
type node struct {
	inspect.Returned
	box draw.Rect
}

const stillOpen = math.MaxInt32

// visible places the calls in the window. One whose branch began above it is held at its edge.
func (t *Calls) visible(at draw.Point, s size, unit float64) []node {
	depths := s.columns
	branches := s.rows
	if t.growsDown() {
		depths, branches = branches, depths
	}
	stride := max(depths/3, 1)
	needed := min(len(t.Open)+1, max(t.Deepest, len(t.Open))) // levels, with one for the next call
	firstDepth := max(needed-depths+stride-1, 0) / stride * stride
	firstDepth = min(firstDepth, max(len(t.Open)-1, 0))
	if len(t.Open) < t.Deepest {
		firstDepth = min(firstDepth, max(t.Deepest-depths, 0))
	}
	firstBranch := max(int(t.Branch)+1-branches, 0)
	calls := slices.Clone(t.Recent())
	for depth := firstDepth; depth < min(len(t.Open), firstDepth+depths); depth++ {
		calls = append(calls, inspect.Returned{Call: t.Open[depth], Depth: int32(depth), LastBranch: stillOpen})
	}
	var nodes []node
	size, step := t.pitch(unit)
	for _, call := range calls {
		x, y := int(call.Depth)-firstDepth, max(int(call.Branch)-firstBranch, 0)
		if x < 0 || x >= depths || int(call.LastBranch) < firstBranch {
			continue
		}
		if t.growsDown() {
			x, y = y, x
		}
		box := draw.Rect{X: at.X + float64(x)*step.X, Y: at.Y + titleHeight + float64(y)*step.Y, W: size.X, H: size.Y}
		nodes = append(nodes, node{call, box})
	}
	return nodes
}

func (t *Calls) paint(c *canvas, at draw.Point, s size) {
	if t.Outline {
		t.paintOutline(c, at, s)
		return
	}
	if s.cell.Y > 0 {
		t.paintWhole(c, at, s)
		return
	}
	t = t.facing(s.turned, 0)
	about := callTree
	if s.pruned && len(t.Open) > 0 {
		about = callTreeAt.With(len(t.Open))
	}
	nodes := t.visible(at, s, c.unit)
	c.titleWith(at, s.w, t.Function, about, cutOf(someCalls, len(nodes), t.Made()))
	if t.Count == 0 {
		size, _ := t.pitch(c.unit)
		root := draw.Rect{X: at.X, Y: at.Y + titleHeight, W: size.X, H: size.Y}
		c.Rect(root, 6, draw.Paint{Stroke: draw.Stone, Width: 1, Dash: 2})
	}
	for _, open := range [...]bool{false, true} { // the path of open calls lies on top
		for _, n := range nodes {
			if n.Depth > 0 && open == (n.LastBranch == stillOpen) {
				t.paintEdge(c, n, nodes)
			}
		}
	}
	for _, n := range nodes {
		t.paintNode(c, n, c.unit)
	}
}

func (t *Calls) paintEdge(c *canvas, child node, nodes []node) {
	const elbow = 5
	paint := draw.Stroke(draw.Stone, 1.2)
	if child.LastBranch == stillOpen {
		paint = draw.Stroke(draw.Accent, 2)
	}
	to := child.box.At(0, 0.5)
	turn := draw.Point{X: to.X - elbow, Y: to.Y}
	if t.growsDown() {
		to = child.box.At(0.5, 0)
		turn = draw.Point{X: to.X, Y: to.Y - elbow}
	}
	points := []draw.Point{to, turn}
	for _, parent := range nodes {
		if parent.Depth != child.Depth-1 || parent.Branch > child.Branch || parent.LastBranch < child.Branch {
			continue
		}
		// A later branch hangs from under its parent: between two columns, it would seem to be the first child's.
		if from := parent.box.At(0.5, 1); t.growsDown() || from.Y < to.Y {
			points = append(points, draw.Point{X: from.X, Y: turn.Y}, from)
		} else {
			points = append(points, parent.box.At(1, 0.5))
		}
	}
	c.Line(paint, points...)
}

func (t *Calls) paintNode(c *canvas, n node, unit float64) {
	paint := restingPaints[Plain]
	switch {
	case n.LastBranch == stillOpen:
		paint = openPaint
		if int(n.Depth) == len(t.Open)-1 {
			paint.Width = 2.5
		}
	case n.Remembered:
		paint = rememberedPaint
	case int(n.EndStep) == c.step:
		paint = writtenPaint
	}
	label := Compact(t.Label(int(n.Label)))
	result := ""
	if n.LastBranch != stillOpen {
		result = Compact(t.Result(n.Result))
	}
	c.Rect(n.box, 6, paint)
	ink := valueType(min(unit, 36) * 0.85)
	if result == "" {
		c.value(n.box.Centre(), label, ink, n.box.W-4)
	} else {
		small := ink
		small.Size = max(ink.Size*0.8, 9)
		small.Role = draw.Muted
		ink.Font = draw.Mono | draw.Bold
		c.value(n.box.At(0.5, 0.28), label, small, n.box.W-4)
		c.value(n.box.At(0.5, 0.71), result, ink, n.box.W-4)
	}
	t.offer(c, n)
}

func (t *Calls) offer(c *canvas, n node) {
	c.Place(n.box, callKind, int(n.Depth), int(n.Branch))
	c.offer(n.box, int(n.Step), func() string {
		label := t.Label(int(n.Label))
		if t.Function != "" {
			label = words.Fill("{0}({1})", t.Function, label)
		}
		if n.LastBranch != stillOpen && t.Result(n.Result) != "" {
			label += " = " + inspect.Visible(t.Result(n.Result))
		}
		return label
	})
}

// Compact is a call's label or result as a node has it. A list alone needs no brackets or commas.
func Compact(s string) string {
	if inner, isList := strings.CutPrefix(s, "["); isList && len(inner) > 1 && strings.Index(inner, "]") == len(inner)-1 {
		return strings.ReplaceAll(inner[:len(inner)-1], ", ", " ")
	}
	return strings.ReplaceAll(s, ", ", ",")
}
