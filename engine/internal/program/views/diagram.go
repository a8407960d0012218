package views

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/diagram"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
)

// Diagram is the view of a network: a graph, a tree, a forest, a list or a heap.
type Diagram struct {
	Heading
	Read         func() *network.Network
	Spell        Spelling
	Shape        Shape
	Widest       int  // characters in its longest label
	Shares       bool // it leaves room for another beside it, in a wide picture
	IsUndirected bool // even where the program keeps each edge only once

	Focus    func() string // the key of the node that its window follows, when a step touches none
	Pointers func() []Pointer
	Waiting  func() []string                             // the keys of those in a queue
	Path     func() []string                             // of those whose calls are open, and last of the current one
	Link     func(*network.Link) (isTried, isTaken bool) // beyond the step that touches it
	Tags     []Tag

	sheets []*drawing // the latest layouts of the whole
}

// Tag is a container whose values are drawn on the nodes.
type Tag struct {
	Source   func() inspect.Object
	Since    int  // the step after which a value that is written is one that the program has found
	Numbered bool // its values are written; else they only say which nodes the program has reached
}

// arrangement is how nodes get their places.
type arrangement uint8

const (
	spread arrangement = iota // by their distances, once for the whole run
	hung                      // as a tree, once for the whole run
	rehung                    // as the tree is at each step
	inRow                     // one after another
)

func (d *Diagram) things() []lab.Kind {
	kind := lab.Counted(d.PartName(), max(d.Shape.lastNumber+1, 1))
	kind.Subscripts = true
	return []lab.Kind{kind}
}

func (d *Diagram) isTouched(c *canvas) bool {
	return slices.ContainsFunc(d.Read().Nodes, func(n network.Node) bool { return c.useOf(n.Holder) != 0 || c.useOf(n.Own) != 0 })
}

func (d *Diagram) hasNotes() bool {
	return d.Shape.hasNotes || slices.ContainsFunc(d.Tags, func(tag Tag) bool { return tag.Numbered })
}

// nodeSize is a circle's, or that of a box with round ends for a long label.
func (d *Diagram) nodeSize(unit float64) draw.Point {
	height := unit
	if d.hasNotes() {
		height = math.Floor(max(unit*1.15, 28))
	}
	return draw.Point{X: max(height, textWidth(unit*0.92, min(d.Widest, 12))+1), Y: height}
}

// pitch is the least distance from one node to the next, across and down.
func (d *Diagram) pitch(unit float64) draw.Point {
	node := d.nodeSize(unit)
	down := max(node.Y*0.45, 9)
	if d.Pointers != nil || d.Shape.hasLabels {
		down = max(down, pointerHeight+3)
	}
	if d.Shape.arrangement(d.Kind) == inRow {
		return draw.Point{X: max(node.X*1.5, node.X+node.Y*0.85), Y: node.Y + 3*pointerHeight}
	}
	return draw.Point{X: node.X + max(unit/5, 4), Y: node.Y + down}
}

// margin is the room above the nodes, for a pointer's name.
func (d *Diagram) margin() float64 {
	if d.Pointers == nil {
		return 2
	}
	return pointerHeight + 1
}

const smallestNode = 18

// natural is the room that the whole needs at a unit. Only a list and a graph adapt to the width.
func (d *Diagram) natural(unit, width float64) draw.Point {
	node, pitch := d.nodeSize(unit), d.pitch(unit)
	nodes := float64(max(len(d.Shape.Whole.Nodes), 1))
	switch d.Shape.arrangement(d.Kind) {
	case spread:
		area := nodes * node.X * node.Y / 4 * diagram.Room * 1.25
		across := max(min(width, math.Sqrt(area*1.9)+node.X), 2.5*node.X)
		return draw.Point{X: across, Y: max(area/across+node.Y/2, min(nodes-1, 2)*1.4*node.Y+node.Y)}
	case inRow:
		columns := float64(count(width-node.X+pitch.X, pitch.X, int(nodes)))
		return draw.Point{X: (columns-1)*pitch.X + node.X, Y: math.Ceil(nodes/columns) * pitch.Y}
	}
	return draw.Point{X: max(d.Shape.extent.X, 1) * pitch.X, Y: max(d.Shape.extent.Y-1, 0)*pitch.Y + node.Y + d.margin()}
}

// measure gives the unit as the height of a cell.
func (d *Diagram) measure(f fit, width float64) size {
	const widePicture, largestUnit = 480, 42
	if d.Shares && width >= widePicture {
		width = math.Floor(width * 0.6)
	}
	tallest := float64(f.lines)*f.unit + d.margin()
	unit := min(f.unit, largestUnit)
	if !d.Main {
		unit = min(unit, 30)
	}
	natural := d.natural(unit, width)
	for unit > smallestNode && (natural.X > width || natural.Y > tallest) {
		unit = max(unit-2, smallestNode)
		natural = d.natural(unit, width)
	}
	s := size{w: min(natural.X, width), h: min(natural.Y, tallest), cell: draw.Point{Y: unit}, cropped: natural.Y > tallest}
	if natural.X > width || natural.Y > tallest {
		s.cell.Y = max(min(f.unit, 24), unit) // a window may as well be legible
	}
	switch arrangement := d.Shape.arrangement(d.Kind); {
	case !d.Main:
		s.narrowest = max(d.natural(22, 0).X, 90)
	case arrangement == spread:
		s.h += min(f.extra, max(s.h*0.9, natural.Y-s.h))
		s.w = min(width, max(s.w, s.h*1.7))
	case arrangement != inRow:
		s.h += min(f.extra, max((d.Shape.extent.Y-1)*unit*0.7, natural.Y-s.h))
		s.w = min(width, s.w*1.7)
	}
	s.w, s.h = min(math.Ceil(max(s.w, d.titleWidth(width))), width), math.Ceil(s.h)+titleHeight
	return s
}
