package rules

// Strategy is how a walker chooses its moves.
type Strategy uint8

// The strategies. Pledge, Tremaux and FloodFill never move diagonally.
const (
	WallFollower Strategy = iota
	Pledge
	Tremaux
	FloodFill
	ByHand
)

// Ending is why a walk stopped.
type Ending uint8

// The endings.
const (
	Walking  Ending = iota
	Arrived         // at a goal
	Repeated        // all that follows would repeat what has been
	Stuck           // it has no move to make
)

// Reason is why a walker makes a move.
type Reason uint8

// The reasons.
const (
	AsTold      Reason = iota
	Straight           // Pledge, with a count of zero
	HitsWall           // Pledge starts to follow a wall
	AlongWall          // Pledge keeps to it
	LeavesWall         // Pledge's count is back at zero
	NewPassage         // Trémaux takes one with no mark
	TurnsRound         // Trémaux has come to a known place by a new passage
	Retreats           // Trémaux leaves by the passage with one mark
	Downhill           // the flood's values lead on
	AfterAFlood        // they did not, and were renewed
)

// Move is a walker's decision.
type Move struct {
	Dir    Dir
	Reason Reason
	Turns  int // Pledge's count after it: left turns less right ones
}

// A stance is where a walker stands, and the move that brought it there.
type stance struct {
	pos Pos
	Move
}

// Walk is a walker on its way. To go back, Reset it and advance again.
type Walk struct {
	Strategy Strategy
	Rules    []Rule
	Orders   Route // the moves to make by hand

	Pos        Pos
	Last, Next Move // Next is decided on arrival; at the start, Last has the heading
	Route      Route
	Cost       Cost
	Seen       int // different tiles stood on
	Ending     Ending

	grid  *Grid
	faced []uint8 // for each tile, a bit for each heading that a move has left there
	marks []uint8 // Trémaux: for each tile, two bits for each passage
	lap   stance  // Pledge: just after it took to this wall
	flood
}

// NewWalk makes a walker, which Reset then stands on the start.
func NewWalk(g *Grid, strategy Strategy) *Walk {
	w := &Walk{Strategy: strategy, grid: g, faced: make([]uint8, g.Size())}
	if strategy == Tremaux {
		w.marks = make([]uint8, g.Size())
	}
	return w
}

// Reset goes back to the start.
func (w *Walk) Reset() {
	clear(w.faced)
	clear(w.marks)
	w.Pos = w.grid.Start
	w.Last = Move{Dir: w.grid.Heading}
	w.Route = w.Route[:0]
	w.Cost = 0
	w.Seen = 0
	w.lap = stance{}
	if w.Strategy == FloodFill {
		w.resetFlood()
	}
	w.arrive()
}

// Advance makes up to n moves. It makes fewer after much flooding, to let its caller yield.
func (w *Walk) Advance(n int) {
	const mostFlooded = 1 << 20
	w.planFloods(len(w.Route) + n)
	w.work = 0
	for ; n > 0 && w.Ending == Walking && w.work < mostFlooded; n-- {
		d := w.Next.Dir
		to := w.grid.Next(w.Pos, d)
		if w.Strategy == Tremaux {
			w.marks[w.Pos] += 1 << d
			w.marks[to] += 1 << d.Back()
		}
		w.Pos = to
		w.Last = w.Next
		w.Route = append(w.Route, d)
		w.Cost += w.grid.MoveCost(to, d)
		w.arrive()
	}
}

// Visited reports whether the walker has stood on a tile.
func (w *Walk) Visited(p Pos) bool { return w.faced[p] != 0 }

// Marks is how often Trémaux has walked the passage from p in one of the four directions.
func (w *Walk) Marks(p Pos, d Dir) int { return int(w.marks[p] >> d & 3) }

func (w *Walk) arrive() {
	before := w.faced[w.Pos]
	heading := uint8(1) << w.Last.Dir
	w.faced[w.Pos] |= heading
	if before == 0 {
		w.Seen++
	}
	switch {
	case w.grid.IsGoal(w.Pos):
		w.Ending = Arrived
	case w.Strategy == WallFollower && before&heading != 0:
		w.Ending = Repeated
	case w.Strategy == WallFollower:
		w.Ending = w.byRules()
	case w.Strategy == Pledge:
		w.Ending = w.pledge()
	case w.Strategy == Tremaux:
		w.Ending = w.tremaux(before != 0)
	case w.Strategy == FloodFill:
		w.Ending = w.floodFill()
	default:
		w.Ending = Stuck
		if i := len(w.Route); i < len(w.Orders) && w.grid.Exits(w.Pos)>>w.Orders[i]&1 != 0 {
			w.Next = Move{Dir: w.Orders[i]}
			w.Ending = Walking
		}
	}
}

func (w *Walk) byRules() Ending {
	d := w.Last.Dir
	for range 4 { // after four turns on the spot it faces as it did
		i := w.grid.FirstRule(w.Rules, w.Pos, d)
		if i < 0 {
			break
		}
		d = d.Plus(w.Rules[i].Side)
		if !w.Rules[i].OnlyTurns {
			w.Next = Move{Dir: d}
			return Walking
		}
	}
	return Stuck
}

// pledge goes straight while its count is zero, and else keeps its right hand on the wall.
func (w *Walk) pledge() Ending {
	g := w.grid
	here := stance{w.Pos, w.Last}
	m := w.Last
	// Following a wall leads back to where it began. A count that has not fallen by then never will.
	again := m.Turns > 0 && m.Reason != HitsWall && here.pos == w.lap.pos && m.Dir == w.lap.Dir
	if again && m.Turns >= w.lap.Turns {
		return Repeated
	}
	if again || m.Reason == HitsWall {
		w.lap = here
	}
	m.Reason = HitsWall
	if m.Turns > 0 {
		m = Move{Dir: m.Dir.Plus(Right), Reason: AlongWall, Turns: m.Turns - 1}
	}
	for tried := 0; !g.CanGo(w.Pos, m.Dir); tried++ {
		m.Dir = m.Dir.Plus(Left)
		m.Turns++
		if tried == 3 {
			return Stuck
		}
	}
	if m.Turns == 0 && m.Reason == HitsWall {
		m.Reason = Straight
	} else if m.Turns == 0 {
		m.Reason = LeavesWall
	}
	w.Next = m
	return Walking
}

// tremaux marks each passage as it walks it, and walks none a third time.
func (w *Walk) tremaux(known bool) Ending {
	if back := w.Last.Dir.Back(); known && w.Marks(w.Pos, back) == 1 {
		w.Next = Move{Dir: back, Reason: TurnsRound}
		return Walking
	}
	for marks, reason := range [2]Reason{NewPassage, Retreats} {
		for _, side := range [4]Dir{Right, Up, Left, Down} {
			if d := w.Last.Dir.Plus(side); w.grid.CanGo(w.Pos, d) && w.Marks(w.Pos, d) == marks {
				w.Next = Move{Dir: d, Reason: reason}
				return Walking
			}
		}
	}
	return Stuck
}
