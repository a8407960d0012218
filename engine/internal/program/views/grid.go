package views

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// GridStyle is how a grid lies, and what goes with it.
type GridStyle struct {
	Transposed bool                     // its first index runs across
	Headings   [2]func() inspect.Object // the sequences that label its rows and its columns, if any

	// Of three dimensions, a view shows one layer. LayerLast says that the last index chooses it, and not the first.
	Layer     func() int
	LayerLast bool

	IsBoard    bool // it is a game's, and is compared with the screen, so it is drawn whole however small
	Unchanging bool // from the step Since on

	Covers []Cover
	Queued func() []Spot
	Cursor func() (cursor Cursor, ok bool)
}

// Spot is a cell of a grid.
type Spot struct{ Row, Column int }

// GridCell finds a cell of a grid that has this one's layers. The holder is nil if there is none.
func (g *GridStyle) GridCell(grid inspect.Object, row, column int) (holder inspect.Object, at int) {
	path := []int{row, column}
	if g.Layer != nil && g.LayerLast {
		path = append(path, g.Layer())
	} else if g.Layer != nil {
		path = []int{g.Layer(), row, column}
	}
	for i, index := range path {
		if index < 0 || index >= inspect.Length(grid) {
			return nil, 0
		}
		if i < len(path)-1 {
			grid = inspect.Open(grid, index)
		}
	}
	return grid, path[len(path)-1]
}

func (g *GridStyle) subscripts(row, column int) string {
	s := words.Fill("[{0}][{1}]", row, column)
	switch {
	case g.Layer == nil:
		return s
	case g.LayerLast:
		return s + words.Fill("[{0}]", g.Layer())
	}
	return words.Fill("[{0}]", g.Layer()) + s
}

// gridIndexOf searches a grid for a cell.
func (t *Table) gridIndexOf(grid, holder inspect.Object, at int) (index int, found bool) {
	const mostSearched = 1 << 16
	if outer, row := holder.Holder(); t.Layer == nil && outer != nil {
		return row*t.Columns + at, at < t.Columns && inspect.Is(outer, grid)
	}
	stride := t.Columns
	if t.Layer != nil && t.LayerLast {
		stride = 1
	}
	for index := 0; index < min(t.Rows*t.Columns, mostSearched*stride); index += stride {
		candidate, first := t.GridCell(grid, index/t.Columns, index%t.Columns)
		if inspect.Is(candidate, holder) && stride == 1 {
			return index, at == first
		} else if inspect.Is(candidate, holder) {
			return index + at, at < t.Columns
		}
	}
	return 0, false
}

// turned swaps a pair, if the grid is transposed.
func (t *Table) turned(first, second int) (int, int) {
	if t.Transposed {
		return second, first
	}
	return first, second
}

// margins is the room for the labels at the left and at the top.
func (t *Table) margins(f fit) (margins draw.Point) {
	down, _ := t.turned(t.Rows, t.Columns)
	if !f.tight {
		margins = draw.Point{X: math.Ceil(indexType(f.unit).Width(strconv.Itoa(down-1))) + 4, Y: f.indexHeight()}
	}
	atLeft, onTop := t.turned(0, 1)
	if t.Headings[atLeft] != nil {
		margins.X += headingRoom
	}
	if t.Headings[onTop] != nil {
		margins.Y += headingRoom
	}
	return margins
}

const headingRoom = 17

func (t *Table) measureGrid(f fit, width float64, s *size) {
	smallestTile := 7.0
	if t.IsBoard {
		smallestTile = 3
	}
	margins := t.margins(f)
	down, across := t.turned(t.Rows, t.Columns)
	lines := f.lines
	side := math.Floor(min((width-margins.X)/float64(across), float64(f.lines)*f.unit/float64(down)))
	if t.IsMap && side >= smallestTile && side < f.unit {
		// A map is better whole than legible cell by cell.
		s.cell = draw.Point{X: side, Y: side}
		lines = down
	}
	s.columns, s.rows = count(width-margins.X, s.cell.X, across), min(down, lines)
	s.w, s.h = margins.X+float64(s.columns)*s.cell.X, margins.Y+float64(s.rows)*s.cell.Y
	s.cropped = s.columns < across || s.rows < down
	s.largestUnit = max(math.Floor(width/20), 22)
}

func sizeText(rows, columns int) string { return strconv.Itoa(rows) + "×" + strconv.Itoa(columns) }

func withoutGap(indexes []int) int {
	if slices.Contains(indexes, gap) {
		return len(indexes) - 1
	}
	return len(indexes)
}

