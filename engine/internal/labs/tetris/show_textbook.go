package tetris

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

var textbookLegend = []lab.Item{
	{Label: pivotName, Picture: bricks.PivotIcon()},
	triedKey,
	blockedKey,
	{Label: words.Phrase("WALL"), Picture: draw.Square(draw.Fill(draw.Solid))},
}

// showTextbook draws the falling brick, and over it the tiles that GetAround looks at.
func showTextbook(f *lab.Frame, m *moment, w well, card draw.Rect) {
	g := &m.game
	f.Legend = textbookLegend
	if card.W > 0 {
		l := startCard(f, card, g)
		if !g.Spent {
			paintEntry(l, m)
		}
	}
	if g.Spent {
		return
	}
	w.paintFalling(f, g)
	if m.phase < decided || m.phase != clearing && m.Found != rules.Empty {
		w.paintTried(f, g.Board, m.To, m.looked)
	}
	if m.phase == looking {
		f.Rect(w.square(m.To.Blocks()[m.looked-1]).Inset(-1), w.Cell/6, draw.Stroke(draw.Accent, 2.5))
	}
	brick := g.Falling
	f.Watch("brick", words.Phrase(words.Fill("{0} ({1})", brick.Brick.Number, brick.Brick.Name())))
	f.Watch("rot", words.Number(brick.Rot))
	f.Watch("nx, ny", words.Phrase(bricks.PointText(brick.Point)))
	f.Details = []lab.Widget{aroundTable(m)}
}

func cell(s string, tone lab.Tone) lab.Item { return lab.Item{Label: words.Phrase(s), Tone: tone} }

// aroundTable is GetAround's loop, a row for each block.
func aroundTable(m *moment) lab.Widget {
	w := lab.Widget{
		Kind:  lab.TableWidget,
		Name:  "around",
		Label: words.Phrase(words.Fill("GetAround({0}, {1}, {2})", m.To.X, m.To.Y, m.To.Rot)),
		Items: []lab.Item{
			cell("i", ""),
			cell("d", ""),
			{Label: tileHeading},
			cell("board", ""),
			cell("k", ""),
		},
	}
	greatest := rules.Empty
	for i, block := range m.To.Blocks() {
		var tone lab.Tone
		if m.phase == looking && i == m.looked-1 {
			tone = lab.Current
		}
		tile := m.game.Board.Tile(block)
		greatest = max(greatest, tile)
		found := cell(tileNames[tile], tone)
		k := cell(tileNames[greatest], tone)
		if i >= m.looked {
			found = cell("·", lab.Faint)
			k = cell("·", lab.Faint)
		} else if tile != rules.Empty {
			found.Tone = lab.Failed
		}
		w.Rows = append(w.Rows, []lab.Item{
			cell(strconv.Itoa(i), tone),
			cell(bricks.PointText(m.To.Offsets()[i]), tone),
			cell(bricks.PointText(block), tone),
			found,
			k,
		})
	}
	return w
}

// paintEntry draws the table's entry for the pose being tried, and what lies under each offset.
func paintEntry(l statsCard, m *moment) {
	f := l.f
	offsets := m.To.Offsets()
	mono := draw.Type{Size: l.size, Role: draw.Ink, Font: draw.Mono}
	f.Text(draw.Point{X: l.X, Y: l.Y + l.line/2}, words.Fill("Shape[{0}][{1}]", m.To.Brick.Number, m.To.Rot), mono)
	l.skip(1.1)
	rowsTop := l.Y + l.H - 4*l.line
	aboveRows := draw.Rect{X: l.X, Y: l.Y, W: l.W, H: l.H - 4.3*l.line}
	pivot := bricks.Axes(f.List, aboveRows, bricks.Reach(&m.To.Brick.Rotations), 26)
	bricks.Rotation(f.List, pivot, offsets[:], m.To.Brick.Letter)
	for i, block := range m.To.Blocks() {
		row := draw.Rect{X: l.X - 3, Y: rowsTop + float64(i)*l.line, W: l.W + 6, H: l.line}
		if m.phase == looking && i == m.looked-1 {
			f.Rect(row, 4, draw.Fill(draw.AccentSoft))
		}
		f.Text(draw.Point{X: l.X, Y: row.Centre().Y}, words.Fill("{0}: {1},{2}", i, offsets[i].X, offsets[i].Y), mono)
		if i < m.looked {
			tile := m.game.Board.Tile(block)
			found := draw.Type{Size: l.size, Role: draw.Muted, Align: draw.Right, Font: draw.Mono}
			if tile != rules.Empty {
				found.Role = draw.Bad
				found.Font = draw.Mono | draw.Bold
			}
			f.Text(draw.Point{X: l.X + l.W, Y: row.Centre().Y}, tileNames[tile], found)
		}
	}
}
