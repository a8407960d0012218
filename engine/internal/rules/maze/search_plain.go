package maze

import (
	"math/bits"
	"slices"
)

// Breadth-first search and A* have loops of their own for the commonest grid: four
// directions, no costs, thick walls, one goal. They take the same tiles in the
// same order as Search.step, which a test holds.
//
// In Go's wasm every jump goes through one table, and every bounds check is a possible jump. So the inner
// loops are straight lines that choose by arithmetic: they always write to a list, and lengthen it only when they mean it.
// They check no bounds: a tile that is taken lies inside the ring of wall, and withRoom has made room in each list.

// burst is the most steps between two calls of withRoom.
const burst = 1024

// withRoom also keeps the place after the list's end within it.
func withRoom(list []Pos) []Pos { return slices.Grow(list, 4*burst+1) }

// takeGoal is the last step.
func (s *Search) takeGoal() {
	s.Current, s.Steps, s.Added, s.Found, s.Done = s.Next(), s.Steps+1, 0, true, true
	s.marks[s.Current] |= taken
	s.drop()
}

func (s *Search) breadthFirstPlain(n int) {
	for goal := s.grid.Goals[0]; n > 0 && !s.Done; {
		if s.Next() == goal {
			s.takeGoal()
			break
		}
		waiting := withRoom(s.queue[:copy(s.queue, s.queue[s.head:])])
		head, tail := spread(uncheck(s.marks), uncheck(waiting), len(waiting), max(min(n-1, burst), 1), int(s.grid.front[Down]), int(goal))
		// The last step is made alone, to count what it adds. If the queue runs out first, it added none.
		if s.queue, s.head, s.Added, s.Steps, n = waiting[:tail], head, 0, s.Steps+head, n-head; head == 1 {
			s.Added = tail - len(waiting)
		}
		s.Current, s.Done = s.queue[head-1], head == tail
	}
}

// afterLook is what each mark becomes when its tile is looked at by each of the four moves.
var afterLook = func() (table [4 << 8]uint8) {
	for i := range table {
		table[i] = uint8(i + i&open*(found-open+i>>8*int(Left)<<cameShift))
	}
	return table
}()

// spread takes tiles from the front of a queue: at least one, up to most, and not the goal.
func spread(marks unchecked[uint8], queue unchecked[Pos], length, most, width, goal int) (taking, newLength int) {
	after, head, tail, stop := uncheck(afterLook[:]), queue, queue.from(length), queue.from(most)
	for p := int(*head.at(0)); ; {
		here := marks.from(p)
		try := func(move int, d Dir) {
			mark := int(*here.at(move))
			*here.at(move), *tail.at(0) = *after.at(int(d/Left)<<8 + mark), Pos(p+move)
			tail = tail.from(mark & open)
		}
		*here.at(0) |= taken
		try(-width, Up)
		try(-1, Left)
		try(width, Down)
		try(1, Right)
		head = head.from(1)
		if p = int(*head.at(0)); head.bytesPast(tail)&head.bytesPast(stop)&-(p^goal) >= 0 {
			return head.bytesPast(queue) / 4, tail.bytesPast(queue) / 4
		}
	}
}

// aStarPlain needs no heap: a move towards the goal keeps f and any other adds 2,
// so the frontier is a stack for now and a stack for later.
func (s *Search) aStarPlain(n int) {
	goal, ways := s.grid.Goals[0], s.grid.ways()
	for !s.Done {
		if len(s.now) == 0 {
			s.now, s.later, s.layer = s.later, s.now, s.layer^flag
		}
		switch top := len(s.now) - 1; {
		case top < 0:
			s.Done = true
		case s.marks[s.now[top]]&taken != 0:
			s.now = s.now[:top] // a tile that was put in twice is taken once
		case n == 0:
			return
		case s.now[top] == goal:
			s.takeGoal()
		default:
			s.now, s.later = withRoom(s.now), withRoom(s.later)
			before := len(s.now) + len(s.later)
			steps := s.descend(uncheck(ways[:]), max(min(n-1, burst), 1))
			// The last step is made alone, to count what it adds. If the frontier runs out first, it added none.
			if s.Steps, s.Added, n = s.Steps+steps, 0, n-steps; steps == 1 {
				s.Added = max(len(s.now)+len(s.later)-before+1, 0)
			}
		}
	}
}

// A way is one of the four moves. From a tile p it leads towards the goal if p*factor, which may overflow, is under limit.
type way struct {
	move, mark    int
	factor, limit uint64
}

// ways has a last entry that goes nowhere. Multiplying by 2⁶⁴/width leaves a tile's column in the high bits, with no division.
func (g *Grid) ways() [5]way {
	width, goal := int(g.front[Down]), uint64(g.Goals[0])
	perColumn, rowStart := ^uint64(0)/uint64(width)+1, goal-goal%uint64(width)
	return [5]way{
		{-width, found | int(Up)<<cameShift, ^uint64(0), -(rowStart + uint64(width) - 1)},
		{-1, found | int(Left)<<cameShift, -perColumn, -(goal*perColumn + perColumn/2)},
		{width, found | int(Down)<<cameShift, 1, rowStart},
		{1, found | int(Right)<<cameShift, perColumn, goal*perColumn - perColumn/2},
	}
}

// descend takes tiles from the stack for now: at least one, up to most, and not the goal.
func (s *Search) descend(ways unchecked[way], most int) int {
	marks, now, later := uncheck(s.marks), uncheck(s.now), uncheck(s.later)
	top, laterTop, layer, width := len(s.now)-1, len(s.later), int(s.layer/flag), ways.at(2).move
	for p, left := int(*now.at(top)), most; ; top-- {
		*marks.at(p) |= taken
		around := uint(*marks.at(p - width)) | uint(*marks.at(p - 1))<<8 | uint(*marks.at(p + width))<<16 | uint(*marks.at(p + 1))<<24
		// A bit for each neighbour that is open or waits for later. In a corridor there is one.
		for untaken := (around | around/found&^(around/taken)&(around/flag^uint(-layer))) & 0x01010101; ; {
			w := ways.at(bits.TrailingZeros(untaken|1<<32) / 8)
			to, nearer := p+w.move, 0
			if uint64(p)*w.factor < w.limit {
				nearer = 1
			}
			mark := int(*marks.at(to))
			goes := mark&open | nearer
			*marks.at(to) = uint8(mark ^ (mark^(w.mark|(nearer^layer^1)<<7))&(-goes&^goalMark))
			*now.at(top), *later.at(laterTop) = Pos(to), Pos(to)
			top, laterTop = top+nearer, laterTop+goes-nearer
			if untaken &= untaken - 1; untaken == 0 {
				break
			}
		}
		left--
		last := p
		if p = int(*now.at(top - 1 + int(uint(top-1)>>63))); (top-1)|(left-1)|-int(*marks.at(p)&(taken|goalMark)) >= 0 {
			continue
		}
		for ; top > 1 && left > 0 && *marks.at(p)&taken != 0; top-- {
			p = int(*now.at(top - 2))
		}
		if top == 0 || left == 0 || *marks.at(p)&(taken|goalMark) != 0 {
			s.now, s.later, s.Current = s.now[:top], s.later[:laterTop], Pos(last)
			return most - left
		}
	}
}
