package views

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/diagram"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
)

// drawing is a network laid out on paper, which may be larger than its view.
type drawing struct {
	diagram.Paper
	network *network.Network
	room    draw.Point // that it was made for, with the unit
	unit    float64
	lines   map[diagram.Edge]*line
}

// line is the way of an edge, and its label's place.
type line struct {
	path     []draw.Point
	label    draw.Point
	hasLabel bool
}

func linkLabelType(unit float64) draw.Type {
	return draw.Type{Size: min(max(unit*0.36, 9), 13), Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
}

// layOut keeps the few layouts that do not depend on the step.
func (d *Diagram) layOut(now *network.Network, room draw.Point, unit float64) *drawing {
	const mostKept = 4
	if d.Shape.arrangement(d.Kind) == rehung || d.Kind == ListKind && d.Shape.IsTwoWay {
		return d.draw(now, room, unit)
	}
	for _, kept := range d.sheets {
		if kept.room == room && kept.unit == unit {
			return kept
		}
	}
	made := d.draw(&d.Shape.Whole, room, unit)
	d.sheets = append(d.sheets[max(len(d.sheets)-mostKept, 0):], made)
	return made
}

func (d *Diagram) draw(net *network.Network, room draw.Point, unit float64) *drawing {
	s := &d.Shape
	natural := d.natural(unit, room.X)
	out := &drawing{network: net, room: room, unit: unit, lines: map[diagram.Edge]*line{}}
	out.Node = d.nodeSize(unit)
	out.Size = draw.Point{X: max(room.X, natural.X), Y: max(room.Y, natural.Y)}
	edges := d.edgesOf(net)
	var forest network.Forest
	switch s.arrangement(d.Kind) {
	case spread:
		if s.spread == nil {
			s.spread = diagram.Spread(len(net.Nodes), edges)
		}
		if natural.Y > room.Y+1 {
			side := math.Sqrt(1.3 * natural.X * natural.Y)
			out.Size = draw.Point{X: max(room.X, side), Y: max(room.Y, side*side/max(room.X, side))}
		} else {
			out.Size = room
		}
		inset := draw.Point{X: 2, Y: d.margin()}
		out.Centres = diagram.Fit(s.spread, edges, draw.Point{X: out.Size.X - 2*inset.X, Y: out.Size.Y - inset.Y - 2}, out.Node)
		for i := range out.Centres {
			out.Centres[i].X += inset.X
			out.Centres[i].Y += inset.Y
		}
	case inRow:
		d.placeRow(out)
	default:
		forest = net.Hang(s.IsMutual)
		d.placeTree(out, forest)
	}
	out.route(edges, forest, s)
	return out
}

// edgesOf lists each once. One with no direction goes from its lower end.
func (d *Diagram) edgesOf(net *network.Network) (edges []diagram.Edge) {
	isListed := map[diagram.Edge]bool{}
	for _, link := range net.Links {
		if edge := d.Shape.edge(link.From, link.To); !isListed[edge] {
			isListed[edge] = true
			edges = append(edges, edge)
		}
	}
	return edges
}

func (s *Shape) edge(from, to int) diagram.Edge {
	if from > to && s.hasNoDirection(from, to) {
		from, to = to, from
	}
	return diagram.Edge{From: from, To: to}
}

func (s *Shape) hasNoDirection(from, to int) bool {
	there, back := s.links[diagram.Edge{From: from, To: to}], s.links[diagram.Edge{From: to, To: from}]
	return s.IsMutual || s.IsMixed && there > 0 && back > 0 && s.Whole.Links[there-1].Label == s.Whole.Links[back-1].Label
}

// forwards is the order of a list whose nodes also refer back. Such a list is kept for moving its nodes about, so they move in the picture too.
func forwards(list *network.Network) []int {
	ahead := *list
	ahead.Links = slices.DeleteFunc(slices.Clone(list.Links), func(link network.Link) bool { return link.IsBack })
	return ahead.Hang(false).Order
}

// placeRow winds a long list back and forth, so that each link stays short.
func (d *Diagram) placeRow(out *drawing) {
	pitch := d.pitch(out.unit)
	order := d.Shape.order
	if out.network != &d.Shape.Whole {
		order = forwards(out.network)
	}
	columns := count(out.room.X-out.Node.X+pitch.X, pitch.X, max(len(d.Shape.order), 1))
	out.Centres = make([]draw.Point, len(order))
	for i, node := range order {
		row, column := i/columns, i%columns
		if row%2 == 1 {
			column = columns - 1 - column
		}
		out.Centres[node] = draw.Point{X: float64(column)*pitch.X + out.Node.X/2, Y: float64(row)*pitch.Y + pointerHeight + 2 + out.Node.Y/2}
	}
}

func (d *Diagram) placeTree(out *drawing, forest network.Forest) {
	s := &d.Shape
	points, extent := tidy(forest)
	whole := draw.Point{X: max(s.extent.X, extent.X, 1), Y: max(s.extent.Y, extent.Y, 2)}
	least := d.pitch(out.unit)
	top := d.margin() + out.Node.Y/2
	pitch := draw.Point{X: max(out.Size.X/whole.X, least.X), Y: max((out.Size.Y-top-out.Node.Y/2-1)/(whole.Y-1), least.Y)}
	out.Size = draw.Point{X: pitch.X * whole.X, Y: max(out.Size.Y, top+pitch.Y*(extent.Y-1)+out.Node.Y/2)}
	for i, p := range points {
		points[i] = draw.Point{X: (p.X + (whole.X-extent.X)/2) * pitch.X, Y: top + p.Y*pitch.Y}
	}
	out.Centres = points
}

func (out *drawing) route(edges []diagram.Edge, forest network.Forest, s *Shape) {
	labels := map[diagram.Edge]string{}
	for _, link := range out.network.Links {
		labels[s.edge(link.From, link.To)] = link.Label
	}
	paths := make([][]draw.Point, len(edges))
	for i, edge := range edges {
		back := diagram.Edge{From: edge.To, To: edge.From}
		_, isPaired := labels[back]
		switch {
		case forest.Parents != nil && forest.Parents[edge.To] == edge.From:
			paths[i] = out.Drop(edge)
		case forest.Parents != nil && forest.Parents[edge.From] == edge.To && !isPaired:
			paths[i] = out.Drop(back)
			slices.Reverse(paths[i])
		default:
			paths[i] = out.Route(edge, isPaired && (s.spread != nil || forest.Parents != nil || s.IsTwoWay))
		}
	}
	ink := linkLabelType(out.unit)
	for i, edge := range edges {
		way := &line{path: paths[i]}
		if label := labels[edge]; label != "" {
			way.label, way.hasLabel = out.TakeAlong(draw.Point{X: ink.Width(text.Shorten(label, 6)) + 3, Y: ink.Size + 1}, i, paths)
		}
		out.lines[edge] = way
	}
}
