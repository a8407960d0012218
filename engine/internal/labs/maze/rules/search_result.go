package rules

// State is how far a search has got with a tile.
type State uint8

// The states.
const (
	Unseen State = iota
	InFrontier
	FilledIn
	Taken
)

// State reports on a tile, and whether it was found from the goal's end.
func (s *Search) State(p Pos) (state State, fromGoal bool) {
	return State(s.marks[p] / found % 4), s.Method == Bidirectional && s.marks[p]&flag != 0
}

// Came is the move that found a tile.
func (s *Search) Came(p Pos) Dir { return Dir(s.marks[p]>>cameShift) % DirCount }

// WayBack lists the moves that lead from a found tile back to the end it was found from.
func (s *Search) WayBack(p Pos) (way Route) {
	g := s.grid
	for s.Jumps() && p != g.Start {
		// The jump began at the first tile behind whose distance fits.
		back := s.Came(p).Back()
		dist := s.dist[p]
		for {
			dist -= g.MoveCost(p, back)
			p = g.Next(p, back)
			way = append(way, back)
			if s.marks[p]&taken != 0 && s.dist[p] == dist {
				break
			}
		}
	}
	for p != g.Start && (s.Method != Bidirectional || s.marks[p]&(flag|goalMark) != flag|goalMark) {
		back := s.Came(p).Back()
		p = g.Next(p, back)
		way = append(way, back)
	}
	return way
}

// RouteTo is the way from the start to a tile that was found from there.
func (s *Search) RouteTo(p Pos) Route {
	route := s.WayBack(p)
	for i, j := 0, len(route)-1; i <= j; i, j = i+1, j-1 {
		route[i], route[j] = route[j].Back(), route[i].Back()
	}
	return route
}

// Distance is how far a found tile is from the end it was found from: in moves, unless the method counts costs.
func (s *Search) Distance(p Pos) Cost {
	if s.dist != nil {
		return s.dist[p]
	}
	return Cost(len(s.WayBack(p))) * Unit
}

// Optimal reports whether the route that the search finds is one of least cost.
func (s *Search) Optimal() bool {
	byBreadth := s.Method != DepthFirst && s.Method != Greedy
	evenCosts := !s.grid.Weighted && s.grid.Turn == Quarter
	return s.relaxes() || byBreadth && evenCosts
}

// Route is the way to the goal that was found, and empty if none was.
func (s *Search) Route() Route {
	p, d := s.Current, s.meeting
	switch _, fromGoal := s.State(p); {
	case !s.Found:
		return nil
	case fromGoal:
		p = s.grid.Next(p, d)
		d = d.Back()
	case s.grid.IsGoal(p):
		return s.RouteTo(p)
	}
	route := append(s.RouteTo(p), d)
	return append(route, s.WayBack(s.grid.Next(p, d))...)
}

// hasRoute reports whether moves lead from the start to a goal elsewhere.
func (g *Grid) hasRoute() bool {
	s := NewSearch(g, AStar)
	s.Advance(g.Size())
	return s.Found && s.Steps > 1
}
