package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// The kinds of things. A block or a connector goes by its position, as in a script.
const (
	blockKind     = "block"
	connectorKind = "connector"
	offerKind     = "offer"
	layerKind     = "layer"
	designKind    = "design"
)

func (r *run) kinds() []lab.Kind {
	placed := func(name string, offsets func(rules.Slot) []rules.Slot) lab.Kind {
		const far = 1000 * furthest
		return lab.Kind{
			Name:    name,
			Least:   []int{-far, -far, -far},
			Most:    []int{far, far, far},
			Decimal: true,
			Nearest: func(at []int) []int { return r.nearestSlot(at, offsets) },
		}
	}
	return []lab.Kind{
		placed(blockKind, func(rules.Slot) []rules.Slot { return []rules.Slot{{}} }),
		placed(connectorKind, func(s rules.Slot) []rules.Slot { return append([]rules.Slot{{}}, s.Offsets()...) }),
		lab.Numbered(offerKind, mostOffers),
		lab.Numbered(layerKind, len(maskLayers)),
		lab.Numbered(designKind, int(rules.DesignCount)),
	}
}

func numbersOfSlot(s rules.Slot) []int {
	p := s.Position()
	return []int{int(p[0]), int(p[1]), int(p[2])}
}

func vecOfNumbers(at []int) draw.Vec {
	return draw.Vec{X: float64(at[0]), Y: float64(at[1]), Z: float64(at[2])}.Scale(0.001)
}

// nearestSlot looks among those at some offsets from all that the script builds.
func (r *run) nearestSlot(at []int, offsets func(rules.Slot) []rules.Slot) []int {
	var nearest rules.Slot
	wanted := vecOfNumbers(at)
	least := math.Inf(1)
	for _, a := range r.actions {
		built, onGrid := a.Slot()
		if !onGrid || a.Block.Piece == nil || a.Furnishes() {
			continue
		}
		for _, offset := range offsets(built) {
			s := built.Add(offset)
			if distance := centreOf(s).Sub(wanted).Length(); distance < least && (s.Y >= 0 || !r.world.Sea) {
				nearest, least = s, distance
			}
		}
		if least == 0 {
			break
		}
	}
	return numbersOfSlot(nearest)
}

// placeThings reports the blocks and the connectors that are asked for, as a house may have very many.
func (r *run) placeThings(f *lab.Frame, c draw.Camera) {
	f.Place(r.houseArea(f.Bounds()), housePart)
	for _, thing := range f.Sought {
		if thing.Name == blockKind || thing.Name == connectorKind {
			s, _ := rules.Action{At: rules.Position{int32(thing.At[0]), int32(thing.At[1]), int32(thing.At[2])}}.Slot()
			r.placeSlot(f, c, thing.Name, s)
		}
	}
	if f.Probe == nil {
		return
	}
	y := rayAt(c, *f.Probe)
	if seen := r.firstSolid(y); seen.found {
		r.placeSlot(f, c, blockKind, seen.slot)
		y.reach = seen.distance
	}
	if mark := r.markOn(y); mark.found {
		r.placeSlot(f, c, connectorKind, mark.slot())
	}
}

// placeSlot reports the box round a block's panel, or round a connector's mark, if that is there now.
func (r *run) placeSlot(f *lab.Frame, c draw.Camera, kind string, s rules.Slot) {
	half, exists := halfCell, r.world.Block(s).Piece != nil
	if kind == connectorKind {
		half, exists = 0.7, r.world.Connectors(s) != 0
	}
	if !exists {
		return
	}
	low, high := draw.Point{X: f.W, Y: f.H}, draw.Point{}
	for _, corner := range [4][2]float64{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		v := onPanel(s, corner[0]*half, corner[1]*half, 0)
		if !c.Faces(v) {
			return
		}
		p := c.Project(v)
		low = draw.Point{X: max(min(low.X, p.X), 0), Y: max(min(low.Y, p.Y), 0)}
		high = draw.Point{X: min(max(high.X, p.X), f.W), Y: min(max(high.Y, p.Y), f.H)}
	}
	if low.X < high.X {
		f.Place(draw.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}, kind, numbersOfSlot(s)...)
	}
}
