package diagram

import "github.com/stepgrid/stepgrid/engine/internal/draw"

// Branch is a node of a tree. Parents come before their children.
type Branch struct {
	Parent int     // −1 for a root
	Side   int     // −1 or 1 for a child of a binary tree, and else 0
	Width  float64 // with the gap beside it
}

// Tidy places a forest as closely as its outlines allow, each parent over the middle of its children
// (Reingold and Tilford, 1981). X is a node's middle, from the left edge, and Y its depth.
func Tidy(branches []Branch) (points []draw.Point, size draw.Point) {
	n := len(branches)
	children := make([][]int, n+1) // the last is of the roots
	for i, b := range branches {
		parent := (b.Parent + n + 1) % (n + 1)
		if b.Side < 0 {
			children[parent] = append([]int{i}, children[parent]...)
		} else {
			children[parent] = append(children[parent], i)
		}
	}
	offsets := make([]float64, n) // from the parent
	outlines := make([][]span, n)
	for i := n - 1; i >= 0; i-- {
		half := branches[i].Width / 2
		outlines[i] = append([]span{{-half, half}}, pack(children[i], branches, outlines, offsets)...)
	}
	left, right := 0.0, 0.0
	levels := pack(children[n], branches, outlines, offsets)
	for _, level := range levels {
		left, right = min(left, level.left), max(right, level.right)
	}
	points = make([]draw.Point, n)
	for i, b := range branches {
		points[i] = draw.Point{X: offsets[i] - left}
		if b.Parent >= 0 {
			points[i] = draw.Point{X: points[b.Parent].X + offsets[i], Y: points[b.Parent].Y + 1}
		}
	}
	return points, draw.Point{X: right - left, Y: float64(len(levels))}
}

// span is how far a subtree reaches at one depth.
type span struct{ left, right float64 }

// pack sets siblings side by side round 0, and returns their outline.
func pack(siblings []int, branches []Branch, outlines [][]span, offsets []float64) (whole []span) {
	if len(siblings) == 0 {
		return nil
	}
	for _, child := range siblings {
		for depth := range min(len(whole), len(outlines[child])) {
			offsets[child] = max(offsets[child], whole[depth].right-outlines[child][depth].left)
		}
		for depth, s := range outlines[child] {
			if depth == len(whole) {
				whole = append(whole, span{left: s.left + offsets[child]})
			}
			whole[depth].right = s.right + offsets[child]
		}
		outlines[child] = nil
	}
	middle := offsets[siblings[len(siblings)-1]] / 2
	if only := branches[siblings[0]]; len(siblings) == 1 {
		middle = -float64(only.Side) * only.Width / 2
	}
	for _, child := range siblings {
		offsets[child] -= middle
	}
	for depth := range whole {
		whole[depth] = span{whole[depth].left - middle, whole[depth].right - middle}
	}
	return whole
}
