package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// door is the one that the reader means: the first on their ray, or else in first person one within arm's length.
func (r *run) door(c draw.Camera) (door rules.Slot, found bool) {
	isDoor := func(s rules.Slot) bool {
		return r.world.Block(s).Piece != nil && r.world.Block(s).Piece.Type == rules.DoorType
	}
	if y, aiming := r.sightLine(c); aiming {
		r.traverse(y, func(_ room, exit rules.Slot, distance float64) bool {
			door = exit
			found = distance <= y.reach && isDoor(exit)
			return r.world.Block(exit).Piece != nil
		})
	}
	if r.walking && !found {
		eachAround(c.Eye, 1, func(s rules.Slot) {
			if isDoor(s) && gapTo(s, c.Eye) < 1.5 {
				door, found = s, true
			}
		})
	}
	return door, found
}

// maySwing lets a reader who is only watching open doors at the script's end, where that replaces no line.
func (r *run) maySwing(building bool) bool { return building || r.shownActions() == len(r.actions) }

func (r *run) swingDoor(c draw.Camera, building bool) lab.Reaction {
	door, found := r.door(c)
	if !found || !r.maySwing(building) {
		return lab.Reaction{}
	}
	verb := rules.Open
	if r.world.Block(door).Open {
		verb = rules.Close
	}
	return r.commit(c, rules.Act(verb, rules.Block{}, door))
}

func (r *run) doorHint(c draw.Camera, building bool) hint {
	if !r.walking || !r.maySwing(building) {
		return hint{}
	}
	door, found := r.door(c)
	if !found {
		return hint{}
	}
	how, what := byDoorKeyHint, openHint
	if r.pointer == lab.Finger {
		how = byOneTapHint
	}
	if r.world.Block(door).Open {
		what = closeHint
	}
	return hint{text: what.With(how)}
}
