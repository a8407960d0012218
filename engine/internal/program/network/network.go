// Package network reads nodes and links out of the many forms in which programs keep a graph, a tree
// or a list. It knows nothing of where they are drawn, or of how the form was recognised.
package network

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// The most that is read of one network.
const (
	MostNodes = 500
	mostLinks = 4000
)

// Node is one, and where the program keeps it.
type Node struct {
	Key, Label string
	Note       string         // a second value of its own
	Holder     inspect.Object // with Index, its cell, if it has one
	Index      int
	Own        inspect.Object // its record, or its row of neighbours
	IsEnd      bool           // a word of a trie ends here
}

// Side is that of a child in a binary tree.
type Side int8

// The sides.
const (
	Left  Side = -1
	Right Side = 1
)

// Link goes from a node to another, or from a parent to its child.
type Link struct {
	From, To int
	Label    string
	Side     Side
	IsBack   bool           // it only mirrors another, as prev does
	Holder   inspect.Object // with Index, its cell
	Index    int
	Own      inspect.Object // the pair or the record in that cell, if it is one
}

// Network is the nodes and links at one step.
type Network struct {
	Nodes   []Node
	Links   []Link
	LeftOut int // nodes past the most, as far as they were seen
	byKey   map[string]int
}

// Find is the place of a node among the Nodes, or −1.
func (n *Network) Find(key string) int { return n.byKey[key] - 1 }

// Add finds a node, or adds it. It gives −1 if there is no room.
func (n *Network) Add(node Node) int {
	if at := n.Find(node.Key); at >= 0 {
		return at
	}
	if len(n.Nodes) == MostNodes {
		n.LeftOut++
		return -1
	}
	if n.byKey == nil {
		n.byKey = map[string]int{}
	}
	n.Nodes = append(n.Nodes, node)
	n.byKey[node.Key] = len(n.Nodes)
	return len(n.Nodes) - 1
}

func (n *Network) join(link Link) {
	if link.From >= 0 && link.To >= 0 && len(n.Links) < mostLinks {
		n.Links = append(n.Links, link)
	}
}

// joinLabels gives each of several links between two nodes the weights of all, as one line is drawn for them.
func (n *Network) joinLabels(isTwoWay bool) {
	endsOf := func(link Link) [2]int {
		if isTwoWay && link.From > link.To {
			return [2]int{link.To, link.From}
		}
		return [2]int{link.From, link.To}
	}
	labels := make(map[[2]int][]string, len(n.Links))
	for _, link := range n.Links {
		if known := labels[endsOf(link)]; !slices.Contains(known, link.Label) {
			labels[endsOf(link)] = append(known, link.Label)
		}
	}
	for i := range n.Links {
		if all := labels[endsOf(n.Links[i])]; len(all) > 1 {
			slices.SortFunc(all, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
			n.Links[i].Label = strings.Join(all, ",")
		}
	}
}

// KeyOf is that of the node that a value names.
func KeyOf(value inspect.Value) string {
	if value.Kind == inspect.Reference {
		id := value.Object.ID()
		return "#" + strconv.Itoa(id.Block) + "." + strconv.Itoa(id.Part)
	}
	return value.String()
}

// IsMutual reports whether there are links, and each has one that comes back with the same label.
func (n *Network) IsMutual() bool {
	type key struct {
		from, to int
		label    string
	}
	has := map[key]bool{}
	for _, link := range n.Links {
		has[key{link.From, link.To, link.Label}] = true
	}
	for _, link := range n.Links {
		if !has[key{link.To, link.From, link.Label}] {
			return false
		}
	}
	return len(n.Links) > 0
}

// Forest is a way to hang a network's nodes from roots.
type Forest struct {
	Parents []int // −1 for a root
	Sides   []Side
	Order   []int // parents before their children, and siblings as the program has them
	Roots   int
	IsExact bool // it has every link
}

// Hang finds the forest. Where links are mutual, the first node of each part is its root.
func (n *Network) Hang(isMutual bool) Forest {
	f := Forest{Parents: make([]int, len(n.Nodes)), Sides: make([]Side, len(n.Nodes)), IsExact: true}
	leaving := make([][]int, len(n.Nodes))
	isChild := make([]bool, len(n.Nodes))
	for i, link := range n.Links {
		leaving[link.From] = append(leaving[link.From], i)
		isChild[link.To] = !isMutual
	}
	isHung := make([]bool, len(n.Nodes))
	for _, mayBeChild := range [...]bool{false, true} {
		for root := range n.Nodes {
			if isHung[root] || isChild[root] && !mayBeChild {
				continue
			}
			f.Roots++
			f.Parents[root] = -1
			isHung[root] = true
			f.Order = append(f.Order, root)
			for next := len(f.Order) - 1; next < len(f.Order); next++ {
				for _, i := range leaving[f.Order[next]] {
					link := &n.Links[i]
					if isHung[link.To] {
						f.IsExact = f.IsExact && isMutual && f.Parents[link.From] == link.To
						continue
					}
					isHung[link.To] = true
					f.Parents[link.To] = link.From
					f.Sides[link.To] = link.Side
					f.Order = append(f.Order, link.To)
				}
			}
		}
	}
	return f
}
