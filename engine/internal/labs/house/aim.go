package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// snapRadius is measured to a connector's panel, not to its centre.
const snapRadius = 1

// aim is where the reader points from the orbit: with a mouse at a point of the
// picture, with a finger or the keys at a place in the world.
type aim struct {
	pointer           draw.Point
	chosen            target
	tapped            target // the mark under a finger, for the x-ray
	hovering, byTouch bool
}

// A target is what the tool in hand would work on.
type target struct {
	at     rules.Position
	isItem bool
	found  bool
	hit    draw.Vec // where a ray ended, if it was aimed with one
}

func (t target) slot() rules.Slot {
	s, _ := rules.Action{At: t.at}.Slot()
	return s
}

// sightLine is the ray that the reader aims with, if they are aiming with one.
func (r *run) sightLine(c draw.Camera) (ray, bool) {
	if r.walking {
		return ray{c.Eye, c.Forward, reach}, true
	}
	return rayAt(c, r.aim.pointer), r.aim.hovering
}

func rayAt(c draw.Camera, p draw.Point) ray { return ray{c.Eye, c.Ray(p), 10 * furthest} }

func (r *run) target(c draw.Camera) target {
	if y, aiming := r.sightLine(c); aiming {
		return r.pick(y)
	}
	t := r.aim.chosen
	t.found = t.found && r.suits(t)
	return t
}

// suits reports whether the tool in hand has anything to work on at a place.
func (r *run) suits(t target) bool {
	switch piece := r.piece(); {
	case piece == nil && t.isItem:
		return r.tool == rules.RemoveTool && r.world.ItemAt(t.at).Piece != nil
	case piece == nil:
		return r.hasTool() && r.world.Block(t.slot()).Piece != nil
	case piece.Type == rules.FurnitureType:
		return t.isItem && r.world.Block(t.at.Cell()).Piece != nil
	default:
		return !t.isItem && r.world.Connectors(t.slot())&piece.Layer != 0
	}
}

// pick casts a ray at the connectors of the piece's own layer, or for a tool or furniture at the finished blocks.
func (r *run) pick(y ray) target {
	piece := r.piece()
	if piece != nil && piece.Layer != 0 {
		return r.pickConnector(y, piece.Layer)
	}
	seen := r.firstSolid(y)
	t := target{at: seen.slot.Position(), hit: y.at(seen.distance)}
	if piece != nil && seen.slot.Lie() == rules.Flat {
		// Furniture goes to the nearest half unit, and keeps its middle on the block.
		onto := func(v float64, middle int32) int32 {
			const half, mostHalves = 500, 4
			halves := math.Round(2*v - float64(middle)/half)
			return middle + half*int32(min(max(halves, -mostHalves), mostHalves))
		}
		t.at[0], t.at[2] = onto(t.hit.X, t.at[0]), onto(t.hit.Z, t.at[2])
		t.isItem = true
	} else if piece == nil && seen.item.Piece != nil {
		t.at, t.isItem = seen.item.At, true
	}
	t.found = seen.found && r.suits(t)
	return t
}

func (r *run) pickConnector(y ray, layer rules.Connectors) target {
	if r.walking {
		return r.pickInReach(y, layer)
	}
	return r.pickInSight(y, layer)
}

// pickInReach is the post's way: the ray stops at the first panel of the layer, or else at its reach,
// and the nearest connector within the snap radius of that point takes the ghost.
func (r *run) pickInReach(y ray, layer rules.Connectors) (t target) {
	length := y.reach
	r.traverse(y, func(_ room, exit rules.Slot, distance float64) bool {
		t.found = distance <= y.reach && r.world.Connectors(exit)&layer != 0
		if t.found {
			t.at = exit.Position()
			length = distance
		}
		return t.found
	})
	t.hit = y.at(length)
	nearest := float64(snapRadius)
	if t.found {
		return t
	}
	eachAround(t.hit, 2, func(s rules.Slot) {
		if gap := gapTo(s, t.hit); gap <= nearest && r.world.Connectors(s)&layer != 0 {
			t.at = s.Position()
			t.found = true
			nearest = gap
		}
	})
	return t
}

// pickInSight is for the orbit. From outside a house many panels lie behind one another, so of those in
// sight the one whose centre is nearest the ray wins: pointing at a connector's mark always gets that connector.
func (r *run) pickInSight(y ray, layer rules.Connectors) (t target) {
	const throughBlock = 0.6 // a panel may lie just inside the block that the ray meets
	if !r.xray {
		y.reach = r.firstSolid(y).distance + throughBlock
	}
	lowest := math.Inf(1)
	r.traverse(y, func(_ room, crossed rules.Slot, distance float64) bool {
		hit := y.at(distance)
		consider := func(s rules.Slot) {
			gap := gapTo(s, hit)
			if gap > snapRadius || distance > y.reach || r.world.Connectors(s)&layer == 0 {
				return
			}
			score := y.offRay(centreOf(s))
			if s != crossed {
				score += 4*halfCell + gap // any panel that is hit beats one that is only near
			}
			if score < lowest {
				t, lowest = target{at: s.Position(), found: true, hit: hit}, score
			}
		}
		consider(crossed)
		for _, offset := range crossed.Offsets() {
			consider(crossed.Add(offset))
		}
		return false
	})
	return t
}

// smallHouse is the most blocks that are worth going through one by one.
const smallHouse = 200

// eachTarget visits what the tool in hand could work on: all of it in a small house, and else what is near a point.
func (r *run) eachTarget(near draw.Vec, visit func(target)) {
	const nearby, spacing = 9, 1500
	offer := func(at rules.Position, isItem bool) {
		if t := (target{at: at, isItem: isItem, found: true}); r.suits(t) {
			visit(t)
		}
	}
	inSlot := func(s rules.Slot) {
		offer(s.Position(), false)
		for _, item := range r.world.Furniture(s) {
			offer(item.At, true)
		}
		if piece := r.piece(); piece != nil && piece.Type == rules.FurnitureType && s.Lie() == rules.Flat {
			for i := range int32(9) {
				at := s.Position()
				offer(rules.Position{at[0] + (i%3-1)*spacing, at[1], at[2] + (i/3-1)*spacing}, true)
			}
		}
	}
	if r.world.BlockCount() <= smallHouse {
		r.world.EachSlot(inSlot)
	} else {
		eachAround(near, nearby, inSlot)
	}
}

// nudge aims at the nearest target that lies in a direction on the screen.
func (r *run) nudge(c draw.Camera, direction draw.Point) {
	current := r.target(c)
	near := r.orbit().Target
	from := draw.Point{X: c.W / 2, Y: c.H / 2}
	if current.found {
		near = vecOf(current.at)
		from = c.Project(near)
	}
	best, lowest := current, math.Inf(1)
	r.eachTarget(near, func(t target) {
		if !c.Faces(vecOf(t.at)) {
			return
		}
		p := c.Project(vecOf(t.at))
		dx, dy := p.X-from.X, p.Y-from.Y
		ahead, aside := dx*direction.X+dy*direction.Y, math.Abs(dx*direction.Y-dy*direction.X)
		score := math.Hypot(dx, dy)
		if current.found {
			score = ahead + 1.5*aside
		}
		if current.found && ahead <= 0.5 {
			return
		}
		// Slots come in no fixed order, so a tie goes by position.
		if score < lowest || score == lowest && t.at.Join(",") < best.at.Join(",") {
			best, lowest = t, score
		}
	})
	r.aim = aim{chosen: best}
}
