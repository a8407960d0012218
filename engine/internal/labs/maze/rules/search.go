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
	goals      box
	waiting    [2]int // in the queue from the start, and from the goal
	meeting    Dir    // the move from Current to the other end's tiles
}

// A box is a rectangle of cells, by its outermost rows and columns.
type box struct{ top, left, bottom, right int }

// NewSearch puts the start in the frontier.
func NewSearch(g *Grid, method Method) *Search {
	s := &Search{Method: method, grid: g}
	s.Reset()
	return s
}

// Reset starts again, from the grid's present start and goals.
func (s *Search) Reset() {
	g := s.grid
	plainGrid := !g.Thin && !g.Weighted && g.Turn == Quarter && len(g.Goals) == 1
	s.restart(plainGrid && (s.Method == BreadthFirst || s.Method == AStar))
}

func (s *Search) restart(plain bool) {
	g := s.grid
	*s = Search{
		Method:  s.Method,
		Current: g.Start,
		grid:    g,
		plain:   plain,
		goals:   box{top: MaxSide, left: MaxSide},
		waiting: [2]int{1, 0},

		// These keep their memory.
		marks: append(s.marks[:0], g.tiles...),
		dist:  s.dist,
		queue: s.queue[:0],
		now:   s.now[:0],
		later: s.later[:0],
		heap:  heap{entries: s.heap.entries[:0]},
	}
	if s.dist == nil && s.relaxes() && !plain {
		s.dist = make([]Cost, g.Size())
	}
	for _, p := range g.Goals {
		row, col := g.Cell(p)
		b := &s.goals
		b.top, b.bottom = min(b.top, row), max(b.bottom, row)
		b.left, b.right = min(b.left, col), max(b.right, col)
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

// Jumps reports whether the search leaps over tiles. Where tiles have costs, none can be skipped.
func (s *Search) Jumps() bool { return s.Method == JumpPoint && !s.grid.Weighted }

// Filling reports whether the next step fills a dead end.
func (s *Search) Filling() bool { return s.Method == DeadEnd && len(s.now) > 0 }

// Estimate is the cost from p to the box round the goals, if nothing stood in the way.
func (s *Search) Estimate(p Pos) Cost {
	row, col := s.grid.Cell(p)
	rows := Cost(max(s.goals.top-row, row-s.goals.bottom, 0))
	cols := Cost(max(s.goals.left-col, col-s.goals.right, 0))
	if s.grid.Turn == Eighth {
		return max(rows, cols)*Unit + min(rows, cols)*(diagonal-Unit)
	}
	return (rows + cols) * Unit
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
	to = s.grid.Next(p, d)
	moves := 1
	if s.Jumps() {
		to, moves = s.jump(p, d)
		if moves == 0 {
			return Blocked, p, 0
		}
	}
	mark := s.marks[to]
	if s.dist != nil {
		dist = s.dist[p] + Cost(moves)*s.grid.MoveCost(to, d)
	}
	switch {
	case mark&(found|taken) == 0:
		verdict = Fresh
	case s.Method == Bidirectional && (mark^s.marks[p])&flag != 0:
		verdict = Meets
	case mark&taken != 0:
		verdict = Known
	case s.Method == DepthFirst,
		s.dist != nil && dist < s.dist[to],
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
	g := s.grid
	p := s.Next()
	filling := s.Filling()
	s.drop()
	s.Steps = s.Steps + 1
	s.Current = p
	s.Added = 0
	s.marks[p] |= taken
	exits := g.Exits(p)
	side := s.marks[p] & flag
	s.Found = side == 0 && g.IsGoal(p)
	if s.Found {
		exits = 0
	} else if s.Jumps() {
		exits &= s.worthJumping(p)
	}
	for ; exits != 0 && !s.Found; exits &= exits - 1 {
		d := Dir(bits.TrailingZeros8(exits))
		if filling {
			s.noteDeadEnd(g.Next(p, d))
			continue
		}
		verdict, to, dist := s.look(p, d)
		if verdict == Meets {
			s.Found = true
			s.meeting = d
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
