package maze

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// tiles draws the maze.
// Tint colours an open tile, and wall a wall's place; either may be nil, or give None for the usual.
func (v *view) tiles(tint, wall func(rules.Pos) draw.Role) {
	g := v.grid
	s := v.grid.Stride()
	wallRole := func(p rules.Pos) (role draw.Role) {
		if wall != nil {
			role = wall(p)
		}
		if role == draw.None && !g.Open(p) {
			return draw.Solid
		}
		return role
	}
	lineWalls := g.Thin && v.cell >= legibleCell
	v.stride = 1
	if lineWalls {
		v.stride = 2
	} else if perPixel := v.Pixel / v.cell * float64(s); perPixel > 1 {
		v.stride = int(math.Ceil(perPixel/2)) * 2
	}
	odd := min(v.stride-1, 1) // a sample is a room, where there are rooms
	rows := max((v.Rows*s+s-1)/v.stride, 1)
	v.across = max((v.Cols*s+s-1)/v.stride, 1)
	v.colours = make([]draw.Role, rows*v.across)
	for r := range rows {
		p := g.At((v.Top*s+r*v.stride)|odd, v.Left*s|odd)
		for i := r * v.across; i < (r+1)*v.across; i++ {
			role := draw.None
			price := g.Price(p)
			if price == 0 {
				role = wallRole(p)
			} else if tint != nil {
				role = tint(p)
			}
			if role == draw.None && price > 1 {
				role = draw.WarmSoft
			}
			if odd > 0 && !lineWalls {
				role = fromAfar(role)
			}
			v.colours[i] = role
			p += rules.Pos(v.stride)
		}
	}
	rim := max(v.Snap(1), v.Pixel) // outside is wall, even where the input draws none
	v.Rect(v.board.Inset(-rim/2), 0, draw.Stroke(draw.Solid, rim))
	v.Grid(v.board.Rect, v.across, v.colours)
	if lineWalls {
		v.thinWalls(wallRole)
	}
	if g.Weighted {
		v.each(legibleCell, v.price)
	}
}

// fromAfar is a tile's colour where walls are finer than pixels, and blur into grey.
func fromAfar(role draw.Role) draw.Role {
	switch role {
	case draw.None:
		return draw.Border
	case draw.AccentSoft:
		return draw.AccentMid
	}
	return role
}

func (v *view) thinWalls(role func(rules.Pos) draw.Role) {
	thickness := max(v.Snap(min(v.cell/7, 4)), v.Pixel)
	half := v.Snap(thickness / 2)
	for _, pale := range [2]bool{true, false} { // first, so that known walls join up
		for r := 2 * v.Top; r <= 2*(v.Top+v.Rows); r++ {
			for c := 2 * v.Left; c <= 2*(v.Left+v.Cols); c++ {
				colour := role(v.grid.At(r, c))
				isCell := r&c&1 == 1
				if colour == draw.None || isCell || pale != (colour == draw.Border) {
					continue
				}
				at := v.at(float64(r/2), float64(c/2))
				width := thickness + float64(c%2)*v.cell
				height := thickness + float64(r%2)*v.cell
				v.Rect(draw.Rect{X: at.X - half, Y: at.Y - half, W: width, H: height}, 0, draw.Fill(colour))
			}
		}
	}
}

func (v *view) price(p rules.Pos) {
	if price := v.grid.Price(p); price > 1 {
		v.Rect(draw.Around(v.centre(p), v.cell), 0, draw.Paint{Fill: draw.Warm, Fade: 1 - float64(price)/30})
		v.write(p, words.Number(price), draw.Ink)
	}
}

// dot colours one tile, or its sample.
func (v *view) dot(p rules.Pos, role draw.Role) {
	row, col := v.grid.Tile(p)
	s := v.grid.Stride()
	row, col = row-v.Top*s, col-v.Left*s
	if min(row, col) >= 0 && col/v.stride < v.across && row/v.stride*v.across < len(v.colours) {
		v.colours[row/v.stride*v.across+col/v.stride] = role
	}
}
