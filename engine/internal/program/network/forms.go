package network

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Form is a way to keep a network.
type Form uint8

// The forms.
const (
	Lists      Form = iota + 1 // for each node, its neighbours: graph[u] = [(v, w), …]
	Matrix                     // graph[u][v] = w
	Edges                      // [(u, v, w), …]
	Parents                    // parent[v] = u
	Successors                 // next[u] = v
	Positions                  // the children of i are 2i and 2i + 1, as in a heap
	Children                   // left[u] and right[u]
	Nested                     // maps within maps, as in a trie
	Linked                     // records that refer to each other
)

// None is the place, in an entry, of something that it lacks.
const None = -1

// Plan says how to read one.
type Plan struct {
	Form             Form
	From, To, Weight int    // their places in an entry
	First, End       int    // the indexes that are nodes even with no link. A lower one stands for no node
	HasSides         bool   // a node's two entries are its left child and its right
	IsTwoWay         bool   // an edge of a list of Edges has no direction
	Used             []bool // the Positions that are nodes; nil for all
	Class, Back      string // of Linked records: their type, and the field that only leads back
}

// reading is one network being read.
type reading struct {
	*Network
	Plan
	source inspect.Object
	spell  func(inspect.Value) string
}

// Read reads any form but Linked. Children takes a second array. Spell writes the values, and "∞" is no edge of a matrix.
func (p Plan) Read(source, second inspect.Object, spell func(inspect.Value) string) *Network {
	r := reading{Network: &Network{}, Plan: p, source: source, spell: spell}
	if source == nil {
		return r.Network
	}
	switch p.Form {
	case Positions:
		r.readPositions()
	case Nested:
		r.walk([]inspect.Object{source})
	case Edges:
		r.readEdges()
	default:
		r.readRows(second)
	}
	if p.Weight != None && (p.Form == Lists || p.Form == Edges) {
		r.joinLabels(p.IsTwoWay)
	}
	return r.Network
}

// mostRows bounds the search for those in use.
const mostRows = 5000

func (r *reading) readRows(second inspect.Object) {
	rows := min(r.source.Len(), mostRows)
	if _, isLive := r.source.(inspect.Live); isLive && r.End > 0 && r.Form != Lists {
		rows = min(rows, r.End) // the rest of an array that was made for the largest input
	}
	room := min(max(r.End, 0), rows, MostNodes)
	r.Nodes, r.Links, r.byKey = make([]Node, 0, room), make([]Link, 0, 2*room), make(map[string]int, room)
	for i := range rows {
		if r.source.Shape() != inspect.Sequence || i >= r.First && i < r.End {
			r.nodeAt(i)
		}
	}
	for i := range rows {
		switch r.Form {
		case Parents:
			r.readParent(i)
		case Successors:
			r.readChild(i, r.source, 0)
		case Children:
			r.readChild(i, r.source, Left)
			r.readChild(i, second, Right)
		default:
			r.readRow(i)
		}
	}
}

func (r *reading) nodeAt(index int) int {
	key := strconv.Itoa(index)
	if r.source.Shape() != inspect.Sequence {
		key = KeyOf(r.source.Key(index))
	}
	if at := r.Find(key); at >= 0 {
		return at
	}
	node := Node{Key: key, Label: strings.TrimSpace(key), Holder: r.source, Index: index}
	if r.Form == Lists || r.Form == Matrix {
		node.Own = inspect.Open(r.source, index)
	}
	if r.source.Shape() != inspect.Sequence && r.source.Key(index).Kind == inspect.Reference {
		node.Label = inspect.Label(r.source.Key(index).Object)
	}
	return r.Add(node)
}

// named finds or adds the node that a value names. It gives −1 for one that stands for no node.
func (r *reading) named(value inspect.Value) int {
	isIndex := value.Kind == inspect.Integer && r.source.Shape() == inspect.Sequence && r.Form != Edges
	switch {
	case isIndex && (value.Number < r.First || value.Number >= r.source.Len()):
		return -1
	case isIndex:
		return r.nodeAt(value.Number)
	}
	key := KeyOf(value)
	if at := r.Find(key); at >= 0 {
		return at
	}
	if value.Kind <= inspect.Bool || key == "." || key == "" || key == "-1" || key == "0" && r.First > 0 {
		return -1
	}
	return r.Add(Node{Key: key, Label: key})
}

