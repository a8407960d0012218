package views

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Colours is how a table's cells are coloured by their values.
type Colours struct {
	Heat      bool     // the higher a number, the deeper its colour
	Low, High float64  // the numbers' range, for that and for bars
	IsMap     bool     // its colours alone tell what is where
	Wall      string   // the value of one, until the program changes it; "" for none
	Tiles     []string // values that each have a hue
	Since     int      // the step after which a cell that is written is one that the program has reached
}

// Cover is a grid, or a set of places, that is laid over another: where the program has been, or how far that is.
type Cover struct {
	Source   func() inspect.Object
	Numbered bool // its values are written in the cells
	Swapped  bool // a set whose places have the column first
	Colours
}

// Cursor is where a program stands in a grid.
type Cursor struct {
	Spot
	Heading Spot   // one cell ahead, as a difference; zero if it has none
	Trail   []Spot // where it has walked, up to here
}

// face is how a cell is about to be drawn.
type face struct {
	look  Look
	paint draw.Paint
	ink   draw.Type
	text  string
	use   inspect.Use
	step  int // where a tap goes
}

// ground is what lies on a grid at one step.
type ground struct {
	covers  []inspect.Object
	members map[Spot]bool // of the covers that are sets
}

func (s *sheet) ground() *ground {
	const mostMembers = 1 << 14
	g := &ground{members: map[Spot]bool{}}
	for _, cover := range s.Covers {
		o := cover.Source()
		g.covers = append(g.covers, o)
		for i := 0; o != nil && o.Shape() == inspect.Set && i < min(o.Len(), mostMembers); i++ {
			if place := o.At(i).Object; inspect.Length(place) >= 2 {
				spot := Spot{place.At(0).Number, place.At(1).Number}
				if cover.Swapped {
					spot = Spot{spot.Column, spot.Row}
				}
				g.members[spot] = true
			}
		}
	}
	return g
}

var (
	hues         = [...]draw.Role{draw.Cyan, draw.Orange, draw.Green, draw.Purple, draw.Yellow, draw.Red, draw.Blue}
	wallPaint    = draw.Fill(draw.Solid)
	reachedPaint = draw.Paint{Fill: draw.AccentSoft, Stroke: draw.AccentMid, Width: 1}
	queuedPaint  = draw.Stroke(draw.Good, 2.5)
	cursorPaint  = draw.Stroke(draw.Ink, 2.5)
	trailPaint   = draw.Paint{Stroke: draw.Warm, Width: 2.5, Fade: 0.35}
)

// The legend's entries for a map.
var (
	WallKey    = lab.Item{Label: wallName, Picture: draw.Square(wallPaint)}
	ReachedKey = lab.Item{Label: reachedName, Picture: draw.Square(reachedPaint)}
	QueuedKey  = lab.Item{Label: queuedName, Picture: draw.Square(queuedPaint)}
	CursorKey  = lab.Item{Label: cursorName, Picture: draw.Square(cursorPaint)}
)

// IsNothing reports whether a value is one that programs use for "not yet".
func (spell Spelling) IsNothing(value inspect.Value) bool {
	switch value.Kind {
	case inspect.Unset, inspect.Null:
		return true
	case inspect.Bool, inspect.Integer:
		if value.Number == 0 || value.Number == -1 {
			return true
		}
	}
	return value.Text == "." || value.Kind == inspect.String && value.Text == "" || spell != nil && strings.HasSuffix(spell(value), "∞")
}

// heat paints a number by its place in the range.
func (c *Colours) heat(value inspect.Value) draw.Paint {
	number, _ := value.Float()
	share := min(max((number-c.Low)/max(c.High-c.Low, 1e-9), 0), 1)
	return draw.Paint{Fill: draw.AccentMid, Fade: 0.82 * (1 - share)}
}

// hue is that of a tile. A colour's initial gets that colour.
func (c *Colours) hue(value string) (draw.Role, bool) {
	at := slices.Index(c.Tiles, value)
	if named := strings.Index("RGBY", value); at >= 0 && named >= 0 && len(value) == 1 {
		return [...]draw.Role{draw.Red, draw.Green, draw.Blue, draw.Yellow}[named], true
	}
	return hues[max(at, 0)%len(hues)], at >= 0
}

