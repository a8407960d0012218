package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// style is all that the meshes depend on, besides the world.
type style struct {
	active rules.Connectors
	shown  rules.Connectors
	xray   bool
	gone   emptied

	whole   bool       // everything has its model
	near    rules.Slot // or else what is in the 2×2×2 chunks that start here
	crowded bool       // or if even that is too much,
	nearest rules.Slot // what is in the 2×2×2 tiles that start here
}

// emptied is the slot, if any, whose block a deletion has taken away at the line on show.
type emptied struct {
	slot rules.Slot
	any  bool
}

func (e emptied) is(s rules.Slot) bool { return e.any && e.slot == s }

// mostDetailed is how many blocks and pieces of furniture can all have their models.
const mostDetailed = 1500

// styleFor draws a large house in detail only about a point.
func styleFor(w *rules.World, focus draw.Vec, active, shown rules.Connectors, xray bool) style {
	s := style{active: active, shown: shown, xray: xray, whole: w.BlockCount()+w.FurnitureCount() <= mostDetailed}
	if !s.whole {
		s.near = cubesRound(focus, chunkShift)
		s.nearest = cubesRound(focus, tileShift)
	}
	return s
}

// cubesRound is the key of the first of the 2×2×2 cubes of a size that are round a point.
func cubesRound(p draw.Vec, shift uint8) rules.Slot {
	first := func(v float64) int32 { return int32(math.Floor(v/halfCell/float64(int(1)<<shift) - 0.5)) }
	return rules.Slot{X: first(p.X), Y: first(p.Y), Z: first(p.Z)}
}

func isAmong(key, first rules.Slot) bool {
	return uint32(key.X-first.X)|uint32(key.Y-first.Y)|uint32(key.Z-first.Z) < 2
}

func (s style) details(chunk rules.Slot) bool { return s.whole || isAmong(chunk, s.near) }

// detailsTile is for a tile of a chunk that has details.
func (s style) detailsTile(tile rules.Slot) bool { return !s.crowded || isAmong(tile, s.nearest) }
