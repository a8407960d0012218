package lab

import "github.com/stepgrid/stepgrid/engine/internal/draw"

// Tile is a part with a room of its own.
type Tile struct {
	Name              string
	Narrowest, Widest float64
	Height            func(width float64) float64 // that it needs
	Stretches         bool                        // it can be drawn lower or higher than that
	Paint             func(area draw.Rect)
}

// FixedHeight is the Height of a tile that has the same at any width.
func FixedHeight(height float64) func(float64) float64 {
	return func(float64) float64 { return height }
}

// Tiles are laid out in rows, in their order.
type Tiles []Tile

// tileGap lies between tiles, and round them.
const tileGap = 10

// A shelf is a row of tiles.
type shelf struct {
	tiles  Tiles
	widths []float64
	height float64
	least  float64 // the height that it cannot do without
}

func (all Tiles) shelves(shown Shown, width float64) (shelves []shelf) {
	room := width - 2*tileGap
	used := room
	for _, tile := range all {
		if !shown.Has(tile.Name) {
			continue
		}
		if used+tileGap+tile.Narrowest > room {
			shelves = append(shelves, shelf{})
			used = -tileGap
		}
		last := &shelves[len(shelves)-1]
		last.tiles = append(last.tiles, tile)
		used += tileGap + tile.Narrowest
	}
	for i := range shelves {
		shelves[i].share(room)
	}
	return shelves
}

// share gives each tile a part of the spare width, by how much more it could use.
func (s *shelf) share(room float64) {
	const lowest = 90
	spare := room + tileGap
	wanted := 1e-9
	for _, tile := range s.tiles {
		spare -= tile.Narrowest + tileGap
		wanted += tile.Widest - tile.Narrowest
	}
	for _, tile := range s.tiles {
		width := min(tile.Narrowest+(tile.Widest-tile.Narrowest)*min(max(spare, 0)/wanted, 1), room)
		height := tile.Height(width)
		s.widths = append(s.widths, width)
		s.height = max(s.height, height)
		if tile.Stretches {
			height = min(height, lowest)
		}
		s.least = max(s.least, height)
	}
}

// Height is what the shown tiles need, in a picture of some width.
func (all Tiles) Height(shown Shown, width float64) float64 {
	height := float64(tileGap)
	for _, s := range all.shelves(shown, width) {
		height += s.height + tileGap
	}
	return height
}

// Each visits the shown tiles, with their places in a picture. If that is too low, the tiles that stretch give way first.
func (all Tiles) Each(shown Shown, picture draw.Rect, visit func(Tile, draw.Rect)) {
	shelves := all.shelves(shown, picture.W)
	room := max(picture.H-float64(len(shelves)+1)*tileGap, 1)
	least, give := 0.0, 0.0
	for _, s := range shelves {
		least += s.least
		give += s.height - s.least
	}
	y := picture.Y + tileGap
	if give == 0 {
		y += max(room-least, 0) / 2
	}
	for _, s := range shelves {
		height := s.least * min(room/least, 1)
		if give > 0 {
			height += (s.height - s.least) / give * max(room-least, 0)
		}
		x := picture.Centre().X + tileGap/2
		for _, width := range s.widths {
			x -= (width + tileGap) / 2
		}
		for i, tile := range s.tiles {
			area := draw.Rect{X: x, Y: y, W: s.widths[i], H: height}
			if !tile.Stretches {
				area.H = min(tile.Height(area.W), height)
				area.Y += (height - area.H) / 2
			}
			visit(tile, area)
			x += area.W + tileGap
		}
		y += height + tileGap
	}
}

// Paint draws the frame's tiles.
func (all Tiles) Paint(f *Frame) {
	all.Each(f.Shown, f.Bounds(), func(tile Tile, area draw.Rect) {
		f.Place(area, tile.Name)
		tile.Paint(area)
	})
}
