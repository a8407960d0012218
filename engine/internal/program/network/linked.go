package network

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// ReadLinked reads the records that a program can reach from its variables. With none, it reads those of
// a function that has ended.
func (p Plan) ReadLinked(memory inspect.Memory, function string) *Network {
	r := reading{Network: &Network{}, Plan: p}
	found := r.gather(memory.Frames())
	if ended := memory.Ended(function); found == nil && ended != nil {
		found = r.gather([]inspect.Object{ended})
	}
	r.walk(found)
	return r.Network
}

func (r *reading) isNode(value inspect.Value) bool {
	if value.Kind != inspect.Reference {
		return false
	}
	if r.Form == Nested {
		return value.Object.Shape() == inspect.Map
	}
	return value.Object.Shape() == inspect.Record && value.Object.Type() == r.Class
}

// gather finds the nodes that lie in some frames, or a few levels under them.
func (r *reading) gather(holders []inspect.Object) (found []inspect.Object) {
	const levels = 4
	looks := 20 * MostNodes
	for range levels {
		var deeper []inspect.Object
		for _, holder := range holders {
			for i := 0; i < min(holder.Len(), MostNodes) && looks > 0; i++ {
				looks--
				if value := holder.At(i); r.isNode(value) {
					found = append(found, value.Object)
				} else if !value.IsScalar() {
					deeper = append(deeper, value.Object)
				}
			}
		}
		holders = deeper
	}
	return found
}

func (r *reading) nodeOf(o inspect.Object) int {
	node := Node{Key: KeyOf(inspect.Value{Kind: inspect.Reference, Object: o}), Own: o}
	if at := r.Find(node.Key); at >= 0 {
		return at
	}
	if o.Shape() == inspect.Record {
		node.Label = inspect.Label(o)
	}
	return r.Add(node)
}

func (r *reading) walk(starts []inspect.Object) {
	walked := 0
	for _, start := range starts {
		r.nodeOf(start)
		for ; walked < len(r.Nodes); walked++ {
			if r.Form == Nested {
				r.readKeyed(walked, r.Nodes[walked].Own)
			} else {
				r.readFields(walked)
			}
		}
	}
}

func (r *reading) readFields(at int) {
	record := r.Nodes[at].Own
	side := Left
	hasLabel := false
	for i := range record.Len() {
		value := record.At(i)
		name := record.Key(i).String()
		switch {
		case name == r.Back && r.HasSides:
		case r.isNode(value):
			r.join(Link{From: at, To: r.nodeOf(value.Object), Side: r.sideOf(name, side), IsBack: name == r.Back, Holder: record, Index: i})
			side = Right
		case value.Kind == inspect.Null && (hasLabel || r.Nodes[at].Label == ""):
			side = Right
		case value.Kind == inspect.Reference:
			r.readKeyed(at, value.Object)
		case value.Kind == inspect.Bool:
			r.Nodes[at].IsEnd = r.Nodes[at].IsEnd || value.Number == 1
		case value.Kind == inspect.Null:
		case hasLabel && r.Nodes[at].Note == "":
			r.Nodes[at].Note = value.String()
		default:
			hasLabel = true
		}
	}
}

// sideOf goes by a field's name where that tells, and else by its place.
func (r *reading) sideOf(field string, byPlace Side) Side {
	switch first := strings.ToLower(strings.TrimLeft(field, "_") + " ")[0]; {
	case !r.HasSides:
		return 0
	case first == 'l':
		return Left
	case first == 'r':
		return Right
	}
	return byPlace
}

// readKeyed reads a node's children from a container. In a trie, a child goes by the key that leads to it.
func (r *reading) readKeyed(at int, children inspect.Object) {
	const letters = 26
	for i := range min(children.Len(), MostNodes) {
		value := children.At(i)
		if !r.isNode(value) {
			r.Nodes[at].IsEnd = r.Nodes[at].IsEnd || r.Form == Nested
			continue
		}
		child := r.nodeOf(value.Object)
		r.join(Link{From: at, To: child, Holder: children, Index: i})
		if child < 0 {
			continue
		}
		node := &r.Nodes[child]
		switch own := node.Label; {
		case children.Shape() == inspect.Map:
			node.Label = children.Key(i).String()
			if own != "" && own != node.Label {
				node.Note = own
			}
		case own == "" && children.Len() == letters:
			node.Label = string(rune('a' + i))
		case own == "":
			node.Label = strconv.Itoa(i)
		}
	}
}