func (r *reading) readParent(i int) {
	value := r.source.At(i)
	if value.Kind == inspect.Integer && r.source.Shape() == inspect.Sequence && (value.Number == i || i < r.First) {
		return
	}
	if parent := r.named(value); parent >= 0 && parent != r.nodeAt(i) {
		r.join(Link{From: parent, To: r.nodeAt(i), Holder: r.source, Index: i})
	}
}

func (r *reading) readChild(i int, children inspect.Object, side Side) {
	if i >= inspect.Length(children) {
		return
	}
	if child := r.named(children.At(i)); child >= 0 && (i >= r.First || r.source.Shape() != inspect.Sequence) {
		r.join(Link{From: r.nodeAt(i), To: child, Side: side, Holder: children, Index: i})
	}
}

func (r *reading) readRow(i int) {
	row := inspect.Open(r.source, i)
	entries := min(inspect.Length(row), MostNodes)
	for j := range entries {
		link := Link{Holder: row, Index: j}
		value := row.At(j)
		switch {
		case r.Form == Matrix:
			link.Label = value.Brief(r.spell)
			if i == j || link.Label == "∞" || value.Kind != inspect.Real && value.Number <= 0 && r.isNoEdge(value) {
				continue
			}
			value = inspect.Int(j)
		case row.Shape() == inspect.Map:
			link.Label = value.Brief(r.spell)
			value = row.Key(j)
		case !value.IsScalar() && r.To != None && value.Object.Len() > r.To:
			link.Own = inspect.Open(row, j)
			link.Label = r.weightIn(link.Own)
			value = link.Own.At(r.To)
		}
		if link.To = r.named(value); link.To < 0 {
			continue
		}
		link.From = r.nodeAt(i)
		if row.Shape() != inspect.Record || link.To != link.From {
			r.join(r.sided(link, entries))
		}
	}
}

func (r *reading) isNoEdge(value inspect.Value) bool { return value.Number == 0 || value.Number == -1 }

func (r *reading) sided(link Link, entries int) Link {
	switch {
	case link.Label == "left" || r.HasSides && link.Index == entries-2:
		link.Side = Left
	case link.Label == "right" || r.HasSides && link.Index == entries-1:
		link.Side = Right
	}
	if link.Side != 0 || r.Form == Matrix && r.Weight == None {
		link.Label = ""
	}
	return link
}

func (r *reading) weightIn(entry inspect.Object) string {
	if r.Weight == None || r.Weight >= entry.Len() {
		return ""
	}
	return entry.At(r.Weight).Brief(r.spell)
}

func (r *reading) readEdges() {
	for i := r.First; i < r.End; i++ {
		r.named(inspect.Int(i))
	}
	for i := range min(r.source.Len(), mostLinks) {
		entry := inspect.Open(r.source, i)
		if inspect.Length(entry) > max(r.From, r.To) {
			from := r.named(entry.At(r.From))
			r.join(Link{From: from, To: r.named(entry.At(r.To)), Label: r.weightIn(entry), Holder: r.source, Index: i, Own: entry})
		}
	}
}

// readPositions takes First for the root's index, and End for the end of those in use.
func (r *reading) readPositions() {
	end := min(r.source.Len(), r.End)
	r.LeftOut = max(end-r.First-MostNodes, 0)
	for i := r.First; i < end-r.LeftOut; i++ {
		if r.Used != nil && (i >= len(r.Used) || !r.Used[i]) {
			continue
		}
		at := r.Add(Node{Key: strconv.Itoa(i), Label: r.source.At(i).Brief(r.spell), Holder: r.source, Index: i})
		if place := i - r.First; place > 0 {
			r.join(Link{From: r.Find(strconv.Itoa((place-1)/2 + r.First)), To: at, Side: Side(1 - place%2*2)})
		}
	}
}
