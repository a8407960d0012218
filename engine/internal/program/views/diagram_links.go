package views

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/diagram"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
)

// stroke is an edge at one step. One with no direction, or one that is there twice, stands for several links.
type stroke struct {
	edge  diagram.Edge
	link  *network.Link
	use   inspect.Use
	look  Look
	label string
}

func (s *scene) strokes() (all []*stroke) {
	byEdge := make(map[diagram.Edge]*stroke, len(s.now.Links))
	for i := range s.now.Links {
		link := &s.now.Links[i]
		edge := s.Shape.edge(s.places[link.From], s.places[link.To])
		k := byEdge[edge]
		if k == nil {
			k = &stroke{edge: edge, link: link, label: link.Label}
			byEdge[edge] = k
			all = append(all, k)
		}
		if link.Holder == nil {
			continue
		}
		k.look = max(k.look, Look(link.Holder.Mark(link.Index)))
		use := max(s.c.use(link.Holder, link.Index), s.c.useOf(link.Own))
		if s.Link != nil {
			isTried, isTaken := s.Link(link)
			if isTaken {
				k.look = Good
			} else if isTried {
				use = max(use, inspect.Reading)
			}
		}
		if use > k.use {
			k.use = use
			k.label = link.Label
		}
	}
	for i := 1; i < len(s.path); i++ {
		if k := byEdge[s.Shape.edge(s.paper.network.Find(s.path[i-1]), s.paper.network.Find(s.path[i]))]; k != nil && k.look == Plain {
			k.look = Noted
		}
	}
	return all
}

// paintLinks returns how many labels found no room.
func (s *scene) paintLinks() (hidden int) {
	strokes := s.strokes()
	for _, isLit := range [...]bool{false, true} { // those that the step is about lie on top
		for _, k := range strokes {
			if way := s.paper.lines[k.edge]; way != nil && isLit == (k.use > 0 || k.look != Plain) && s.hasRoomFor(k) {
				s.paintLink(k, way)
			}
		}
	}
	ink := linkLabelType(s.paper.unit)
	for _, k := range strokes {
		way := s.paper.lines[k.edge]
		if way == nil || k.label == "" || !s.hasRoomFor(k) {
			continue
		}
		if !way.hasLabel {
			hidden++
			continue
		}
		own := ink
		if k.use > 0 {
			own.Role = draw.Accent
			own.Font |= draw.Bold
		}
		label := text.Shorten(k.label, 6)
		box := draw.Rect{X: way.label.X - ink.Width(label)/2 - 1.5, Y: way.label.Y - ink.Size/2, W: ink.Width(label) + 3, H: ink.Size}
		if s.shows(box) {
			box.X, box.Y = box.X+s.shift.X, box.Y+s.shift.Y
			s.c.Rect(box, 3, draw.Fill(draw.Paper))
			s.c.Text(box.Centre(), label, own)
		}
	}
	return hidden
}

// hasRoomFor leaves out the edges that would make a thicket of a window on a large graph: those that leave it, unless they are in use.
func (s *scene) hasRoomFor(k *stroke) bool {
	from, to := s.shows(s.paper.Box(k.edge.From)), s.shows(s.paper.Box(k.edge.To))
	isCurrent := func(node int) bool { return len(s.path) > 0 && s.paper.network.Find(s.path[len(s.path)-1]) == node }
	mayLeave := s.Kind != GraphKind || k.use > 0 || k.look != Plain || isCurrent(k.edge.From) || s.Shape.IsMutual && isCurrent(k.edge.To)
	return from && to || (from || to) && mayLeave
}

func (s *scene) paintLink(k *stroke, way *line) {
	paint := linkPaint
	switch {
	case k.use >= inspect.Filling:
		paint = draw.Stroke(draw.Warm, 3)
	case k.use == inspect.Reading:
		paint = triedPaint
	case k.look == Noted:
		paint = draw.Stroke(draw.Accent, 2)
	case k.look != Plain:
		paint = draw.Stroke(restingPaints[k.look].Stroke, 3)
	}
	if k.link.IsBack {
		paint.Dash = 3
	}
	path := slices.Clone(way.path)
	if s.Kind == ForestKind {
		slices.Reverse(path) // a child points to its parent
	}
	tip := path[len(path)-1]
	hasHead := !s.Shape.hasNoDirection(k.edge.From, k.edge.To) && s.Kind != TreeKind && s.Kind != HeapKind && s.window.Inset(-5).Contains(tip)
	stretches := diagram.Clip(path, s.window.Inset(-2.5))
	for i, stretch := range stretches {
		for j := range stretch {
			stretch[j] = s.moved(stretch[j])
		}
		name := ""
		if len(stretches) == 1 && k.link.Holder != nil && s.Kind != GraphKind {
			// It goes by the cell that holds it, so that it swings when that is changed.
			name = words.Fill("{0} {1} {2}", s.PartName(), k.link.Holder.ID().Block, k.link.Index)
		}
		s.c.glide(name, stretch[0], stretch[len(stretch)-1], func() {
			if hasHead && i == len(stretches)-1 {
				s.c.Arrow(paint, min(s.paper.unit/5, 7)+paint.Width/2, stretch...)
			} else {
				s.c.Line(paint, stretch...)
			}
		})
	}
}
