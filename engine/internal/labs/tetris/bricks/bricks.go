// Package bricks paints Tetris blocks, so that a brick looks the same in every lab. It knows no rules of play.
package bricks

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// looks are in the order of rules.Letters. A pattern is a line through these fractions of a block: x, y, x, y…
var looks = [...]struct {
	hue     draw.Role
	pattern []float64
}{
	{draw.Cyan, []float64{0.3, 0.5, 0.7, 0.5}},
	{draw.Yellow, []float64{0.35, 0.35, 0.65, 0.35, 0.65, 0.65, 0.35, 0.65, 0.35, 0.35}},
	{draw.Green, []float64{0.33, 0.67, 0.67, 0.33}},
	{draw.Red, []float64{0.33, 0.33, 0.67, 0.67}},
	{draw.Blue, []float64{0.5, 0.3, 0.5, 0.7}},
	{draw.Orange, []float64{0.36, 0.32, 0.36, 0.64, 0.68, 0.64}},
	{draw.Purple, []float64{0.3, 0.36, 0.7, 0.36, 0.5, 0.68, 0.3, 0.36}},
}

// look gives a table's other bricks a hue and a pattern that no tetromino has together.
func look(letter byte) (hue, pattern int) {
	if usual := strings.IndexByte(rules.Letters, letter); usual >= 0 {
		return usual, usual
	}
	n := int(letter - 'A')
	hue = n % len(looks)
	return hue, (hue + 1 + n/len(looks)) % len(looks)
}

// Hue is the colour of a board's letter.
func Hue(letter byte) draw.Role {
	if letter == rules.GreySymbol {
		return draw.Stone
	}
	hue, _ := look(letter)
	return looks[hue].hue
}

// Block draws one block. Its pattern tells it from others to those who cannot by colour.
func Block(l *draw.List, square draw.Rect, letter byte, patterned bool) {
	l.Rect(square.Inset(max(square.W/24, 0.5)), square.W/7, draw.Fill(Hue(letter)))
	if !patterned || letter == rules.GreySymbol || square.W < 7 {
		return
	}
	_, pattern := look(letter)
	var points []draw.Point
	for at := looks[pattern].pattern; len(at) > 0; at = at[2:] {
		points = append(points, square.At(at[0], at[1]))
	}
	l.Line(draw.Paint{Stroke: draw.OnHue, Width: max(square.W/15, 1), Fade: 0.55}, points...)
}

// Numbered draws a block with its index in the table, and a ring if it is the pivot.
func Numbered(l *draw.List, square draw.Rect, letter byte, index int, isPivot bool) {
	Block(l, square, letter, false)
	if isPivot {
		l.Circle(square.Centre(), square.W*0.36, draw.Paint{
			Fill:   draw.OnSolid,
			Stroke: draw.OnHue,
			Width:  max(square.W/16, 1),
		})
	}
	if square.W >= 12 {
		l.Text(square.Centre(), strconv.Itoa(index), draw.Type{
			Size:  square.W * 0.56,
			Role:  draw.OnHue,
			Align: draw.Centre,
			Font:  draw.Bold,
		})
	}
}

// Rotation draws numbered blocks about the pivot's square. A repeated offset shows its first index.
func Rotation(l *draw.List, pivot draw.Board, offsets []rules.Point, letter byte) {
	for i, p := range offsets {
		if slices.Index(offsets, p) == i {
			Numbered(l, pivot.Square(p.X, p.Y), letter, i, p == rules.Point{})
		}
	}
}

// Centred draws a whole brick in the middle of a box.
func Centred(l *draw.List, box draw.Rect, cell float64, blocks rules.Blocks, letter byte, patterned bool) {
	least, most := blocks.Bounds()
	grid := l.FitBoard(box, most.X-least.X+1, most.Y-least.Y+1, cell)
	for _, p := range blocks {
		Block(l, grid.Square(p.X-least.X, p.Y-least.Y), letter, patterned)
	}
}

// Axes draws the squares within reach of a pivot, with its row and column marked, and returns the grid from the pivot's square.
func Axes(l *draw.List, box draw.Rect, reach int, largestCell float64) draw.Board {
	side := 2*reach + 1
	grid := l.FitBoard(box, side, side, largestCell)
	for i := range side * side {
		role := draw.Panel
		if i%side == reach || i/side == reach {
			role = draw.Graph
		}
		l.Rect(grid.Square(i%side, i/side).Inset(0.5), 2, draw.Fill(role))
	}
	return draw.Board{Rect: grid.Square(reach, reach), Cell: grid.Cell}
}

// Reach is how far from the pivot the blocks go, and at least as far as the textbook's.
func Reach(rotations *rules.Rotations) int {
	reach := 2
	for _, blocks := range rotations {
		least, most := blocks.Bounds()
		reach = max(reach, -least.X, -least.Y, most.X, most.Y)
	}
	return reach
}

// PivotIcon is for a legend.
func PivotIcon() *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) { Numbered(l, box.Inset(1), rules.GreySymbol, 0, true) })
}

// PointText writes an offset or a tile.
func PointText(p rules.Point) string {
	return "(" + strconv.Itoa(p.X) + ", " + strconv.Itoa(p.Y) + ")"
}
