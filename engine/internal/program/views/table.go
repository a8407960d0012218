package views

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// Table is the view of a variable, an array, a grid, a stack or a queue. Only the table is needed.
type Table struct {
	*machine.Table
	About    words.Phrase // after its name
	Part     string       // what an author calls it, where another table has its name
	Half     bool         // it leaves room for another beside it
	NewRow   bool         // it does not stand beside the view before it
	MaxLines int          // of an array; 0 for no limit
	Round    bool         // its cells are drawn as tokens, with no indexes
	NoArrows bool         // no arrow comes from it
	Narrow   bool         // its cells are characters of a text
	Below    float64      // room for Overlay under a line, in cells

	Look    func(index int) Look   // in place of its marks
	Step    func(index int) int    // where a tap goes, in place of the step that wrote the cell
	Label   func(index int) string // beside a stack's cell
	Overlay func(f *lab.Frame, cells *Cells)
}

// Cells is where a table's visible cells have been drawn.
type Cells struct {
	Indexes []int // rising
	Boxes   []draw.Rect
	Area    draw.Rect
	Indexed float64 // the height of the indexes under a line
	view    *Table
}

// Box finds a cell, if it is visible.
func (c *Cells) Box(index int) (draw.Rect, bool) {
	if i := slices.Index(c.Indexes, index); i >= 0 {
		return c.Boxes[i], true
	}
	return draw.Rect{}, false
}

func (f fit) indexHeight() float64 {
	if f.tight {
		return 0
	}
	return 13
}

func (t *Table) cellWidth(unit float64) float64 {
	widest := 11
	if t.Kind == machine.Grid {
		widest = 7
	}
	if t.Narrow {
		return math.Floor(unit * 0.76)
	}
	width := textWidth(unit, min(t.Widest, widest))
	if t.Widest >= 5 && t.Kind == machine.Grid {
		width = math.Ceil(width * 0.84) // smaller type, for more columns
	}
	return max(unit, width)
}

// lineHeight is that of a line of an array: its arrows, its cells and their indexes.
func (t *Table) lineHeight(f fit) (above, whole float64) {
	unit := f.unit
	if (t.Input == nil || t.Grows) && !t.Round {
		above = math.Floor(unit / 4)
	}
	whole = above + unit + math.Floor(t.Below*unit)
	if !t.Round {
		whole += f.indexHeight()
	}
	return above, whole
}

func (t *Table) rowLabelWidth(f fit) float64 {
	if f.tight {
		return 0
	}
	return math.Ceil(indexType(f.unit).Width(strconv.Itoa(t.Rows-1))) + 4
}

func (t *Table) name() words.Phrase { return words.Phrase(text.Shorten(t.Name, 16)) }

func (t *Table) measure(f fit, width float64) size {
	if t.Half && (!f.stacks || t.Kind != machine.Grid) {
		width = (width - gapAcross) / 2
	}
	s := size{rows: 1}
	cell := t.cellWidth(f.unit)
	switch t.Kind {
	case machine.Variable:
		above, _ := t.lineHeight(f)
		s.columns = 1
		s.w = cell
		s.h = above + f.unit
	case machine.Grid:
		labels := t.rowLabelWidth(f)
		s.columns, s.rows = count(width-labels, cell, t.Columns), min(t.Rows, f.lines)
		s.w, s.h = labels+float64(s.columns)*cell, f.indexHeight()+float64(s.rows)*f.unit
		s.cropped = s.columns < t.Columns || s.rows < t.Rows
	default:
		cells := max(t.Columns, 1)
		lines := 1
		if t.Kind == machine.Queue {
			cells++ // for the one that has just left
		}
		if f.wraps && t.Kind == machine.Array {
			lines = max(f.lines*2/3, 1)
		}
		if t.MaxLines > 0 {
			lines = min(lines, t.MaxLines)
		}
		s.columns = count(width, cell, cells)
		s.rows = (cells + s.columns - 1) / s.columns
		if s.rows <= lines {
			s.columns = (cells + s.rows - 1) / s.rows
		} else {
			// What only grows, a few at a time, loses little by a window.
			s.rows = lines
			s.cropped = !t.Round && t.Kind == machine.Array
			s.pruned = !t.Round
		}
		_, line := t.lineHeight(f)
		s.w, s.h = float64(s.columns)*cell, float64(s.rows)*line
	}
	s.w, s.h = max(s.w, min(nameType.Width(t.Name), 120, width)), s.h+titleHeight
	return s
}

const stackLabelWidth = 30

// StackMargins is how much wider an upright stack is than its cells.
const StackMargins = 6 + stackLabelWidth

// measureStanding is measure for a stack that stands upright. It has no columns.
func (t *Table) measureStanding(f fit, height float64) size {
	rows := count(height-titleHeight-6, f.unit, max(t.Columns, 2))
	return size{
		w:      t.cellWidth(f.unit) + StackMargins,
		h:      titleHeight + float64(rows)*f.unit + 6,
		rows:   rows,
		pruned: rows < t.Columns,
	}
}
