package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Type is a piece's place in the picker, and decides what it snaps to.
type Type uint8

// The types.
const (
	FloorType Type = iota
	CeilingType
	WallType
	DoorType
	WindowType
	FurnitureType
	TypeCount
)

var (
	typeNames  = []string{"floor", "ceiling", "wall", "door", "window", "furniture"}
	typeLayers = [TypeCount]Connectors{
		FloorType:   FloorConnector,
		CeilingType: CeilingConnector,
		WallType:    WallLayer,
		DoorType:    WallLayer,
		WindowType:  WallLayer,
	}
)

// Piece is a row of a catalogue.
type Piece struct {
	Name           string
	Label, Tooltip words.Phrase
	Type           Type
	Layer          Connectors // the connectors that it snaps to; none for furniture
	Group          Connectors // the layer whose offers it makes; none for the group "none"
	Model          *Model
	Turn           uint8 // quarter turns for each press of R
	HP, MaxHP      uint8 // when new, and at most
	Cost           Stock
	Material       Material
}

// Fits reports whether the piece can lie as a slot does.
func (p *Piece) Fits(lie Lie) bool {
	return lie != NoSlot && (p.Layer == WallLayer) == (lie != Flat)
}

// Quarters is how far so many presses of R turn the piece.
func (p *Piece) Quarters(presses uint8) int { return int(p.Turn) * int(presses) % 4 }

// Model is what the rules know of a piece's shape.
type Model struct {
	Name         string
	Type         Type  // FloorType for any flat one, WallType for any upright one, or FurnitureType
	Sloped       bool  // furniture cannot stand on it
	HalfX, HalfZ int32 // of furniture, in thousandths
}

// Models are those that a catalogue can name.
var Models = []Model{
	{Name: "floor"},
	{Name: "ceiling"},
	{Name: "paving"},
	{Name: "grate"},
	{Name: "balcony"},
	{Name: "skylight"},
	{Name: "garden", Sloped: true},
	{Name: "stairs", Sloped: true},
	{Name: "roof", Sloped: true},
	{Name: "roof-corner", Sloped: true},
	{Name: "roof-peak", Sloped: true},

	{Name: "wall", Type: WallType},
	{Name: "stone-wall", Type: WallType},
	{Name: "log-wall", Type: WallType},
	{Name: "iron-frame", Type: WallType},
	{Name: "fence", Type: WallType},
	{Name: "door", Type: WallType},
	{Name: "arch", Type: WallType},
	{Name: "window", Type: WallType},
	{Name: "shutters", Type: WallType},

	{Name: "table", Type: FurnitureType, HalfX: 1000, HalfZ: 700},
	{Name: "bed", Type: FurnitureType, HalfX: 700, HalfZ: 1300},
	{Name: "chest", Type: FurnitureType, HalfX: 700, HalfZ: 450},
	{Name: "lamp", Type: FurnitureType, HalfX: 400, HalfZ: 400},
}

// Stock is an amount of each material that pieces cost.
type Stock struct{ Plastic, Scrap int32 }

func (s Stock) plus(o Stock, times int32) Stock {
	return Stock{s.Plastic + times*o.Plastic, s.Scrap + times*o.Scrap}
}

// Block is a piece that stands in a slot. The zero Block is none.
type Block struct {
	Piece   *Piece
	Rot, HP uint8  // Rot counts presses of R
	Open    bool   // a door
	Support uint16 // in tenths, when stability is on
}

// New is a block of a piece as it is built.
func (p *Piece) New(rot uint8) Block { return Block{Piece: p, Rot: rot, HP: p.HP} }

// Catalogue is every piece that can be built.
type Catalogue []*Piece

// Find looks a piece up by name, or returns nil.
func (c Catalogue) Find(name string) *Piece {
	for _, piece := range c {
		if piece.Name == name {
			return piece
		}
	}
	return nil
}

// FindAnyCase is Find for a name that someone has typed.
func (c Catalogue) FindAnyCase(name string) *Piece {
	if piece := c.Find(name); piece != nil {
		return piece
	}
	for _, piece := range c {
		if len(piece.Name) == len(name) && strings.EqualFold(piece.Name, name) {
			return piece
		}
	}
	return nil
}

// OrElse is the catalogue, and after it those pieces of another whose names it does not use.
func (c Catalogue) OrElse(other Catalogue) Catalogue {
	both := slices.Clone(c)
	for _, piece := range other {
		if c.Find(piece.Name) == nil {
			both = append(both, piece)
		}
	}
	return both
}

// advise tells someone who wrote a name that is no piece's what to write. They may have written its label.
func (c Catalogue) advise(name string) words.Phrase {
	names := make([]string, len(c))
	for i, piece := range c {
		names[i] = piece.Name
		if piece.Label.In(words.Korean) == name {
			return words.Advise(piece.Name, names[i:i+1])
		}
	}
	return words.Advise(name, names)
}
