package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// row is a line of blocks that a drag is laying out.
type row struct {
	start, step rules.Slot
	length      int32 // past the first; 0 for no row
	begun       bool
	dragged     bool
}

const longestRow = 32

// beginRow starts one if a press is on the ghost. From the orbit that takes the connector's
// mark, as its whole panel would leave nowhere to drag the camera from.
func (r *run) beginRow(c draw.Camera, at draw.Point) {
	const nearMark = 1.3
	t := r.target(c)
	piece := r.piece()
	r.row = row{start: t.slot()}
	if t.found && piece != nil && piece.Layer != 0 {
		if r.walking {
			r.row.begun = r.pointer == lab.Locked
		} else {
			r.row.begun = rayAt(c, at).offRay(vecOf(t.at)) <= nearMark
		}
	}
}

// extendRow runs the row along whichever axis of its plane a ray has gone furthest on.
func (r *run) extendRow(y ray) {
	origin := centreOf(r.row.start)
	normal := onPanel(r.row.start, 0, 0, 1).Sub(origin)
	distance := origin.Sub(y.from).Dot(normal) / y.along.Dot(normal)
	r.row.dragged = true
	if !(distance > 0 && distance < 10*furthest) {
		return
	}
	furthestOn := 0.0
	for _, side := range sidesOfRoom {
		cells := y.at(distance).Sub(origin).Dot(centreOf(side)) / (2 * halfCell * halfCell)
		if cells > furthestOn {
			r.row.step = side.Add(side)
			furthestOn = cells
		}
	}
	r.row.length = int32(min(math.Round(furthestOn), longestRow-1))
}

// planRow tries the row's blocks in turn, as each may need the connector of the one before.
func (r *run) planRow(visit func(a rules.Action, refusal rules.Refusal)) {
	r.try(func() {
		s := r.row.start
		for range r.row.length + 1 {
			a := r.intended(target{at: s.Position()})
			if max(a.At[0], -a.At[0], a.At[1], -a.At[1], a.At[2], -a.At[2]) <= rules.MaxCoordinate*1000 {
				visit(a, r.world.Apply(a))
			}
			s = s.Add(r.row.step)
		}
	})
}
