package views

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
)

var (
	linkPaint  = draw.Paint{Stroke: draw.Muted, Width: 1.4, Fade: 0.3}
	triedPaint = draw.Stroke(draw.Accent, 3)
)

// The legend's entries for edges.
var (
	TriedKey = lab.Item{Label: triedName, Picture: draw.Rule(triedPaint)}
	TakenKey = lab.Item{Label: takenName, Picture: draw.Rule(draw.Stroke(draw.Good, 3))}
)

// scene is a diagram at one step.
type scene struct {
	*Diagram
	c      *canvas
	now    *network.Network
	paper  *drawing
	places []int      // of each node, on the paper; −1 for one that the measuring run never saw
	window draw.Rect  // the part of the paper that is shown
	shift  draw.Point // from there to the picture
	faces  []face
	notes  []string
	path   []string
}

func (d *Diagram) labelOf(node *network.Node) string {
	if label, isTuple := strings.CutPrefix(node.Label, "("); isTuple {
		return strings.ReplaceAll(strings.TrimSuffix(label, ")"), ", ", ",")
	}
	return node.Label
}

func (d *Diagram) paint(c *canvas, at draw.Point, size size) {
	room := draw.Point{X: size.w, Y: size.h - titleHeight}
	s := &scene{Diagram: d, c: c, now: d.Read()}
	s.paper = d.layOut(s.now, room, size.cell.Y)
	if d.Path != nil {
		s.path = d.Path()
	}
	s.faces = make([]face, 0, len(s.now.Nodes))
	for i, node := range s.now.Nodes {
		s.places = append(s.places, s.paper.network.Find(node.Key))
		s.dress(i)
	}
	s.frame(room)
	s.shift = draw.Point{X: at.X - s.window.X, Y: at.Y + titleHeight - s.window.Y}
	hiddenLabels := s.paintLinks()
	shown := s.paintNodes()
	s.paintPointers()
	area := draw.Rect{X: at.X, Y: at.Y + titleHeight, W: room.X, H: room.Y}
	c.paintEdges(area.Inset(1.5), sides{
		left:   s.window.X > 1,
		top:    s.window.Y > 1,
		right:  s.window.X+room.X < s.paper.Size.X-1,
		bottom: s.window.Y+room.Y < s.paper.Size.Y-1,
	})
	left := cutOf(partOf, shown, len(s.now.Nodes)+s.now.LeftOut)
	if left.hidden == 0 && hiddenLabels > 0 {
		left = cut{label: hiddenWeights.With(hiddenLabels), hidden: hiddenLabels}
	}
	c.titleWith(at, size.w, d.Name, d.About, left)
	if len(s.now.Nodes) == 0 {
		node := s.paper.Node
		box := draw.Rect{X: area.Centre().X - node.X/2, Y: area.Y + d.margin(), W: node.X, H: node.Y}
		c.Rect(box, node.Y/2, draw.Paint{Stroke: draw.Stone, Width: 1, Dash: 2})
	}
}

// cellOf finds a node's cell in a container that goes by nodes.
func cellOf(container inspect.Object, key string) int {
	if container != nil && container.Shape() == inspect.Sequence {
		if index, err := strconv.Atoi(key); err == nil && index < container.Len() {
			return index
		}
	}
	return inspect.Find(container, key)
}

// dress works out how a node looks, from its own cell and from those of the tags.
func (s *scene) dress(i int) {
	node := &s.now.Nodes[i]
	f := face{paint: draw.Paint{Fill: draw.Paper, Stroke: draw.Muted, Width: 1.5}, ink: valueType(s.paper.unit), text: s.labelOf(node)}
	if node.Holder != nil {
		f.look = Look(node.Holder.Mark(node.Index))
		f.use = s.c.use(node.Holder, node.Index)
		f.step, _ = node.Holder.Wrote(node.Index)
	}
	if node.Own != nil && node.Holder == nil {
		f.use = min(s.c.useOf(node.Own), inspect.Reading)
		for field := range min(node.Own.Len(), 32) {
			step, _ := node.Own.Wrote(field)
			f.step = max(f.step, step)
			if node.Own.At(field).Kind > inspect.Null && node.Own.At(field).IsScalar() {
				f.use = max(f.use, s.c.use(node.Own, field))
			}
		}
	}
	notes := node.Note
	for _, tag := range s.Tags {
		notes = s.wear(&f, tag, node.Key, notes)
	}
	if f.look != Plain {
		f.paint = restingPaints[f.look]
		f.paint.Width = 2
	}
	s.faces = append(s.faces, f)
	s.notes = append(s.notes, notes)
}

func (s *scene) wear(f *face, tag Tag, key, notes string) string {
	container := tag.Source()
	index := cellOf(container, key)
	if index < 0 {
		return notes
	}
	value := container.At(index)
	step, isFresh := container.Wrote(index)
	f.use = max(f.use, s.c.use(container, index))
	f.step = max(f.step, step)
	f.look = max(f.look, Look(container.Mark(index)))
	isReached := container.Shape() == inspect.Set || !s.Spell.IsNothing(value)
	if tag.Numbered {
		isReached = len(s.Tags) == 1 && !isFresh && step > tag.Since && (tag.Since > 0 || value.Number == 0 || isReached)
	}
	if isReached {
		f.paint.Fill = reachedPaint.Fill
	}
	if !tag.Numbered {
		return notes
	}
	if notes != "" {
		notes += "/"
	}
	if s.c.isAsked(container, index) {
		return notes + s.Spell.InCell(value) + "→?"
	}
	return notes + s.Spell.InCell(value)
}

