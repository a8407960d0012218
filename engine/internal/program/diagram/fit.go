package diagram

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// apart is the least distance between two nodes, in their radius. An edge can then pass between any two.
const apart = 3.0

// Room is the least area that Fit needs for each node, in squares of the radius.
const Room = 13

// Fit turns and stretches a Spread graph to fill an area with nodes of a size. A wide node is taken
// for a round one on paper that is then stretched.
func Fit(spread []draw.Point, edges []Edge, area, node draw.Point) []draw.Point {
	radius := node.Y / 2
	stretch := node.X / node.Y
	inside := draw.Point{X: max(area.X/stretch-node.Y, 0), Y: max(area.Y-node.Y, 0)}
	points := fill(spread, inside, 9*radius)
	if !separate(points, inside, apart*radius) {
		snap(points, inside, apart*radius)
	}
	if len(points) <= fewNodes && len(edges) <= 3*fewNodes {
		improve(points, edges, inside, radius)
	}
	for i, p := range points {
		points[i] = draw.Point{X: (p.X + radius) * stretch, Y: p.Y + radius}
	}
	return points
}

func bounds(points []draw.Point) (low, size draw.Point) {
	low = draw.Point{X: math.Inf(1), Y: math.Inf(1)}
	high := draw.Point{X: -low.X, Y: -low.Y}
	for _, p := range points {
		low = draw.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = draw.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, draw.Point{X: max(high.X-low.X, 1e-3), Y: max(high.Y-low.Y, 1e-3)}
}

// fill takes the turn that lets the graph be largest, with its first node towards the top left.
func fill(spread []draw.Point, area draw.Point, longestEdge float64) []draw.Point {
	const turns, cos, sin, mostStretch = 36, 0.9961946981, 0.0871557427, 1.7 // 5° each
	turned := append([]draw.Point(nil), spread...)
	best := make([]draw.Point, len(spread))
	largest := -1.0
	for range turns {
		for i, p := range turned {
			turned[i] = draw.Point{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos}
		}
		_, size := bounds(turned)
		across, down := area.X/size.X, area.Y/size.Y
		if scale := min(across, down) * min(max(across, down), mostStretch*min(across, down)); scale > largest {
			largest = scale
			copy(best, turned)
		}
	}
	low, size := bounds(best)
	across, down := min(area.X/size.X, longestEdge), min(area.Y/size.Y, longestEdge)
	across, down = min(across, mostStretch*down), min(down, mostStretch*across)
	middle := draw.Point{X: low.X + size.X/2, Y: low.Y + size.Y/2}
	if len(best) > 0 {
		across = math.Copysign(across, middle.X-best[0].X)
		down = math.Copysign(down, middle.Y-best[0].Y)
	}
	for i, p := range best {
		best[i] = draw.Point{X: area.X/2 + (p.X-middle.X)*across, Y: area.Y/2 + (p.Y-middle.Y)*down}
	}
	return best
}

func within(p, area draw.Point) draw.Point {
	return draw.Point{X: min(max(p.X, 0), area.X), Y: min(max(p.Y, 0), area.Y)}
}

// separate pushes nodes apart, and reports whether that was enough.
func separate(points []draw.Point, area draw.Point, least float64) bool {
	const rounds, overshoot = 80, 1.06
	for range rounds {
		isDone := true
		for i := range points {
			for j := range i {
				a, b := points[i], points[j]
				if math.Abs(a.X-b.X) >= least || distance(a, b) >= least {
					continue
				}
				isDone = false
				a.X += 0.01 * float64(i-j) // two in one place have no way to push
				a.Y += 0.01
				share := (1 - least*overshoot/distance(a, b)) / 2
				points[i], points[j] = within(towards(a, b, share), area), within(towards(b, a, share), area)
			}
		}
		if isDone {
			return true
		}
	}
	return false
}

// snap gives each node the nearest free point of a lattice.
func snap(points []draw.Point, area draw.Point, pitch float64) {
	columns := int(area.X/pitch) + 1
	rows := max(int(area.Y/pitch)+1, (len(points)+columns-1)/columns)
	across := area.X / float64(max(columns-1, 1))
	down := max(area.Y/float64(max(rows-1, 1)), pitch)
	isTaken := make([]bool, rows*columns)
	for i, p := range points {
		nearest := -1
		for place, taken := range isTaken {
			at := draw.Point{X: float64(place%columns) * across, Y: float64(place/columns) * down}
			if !taken && (nearest < 0 || distance(p, at) < distance(p, points[i])) {
				nearest = place
				points[i] = at
			}
		}
		isTaken[nearest] = true
	}
}

// improve moves one node at a time, by ever smaller steps, while that lessens the clutter.
func improve(points []draw.Point, edges []Edge, area draw.Point, radius float64) {
	homes := append([]draw.Point(nil), points...)
	cost := func(node int) float64 {
		for other, p := range points {
			if other != node && distance(p, points[node]) < apart*radius {
				return math.Inf(1)
			}
		}
		strayed := distance(points[node], homes[node]) / radius
		return clutter(points, edges, node, 2.4*radius) + 0.01*strayed*strayed
	}
	for _, stride := range [...]float64{3, 2, 1.2, 1.2, 0.6, 0.3} {
		for node, from := range points {
			best, least := from, cost(node)
			for way := 0; way < 9 && least > 0.05; way++ {
				points[node] = within(draw.Point{X: from.X + float64(way%3-1)*stride*radius, Y: from.Y + float64(way/3-1)*stride*radius}, area)
				if now := cost(node); now < least {
					best, least = points[node], now
				}
			}
			points[node] = best
		}
	}
}
