package tetris

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris/fumen"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// pieceBrush marks four cells as the page's piece. Every other brush is a cell's letter.
const pieceBrush = "piece"

// editor is the reader's hand on a diagram.
type editor struct {
	brush     string
	rows      int // as last drawn, without the garbage row
	stroking  bool
	value     uint8        // what the stroke paints
	outlined  []fumen.Cell // of a piece that is being marked
	cursor    fumen.Cell
	hasCursor bool
	editing   string // what the last edit was part of, as one undo takes back a stroke or a comment
}

func (d *diagram) Handle(e lab.Event) lab.Reaction {
	switch {
	case e.Kind == lab.Change && e.Name == "game":
		return d.startGame()
	case e.Kind == lab.Change && e.Name == "patterns":
		d.preferences[e.Name] = e.Value
	case e.Kind == lab.Up || e.Kind == lab.Down:
		d.stroking, d.editing = false, ""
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

// crossed lists the cells under a pointer's move, however fast it was.
func (d *diagram) crossed(e lab.Event) (cells []fumen.Cell) {
	size := e.Area.W / fumen.Width
	steps := min(math.Ceil(2*math.Hypot(e.By.X, e.By.Y)/size), 100)
	for back := steps; back >= 0; back-- {
		at := draw.Point{X: e.At.X - e.By.X*back/max(steps, 1), Y: e.At.Y - e.By.Y*back/max(steps, 1)}
		if e.Area.Contains(at) {
			cells = append(cells, fumen.Cell{X: min(int((at.X-e.Area.X)/size), fumen.Width-1), Y: max(d.rows-1-int((at.Y-e.Area.Y)/size), -1)})
		}
	}
	return cells
}

// paint rubs out if its stroke begins on the brush's own colour.
func (d *diagram) paint(cells []fumen.Cell, erases bool) lab.Reaction {
	page := d.pages[d.step]
	for i, c := range cells {
		if begins := i == 0 && !d.stroking; d.brush == pieceBrush {
			d.outline(&page, c, begins)
			continue
		} else if begins {
			if d.value = uint8(strings.Index(fumen.Symbols, d.brush)); erases || d.value == *page.Field.At(c) {
				d.value = 0
			}
		}
		*page.Field.At(c) = d.value
	}
	return d.replace(page, "stroke")
}

// outline adds a cell to those marked. The last four become the piece as soon as they have a piece's shape.
func (d *diagram) outline(page *fumen.Page, c fumen.Cell, begins bool) {
	for _, own := range page.Piece.Cells() {
		if own == c && page.Piece.Kind != 0 && len(d.outlined) == 0 {
			if begins {
				page.Piece = fumen.Piece{}
			}
			return
		}
	}
	for i, marked := range d.outlined {
		if marked == c {
			if begins {
				d.outlined = append(d.outlined[:i], d.outlined[i+1:]...)
			}
			return
		}
	}
	if c.Y >= 0 {
		d.outlined = append(d.outlined[max(len(d.outlined)-3, 0):], c)
	}
	if len(d.outlined) == 4 {
		if piece := fumen.PieceOn([4]fumen.Cell(d.outlined)); piece.Kind != 0 {
			page.Piece, d.outlined = piece, nil
		}
	}
}

func (d *diagram) command(name, value string) lab.Reaction {
	page, c := d.pages[d.step], &d.cursor
	switch name {
	case "brush":
		if lab.IndexOf(brushes, value) >= 0 {
			d.brush, d.outlined = value, nil
		}
	case "left", "right", "up", "down":
		if d.hasCursor {
			by := map[string]fumen.Cell{"left": {X: -1}, "right": {X: 1}, "up": {Y: 1}, "down": {Y: -1}}[name]
			c.X, c.Y = min(max(c.X+by.X, 0), fumen.Width-1), min(max(c.Y+by.Y, -1), d.rows-1)
		}
		d.hasCursor = true
	case "paint":
		d.hasCursor, d.stroking, d.editing = true, false, ""
		return d.paint([]fumen.Cell{*c}, false)
	case "add":
		return d.addPage()
	case "remove":
		if len(d.pages) > 1 {
			return d.rewrite(append(d.pages[:d.step:d.step], d.pages[d.step+1:]...), max(d.step-1, 0), "")
		}
		page = fumen.Page{Colours: true}
	case "comment":
		if page.Comment = value; !fumen.CommentFits(value) {
			return lab.Reaction{Problem: words.BadLine(0, commentTooLong.With(fumen.LongestComment))}
		}
		return d.replace(page, words.Fill("comment {0}", d.step))
	case "clear":
		page.Field, page.Piece = fumen.Field{}, fumen.Piece{}
	case "lock":
		page.Floats = value != "true"
	case "rise":
		page.Rise = value == "true"
	case "mirror":
		page.Mirror = value == "true"
	}
	return d.replace(page, "")
}

func (d *diagram) addPage() lab.Reaction {
	if len(d.pages) == fumen.MostPages {
		return lab.Reaction{Problem: words.BadLine(0, noMorePages.With(fumen.MostPages))}
	}
	page, at := &d.pages[d.step], d.step+1
	next := fumen.Page{Comment: page.NextComment(), Colours: page.Colours}
	next.Field, _ = page.After()
	return d.rewrite(append(append(d.pages[:at:at], next), d.pages[at:]...), at, "")
}

// replace changes the current page. What later pages only took over from it changes too.
func (d *diagram) replace(page fumen.Page, edit string) lab.Reaction {
	if page == d.pages[d.step] {
		return lab.Reaction{}
	}
	pages := append([]fumen.Page(nil), d.pages...)
	pages[d.step] = page
	for i := d.step + 1; i < len(pages) && pages[i-1] != d.pages[i-1]; i++ {
		was, _ := d.pages[i-1].After()
		is, _ := pages[i-1].After()
		for cell := range was {
			if pages[i].Field[cell] == was[cell] {
				pages[i].Field[cell] = is[cell]
			}
		}
		if pages[i].Comment == d.pages[i-1].NextComment() {
			pages[i].Comment = pages[i-1].NextComment()
		}
	}
	return d.rewrite(pages, d.step, edit)
}

func (d *diagram) rewrite(pages []fumen.Page, step int, edit string) lab.Reaction {
	joins := edit != "" && edit == d.editing
	d.editing = edit
	return lab.Reaction{Move: &lab.Move{Option: "input", Add: fumen.Encode(pages), Joins: joins}, Jump: true, Step: step}
}

// startGame plays on from this page: with a quiz's pieces, or else with bags.
func (d *diagram) startGame() lab.Reaction {
	page := &d.pages[d.step]
	settings := append(unset("cols", "rows", "shapes"), guideline, lab.Set("input", strings.Join(page.Field.Rows(), "\n")), lab.Set("mode", string(lab.Play)))
	if quiz, ok := fumen.ReadQuiz(page.Comment); ok {
		// With the held piece second, the player has the same two at hand.
		settings = append(settings, lab.Set("queue", quiz.Current+quiz.Hold+quiz.Next()))
	}
	return lab.Reaction{Settings: settings}
}
