package rules

import "math/bits"

// Method is a way to search.
type Method uint8

// The methods.
const (
	DeadEnd Method = iota // fills the dead ends, then searches what is left by breadth
	DepthFirst
	BreadthFirst
	Bidirectional
	Dijkstra
	Greedy
	AStar
	JumpPoint
)

// A search marks up a copy of the tiles. Once a tile is found, the move that
// found it takes the place of its cost.
const (
	found     = 4
	taken     = 8 // without found: filled as a dead end
	cameShift = costShift
	flag      = 0x80 // found from the goal; for aStarPlain, in an odd layer
)

// Search takes one tile a step from its frontier. It keeps a byte a tile and no
// history: to go back, Reset it and advance again.
type Search struct {
	Method  Method
	Steps   int
	Current Pos  // the tile last taken
	Added   int  // how many tiles that put in the frontier
	Filled  int  // how many of the steps filled a dead end
	Found   bool // a route is known
	Done    bool

	grid       *Grid
	plain      bool // the loops of search_plain.go apply
	marks      []uint8
	dist       []Cost
	queue      []Pos // waits from head on
	head       int
	now, later []Pos // stacks
	heap       heap
	layer      uint8
	goalBox    [4]int // top, left, bottom, right
	waiting    [2]int // in the queue from each end
	meeting    Dir    // the move from Current to the other end's tiles
}

// NewSearch puts the start in the frontier.
func NewSearch(g *Grid, method Method) *Search {
	s := &Search{Method: method, grid: g}
	s.Reset()
	return s
}

// Reset starts again, from the grid's present start and goals.
func (s *Search) Reset() {
	g := s.grid
	s.restart(!g.Thin && !g.Weighted && g.Turn == 2 && len(g.Goals) == 1 && (s.Method == BreadthFirst || s.Method == AStar))
}

func (s *Search) restart(plain bool) {
	g := s.grid
	*s = Search{
		Method: s.Method, Current: g.Start, grid: g, plain: plain, marks: append(s.marks[:0], g.tiles...), dist: s.dist,
		queue: s.queue[:0], now: s.now[:0], later: s.later[:0], heap: heap{entries: s.heap.entries[:0]},
		goalBox: [4]int{MaxSide, MaxSide}, waiting: [2]int{1, 0},
	}
	if s.dist == nil && s.relaxes() && !plain {
		s.dist = make([]Cost, g.Size())
	}
	for _, p := range g.Goals {
		row, col := g.Cell(p)
		box := &s.goalBox
		*box = [4]int{min(box[0], row), min(box[1], col), max(box[2], row), max(box[3], col)}
	}
	if s.Method == DeadEnd {
		for p := Pos(g.Size() - 1); p > 0; p-- {
			if row, col := g.Tile(p); !g.Thin || row&col&1 == 1 {
				s.noteDeadEnd(p)
			}
		}
	}
	s.push(g.Start, Up, 0, 0)
	for _, p := range g.Goals {
		if s.Method == Bidirectional && p != g.Start {
			s.push(p, Up, 0, flag)
			s.waiting[1]++
		}
	}
	s.Added = 0
}

// relaxes reports whether a cheaper way to a waiting tile replaces the one known.
func (s *Search) relaxes() bool { return s.Method == Dijkstra || s.Method >= AStar }

func (s *Search) stacks() bool { return s.Method == DepthFirst || s.plain && s.Method == AStar }

// Jumps reports whether the search leaps over tiles. Where tiles have costs, none can be skipped.
func (s *Search) Jumps() bool { return s.Method == JumpPoint && !s.grid.Weighted }

// Filling reports whether the next step fills a dead end.
func (s *Search) Filling() bool { return s.Method == DeadEnd && len(s.now) > 0 }

