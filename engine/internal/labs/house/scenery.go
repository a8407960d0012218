package house

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// scenery is the world as a tree of meshes, so that a change rebuilds and resends
// only the tiles that it touches, and the few meshes above them.
type scenery struct {
	root    *node // nil when all is out of date
	touched []rules.Slot
	style   style
}

// A node is a cube of slots. A tile, the smallest, is 4 cells wide, and a chunk 8.
type node struct {
	key      rules.Slot
	children []*node // in the order of their keys
	mesh     *draw.Mesh
	fresh    bool

	detailed bool       // of a chunk: its mesh is made of its tiles'; of a tile: it has models
	used     [8]uint64  // of a tile: the slots that have ever held anything
	blocks   *draw.Mesh // of a tile; nil when out of date
	things   int        // of a tile: its blocks and their furniture,
	counted  bool       // if that is up to date
}

// shifts gives the size of a node at each depth below the root, as a power of two.
var shifts = [...]uint8{10, 8, 6, chunkShift, tileShift}

const (
	chunkShift, tileShift = 4, 3
	chunkDepth            = len(shifts) - 1
)

func keyOf(s rules.Slot, shift uint8) rules.Slot {
	return rules.Slot{X: s.X >> shift, Y: s.Y >> shift, Z: s.Z >> shift}
}

// take notes the slots that the world has changed.
func (sc *scenery) take(w *rules.World) {
	const mostTracked = 4096
	if sc.root != nil {
		sc.touched = append(sc.touched, w.Touched...)
	}
	w.Touched = w.Touched[:0]
	if len(sc.touched) > mostTracked {
		*sc = scenery{}
	}
}

// outdate marks the path to a slot's tile, which it returns.
func (sc *scenery) outdate(s rules.Slot) *node {
	n := sc.root
	for _, shift := range shifts {
		n.fresh = false
		key := keyOf(s, shift)
		at := 0
		for at < len(n.children) && n.children[at].key.Compare(key) < 0 { // too few to gain by halving
			at++
		}
		if at == len(n.children) || n.children[at].key != key {
			n.children = slices.Insert(n.children, at, &node{key: key})
		}
		n = n.children[at]
	}
	n.fresh = false
	n.used[s.Y&7] |= 1 << (s.X&7<<3 | s.Z&7)
	return n
}

// mesh is the blocks, the furniture and the connectors, or nil if there are none.
func (sc *scenery) mesh(w *rules.World, s style) *draw.Mesh {
	recount := sc.root == nil || len(sc.touched) > 0 || s.whole != sc.style.whole || s.near != sc.style.near
	if sc.root == nil {
		sc.root = &node{}
		w.EachSlot(func(s rules.Slot) { sc.outdate(s) })
	}
	if s.gone != sc.style.gone {
		sc.touched = append(sc.touched, s.gone.slot, sc.style.gone.slot)
	}
	for _, s := range sc.touched {
		tile := sc.outdate(s)
		tile.blocks = nil
		tile.counted = false
		for _, offset := range s.Offsets() {
			sc.outdate(s.Add(offset))
		}
	}
	// The first connector comes and goes with blocks anywhere.
	const mostItCanMeet = 13
	if len(sc.touched) > 0 && w.ConnectorCount() <= mostItCanMeet {
		sc.outdate(rules.Slot{})
	}
	sc.touched = sc.touched[:0]
	s.crowded = sc.style.crowded
	if recount {
		s.crowded = !s.whole && sc.root.thingsNear(0, w, s.near) > mostDetailed
	}
	if s != sc.style {
		sc.root.restyle(0, sc.style, s)
		sc.style = s
	}
	return sc.root.renew(0, w, s)
}

func (n *node) restyle(depth int, before, now style) {
	if depth != chunkDepth {
		for _, child := range n.children {
			child.restyle(depth+1, before, now)
			n.fresh = n.fresh && child.fresh
		}
		return
	}
	newBlocks := n.detailed != now.details(n.key) || before.xray != now.xray
	newBlocks = newBlocks || n.detailed && before.crowded != now.crowded
	moved := now.crowded && before.nearest != now.nearest
	if !newBlocks && (!n.detailed || !moved && before.active == now.active && before.shown == now.shown) {
		return
	}
	n.fresh = false
	for _, tile := range n.children {
		tile.fresh, tile.mesh = false, nil
		if newBlocks || tile.detailed != now.detailsTile(tile.key) {
			tile.blocks = nil
		}
	}
}

