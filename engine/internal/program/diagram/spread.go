// Package diagram places nodes, edges and labels, so that no label lies on another and no edge
// passes through a node. It knows no program, and paints nothing.
//
// It takes only square roots, which every machine rounds alike, so a figure looks the same everywhere.
package diagram

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/random"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Edge joins two nodes, by their numbers.
type Edge struct{ From, To int }

func distance(a, b draw.Point) float64 { return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)) }

// towards is the point that lies a share of the way from a to b.
func towards(a, b draw.Point, share float64) draw.Point {
	return draw.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

// fewNodes is the most that are worth a search for a better layout.
const fewNodes = 40

// Spread places a graph so that distances follow those along its edges, of which each is about 1 long.
// The method is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
func Spread(nodes int, edges []Edge) []draw.Point {
	hops := hopsBetween(nodes, edges)
	tries := 1
	if nodes <= fewNodes && len(edges) <= 3*fewNodes {
		tries = 10
	}
	var best []draw.Point
	least := math.Inf(1)
	for seed := range tries {
		points := descend(hops, random.New(seed+1))
		cost := 0.0
		for node := 0; node < nodes && tries > 1; node++ {
			cost += clutter(points, edges, node, 0.25)
		}
		if cost < least {
			best, least = points, cost
		}
	}
	return best
}

// hopsBetween counts the edges between each two nodes. Parts that nothing joins stand a little apart.
func hopsBetween(nodes int, edges []Edge) [][]float64 {
	neighbours := make([][]int, nodes)
	for _, e := range edges {
		neighbours[e.From] = append(neighbours[e.From], e.To)
		neighbours[e.To] = append(neighbours[e.To], e.From)
	}
	hops := make([][]float64, nodes)
	reach := make([]float64, nodes)
	for start := range hops {
		row := make([]float64, nodes)
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for _, next := range neighbours[queue[0]] {
				if row[next] == 0 && next != start {
					row[next] = row[queue[0]] + 1
					reach[start] = row[next]
					queue = append(queue, next)
				}
			}
		}
		hops[start] = row
	}
	for i, row := range hops {
		for j := range row {
			if row[j] == 0 {
				row[j] = 1 + (reach[i]+reach[j])*0.35
			}
		}
	}
	return hops
}

func descend(hops [][]float64, chance random.Source) []draw.Point {
	const rounds, cooling = 30, 0.75
	n := len(hops)
	points := make([]draw.Point, n)
	order := make([]int, n)
	for i := range points {
		points[i] = draw.Point{X: float64(chance.Below(1000)) / 500, Y: float64(chance.Below(1000)) / 500}
		order[i] = i
	}
	rate := 200.0
	for range rounds {
		for i := range order {
			j := chance.Below(i + 1)
			order[i], order[j] = order[j], order[i]
		}
		for gap := 1; gap < n; gap++ {
			for i := range n - gap {
				a, b := order[i], order[i+gap]
				wanted := hops[a][b]
				now := max(distance(points[a], points[b]), 1e-6)
				share := min(rate/(wanted*wanted), 1) * (now - wanted) / (2 * now)
				points[a], points[b] = towards(points[a], points[b], share), towards(points[b], points[a], share)
			}
		}
		rate *= cooling
	}
	return points
}

// clutter is what a node's place costs the reader: crossings, and whatever comes nearer than a clearance.
func clutter(points []draw.Point, edges []Edge, node int, clearance float64) (cost float64) {
	near := func(gap, wanted float64) float64 {
		short := max(1-gap/wanted, 0)
		return 8 * short * short
	}
	for other, p := range points {
		if other != node {
			cost += near(distance(p, points[node]), 2*clearance)
		}
	}
	for _, e := range edges {
		a, b := points[e.From], points[e.To]
		if e.From != node && e.To != node {
			cost += near(distanceToSegment(points[node], a, b), clearance)
			continue
		}
		for other, p := range points {
			if other != e.From && other != e.To {
				cost += near(distanceToSegment(p, a, b), clearance)
			}
		}
		for _, f := range edges {
			if crosses(a, b, points[f.From], points[f.To]) {
				cost++
			}
		}
	}
	return cost
}

func distanceToSegment(p, a, b draw.Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	share := ((p.X-a.X)*dx + (p.Y-a.Y)*dy) / max(dx*dx+dy*dy, 1e-9)
	return distance(p, towards(a, b, min(max(share, 0), 1)))
}

// turn is above 0 if p lies to one side of the line from a to b, and below 0 if to the other.
func turn(a, b, p draw.Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

func crosses(a, b, c, d draw.Point) bool {
	return turn(a, b, c)*turn(a, b, d) < -1e-9 && turn(c, d, a)*turn(c, d, b) < -1e-9
}