// Estimate is the cost from p to the box round the goals, if nothing stood in the way.
func (s *Search) Estimate(p Pos) Cost {
	row, col := s.grid.Cell(p)
	rows, cols := Cost(max(s.goalBox[0]-row, row-s.goalBox[2], 0)), Cost(max(s.goalBox[1]-col, col-s.goalBox[3], 0))
	if s.grid.Turn == 1 {
		return max(rows, cols)*Unit + min(rows, cols)*(diagonal-Unit)
	}
	return (rows + cols) * Unit
}

func (s *Search) push(p Pos, by Dir, dist Cost, side uint8) {
	s.marks[p] = s.marks[p]&goalMark | found | uint8(by)<<cameShift | side
	s.Added++
	switch {
	case s.stacks():
		s.now = append(s.now, p)
	case s.Method < Dijkstra:
		s.queue = append(s.queue, p)
	case s.Method == Greedy:
		s.heap.push(p, s.Estimate(p))
	default:
		if s.dist[p] = dist; s.Method != Dijkstra {
			dist += s.Estimate(p)
		}
		s.heap.push(p, dist)
	}
}

// Next is the tile that the next step takes. The search must not be Done.
func (s *Search) Next() Pos {
	switch {
	case s.stacks() || s.Filling():
		return s.now[len(s.now)-1]
	case s.Method < Dijkstra:
		return s.queue[s.head]
	}
	return s.heap.entries[0].pos
}

func (s *Search) drop() {
	switch {
	case s.stacks() || s.Filling():
		s.now = s.now[:len(s.now)-1]
	case s.Method < Dijkstra:
		s.head++
	default:
		s.heap.pop()
	}
}

// Verdict is what a look from a tile in one direction comes to.
type Verdict uint8

// The verdicts.
const (
	Blocked Verdict = iota // for a jump: it finds no point
	Known
	Fresh
	Better // a waiting tile, which is now to be reached from here
	Meets  // a tile found from the other end
	Pruned // a direction in which no jump is needed
)

// Look says what taking p, the Next tile, will do in one direction, and to which tile.
func (s *Search) Look(p Pos, d Dir) (Verdict, Pos) {
	switch exits := s.grid.Exits(p); {
	case exits>>d&1 == 0:
		return Blocked, p
	case s.Jumps() && s.worthJumping(p)>>d&1 == 0:
		return Pruned, p
	}
	verdict, to, _ := s.look(p, d)
	return verdict, to
}

func (s *Search) look(p Pos, d Dir) (verdict Verdict, to Pos, dist Cost) {
	to, moves := s.grid.Next(p, d), 1
	if s.Jumps() {
		if to, moves = s.jump(p, d); moves == 0 {
			return Blocked, p, 0
		}
	}
	mark := s.marks[to]
	if s.dist != nil {
		dist = s.dist[p] + Cost(moves)*s.grid.Toll(to, d)
	}
	switch {
	case mark&(found|taken) == 0:
		verdict = Fresh
	case s.Method == Bidirectional && (mark^s.marks[p])&flag != 0:
		verdict = Meets
	case mark&taken != 0:
		verdict = Known
	case s.Method == DepthFirst, s.dist != nil && dist < s.dist[to],
		s.plain && s.Method == AStar && mark&flag != s.layer && s.Estimate(to) < s.Estimate(p):
		verdict = Better
	default:
		verdict = Known
	}
	return verdict, to, dist
}

// Advance makes up to n steps.
func (s *Search) Advance(n int) {
	switch {
	case s.Done || n <= 0:
	case s.plain && s.Method == AStar:
		s.aStarPlain(n)
	case s.plain:
		s.breadthFirstPlain(n)
	default:
		for ; n > 0 && !s.Done; n-- {
			s.step()
		}
	}
}

