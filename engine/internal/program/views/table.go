package views

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Table is the view of a variable, a sequence or a grid. A cell's index counts row by row.
type Table struct {
	Heading
	Source        func() inspect.Object // nil while the program has none
	Rows, Columns int                   // the most that are ever in use at once
	Widest        int                   // characters in its longest value
	Spell         Spelling
	Focus         func() int // the cell that its window follows, when a step touches none

	Half     bool    // it leaves room for another beside it
	MaxLines int     // of an array; 0 for no limit
	Round    bool    // its cells are drawn as tokens, with no indexes
	NoArrows bool    // no arrow comes from it
	Flat     bool    // no arrow goes over it, so it needs no room for one
	Lying    bool    // a stack that does not stand upright
	Glides   bool    // its values move from cell to cell
	Below    float64 // room for Overlay under a line, in cells

	Slot    func(inspect.Object) int // a variable's cell in its Source, or −1; if nil, the first
	Look    func(index int) Look     // in place of its marks
	Step    func(index int) int      // where a tap goes, in place of the step that wrote the cell
	Label   func(index int) string   // beside a stack's cell
	Overlay func(f *lab.Frame, cells *Cells)

	Pointing
	Colours
	GridStyle
}

// Cells is where a table's visible cells have been drawn.
type Cells struct {
	Indexes []int // rising, but in a grid that is transposed
	Boxes   []draw.Rect
	Area    draw.Rect
	Indexed float64 // the height of the indexes under a line
}

// Box finds a cell, if it is visible.
func (c *Cells) Box(index int) (draw.Rect, bool) {
	if i := slices.Index(c.Indexes, index); i >= 0 {
		return c.Boxes[i], true
	}
	return draw.Rect{}, false
}

func (c *Cells) add(index int, box draw.Rect) {
	c.Indexes = append(c.Indexes, index)
	c.Boxes = append(c.Boxes, box)
}

func (t *Table) things() []lab.Kind {
	kind := lab.Counted(t.PartName(), max(t.Columns, 1))
	switch t.Kind {
	case VariableKind:
		return nil
	case GridKind:
		kind = lab.Counted(t.PartName(), t.Rows, t.Columns)
	}
	kind.Subscripts = true
	return []lab.Kind{kind}
}

func (f fit) indexHeight() float64 {
	if f.tight {
		return 0
	}
	return 13
}

func (t *Table) cellWidth(unit float64) float64 {
	widest := 14
	switch t.Kind {
	case StringKind:
		return max(math.Floor(unit*0.76), textWidth(unit, t.Widest)-4)
	case GridKind:
		widest = 7
	}
	width := textWidth(unit, min(t.Widest, widest))
	if t.Widest >= 5 && t.Kind == GridKind {
		width = math.Ceil(width * 0.84) // smaller type, for more columns
	}
	return max(unit, width)
}

// lineHeight is that of a line of an array: its arrows or bars, its cells, their indexes and their pointers.
func (t *Table) lineHeight(f fit) (above, whole float64) {
	switch {
	case t.Kind == BarsKind:
		above = math.Floor(min(2*f.unit+f.extra, 190))
	case !t.Flat && !t.Round:
		above = math.Floor(f.unit / 4)
	}
	whole = above + f.unit + math.Floor(t.Below*f.unit) + float64(t.PointerRows)*pointerHeight
	if !t.Round {
		whole += f.indexHeight()
	}
	return above, whole
}

func (t *Table) measure(f fit, width float64) size {
	if t.Kind == StackKind && f.mayStand && !t.Lying {
		return t.measureStanding(f)
	}
	if t.Half && (!f.stacks || t.Kind != GridKind) {
		width = (width - gapAcross) / 2
	}
	s := size{rows: 1, columns: 1, cell: draw.Point{X: t.cellWidth(f.unit), Y: f.unit}}
	switch t.Kind {
	case VariableKind:
		above, _ := t.lineHeight(f)
		s.w, s.h = s.cell.X, above+f.unit
	case GridKind:
		t.measureGrid(f, width, &s)
	default:
		t.measureLines(f, width, &s)
	}
	s.w, s.h = max(s.w, t.titleWidth(width)), s.h+titleHeight
	return s
}

func (t *Table) measureLines(f fit, width float64, s *size) {
	const thinnestBar = 5
	cells := max(t.Columns, 1)
	lines := 1
	switch {
	case t.Kind == QueueKind:
		cells++ // for the one that has just left
	case t.Kind == BarsKind:
		s.cell.X = max(min(s.cell.X, math.Floor(width/float64(cells))), thinnestBar)
	case f.wraps && t.Kind != StackKind:
		lines = max(f.lines*2/3, 1)
	}
	if t.MaxLines > 0 {
		lines = min(lines, t.MaxLines)
	}
	s.columns = count(width, s.cell.X, cells)
	s.rows = (cells + s.columns - 1) / s.columns
	if s.rows <= lines {
		s.columns = (cells + s.rows - 1) / s.rows
	} else {
		// What only grows, a few at a time, loses little by a window.
		s.rows = lines
		s.cropped = !t.Round && t.Kind != QueueKind && t.Kind != StackKind
		s.pruned = !t.Round
	}
	_, line := t.lineHeight(f)
	s.w, s.h = float64(s.columns)*s.cell.X, float64(s.rows)*line
}

const stackLabelWidth = 30

// StackMargins is how much wider an upright stack is than its cells.
const StackMargins = 6 + stackLabelWidth

// measureStanding is measure for a stack that stands upright.
func (t *Table) measureStanding(f fit) size {
	s := size{rows: count(f.height-titleHeight-6, f.unit, max(t.Columns, 2)), stands: true}
	s.cell = draw.Point{X: t.cellWidth(f.unit), Y: f.unit}
	s.w, s.h = s.cell.X+StackMargins, titleHeight+float64(s.rows)*f.unit+6
	s.pruned = s.rows < t.Columns
	return s
}