// frame moves the window, by half its size at a time, to the node that the step is about.
func (s *scene) frame(room draw.Point) {
	s.window = draw.Rect{W: room.X, H: room.Y}
	focus := -1
	if s.Focus != nil {
		focus = s.now.Find(s.Focus())
	}
	if len(s.path) > 0 && s.now.Find(s.path[len(s.path)-1]) >= 0 {
		focus = s.now.Find(s.path[len(s.path)-1])
	}
	for i := range s.faces {
		if s.faces[i].use > 0 && (focus < 0 || s.faces[i].use > s.faces[focus].use) {
			focus = i
		}
	}
	focus = max(focus, 0)
	if focus >= len(s.places) || s.places[focus] < 0 {
		return
	}
	page := func(centre, room, whole float64) float64 {
		return max(min(math.Floor(centre/room*2)*room/2-room/4, whole-room), 0)
	}
	centre := s.paper.Centres[s.places[focus]]
	s.window.X, s.window.Y = page(centre.X, room.X, s.paper.Size.X), page(centre.Y, room.Y, s.paper.Size.Y)
}

func (s *scene) moved(p draw.Point) draw.Point {
	return draw.Point{X: p.X + s.shift.X, Y: p.Y + s.shift.Y}
}

func (s *scene) shows(box draw.Rect) bool {
	return s.window.Inset(-4.5).Overlap(box) >= box.W*box.H-0.1
}

// paintNodes returns how many it shows.
func (s *scene) paintNodes() (shown int) {
	var waiting []string
	if s.Waiting != nil {
		waiting = s.Waiting()
	}
	alike := map[string]int{}
	for i := range s.now.Nodes {
		node := &s.now.Nodes[i]
		if s.places[i] < 0 || !s.shows(s.paper.Box(s.places[i])) {
			continue
		}
		shown++
		box := s.paper.Box(s.places[i])
		box.X, box.Y = box.X+s.shift.X, box.Y+s.shift.Y
		name := node.Key
		if s.Kind == HeapKind {
			alike[node.Label]++
			name = node.Label + " " + strconv.Itoa(alike[node.Label])
		}
		s.c.glide(s.PartName()+" node "+name, box.Centre(), box.Centre(), func() { s.paintNode(i, box, slices.Contains(waiting, node.Key)) })
		s.c.offer(box, s.faces[i].step, func() string { return strings.TrimSuffix(node.Label+": "+s.notes[i], ": ") })
		s.c.Place(box, s.PartName(), s.Shape.numberOf(node.Key))
	}
	return shown
}

func (s *scene) paintNode(i int, box draw.Rect, isWaiting bool) {
	c := s.c
	node, f := &s.now.Nodes[i], s.faces[i]
	radius := box.H / 2
	if s.Kind == ListKind {
		radius = box.H / 4
	}
	if s.Kind == HeapKind && c.isAsked(node.Holder, node.Index) {
		c.paintAsked(box, radius, "")
		return
	}
	switch {
	case len(s.path) > 0 && s.path[len(s.path)-1] == node.Key:
		c.Rect(box.Inset(-2.5), radius+2.5, cursorPaint)
	case isWaiting:
		c.Rect(box.Inset(-2.5), radius+2.5, queuedPaint)
	}
	c.paintUsed(box, radius, f.paint, f.use, &f.ink)
	if node.IsEnd {
		c.Rect(box.Inset(2.5), radius-2.5, draw.Stroke(draw.Muted, 1))
	}
	f.ink.Size *= 0.92
	if s.notes[i] == "" {
		c.value(box.Centre(), f.text, f.ink, box.W-4)
		return
	}
	f.ink.Size = min(f.ink.Size, box.H*0.36)
	note := f.ink
	note.Role = draw.Accent
	note.Font |= draw.Bold
	c.value(box.At(0.5, 0.3), f.text, f.ink, box.W*0.8)
	c.value(box.At(0.5, 0.7), s.notes[i], note, box.W*0.85)
}

// paintPointers writes each variable's name by its node, wherever there is room.
func (s *scene) paintPointers() {
	if s.Pointers == nil {
		return
	}
	paper := s.paper.Paper
	for _, pointer := range s.Pointers() {
		place := s.paper.network.Find(pointer.Key)
		if place < 0 {
			continue
		}
		name := text.Shorten(pointer.Name, 10)
		size := draw.Point{X: pointerType.Width(name) + 4, Y: pointerHeight - 2}
		centre := paper.Centres[place]
		x := max(min(centre.X, paper.Size.X-size.X/2), size.X/2)
		up, aside := (paper.Node.Y+size.Y)/2+2, (paper.Node.X+size.X)/2+3
		places := []draw.Point{{X: x, Y: centre.Y - up}, {X: centre.X + aside, Y: centre.Y}, {X: centre.X - aside, Y: centre.Y}, {X: x, Y: centre.Y + up}}
		if s.Kind == ListKind {
			places = []draw.Point{places[3], places[0], {X: x, Y: centre.Y + up + size.Y}}
		}
		at, isPlaced := paper.Take(size, places...)
		if box := (draw.Rect{X: at.X - size.X/2, Y: at.Y - size.Y/2, W: size.X, H: size.Y}); isPlaced && s.shows(box) {
			box.X, box.Y = box.X+s.shift.X, box.Y+s.shift.Y
			s.c.glide(s.PartName()+" at "+name, box.Centre(), box.Centre(), func() {
				s.c.Rect(box, 4, draw.Fill(draw.AccentSoft))
				s.c.Text(box.Centre(), name, pointerType)
			})
		}
	}
}
