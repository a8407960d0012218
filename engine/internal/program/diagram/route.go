package diagram

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Paper holds nodes of one size, and finds ways and free places between them.
type Paper struct {
	Size, Node draw.Point
	Centres    []draw.Point
	taken      []draw.Rect // by labels
}

// Box is a node's.
func (p *Paper) Box(node int) draw.Rect { return around(p.Centres[node], p.Node) }

func around(centre, size draw.Point) draw.Rect {
	return draw.Rect{X: centre.X - size.X/2, Y: centre.Y - size.Y/2, W: size.X, H: size.Y}
}

// round maps a point to where every node is a circle of radius 1.
func (p *Paper) round(at draw.Point) draw.Point {
	return draw.Point{X: 2 * at.X / p.Node.X, Y: 2 * at.Y / p.Node.Y}
}

// clearance is how near an edge may come to a node's centre. It allows for the corners of a wide node.
const clearance = 1.3

func (p *Paper) isClear(path []draw.Point, e Edge) bool {
	low, size := bounds(path)
	reach := draw.Rect{X: low.X - p.Node.X, Y: low.Y - p.Node.Y, W: size.X + 2*p.Node.X, H: size.Y + 2*p.Node.Y}
	for node, centre := range p.Centres {
		if node == e.From || node == e.To || !reach.Contains(centre) {
			continue
		}
		for i := 1; i < len(path); i++ {
			if distanceToSegment(p.round(centre), p.round(path[i-1]), p.round(path[i])) < clearance {
				return false
			}
		}
	}
	return low.X >= -2 && low.Y >= -2 && low.X+size.X <= p.Size.X+2 && low.Y+size.Y <= p.Size.Y+2
}

// Route finds an edge's way from rim to rim: straight, or bowed, or else round each node that it meets.
// One that is paired bows to its left, to leave room for the one that comes back.
func (p *Paper) Route(e Edge, isPaired bool) []draw.Point {
	const pieces = 12
	a, b := p.Centres[e.From], p.Centres[e.To]
	if e.From == e.To {
		return p.loop(e)
	}
	length := max(distance(a, b), 1)
	for _, bow := range [...]float64{0, 0.55, -0.55, 1.1, -1.1, 1.7, -1.7, 2.4, -2.4} {
		if isPaired && bow <= 0 {
			continue
		}
		path := []draw.Point{a, b}
		if bow != 0 {
			pull := towards(a, b, 0.5)
			pull.X += (b.Y - a.Y) / length * bow * p.Node.Y
			pull.Y -= (b.X - a.X) / length * bow * p.Node.Y
			path = draw.Curve(a, pull, b, pieces)
		}
		if p.isClear(path, e) {
			return p.trim(path)
		}
	}
	return p.trim(p.skirt(e))
}

// loop goes out from a corner of a node and back, at the first corner that has room.
func (p *Paper) loop(e Edge) (path []draw.Point) {
	const pieces = 5
	centre := p.Centres[e.From]
	for _, side := range [...]draw.Point{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		at := func(x, y float64) draw.Point {
			return draw.Point{X: centre.X + side.X*(x*p.Node.Y+(p.Node.X-p.Node.Y)/2), Y: centre.Y + side.Y*y*p.Node.Y}
		}
		apex := at(0.8, 0.8)
		path = append(draw.Curve(at(0.12, 0.49), at(0.4, 1.15), apex, pieces), draw.Curve(apex, at(1.15, 0.4), at(0.49, 0.12), pieces)[1:]...)
		if p.isClear(path, e) {
			return path
		}
	}
	// Hemmed in, it keeps close to its node.
	box := p.Box(e.From)
	return draw.Curve(box.At(0.62, 0.02), box.At(1.35, -0.35), box.At(0.98, 0.38), pieces)
}

// Drop is Route for an edge from one level of a tree to the next. One that would graze a node keeps between the levels.
func (p *Paper) Drop(e Edge) []draw.Point {
	path := []draw.Point{p.Centres[e.From], p.Centres[e.To]}
	if p.isClear(path, e) {
		return p.trim(path)
	}
	// It leaves straight down, so that an arrowhead at that end lies clear of the node.
	const stub = 7
	from, to := p.Box(e.From).At(0.5, 1), p.Box(e.To).At(0.5, 0)
	return []draw.Point{from, {X: from.X, Y: min(from.Y+stub, to.Y)}, to}
}

