package rules

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Verb is what an action does.
type Verb uint8

// The verbs.
const (
	Place Verb = iota // on a connector
	Put               // anywhere, as a saved house is loaded
	Remove
	Damage
	Repair
	Open // a door
	Close
	Take // furniture away
)

var verbs = []string{
	Place:  "place",
	Put:    "put",
	Remove: "remove",
	Damage: "damage",
	Repair: "repair",
	Open:   "open",
	Close:  "close",
	Take:   "take",
}

// Position is x, y and z, in thousandths.
type Position [3]int32

// Join writes the coordinates with a separator between them.
func (p Position) Join(separator string) string {
	return text.Decimal(int(p[0])) + separator + text.Decimal(int(p[1])) + separator + text.Decimal(int(p[2]))
}

// Action is one line of a script.
type Action struct {
	Block Block // to place or put
	At    Position
	Line  int32
	End   int32 // the byte offset just past its line
	Verb  Verb
}

// Act is an action on a slot.
func Act(verb Verb, b Block, s Slot) Action {
	return Action{Verb: verb, Block: b, At: s.Position()}
}

// Slot is where the action applies; ok is false if no slot is there.
func (a Action) Slot() (s Slot, ok bool) {
	s = Slot{a.At[0] / Unit, a.At[1] / Unit, a.At[2] / Unit}
	return s, a.At[0]%Unit == 0 && a.At[1]%Unit == 0 && a.At[2]%Unit == 0 && s.Lie() != NoSlot
}

// Furnishes reports whether the action sets furniture down.
func (a Action) Furnishes() bool { return a.Block.Piece != nil && a.Block.Piece.Type == FurnitureType }

// String is the action as a line of script.
func (a Action) String() string {
	if a.Block.Piece == nil {
		return verbs[a.Verb] + " " + a.At.Join(" ")
	}
	line := verbs[a.Verb] + " " + a.Block.Piece.Name + " " + a.At.Join(" ")
	if a.Block.Rot != 0 {
		line += " rot=" + strconv.Itoa(int(a.Block.Rot))
	}
	if a.Block.HP != a.Block.Piece.HP {
		line += " hp=" + strconv.Itoa(int(a.Block.HP))
	}
	return line
}