// colour paints a cell by its value and by what covers it, unless it is marked.
func (s *sheet) colour(f *face, value inspect.Value, index int, g *ground) {
	if f.look != Plain && f.look != Faint {
		return
	}
	isReached := f.step > s.Since && f.look != Faint
	hue, hasHue := s.hue(f.text)
	_, isNumber := value.Float()
	switch {
	case s.Wall != "" && f.text == s.Wall && (!isReached || s.Wall == "#"):
		f.paint = wallPaint
		f.ink.Role = draw.Stone
		if s.Wall == "#" {
			f.text = ""
		}
	case hasHue:
		f.paint = draw.Paint{Fill: hue, Fade: 0.5}
		f.ink.Role = draw.Ink
	case s.Heat && isNumber && f.look == Plain && (isReached || !s.IsMap) && !strings.HasSuffix(f.text, "∞"):
		f.paint = s.heat(value)
	case s.IsMap && isReached, value.Kind == inspect.Bool && value.Number == 1:
		f.paint = reachedPaint
	case s.IsMap && s.Wall != "":
		f.paint = restingPaints[Plain]
		f.paint.Stroke = draw.Border
		if f.text == "." {
			f.text = ""
		}
	case value.Kind != inspect.Integer && s.Kind != StringKind && s.Spell.IsNothing(value) && f.use == 0:
		f.paint = restingPaints[Faint]
		f.ink.Role = draw.Muted
	}
	for i := range s.Covers {
		s.cover(f, &s.Covers[i], g.covers[i], Spot{index / s.Columns, index % s.Columns}, g)
	}
}

func (s *sheet) cover(f *face, cover *Cover, grid inspect.Object, spot Spot, g *ground) {
	if grid != nil && grid.Shape() == inspect.Set {
		if g.members[spot] {
			f.paint = reachedPaint
		}
		return
	}
	holder, at := s.GridCell(grid, spot.Row, spot.Column)
	if holder == nil {
		return
	}
	f.use = max(f.use, s.c.use(holder, at))
	s.anchor(holder, at, s.Boxes[slices.Index(s.Indexes, spot.Row*s.Columns+spot.Column)])
	step, isFresh := holder.Wrote(at)
	value := holder.At(at)
	if isFresh && s.Spell.IsNothing(value) || s.Spell.IsNothing(value) && (!cover.Numbered || value.Number != 0) {
		if cover.Numbered && s.Wall != "" && s.Tiles == nil {
			f.text = "" // the map's own values would pass for the cover's
		} else if cover.Numbered && f.ink.Role != draw.Stone {
			f.ink.Role = draw.Muted
		}
		return
	}
	f.step = max(f.step, step)
	f.ink.Role = draw.Ink
	switch {
	case cover.Numbered:
		f.text = s.Spell.InCell(value)
		f.paint = cover.heat(value)
	case s.Tiles != nil && f.paint.Fade == 0.5:
		f.paint.Fade = 0.85
	default:
		f.paint = reachedPaint
	}
}

// paintWalk draws the cells that wait in a queue, and the cursor with its trail.
func (s *sheet) paintWalk() {
	if s.Queued == nil && s.Cursor == nil {
		return
	}
	boxes := make(map[Spot]draw.Rect, len(s.Indexes))
	for i, index := range s.Indexes {
		boxes[Spot{index / s.Columns, index % s.Columns}] = s.Boxes[i]
	}
	if s.Queued != nil {
		for _, spot := range s.Queued() {
			if box, visible := boxes[spot]; visible {
				s.c.Rect(box.Inset(min(2, box.W/10)), s.radius(box), queuedPaint)
			}
		}
	}
	if s.Cursor == nil {
		return
	}
	cursor, stands := s.Cursor()
	for i := 1; i < len(cursor.Trail); i++ {
		from, visible := boxes[cursor.Trail[i-1]]
		if to, alsoVisible := boxes[cursor.Trail[i]]; visible && alsoVisible {
			dx, dy := to.X-from.X, to.Y-from.Y
			s.c.Line(trailPaint, towards(from.Inset(from.W/10), dx, dy), towards(to.Inset(to.W/10), -dx, -dy))
		}
	}
	if box, visible := boxes[cursor.Spot]; visible && stands {
		s.c.glide(s.PartName()+" cursor", box.Centre(), box.Centre(), func() { s.paintCursor(box, cursor.Heading) })
	}
}

func (s *sheet) paintCursor(box draw.Rect, heading Spot) {
	s.c.Rect(box.Inset(0.5), s.radius(box)+1, cursorPaint)
	if heading != (Spot{}) {
		down, across := s.turned(heading.Row, heading.Column)
		ahead := box.At(0.5+float64(across), 0.5+float64(down))
		PaintPointer(s.c.List, draw.Ink, box.Centre(), ahead, max(box.H/5, 3.5))
	}
}

// PaintPointer is a small triangle on the border between two cells.
func PaintPointer(l *draw.List, role draw.Role, from, to draw.Point, size float64) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	x, y := (from.X+to.X)/2, (from.Y+to.Y)/2
	dx, dy := (to.X-from.X)/length*size, (to.Y-from.Y)/length*size
	l.Polygon(draw.Fill(role), draw.Point{X: x + dx, Y: y + dy},
		draw.Point{X: x - 0.7*dx - dy, Y: y - 0.7*dy + dx}, draw.Point{X: x - 0.7*dx + dy, Y: y - 0.7*dy - dx})
}
