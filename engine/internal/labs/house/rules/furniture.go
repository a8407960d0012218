package rules

// Item is a piece of furniture. It stands anywhere on a flat block, and needs no connector.
type Item struct {
	Piece *Piece
	At    Position
	Rot   uint8
}

// Cell is the flat slot whose square a position is in. It is no slot if the position is between storeys.
func (p Position) Cell() Slot {
	nearest := func(v int32) int32 { return (v + Unit + cellsOffset*2*Unit) / (2 * Unit) * 2 }
	if p[1]%(2*Unit) != 0 {
		return Slot{1, 1, 1}
	}
	return Slot{nearest(p[0]) - 2*cellsOffset, p[1] / Unit, nearest(p[2]) - 2*cellsOffset}
}

const cellsOffset = 1 << 14 // keeps what is divided above zero

// footprint is a rectangle on a storey: its middle, and half of each side.
type footprint struct{ x, z, halfX, halfZ int32 }

func (f footprint) overlaps(o footprint) bool {
	return max(f.x-o.x, o.x-f.x) < f.halfX+o.halfX && max(f.z-o.z, o.z-f.z) < f.halfZ+o.halfZ
}

func (i Item) footprint() footprint {
	f := footprint{i.At[0], i.At[2], i.Piece.Model.HalfX, i.Piece.Model.HalfZ}
	if i.Piece.Quarters(i.Rot)%2 == 1 {
		f.halfX, f.halfZ = f.halfZ, f.halfX
	}
	return f
}

func wallFootprint(s Slot) footprint {
	const halfThickness = 250
	if s.Lie() == Basic {
		return footprint{s.X * Unit, s.Z * Unit, Unit, halfThickness}
	}
	return footprint{s.X * Unit, s.Z * Unit, halfThickness, Unit}
}

// Furniture is what stands in a cell. The list must not be changed.
func (w *World) Furniture(cell Slot) []Item { return w.furniture[cell] }

// obstacle finds furniture, or for walls a wall, that a footprint on a storey overlaps. It returns its piece.
func (w *World) obstacle(f footprint, y int32, walls bool) *Piece {
	if !walls && w.itemCount == 0 {
		return nil
	}
	middle := Position{f.x, y * Unit, f.z}.Cell()
	const reach, side = 3, 7 // the square of slots that it could overlap
	for i := range int32(side * side) {
		s := middle.Add(Slot{X: i%side - reach, Z: i/side - reach})
		wall := s.Add(Slot{Y: 1})
		switch {
		case s.Lie() == Flat:
			for _, item := range w.furniture[s] {
				if f.overlaps(item.footprint()) {
					return item.Piece
				}
			}
		case walls && f.overlaps(wallFootprint(wall)) && w.blocks[wall].Piece != nil:
			return w.blocks[wall].Piece
		}
	}
	return nil
}

// Obstacle is the piece in the way of what an action would build, or nil.
func (w *World) Obstacle(a Action) *Piece {
	if s, _ := a.Slot(); a.Block.Piece.Layer == WallLayer {
		return w.obstacle(wallFootprint(s), s.Y-1, false)
	} else if a.Furnishes() {
		return w.obstacle(a.item().footprint(), a.At.Cell().Y, true)
	}
	return nil
}

func (a Action) item() Item { return Item{a.Block.Piece, a.At, a.Block.Rot} }

// Overlaps reports whether two actions set furniture down on the same spot, wholly or partly.
func (a Action) Overlaps(b Action) bool {
	return a.Furnishes() && b.Furnishes() && a.At[1] == b.At[1] &&
		a.item().footprint().overlaps(b.item().footprint())
}

// ItemAt is the furniture that stands exactly at a position. Its piece is nil if there is none.
func (w *World) ItemAt(at Position) Item {
	for _, item := range w.furniture[at.Cell()] {
		if item.At == at {
			return item
		}
	}
	return Item{}
}

func (w *World) setFurniture(cell Slot, items []Item) {
	w.itemCount += len(items) - len(w.furniture[cell])
	if len(items) == 0 {
		delete(w.furniture, cell)
	} else {
		w.furniture[cell] = items
	}
	w.touch(cell)
}

// refurnish keeps the items of a cell that do not stand at a position, and adds any others.
func (w *World) refurnish(at Position, added ...Item) {
	var items []Item
	for _, item := range w.furniture[at.Cell()] {
		if item.At != at {
			items = append(items, item)
		}
	}
	w.noteFurniture(at.Cell())
	w.setFurniture(at.Cell(), append(items, added...))
}