// gridSize is what a grid has now. Its columns are those of the longest of its first rows.
func (t *Table) gridSize(grid inspect.Object) (rows, columns int) {
	const mostMeasured = 200
	if t.Layer != nil && !t.LayerLast {
		if t.Layer() >= inspect.Length(grid) {
			return 0, 0
		}
		grid = inspect.Open(grid, t.Layer())
	}
	rows = inspect.Length(grid)
	for row := range min(rows, mostMeasured) {
		columns = max(columns, inspect.Length(inspect.Open(grid, row)))
	}
	return rows, columns
}

func (s *sheet) placeGrid(focus int) cut {
	var wantedRows, wantedColumns []int
	for _, index := range s.wanted {
		row, column := s.turned(index/s.Columns, index%s.Columns)
		wantedRows = append(wantedRows, row)
		wantedColumns = append(wantedColumns, column)
	}
	wholeRows, wholeColumns := s.gridSize(s.object)
	down, across := s.turned(min(wholeRows, s.Rows), min(wholeColumns, s.Columns))
	focusRow, focusColumn := s.turned(focus/s.Columns, focus%s.Columns)
	rows := window(0, down, s.size.rows, focusRow, wantedRows)
	columns := window(0, across, s.size.columns, focusColumn, wantedColumns)
	margins := s.margins(s.c.fit)
	first := draw.Rect{X: s.Area.X + margins.X, Y: s.Area.Y + margins.Y, W: s.size.cell.X, H: s.size.cell.Y}
	if len(rows) == 0 || len(columns) == 0 {
		s.c.paintEmpty(first)
		return cut{}
	}
	whole := draw.Rect{X: first.X, Y: first.Y, W: float64(len(columns)) * first.W, H: float64(len(rows)) * first.H}
	s.c.paintEdges(whole.Inset(1), sides{
		left:   columns[0] > 0,
		right:  columns[len(columns)-1] < across-1,
		top:    rows[0] > 0,
		bottom: rows[len(rows)-1] < down-1,
	})
	for y, row := range rows {
		for x, column := range columns {
			box := draw.Rect{X: first.X + float64(x)*first.W, Y: first.Y + float64(y)*first.H, W: first.W, H: first.H}
			if y == 0 && column != gap {
				s.paintColumnLabel(box, column, columns[len(columns)-1], across)
			}
			if x == 0 && row != gap {
				s.paintRowLabel(box, row, down)
			}
			if row == gap || column == gap {
				paintGap(s.c, box)
			} else {
				dataRow, dataColumn := s.turned(row, column)
				s.add(dataRow*s.Columns+dataColumn, box)
			}
		}
	}
	shown := sizeText(s.turned(withoutGap(rows), withoutGap(columns)))
	return cut{label: partOf.With(shown, sizeText(wholeRows, wholeColumns)), hidden: wholeRows*wholeColumns - len(s.Indexes)}
}

func (s *sheet) paintColumnLabel(box draw.Rect, column, last, columns int) {
	_, axis := s.turned(0, 1)
	if !s.c.tight {
		paintIndex(s.c, draw.Point{X: box.Centre().X, Y: s.Area.Y + s.Indexed/2}, column, last, box.W)
	}
	s.paintHeading(draw.Rect{X: box.X, Y: box.Y - headingRoom, W: box.W, H: headingRoom}, axis, column, columns)
}

func (s *sheet) paintRowLabel(box draw.Rect, row, rows int) {
	axis, _ := s.turned(0, 1)
	right := box.X
	if s.Headings[axis] != nil {
		right -= headingRoom
	}
	label := indexType(s.c.unit)
	label.Align = draw.Right
	if every := int(label.Size/box.H) + 1; !s.c.tight && row%every == 0 {
		s.c.Text(draw.Point{X: right - 3, Y: box.Centre().Y}, strconv.Itoa(row), label)
	}
	s.paintHeading(draw.Rect{X: right, Y: box.Y, W: headingRoom, H: box.H}, axis, row, rows)
}

// paintHeading labels a row or a column. A grid that has one more than there are labels starts with an empty one.
func (s *sheet) paintHeading(box draw.Rect, axis, line, lines int) {
	if s.Headings[axis] == nil {
		return
	}
	labels := s.Headings[axis]()
	if lines > inspect.Length(labels) {
		line--
	}
	if line < 0 || line >= inspect.Length(labels) {
		return
	}
	ink := valueType(min(s.size.cell.Y, 32))
	ink.Font |= draw.Bold
	if s.c.use(labels, line) != 0 {
		s.c.Rect(box.Inset(0.5), 3, draw.Fill(draw.AccentSoft))
		ink.Role = draw.Accent
	}
	s.c.value(box.Centre(), s.Spell.InCell(labels.At(line)), ink, box.W)
}
