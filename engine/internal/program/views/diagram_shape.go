package views

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/diagram"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
)

// Shape is what a network has been over a whole run. Its nodes' places come from that, so they stay put.
type Shape struct {
	Whole    network.Network // every node and link that it has had
	IsMutual bool            // its edges have no direction

	links      map[diagram.Edge]int // their places in the Whole, from 1
	parents    map[int]int
	isRehung   bool // some node has had two parents
	mostLinks  int
	extent     draw.Point // of its widest and its deepest tree, in nodes
	order      []int      // of its nodes, in a row
	isChained  map[int]bool
	lastNumber int // that an author can mark a node by
	hasNotes   bool
	hasLabels  bool
	spread     []draw.Point
	IsMixed    bool // two links that mirror each other are one edge with no direction, even if others have one
	IsTwoWay   bool // a list whose nodes also refer back
	IsGrowing  bool // a forest that the program's work changes
}

func (s *Shape) arrangement(kind Kind) arrangement {
	switch {
	case kind == GraphKind:
		return spread
	case kind == ListKind:
		return inRow
	case s.isRehung || kind == ForestKind && s.IsGrowing:
		return rehung
	}
	return hung
}

// Learn adds the network as it is now to the diagram's Shape, and returns the work that took.
func (d *Diagram) Learn() int {
	now := d.Read()
	s := &d.Shape
	if s.links == nil {
		s.links = map[diagram.Edge]int{}
		s.parents = map[int]int{}
		s.isChained = map[int]bool{}
	}
	places := make([]int, len(now.Nodes))
	for i, node := range now.Nodes {
		places[i] = s.Whole.Add(network.Node{Key: node.Key})
		s.lastNumber = max(s.lastNumber, s.numberOf(node.Key))
		s.hasNotes = s.hasNotes || node.Note != ""
		d.Widest = max(d.Widest, text.Columns(d.labelOf(&node)), text.Columns(node.Note))
	}
	if len(now.Links) >= s.mostLinks {
		s.mostLinks = len(now.Links)
		s.IsMutual = d.IsUndirected || d.Kind != ListKind && now.IsMutual()
	}
	for _, link := range now.Links {
		link.From, link.To = places[link.From], places[link.To]
		s.addLink(link)
	}
	if d.Kind != GraphKind {
		s.learnTree(now, places, d.Kind)
	}
	return len(now.Nodes) + len(now.Links) + 10
}

func (s *Shape) addLink(link network.Link) {
	edge := diagram.Edge{From: link.From, To: link.To}
	if link.From < 0 || link.To < 0 {
		return
	}
	if s.links[edge] == 0 {
		s.Whole.Links = append(s.Whole.Links, network.Link{From: link.From, To: link.To, Side: link.Side})
		s.links[edge] = len(s.Whole.Links)
	}
	known := &s.Whole.Links[s.links[edge]-1]
	if len(link.Label) > len(known.Label) {
		known.Label = link.Label
		s.hasLabels = true
	}
	parent, hasParent := s.parents[link.To]
	s.isRehung = s.isRehung || !s.IsMutual && (hasParent && parent != link.From || known.Side != link.Side)
	s.parents[link.To] = link.From
}

func (s *Shape) learnTree(now *network.Network, places []int, kind Kind) {
	forest := now.Hang(s.IsMutual)
	if kind == ListKind {
		for _, node := range forest.Order {
			if parent := forest.Parents[node]; parent >= 0 {
				s.chain(places[parent], places[node])
			}
		}
		return
	}
	_, extent := tidy(forest)
	if !s.IsMutual || now.IsMutual() {
		s.extent = draw.Point{X: max(s.extent.X, extent.X), Y: max(s.extent.Y, extent.Y)}
	}
}

// chain gives a node of a list its place when it is first linked: next to the one that it is linked with.
func (s *Shape) chain(from, to int) {
	switch {
	case !s.isChained[from] && !s.isChained[to]:
		s.order = append(s.order, from, to)
	case !s.isChained[to]:
		s.order = slices.Insert(s.order, slices.Index(s.order, from)+1, to)
	case !s.isChained[from]:
		s.order = slices.Insert(s.order, slices.Index(s.order, to), from)
	}
	s.isChained[from] = true
	s.isChained[to] = true
}

// Settle ends the learning.
func (d *Diagram) Settle() {
	s := &d.Shape
	for node := range s.Whole.Nodes {
		if !slices.Contains(s.order, node) {
			s.order = append(s.order, node)
		}
	}
	s.order = slices.DeleteFunc(s.order, func(node int) bool { return node < 0 })
	if d.Kind == TreeKind && s.IsMutual {
		s.isRehung = false // half an edge, on its way in, is no change of parent
	}
	if s.arrangement(d.Kind) == hung {
		_, s.extent = tidy(s.Whole.Hang(s.IsMutual))
	}
}

// numberOf is what an author marks a node by: its own number, or else its place among them.
func (s *Shape) numberOf(key string) int {
	if number, err := strconv.Atoi(key); err == nil && number >= 0 {
		return number
	}
	return s.Whole.Find(key)
}

// tidy places a forest's nodes, each 1 wide.
func tidy(forest network.Forest) (points []draw.Point, extent draw.Point) {
	rank := make([]int, len(forest.Order))
	branches := make([]diagram.Branch, len(forest.Order))
	for i, node := range forest.Order {
		rank[node] = i
		branches[i] = diagram.Branch{Parent: -1, Side: int(forest.Sides[node]), Width: 1}
		if parent := forest.Parents[node]; parent >= 0 {
			branches[i].Parent = rank[parent]
		}
	}
	ranked, extent := diagram.Tidy(branches)
	points = make([]draw.Point, len(ranked))
	for node := range points {
		points[node] = ranked[rank[node]]
	}
	return points, extent
}
