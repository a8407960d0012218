package tetris

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// pieceBrush marks four cells as the page's piece. Every other brush is a cell's letter.
const pieceBrush = "piece"

// The undo groups. Edits in a row of one group are taken back together. A page's comment is a group too.
const (
	noGroup     = ""
	strokeGroup = "stroke"
)

var cursorMoves = map[string]fumen.Cell{"left": {X: -1}, "right": {X: 1}, "up": {Y: 1}, "down": {Y: -1}}

// editor is what the reader is doing to a diagram.
type editor struct {
	brush     string
	rows      int // as last drawn, without the garbage row
	stroking  bool
	value     uint8        // what the stroke paints
	outlined  []fumen.Cell // of a piece that is being marked
	cursor    fumen.Cell
	hasCursor bool
	undoGroup string // of the last edit
}

func (d *diagram) handle(e lab.Event) lab.Reaction {
	switch {
	case e.Kind == lab.Change && e.Name == "game":
		return d.startGame()
	case e.Kind == lab.Change && e.Name == "patterns":
		d.preferences[e.Name] = e.Value
	case e.Kind == lab.Blur:
		d.hasCursor = false
	case e.Kind == lab.Up || e.Kind == lab.Down:
		d.endStroke()
	case e.Mode != lab.Play:
	case e.Kind == lab.Change || e.Kind == lab.Press:
		return d.command(e.Name, e.Value)
	case e.Name == "field" && (e.Kind == lab.Tap || e.Kind == lab.Drag):
		d.hasCursor = false
		reaction := d.paint(d.crossed(e), e.Secondary)
		d.stroking = e.Kind == lab.Drag
		return reaction
	}
	return lab.Reaction{}
}

func (e *editor) endStroke() {
	e.stroking = false
	e.undoGroup = noGroup
}

// crossed lists the cells under a pointer's move, however fast it was.
func (d *diagram) crossed(e lab.Event) (cells []fumen.Cell) {
	size := e.Area.W / fumen.Width
	steps := min(math.Ceil(2*math.Hypot(e.By.X, e.By.Y)/size), 100)
	for back := steps; back >= 0; back-- {
		at := draw.Point{X: e.At.X - e.By.X*back/max(steps, 1), Y: e.At.Y - e.By.Y*back/max(steps, 1)}
		if e.Area.Contains(at) {
			column, row := int((at.X-e.Area.X)/size), int((at.Y-e.Area.Y)/size)
			cells = append(cells, fumen.Cell{X: min(column, fumen.Width-1), Y: max(d.rows-1-row, -1)})
		}
	}
	return cells
}

// paint rubs out if its stroke begins on the brush's own colour.
func (d *diagram) paint(cells []fumen.Cell, erases bool) lab.Reaction {
	page := d.pages[d.step]
	for i, c := range cells {
		begins := i == 0 && !d.stroking
		if d.brush == pieceBrush {
			d.outline(&page, c, begins)
			continue
		}
		if begins {
			d.value = uint8(strings.Index(fumen.Symbols, d.brush))
			if erases || d.value == *page.Field.At(c) {
				d.value = 0
			}
		}
		*page.Field.At(c) = d.value
	}
	return d.replace(page, strokeGroup)
}

// outline adds a cell to those marked. The last four become the piece as soon as they have a piece's shape.
func (d *diagram) outline(page *fumen.Page, c fumen.Cell, begins bool) {
	if own := page.Piece.Cells(); page.Piece.Kind != 0 && len(d.outlined) == 0 && slices.Contains(own[:], c) {
		if begins {
			page.Piece = fumen.Piece{}
		}
		return
	}
	if i := slices.Index(d.outlined, c); i >= 0 {
		if begins {
			d.outlined = slices.Delete(d.outlined, i, i+1)
		}
		return
	}
	if c.Y >= 0 {
		d.outlined = append(d.outlined[max(len(d.outlined)-3, 0):], c)
	}
	if len(d.outlined) == 4 {
		if piece := fumen.PieceOn([4]fumen.Cell(d.outlined)); piece.Kind != 0 {
			page.Piece = piece
			d.outlined = nil
		}
	}
}

