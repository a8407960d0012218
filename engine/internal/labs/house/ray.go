package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// A ray is a line of sight.
type ray struct {
	from, along draw.Vec
	reach       float64
}

func (y ray) at(distance float64) draw.Vec { return y.from.Add(y.along.Scale(distance)) }

func axes(v draw.Vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

// through is the stretch of the ray that lies in a box. It is empty if enters is past leaves.
func (y ray) through(b box) (enters, leaves float64) {
	from := axes(y.from)
	along := axes(y.along)
	low, high := axes(b.low), axes(b.high)
	leaves = y.reach
	for i := range from {
		if along[i] == 0 {
			along[i] = 1e-12
		}
		near, far := (low[i]-from[i])/along[i], (high[i]-from[i])/along[i]
		enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
	}
	return enters, leaves
}

// A room is the space between six slots, and is named by its middle: even, odd, even.
type room = rules.Slot

var sidesOfRoom = [6]rules.Slot{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {Z: -1}, {Z: 1}}

// traverse visits the rooms that a ray passes through near the house, in order, each with
// the slot that it leaves by and how far off that is. It stops when visit says so.
func (r *run) traverse(y ray, visit func(in room, exit rules.Slot, distance float64) (stop bool)) {
	e := r.extent
	margin := draw.Vec{X: 4, Y: 4, Z: 4}.Scale(halfCell)
	e.include(rules.Slot{})
	enters, leaves := y.through(box{centreOf(e.low).Sub(margin), centreOf(e.high).Add(margin)})
	if enters > leaves {
		return
	}
	start := axes(y.at(enters))
	from := axes(y.from)
	along := axes(y.along)
	var middle [3]int32
	for i, parity := range [3]float64{0, 1, 0} {
		middle[i] = int32(2*math.Round((start[i]/halfCell-parity)/2) + parity)
	}
	slot := func(v [3]int32) rules.Slot { return rules.Slot{X: v[0], Y: v[1], Z: v[2]} }
	for {
		axis := 0
		way := int32(0)
		distance := math.Inf(1)
		for i := range along {
			sign := math.Copysign(1, along[i])
			if d := ((float64(middle[i])+sign)*halfCell - from[i]) / along[i]; along[i] != 0 && d < distance {
				axis = i
				way = int32(sign)
				distance = d
			}
		}
		exit := middle
		exit[axis] += way
		if visit(slot(middle), slot(exit), distance) || distance >= leaves {
			return
		}
		middle[axis] += 2 * way
	}
}

// A sight is the first solid thing on a ray: a block, or furniture on it.
type sight struct {
	slot     rules.Slot
	item     rules.Item
	distance float64
	found    bool
}

func (r *run) firstSolid(y ray) sight {
	best := sight{distance: y.reach}
	r.traverse(y, func(in room, _ rules.Slot, distance float64) bool {
		for _, side := range sidesOfRoom {
			s := in.Add(side)
			eachSolid(r.world, s, func(b box, item rules.Item) {
				if enters, leaves := y.through(b); enters <= leaves && enters < best.distance {
					best = sight{s, item, enters, true}
				}
			})
		}
		return best.distance <= distance
	})
	return best
}

// gapTo is the distance from a point to a slot's panel.
func gapTo(s rules.Slot, p draw.Vec) float64 {
	half := panelAxes[s.Lie()].Scale(halfCell)
	d := p.Sub(centreOf(s))
	return draw.Vec{
		X: max(math.Abs(d.X)-half.X, 0),
		Y: max(math.Abs(d.Y)-half.Y, 0),
		Z: max(math.Abs(d.Z)-half.Z, 0),
	}.Length()
}

// panelAxes are the two that a slot's panel lies along.
var panelAxes = [...]draw.Vec{
	rules.Flat:    {X: 1, Z: 1},
	rules.Basic:   {X: 1, Y: 1},
	rules.Rotated: {Y: 1, Z: 1},
}

// offRay is how far a point lies to the side of the ray.
func (y ray) offRay(p draw.Vec) float64 { return p.Sub(y.at(p.Sub(y.from).Dot(y.along))).Length() }

// eachAround visits the slots within so many of a point, in a fixed order.
func eachAround(p draw.Vec, radius int32, visit func(rules.Slot)) {
	first := func(v float64) int32 { return int32(math.Round(v/halfCell)) - radius }
	corner := rules.Slot{X: first(p.X), Y: first(p.Y), Z: first(p.Z)}
	side := 2*radius + 1
	for i := range side * side * side {
		if s := corner.Add(rules.Slot{X: i / side % side, Y: i / side / side, Z: i % side}); s.Lie() != rules.NoSlot {
			visit(s)
		}
	}
}
