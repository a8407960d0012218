package views

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"pgregory.net/rapid"
)

func nodes(count int) *network.Network {
	net := &network.Network{}
	for i := range count {
		net.Add(network.Node{Key: strconv.Itoa(i), Label: strconv.Itoa(i)})
	}
	return net
}

func ring(count int) *network.Network {
	net := nodes(count)
	for i := 1; i < count; i++ {
		net.Links = append(net.Links, network.Link{From: i - 1, To: i, Label: "7"})
	}
	return net
}

func networkView(kind Kind, net *network.Network) *Diagram {
	d := &Diagram{Heading: Heading{Name: string(kind), Kind: kind, Main: true}, Read: func() *network.Network { return net }}
	d.Learn()
	d.Settle()
	return d
}

func randomNetwork(t *rapid.T, kind Kind) *network.Network {
	count := rapid.IntRange(1, 30).Draw(t, "nodes")
	net := nodes(count)
	isWeighted, isMutual := rapid.Bool().Draw(t, "weighted"), kind == GraphKind && rapid.Bool().Draw(t, "mutual")
	join := func(from, to int) {
		link := network.Link{From: from, To: to}
		if isWeighted {
			link.Label = strconv.Itoa(rapid.IntRange(-9, 120).Draw(t, "weight"))
		}
		net.Links = append(net.Links, link)
		if isMutual {
			net.Links = append(net.Links, network.Link{From: to, To: from, Label: link.Label})
		}
	}
	if kind == GraphKind {
		node := rapid.IntRange(0, count-1)
		for range rapid.IntRange(count/2, 2*count).Draw(t, "edges") {
			join(node.Draw(t, "from"), node.Draw(t, "to"))
		}
		return net
	}
	for child := 1; child < count; child++ {
		join(child-rapid.IntRange(1, child).Draw(t, "parent"), child)
	}
	return net
}

// The picture's own strokes are measured, and nothing that the layout says of them.
func TestNoEdgeCrossesANodeAndNoLabelsOverlap(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom([]Kind{GraphKind, GraphKind, TreeKind, ForestKind}).Draw(t, "kind")
		picture := rapid.SampledFrom([]draw.Rect{{W: 340, H: 520}, {W: 760, H: 520}}).Draw(t, "picture")
		net := randomNetwork(t, kind)
		view := networkView(kind, net)
		view.Shape.IsGrowing = true
		c := blankCanvas(picture)
		c.paintAll([]View{view}, picture.Inset(Margin), AnyUnit)
		var discs []draw.Rect
		for _, op := range c.Ops {
			if op.Kind == draw.RectOp && op.Paint.Stroke == draw.Muted {
				discs = append(discs, op.Box())
			}
		}
		// A wide or deep tree may get a window, which then says so.
		saysSo := slices.ContainsFunc(c.Ops, func(op draw.Op) bool {
			return op.Text == partOf.With(len(discs), len(net.Nodes)).English() || op.Text == "+"+strconv.Itoa(len(net.Nodes)-len(discs))
		})
		if len(discs) == 0 || len(discs) < len(net.Nodes) && (kind == GraphKind || !saysSo) {
			t.Fatalf("%d of %d nodes are drawn", len(discs), len(net.Nodes))
		}
		checkEdges(t, c.Ops, discs)
		letterings := c.Letterings()
		for i, one := range letterings {
			for _, other := range letterings[:i] {
				if overlap(one.Box, other.Box) {
					t.Fatalf("%q at %v lies on %q at %v", one.Text, one.Box, other.Text, other.Box)
				}
			}
		}
	})
}

func checkEdges(t *rapid.T, ops []draw.Op, discs []draw.Rect) {
	for i, disc := range discs {
		for _, other := range discs[:i] {
			if math.Hypot(disc.X-other.X, disc.Y-other.Y) < disc.H {
				t.Fatalf("the nodes at %v and %v overlap", disc, other)
			}
		}
		for _, op := range ops {
			// An edge ends on a rim, and the wings of its arrowhead may touch that.
			for n := op.Numbers; op.Kind == draw.LineOp && op.Paint == linkPaint && len(n) >= 4; n = n[2:] {
				for share := 0.0; share <= 1; share += 0.02 {
					x, y := n[0]+share*(n[2]-n[0]), n[1]+share*(n[3]-n[1])
					if math.Hypot(x-disc.Centre().X, y-disc.Centre().Y) < disc.H/2-2 {
						t.Fatalf("the edge %v goes through the node at %v", op.Numbers, disc)
					}
				}
			}
		}
	}
}

func TestNodesStayPutAsAGraphGrows(t *testing.T) {
	now := ring(3)
	view := &Diagram{Heading: Heading{Name: "g", Kind: GraphKind, Main: true}, Read: func() *network.Network { return now }}
	stages := []*network.Network{ring(3), ring(5), ring(8)}
	for _, now = range stages {
		view.Learn()
	}
	view.Settle()
	places := map[string]draw.Rect{}
	for _, now = range stages {
		c := blankCanvas(draw.Rect{W: 500, H: 400})
		c.paintAll([]View{view}, c.Bounds(), AnyUnit)
		for _, lettering := range c.Letterings() {
			if before, was := places[lettering.Text]; was && lettering.Text != "7" && before != lettering.Box {
				t.Errorf("%s moves from %v to %v", lettering.Text, before, lettering.Box)
			}
			places[lettering.Text] = lettering.Box
		}
	}
	if len(places) < 8 {
		t.Errorf("only %v are drawn", places)
	}
}