func (s *Search) step() {
	g, p, filling := s.grid, s.Next(), s.Filling()
	s.drop()
	s.Steps, s.Current, s.Added = s.Steps+1, p, 0
	s.marks[p] |= taken
	exits, side := g.Exits(p), s.marks[p]&flag
	if s.Found = side == 0 && g.IsGoal(p); s.Found {
		exits = 0
	} else if s.Jumps() {
		exits &= s.worthJumping(p)
	}
	for ; exits != 0 && !s.Found; exits &= exits - 1 {
		d := Dir(bits.TrailingZeros8(exits))
		if filling {
			s.noteDeadEnd(g.Next(p, d))
		} else if verdict, to, dist := s.look(p, d); verdict == Meets {
			s.Found, s.meeting = true, d
		} else if verdict >= Fresh {
			s.push(to, d, dist, side)
		}
	}
	if filling {
		s.Filled++
	} else if s.Method == Bidirectional {
		s.waiting[side/flag] += s.Added - 1
		s.Done = s.waiting[side/flag] == 0
	}
	// A tile that was put in twice is taken once.
	for s.Waiting() > 0 && s.marks[s.Next()]&taken != 0 {
		s.drop()
	}
	s.Done = s.Done || s.Found || s.Waiting() == 0
}

// noteDeadEnd stacks p if it has at most one way out that is not filled.
func (s *Search) noteDeadEnd(p Pos) {
	g, ways := s.grid, 0
	if s.marks[p]&(open|goalMark|taken) != open || p == g.Start {
		return
	}
	for exits := g.Exits(p); exits != 0; exits &= exits - 1 {
		if s.marks[g.Next(p, Dir(bits.TrailingZeros8(exits)))]&taken == 0 {
			ways++
		}
	}
	if ways <= 1 {
		s.now = append(s.now, p)
	}
}

// Waiting is the frontier's length. A tile that a better way was found to may count twice.
func (s *Search) Waiting() int {
	return len(s.queue) - s.head + len(s.now) + len(s.later) + len(s.heap.entries)
}

// Upcoming lists up to n waiting tiles, in the order in which they would be taken if no others came.
func (s *Search) Upcoming(n int) (tiles []Pos) {
	offer := func(p Pos) {
		for _, listed := range tiles {
			if listed == p {
				return
			}
		}
		if len(tiles) < n && s.marks[p]&taken == 0 {
			tiles = append(tiles, p)
		}
	}
	for _, stack := range [2][]Pos{s.now, s.later} {
		for i := len(stack) - 1; i >= 0 && len(tiles) < n; i-- {
			offer(stack[i])
		}
	}
	for i := s.head; i < len(s.queue) && len(tiles) < n && !s.Filling(); i++ {
		offer(s.queue[i])
	}
	// The k least of a heap lie in its first k levels.
	top := heap{entries: append([]entry(nil), s.heap.entries[:min(len(s.heap.entries), 1<<(n+2))]...)}
	for len(top.entries) > 0 && len(tiles) < n {
		offer(top.entries[0].pos)
		top.pop()
	}
	return tiles
}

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
		back, dist := s.Came(p).Back(), s.dist[p]
		for again := true; again; again = s.marks[p]&taken == 0 || s.dist[p] != dist {
			dist -= g.Toll(p, back)
			p, way = g.Next(p, back), append(way, back)
		}
	}
	for p != g.Start && (s.Method != Bidirectional || s.marks[p]&(flag|goalMark) != flag|goalMark) {
		back := s.Came(p).Back()
		p, way = g.Next(p, back), append(way, back)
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
	return s.relaxes() || s.Method != DepthFirst && s.Method != Greedy && !s.grid.Weighted && s.grid.Turn == 2
}

// Route is the way to the goal that was found, and empty if none was.
func (s *Search) Route() Route {
	p, d := s.Current, s.meeting
	switch _, fromGoal := s.State(p); {
	case !s.Found:
		return nil
	case fromGoal:
		p, d = s.grid.Next(p, d), d.Back()
	case s.grid.IsGoal(p):
		return s.RouteTo(p)
	}
	return append(append(s.RouteTo(p), d), s.WayBack(s.grid.Next(p, d))...)
}