// skirt follows the straight way, but for an arc round each node. Nodes that stand apart have arcs that never meet.
func (p *Paper) skirt(e Edge) (path []draw.Point) {
	const arc, stride = clearance + 0.1, 0.25
	a, b := p.round(p.Centres[e.From]), p.round(p.Centres[e.To])
	length := max(distance(a, b), stride)
	var met []draw.Point
	for node, centre := range p.Centres {
		if node != e.From && node != e.To && distanceToSegment(p.round(centre), a, b) < arc {
			met = append(met, p.round(centre))
		}
	}
	pieces := int(length/stride) + 1
	isStraight := false
	for i := range pieces + 1 {
		at := towards(a, b, float64(i)/float64(pieces))
		wasStraight := isStraight
		isStraight = true
		for _, centre := range met {
			if gap := distance(at, centre); gap < arc {
				aside := turn(a, b, centre) / length
				push := aside - math.Copysign(math.Sqrt(max(arc*arc-gap*gap+aside*aside, 0)), aside)
				at = draw.Point{X: at.X - (b.Y-a.Y)/length*push, Y: at.Y + (b.X-a.X)/length*push}
				isStraight = false
				break
			}
		}
		at = draw.Point{X: at.X * p.Node.X / 2, Y: at.Y * p.Node.Y / 2}
		if n := len(path); isStraight && wasStraight && n > 1 && math.Abs(turn(path[n-2], path[n-1], at)) < 1e-6 {
			path = path[:n-1]
		}
		path = append(path, at)
	}
	return path
}

// trim cuts off what lies inside the nodes at a path's ends.
func (p *Paper) trim(path []draw.Point) []draw.Point {
	for range 2 {
		centre := path[0]
		for len(path) > 2 && p.holds(centre, path[1]) {
			path = path[1:]
		}
		inner, outer := path[0], path[1]
		for range 10 {
			if middle := towards(inner, outer, 0.5); p.holds(centre, middle) {
				inner = middle
			} else {
				outer = middle
			}
		}
		path[0] = outer
		for i, j := 0, len(path)-1; i < j; i, j = i+1, j-1 {
			path[i], path[j] = path[j], path[i]
		}
	}
	return path
}

// holds reports whether a point is on a node, which is a box with round ends.
func (p *Paper) holds(centre, at draw.Point) bool {
	straight := (p.Node.X - p.Node.Y) / 2
	left, right := draw.Point{X: centre.X - straight, Y: centre.Y}, draw.Point{X: centre.X + straight, Y: centre.Y}
	return distanceToSegment(at, left, right) < p.Node.Y/2+1
}

// Along is the point that lies a share of the way along a path.
func Along(path []draw.Point, share float64) draw.Point {
	length := 0.0
	for i := 1; i < len(path); i++ {
		length += distance(path[i-1], path[i])
	}
	left := length * share
	for i := 1; i < len(path); i++ {
		piece := distance(path[i-1], path[i])
		if left <= piece && piece > 0 {
			return towards(path[i-1], path[i], left/piece)
		}
		left -= piece
	}
	return path[len(path)-1]
}

// Take puts a label at the first of some places that is free, and reports whether one was.
func (p *Paper) Take(size draw.Point, places ...draw.Point) (draw.Point, bool) {
	for _, place := range places {
		if box := around(place, size); p.isFree(box) {
			p.taken = append(p.taken[:len(p.taken):len(p.taken)], box) // a copy of the paper takes its own
			return place, true
		}
	}
	return draw.Point{}, false
}

func (p *Paper) isFree(box draw.Rect) bool {
	for node := range p.Centres {
		if p.Box(node).Inset(p.Node.Y/12).Overlap(box) > 0 {
			return false
		}
	}
	for _, other := range p.taken {
		if other.Overlap(box) > 0 {
			return false
		}
	}
	return box.X >= -4 && box.Y >= -2 && box.X+box.W <= p.Size.X+4 && box.Y+box.H <= p.Size.Y+2
}

// TakeAlong is Take for an edge's label. It prefers a place that none of the other edges passes.
func (p *Paper) TakeAlong(size draw.Point, own int, paths [][]draw.Point) (draw.Point, bool) {
	const mostCompared = 150
	var free, crossed []draw.Point
	for _, share := range [...]float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8} {
		place := Along(paths[own], share)
		isCrossed := false
		for other := 0; other < len(paths) && len(paths) <= mostCompared && !isCrossed; other++ {
			for i := 1; i < len(paths[other]) && other != own; i++ {
				isCrossed = isCrossed || distanceToSegment(place, paths[other][i-1], paths[other][i]) < size.Y*0.6
			}
		}
		if isCrossed {
			crossed = append(crossed, place)
		} else {
			free = append(free, place)
		}
	}
	return p.Take(size, append(free, crossed...)...)
}

// Clip is the stretches of a path that lie in a window.
func Clip(path []draw.Point, window draw.Rect) (stretches [][]draw.Point) {
	isJoined := false
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		from, to := 0.0, 1.0
		for _, axis := range [...][4]float64{{a.X, b.X, window.X, window.W}, {a.Y, b.Y, window.Y, window.H}} {
			run := axis[1] - axis[0] + 1e-9
			low, high := (axis[2]-axis[0])/run, (axis[2]+axis[3]-axis[0])/run
			from, to = max(from, min(low, high)), min(to, max(low, high))
		}
		if from < to && (!isJoined || from > 0) {
			stretches = append(stretches, []draw.Point{towards(a, b, from)})
		}
		if from < to {
			stretches[len(stretches)-1] = append(stretches[len(stretches)-1], towards(a, b, to))
		}
		isJoined = from < to && to == 1
	}
	return stretches
}
