package rules

// Period is the length of the loop that a Repeated walk is caught in.
func (w *Walk) Period() int {
	pos := w.Pos
	for back := 1; back < len(w.Route); back++ {
		i := len(w.Route) - back
		pos = w.grid.Next(pos, w.Route[i].Back())
		if pos == w.Pos && w.Route[i-1] == w.Last.Dir {
			return back
		}
	}
	return len(w.Route)
}

// WallInHand marks, for a Repeated walk, the connected wall that its loop runs
// along on one side. It is nil if the walker circles with no wall at hand.
func (w *Walk) WallInHand(hand Dir) []bool {
	g, pos := w.grid, w.Pos
	for back := range w.Period() {
		d := w.Route[len(w.Route)-1-back]
		if side := d.Plus(hand); d%2 == 0 && !g.CanGo(pos, side) {
			return g.connectedWall(pos, side)
		}
		pos = g.Next(pos, d.Back())
	}
	return nil
}

// connectedWall spreads from the wall on one side of a tile. Walls that touch at
// a corner are one wall, as no walker fits between them.
func (g *Grid) connectedWall(from Pos, side Dir) []bool {
	seed := g.Beside(from, side)
	if g.Open(seed) {
		seed = g.Next(from, side) // past a gap in the outer wall
	}
	marked := make([]bool, g.Size())
	marked[seed] = true
	for stack := []Pos{seed}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for d := range DirCount {
			if q := g.Beside(p, d); q >= 0 && int(q) < len(marked) && !g.Open(q) && !marked[q] {
				marked[q] = true
				stack = append(stack, q)
			}
		}
	}
	return marked
}
