package rules

import (
	"maps"
	"slices"
)

// Design is a way to keep connectors. The post's author tried two before the World's.
type Design uint8

// The designs.
const (
	// Carried connectors are objects inside each block. Those that meet a block are destroyed, and the rest go with their own.
	Carried Design = iota
	// Tabled connectors are made from a table of offsets when a block is built, without a look at what is there, and belong to no block.
	Tabled
	// Checked connectors are the World's.
	Checked
	DesignCount
)

// Markers counts the connector objects in each slot.
type Markers map[Slot]int

// Sketch follows a script under every design.
type Sketch struct {
	World  *World
	owners map[Slot][]Slot // for Carried, the blocks whose connectors are in each slot
	tabled Markers
}

// NewSketch starts from an empty world.
func NewSketch(options Options, stock Stock) *Sketch {
	return &Sketch{World: NewWorld(options, stock), owners: map[Slot][]Slot{}, tabled: Markers{}}
}

// Apply carries an action out as the World allows, so that all designs have the same blocks.
func (s *Sketch) Apply(a Action) {
	w := s.World
	slot, _ := a.Slot()
	before := w.Block(slot).Piece
	w.Apply(a)
	built := w.Block(slot).Piece
	if before != nil || built == nil {
		return
	}
	// Whatever an earlier block in this slot carried went with it.
	for _, offset := range slot.Offsets() {
		near := slot.Add(offset)
		s.owners[near] = slices.DeleteFunc(s.owners[near], func(owner Slot) bool { return owner == slot })
		if w.Offer(built, near) == 0 {
			continue
		}
		s.tabled[near]++
		if w.Block(near).Piece == nil {
			s.owners[near] = append(s.owners[near], slot)
		}
	}
	delete(s.owners, slot)
	s.tabled[slot] = max(s.tabled[slot]-1, 0) // the one that it snapped to
}

// Markers are those of one design.
func (s *Sketch) Markers(design Design) Markers {
	markers := Markers{}
	switch design {
	case Carried:
		for slot, owners := range s.owners {
			for _, owner := range owners {
				if s.World.Block(owner).Piece != nil {
					markers[slot]++
				}
			}
		}
	case Tabled:
		maps.Copy(markers, s.tabled)
	default:
		s.World.EachSlot(func(slot Slot) { markers[slot] = min(s.World.Connectors(slot).Count(), 1) })
	}
	if s.World.BlockCount() == 0 {
		markers[Slot{}] = max(markers[Slot{}], 1) // something must be there to start from
	}
	return markers
}

// Faults compares a design with the rule: how many of its connectors are too many, and how many slots lack theirs.
func (s *Sketch) Faults(design Design) (total, spare, missing int) {
	markers, right := s.Markers(design), s.Markers(Checked)
	for slot, count := range markers {
		total += count
		spare += max(count-right[slot], 0)
	}
	for slot, count := range right {
		missing += max(count-markers[slot], 0)
	}
	return total, spare, missing
}