func (d *diagram) command(name, value string) lab.Reaction {
	page := d.pages[d.step]
	c := &d.cursor
	switch name {
	case "brush":
		if lab.IndexOf(brushes, value) >= 0 {
			d.brush = value
			d.outlined = nil
		}
	case "left", "right", "up", "down":
		if d.hasCursor {
			by := cursorMoves[name]
			c.X, c.Y = min(max(c.X+by.X, 0), fumen.Width-1), min(max(c.Y+by.Y, -1), d.rows-1)
		}
		d.hasCursor = true
	case "paint":
		d.hasCursor = true
		d.endStroke()
		return d.paint([]fumen.Cell{*c}, false)
	case "add":
		return d.addPage()
	case "remove":
		return d.removePage()
	case d.commentField():
		return d.comment(value)
	case "clear":
		page.Field = fumen.Field{}
		page.Piece = fumen.Piece{}
	case "lock":
		page.Floats = value != "true"
	case "rise":
		page.Rise = value == "true"
	case "mirror":
		page.Mirror = value == "true"
	}
	return d.replace(page, noGroup)
}

func (d *diagram) addPage() lab.Reaction {
	if len(d.pages) == fumen.MostPages {
		return lab.Reaction{Problem: words.BadLine(0, noMorePages.With(fumen.MostPages))}
	}
	page := &d.pages[d.step]
	at := d.step + 1
	next := fumen.Page{Comment: page.NextComment(), Colours: page.Colours}
	next.Field, _ = page.After()
	reaction := d.rewrite(slices.Insert(slices.Clone(d.pages), at, next), at, noGroup)
	reaction.Move.Shift = lab.Shift{From: at, By: 1}
	return reaction
}

// removePage leaves one page at least. The first page's choice of colours is the whole diagram's, and so outlives it.
func (d *diagram) removePage() lab.Reaction {
	pages := slices.Delete(slices.Clone(d.pages), d.step, d.step+1)
	if len(pages) == 0 {
		pages = []fumen.Page{{}}
	}
	pages[0].Colours = d.pages[0].Colours
	reaction := d.rewrite(pages, max(d.step-1, 0), noGroup)
	reaction.Move.Shift = lab.Shift{From: d.step, By: -1}
	return reaction
}

func (d *diagram) comment(value string) lab.Reaction {
	if !fumen.CommentFits(value) {
		return lab.Reaction{Problem: words.BadLine(0, commentTooLong.With(fumen.LongestComment))}
	}
	page := d.pages[d.step]
	page.Comment = value
	return d.replace(page, d.commentField())
}

// commentField has another name on each page, so that text which was typed for one cannot land on another.
func (d *diagram) commentField() string { return words.Fill("comment-{0}", d.step+1) }

// replace changes the current page and no other.
func (d *diagram) replace(page fumen.Page, group string) lab.Reaction {
	if page == d.pages[d.step] {
		return lab.Reaction{}
	}
	pages := slices.Clone(d.pages)
	pages[d.step] = page
	return d.rewrite(pages, d.step, group)
}

// rewrite puts a new code in the old one's place, and leaves the text round it.
func (d *diagram) rewrite(pages []fumen.Page, step int, group string) lab.Reaction {
	move := lab.Move{
		Option: "input",
		Keep:   d.found.Start,
		Add:    fumen.Encode(pages) + d.source[d.found.End:],
		Amends: true,
	}
	move.Joins = group != noGroup && group == d.undoGroup
	d.undoGroup = group
	return lab.Reaction{Move: &move, Jump: true, Step: step}
}

// startGame sets the diagram aside, and plays on from this page.
func (d *diagram) startGame() lab.Reaction {
	page := &d.pages[d.step]
	settings := append(lab.Unset("cols", "rows", "shapes", "page"),
		guideline,
		lab.Set("mode", string(lab.Play)),
		lab.Set("input", strings.Join(page.Field.Rows(), "\n")),
		lab.Set("queue", queueOf(page)),
	)
	return lab.Reaction{Settings: settings, Replaces: true}
}
