package watch

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// nodeList is the nodes of the list or hash table that was last looked at, as far as they have been needed.
type nodeList struct {
	view  *vm.View
	head  uint64
	stamp int64
	nodes []uint64
}

const deepestTree = 256

func (v view) countUnder(node uint64) int {
	count, _ := v.Number(node+treeCount, 4)
	return int(min(count, uint64(v.MostBlocks())))
}

func (o *object) nodeAt(index int) uint64 {
	v := o.view
	node := v.Word(o.address)
	if o.form != ordered {
		nodes := o.nodesUpTo(index)
		if index < 0 || index >= len(nodes) {
			return 0
		}
		return nodes[index]
	}
	node = v.Word(node + treeLeft)
	for range deepestTree {
		before := v.countUnder(v.Word(node + treeLeft))
		switch {
		case index == before || node == 0:
			return node
		case index < before:
			node = v.Word(node + treeLeft)
		default:
			node, index = v.Word(node+treeRight), index-before-1
		}
	}
	return 0
}

func (o *object) nodesUpTo(index int) []uint64 {
	r, head := o.view.run, o.view.Word(o.address)
	known := &r.nodes
	if stamp := r.watcher.stamp(); known.view != o.view.View || known.head != head || known.stamp != stamp {
		*known = nodeList{o.view.View, head, stamp, known.nodes[:0]}
	}
	for count := min(index+1, o.Len()); len(known.nodes) < count; {
		last := head
		if len(known.nodes) > 0 {
			last = known.nodes[len(known.nodes)-1]
		}
		known.nodes = append(known.nodes, o.view.Word(last))
	}
	return known.nodes
}

// rankOf is a node's index. That of the head is the length.
func (o *object) rankOf(node uint64) int {
	const mostWalked = 300 // by a survey, which would else take the square of a long list's length
	v := o.view
	if o.form != ordered {
		last := o.Len() - 1
		if o.form == list && v.Word(node) == v.Word(o.address) {
			return last
		}
		if v.run.watcher.isSurveying() {
			last = min(last, mostWalked)
		}
		if index := slices.Index(o.nodesUpTo(last), node); index >= 0 {
			return index
		}
		return min(last+1, o.Len())
	}
	rank := v.countUnder(v.Word(node + treeLeft))
	for range deepestTree {
		parent := v.Word(node + treeParent)
		if parent != 0 && v.Word(parent+treeRight) == node {
			rank += v.countUnder(v.Word(parent+treeLeft)) + 1
		}
		if node = parent; node == 0 {
			break
		}
	}
	return rank
}
