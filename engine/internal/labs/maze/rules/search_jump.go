package rules

// Jump point search keeps one of each family of equal routes: the one that makes
// its sweeping moves first. Those are the diagonals, or with four directions up and down.

func (g *Grid) sweeps(d Dir) bool { return d%(2*g.Turn) == 2-g.Turn }

// forced reports whether a straight move into p has passed the end of a wall on
// one side, so that no earlier turn could have reached the tile there.
func (g *Grid) forced(p Pos, d, side Dir) bool {
	behind := g.Next(p, d.Back())
	return g.straight(p, side) && (!g.straight(behind, side) || !g.straight(g.Next(behind, side), d))
}

// worthJumping has a bit for each direction in which a route through p may go on.
func (s *Search) worthJumping(p Pos) uint8 {
	g, d := s.grid, s.Came(p)
	if p == g.Start {
		return 0xff
	}
	ways := uint8(1) << d
	if g.sweeps(d) {
		return ways | 1<<d.Plus(g.Turn) | 1<<d.Plus(-g.Turn)
	}
	for _, eighth := range [2]Dir{UpLeft, UpRight} {
		if side := d.Plus(2 * eighth); g.forced(p, d, side) {
			ways |= 1<<side | 1<<d.Plus(eighth)
		}
	}
	return ways
}

// jump goes on from p until it meets a goal or a place where a route may have to
// turn. It makes no moves if a wall comes first.
func (s *Search) jump(p Pos, d Dir) (to Pos, moves int) {
	g := s.grid
	for sweeping := g.sweeps(d); g.CanGo(p, d); {
		p = g.Next(p, d)
		moves = moves + 1
		stops := g.IsGoal(p)
		if sweeping {
			stops = stops || s.finds(p, d.Plus(g.Turn)) || s.finds(p, d.Plus(-g.Turn))
		} else {
			stops = stops || g.forced(p, d, d.Plus(Left)) || g.forced(p, d, d.Plus(Right))
		}
		if stops {
			return p, moves
		}
	}
	return p, 0
}

func (s *Search) finds(p Pos, d Dir) bool {
	_, moves := s.jump(p, d)
	return moves > 0
}