func (n *node) renew(depth int, w *rules.World, s style) *draw.Mesh {
	if n.fresh {
		return n.mesh
	}
	n.mesh = &draw.Mesh{}
	n.fresh = true
	n.detailed = depth != chunkDepth || s.details(n.key)
	if depth == len(shifts) {
		n.renewTile(w, s)
	}
	for _, child := range n.children {
		if !n.detailed {
			child.addPanels(n.mesh, w, s)
		} else if part := child.renew(depth+1, w, s); part != nil {
			n.mesh.Parts = append(n.mesh.Parts, part)
		}
	}
	if isEmpty(n.mesh) {
		n.mesh = nil
	}
	return n.mesh
}

// thingsNear counts the blocks and the furniture in the 2×2×2 chunks that start at near.
func (n *node) thingsNear(depth int, w *rules.World, near rules.Slot) (things int) {
	if depth == len(shifts) {
		return n.tileThings(w)
	}
	if depth == chunkDepth && !isAmong(n.key, near) {
		return 0
	}
	for _, child := range n.children {
		things += child.thingsNear(depth+1, w, near)
	}
	return things
}

func (n *node) tileThings(w *rules.World) int {
	if n.counted {
		return n.things
	}
	n.things = 0
	n.counted = true
	n.eachSlot(func(slot rules.Slot) {
		if w.Block(slot).Piece != nil {
			n.things += 1 + len(w.Furniture(slot))
		}
	})
	return n.things
}

func (n *node) addPanels(mesh *draw.Mesh, w *rules.World, s style) {
	n.eachSlot(func(slot rules.Slot) {
		if b := w.Block(slot); b.Piece != nil && !s.gone.is(slot) {
			addPanel(mesh, slot, b)
		}
	})
}

func isEmpty(mesh *draw.Mesh) bool { return len(mesh.Opaque)+len(mesh.Sheer)+len(mesh.Parts) == 0 }

func (n *node) eachSlot(visit func(rules.Slot)) {
	for y, layer := range n.used {
		for i := int32(0); layer != 0; i, layer = i+1, layer>>1 {
			if layer&1 != 0 {
				visit(rules.Slot{
					X: n.key.X<<tileShift + i>>3,
					Y: n.key.Y<<tileShift + int32(y),
					Z: n.key.Z<<tileShift + i&7,
				})
			}
		}
	}
}

// renewTile puts the connectors in the tile's own mesh, and the blocks in a part that can outlast it.
func (n *node) renewTile(w *rules.World, s style) {
	n.detailed = s.detailsTile(n.key)
	if !n.detailed {
		n.addPanels(n.mesh, w, s)
		return
	}
	n.eachSlot(func(slot rules.Slot) {
		addConnectors(n.mesh, slot, w.Connectors(slot)&s.shown, s.active)
		if w.LeftBehind(slot)&s.shown != 0 {
			addSquare(n.mesh, slot, doomedLook, 1.1, true)
		}
	})
	if n.blocks == nil {
		n.blocks = &draw.Mesh{}
		n.eachSlot(func(slot rules.Slot) { addStanding(n.blocks, w, slot, s) })
		n.addFurniture(w, s)
	}
	if !isEmpty(n.blocks) {
		n.mesh.Parts = []*draw.Mesh{n.blocks}
	}
}

func addStanding(mesh *draw.Mesh, w *rules.World, s rules.Slot, look style) {
	switch b := w.Block(s); {
	case b.Piece == nil || look.gone.is(s):
		return
	case look.xray && (b.Piece.Model.Sloped || b.Piece.Group == 0):
		addAs(mesh, poseOf(b, s.Lie()), centreOf(s), draw.Finish{Fill: draw.Stone, Edge: draw.Stone, Fade: 0.93})
	case look.xray:
		addPlate(mesh, s, xrayLook, 0, 0, draw.Vec{X: halfCell, Y: halfCell, Z: 0.15})
	default:
		addBlock(mesh, s, b)
	}
}

// addFurniture draws plain boxes where a crowded house has too much of it for models.
func (n *node) addFurniture(w *rules.World, s style) {
	const mostModels = 128
	var items []rules.Item
	n.eachSlot(func(slot rules.Slot) {
		if !s.gone.is(slot) {
			items = append(items, w.Furniture(slot)...)
		}
	})
	for _, item := range items {
		shape := poseOfItem(item).figure()
		if s.crowded && len(items) > mostModels {
			solid := shape.solids[0]
			n.blocks.Box(draw.Finish{Fill: draw.Wood, Edge: draw.Wood}, solid.low, solid.high, vecOf(item.At).Add)
		} else {
			n.blocks.Add(&shape.mesh, vecOf(item.At), nil)
		}
	}
}
