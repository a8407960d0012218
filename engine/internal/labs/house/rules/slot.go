// Package rules holds the house's connector system: slots, pieces, the world
// that keeps its connectors up to date, and scripts. It knows nothing of drawing.
package rules

import "math/bits"

// Unit is the length of one step of a Slot, in thousandths of a script's units: half a cell.
const Unit = 2500

// Slot is a place for a block. Y is up.
type Slot struct{ X, Y, Z int32 }

// Add is the slot at an offset.
func (s Slot) Add(o Slot) Slot { return Slot{s.X + o.X, s.Y + o.Y, s.Z + o.Z} }

func (s Slot) opposite() Slot { return Slot{-s.X, -s.Y, -s.Z} }

// Position is where the slot's centre is.
func (s Slot) Position() Position { return Position{s.X * Unit, s.Y * Unit, s.Z * Unit} }

// Compare orders slots from the bottom up, then by x and z.
func (s Slot) Compare(o Slot) int {
	switch {
	case s.Y != o.Y:
		return int(s.Y - o.Y)
	case s.X != o.X:
		return int(s.X - o.X)
	}
	return int(s.Z - o.Z)
}

// Lie is how a slot's panel lies, which the parity of its coordinates decides.
type Lie uint8

// The ways to lie.
const (
	NoSlot  Lie = iota
	Flat        // even, even, even
	Basic       // even, odd, odd: a wall that runs along x
	Rotated     // odd, odd, even: a wall that runs along z
)

// Lie is how the slot lies.
func (s Slot) Lie() Lie {
	switch (Slot{s.X & 1, s.Y & 1, s.Z & 1}) {
	case Slot{0, 0, 0}:
		return Flat
	case Slot{0, 1, 1}:
		return Basic
	case Slot{1, 1, 0}:
		return Rotated
	}
	return NoSlot
}

var offsets = [...][]Slot{
	NoSlot: nil,
	Flat: {
		{2, 0, 0}, {-2, 0, 0}, {0, 0, 2}, {0, 0, -2},
		{1, 1, 0}, {-1, 1, 0}, {0, 1, 1}, {0, 1, -1}, {1, -1, 0}, {-1, -1, 0}, {0, -1, 1}, {0, -1, -1},
	},
	Basic: {
		{2, 0, 0}, {-2, 0, 0}, {0, 2, 0}, {0, -2, 0},
		{0, 1, 1}, {0, 1, -1}, {0, -1, 1}, {0, -1, -1},
	},
	Rotated: {
		{0, 0, 2}, {0, 0, -2}, {0, 2, 0}, {0, -2, 0},
		{1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0},
	},
}

// Offsets leads to the slots that a block here can offer connectors in. The
// relation is mutual: they are also the only slots that can offer one here.
func (s Slot) Offsets() []Slot { return offsets[s.Lie()] }

// Connectors is a set of connector types. Without the sea, a flat slot can hold two.
type Connectors uint8

// The connector types.
const (
	FloorConnector Connectors = 1 << iota
	CeilingConnector
	BasicWallConnector
	RotatedWallConnector

	WallLayer = BasicWallConnector | RotatedWallConnector
)

// Count is how many types are in the set.
func (c Connectors) Count() int { return bits.OnesCount8(uint8(c)) }

// Names lists the types in the set, as results name them.
func (c Connectors) Names() []string {
	var names []string
	for bit, name := range [...]string{"floor", "ceiling", "basic-wall", "rotated-wall"} {
		if c&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}
