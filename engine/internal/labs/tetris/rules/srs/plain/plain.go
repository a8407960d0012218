// Package plain finds a piece's resting places in the obvious way, one pose at
// a time on a grid of cells. It is the oracle of package srs's tests, and its peer in the benchmark.
package plain

import "github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"

// Grid is a field, the floor's row first.
type Grid [srs.Height][srs.Width]bool

// Cover is the cells of a resting place, in order from the bottom left.
type Cover [4]srs.Point

// The tables are made once, as any search would.
var cells, kicks = func() (cells [len(srs.Letters)][4][4]srs.Point, kicks [len(srs.Letters)][4][2][]srs.Point) {
	for piece := range srs.Piece(len(cells)) {
		for turn := range srs.Turn(4) {
			cells[piece][turn] = srs.Pose{Piece: piece, Turn: turn}.Cells()
			_, kicks[piece][turn][0] = piece.Kicks(turn, true)
			_, kicks[piece][turn][1] = piece.Kicks(turn, false)
		}
	}
	return cells, kicks
}()

func (g *Grid) fits(p srs.Pose) bool {
	for _, c := range &cells[p.Piece][p.Turn] {
		if x, y := p.X+c.X, p.Y+c.Y; x < 0 || x >= srs.Width || y < 0 || y >= srs.Height || g[y][x] {
			return false
		}
	}
	return true
}

func moved(p srs.Pose, by srs.Point) srs.Pose {
	p.X, p.Y = p.X+by.X, p.Y+by.Y
	return p
}

// CoverOf is the cells of a pose.
func CoverOf(p srs.Pose) (cover Cover) {
	for i, c := range cells[p.Piece][p.Turn] {
		cover[i] = srs.Point{X: p.X + c.X, Y: p.Y + c.Y}
		for ; i > 0 && cover[i].Y*srs.Width+cover[i].X < cover[i-1].Y*srs.Width+cover[i-1].X; i-- {
			cover[i], cover[i-1] = cover[i-1], cover[i]
		}
	}
	return cover
}

// RestingPlaces searches from the piece's start.
func (g *Grid) RestingPlaces(piece srs.Piece) map[Cover]bool {
	var seen [4][srs.Height][srs.Width + 2]bool
	var waiting []srs.Pose
	try := func(p srs.Pose) bool {
		if !g.fits(p) {
			return false
		}
		if at := &seen[p.Turn][p.Y][p.X+1]; !*at {
			*at = true
			waiting = append(waiting, p)
		}
		return true
	}
	resting := map[Cover]bool{}
	try(piece.Start())
	for len(waiting) > 0 {
		p := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		try(moved(p, srs.Point{X: -1}))
		try(moved(p, srs.Point{X: 1}))
		if !try(moved(p, srs.Point{Y: -1})) {
			resting[CoverOf(p)] = true
		}
		for way, quarters := range [2]srs.Turn{1, 3} {
			turned := p
			turned.Turn = (p.Turn + quarters) % 4
			for _, kick := range kicks[piece][p.Turn][way] {
				if try(moved(turned, kick)) {
					break
				}
			}
		}
	}
	return resting
}

// Locked is the grid with some cells filled, and its full rows cleared.
func (g *Grid) Locked(cover Cover) (next Grid) {
	filled := *g
	kept := 0
	for _, c := range cover {
		filled[c.Y][c.X] = true
	}
	for _, row := range filled {
		if row != [srs.Width]bool{true, true, true, true, true, true, true, true, true, true} {
			next[kept] = row
			kept++
		}
	}
	return next
}

// Perft counts the sequences of resting places of a queue.
func (g *Grid) Perft(queue []srs.Piece) (count uint64) {
	places := g.RestingPlaces(queue[0])
	if len(queue) == 1 {
		return uint64(len(places))
	}
	for cover := range places {
		next := g.Locked(cover)
		count += next.Perft(queue[1:])
	}
	return count
}
