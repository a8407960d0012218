package rules

import "slices"

// Breadth-first search and A* have loops of their own for the commonest grid: four
// directions, no costs, thick walls, one goal. They take the same tiles in the
// same order as Search.step, which a test holds.
//
// Whether a neighbour is open cannot be predicted, so the inner loops choose by arithmetic: they
// always write to a list,
// and lengthen it only when they mean it. They make no call, which would keep them from being wasm's own loops.
// They check no bounds: a tile that is taken lies inside the ring of wall, and withRoom has made room in each list.

// burst is the most steps between two calls of withRoom.
const burst = 1024

// withRoom also keeps the place after the list's end within it.
func withRoom(list []Pos) []Pos { return slices.Grow(list, 4*burst+1) }

// takeGoal is the last step.
func (s *Search) takeGoal() {
	s.Current = s.Next()
	s.Steps++
	s.Added = 0
	s.Found, s.Done = true, true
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
		// The last step is made alone, to count what it adds. If the queue runs out first, it added none.
		most := max(min(n-1, burst), 1)
		width := int(s.grid.front[Down])
		head, tail := spread(uncheck(s.marks), uncheck(waiting), len(waiting), most, width, int(goal))
		s.queue = waiting[:tail]
		s.head = head
		s.Steps += head
		n -= head
		s.Added = 0
		if head == 1 {
			s.Added = tail - len(waiting)
		}
		s.Current = s.queue[head-1]
		s.Done = head == tail
	}
}

// afterLook is what each mark becomes when its tile is looked at by each of the four moves.
var afterLook = func() (table [4 << 8]uint8) {
	for i := range table {
		move := i >> 8 * int(Left)
		table[i] = uint8(i + i&open*(found-open+move<<cameShift))
	}
	return table
}()

// spread takes tiles from the front of a queue: at least one, up to most, and not the goal.
func spread(marks unchecked[uint8], queue unchecked[Pos], length, most, width, goal int) (taking, newLength int) {
	after := uncheck(afterLook[:])
	head := queue
	tail := queue.from(length)
	stop := queue.from(most)
	for p := int(*head.at(0)); ; {
		here := marks.from(p)
		try := func(move int, d Dir) {
			mark := int(*here.at(move))
			*here.at(move) = *after.at(int(d/Left)<<8 + mark)
			*tail.at(0) = Pos(p + move)
			tail = tail.from(mark & open)
		}
		*here.at(0) |= taken
		try(-width, Up)
		try(-1, Left)
		try(width, Down)
		try(1, Right)
		head = head.from(1)
		p = int(*head.at(0))
		// One test for three: each is negative while tiles wait, more are wanted, and p is not the goal.
		if head.bytesPast(tail)&head.bytesPast(stop)&-(p^goal) >= 0 {
			return head.bytesPast(queue) / 4, tail.bytesPast(queue) / 4
		}
	}
}

// aStarPlain needs no heap: a move towards the goal keeps f and any other adds 2,
// so the frontier is a stack for now and a stack for later.
func (s *Search) aStarPlain(n int) {
	for goal := s.grid.Goals[0]; !s.Done; {
		if len(s.now) == 0 {
			s.now, s.later = s.later, s.now
			s.layer ^= flag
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
			s.now = withRoom(s.now)
			s.later = withRoom(s.later)
			before := len(s.now) + len(s.later)
			steps := s.descend(max(min(n-1, burst), 1))
			// The last step is made alone, to count what it adds. If the frontier runs out first, it added none.
			s.Steps += steps
			n -= steps
			s.Added = 0
			if steps == 1 {
				s.Added = max(len(s.now)+len(s.later)-before+1, 0)
			}
		}
	}
}

// A look is what becomes of a mark when A* looks at its tile: by a move towards the goal, and by one away from it.
type look struct{ nearer, pushes, further, _ uint8 }

// looks is indexed by layer, move and mark. A move towards the goal also takes a tile that waits for later.
var looks = func() (table [2 * 4 << 8]look) {
	for i := range table {
		mark := uint8(i)
		layer := uint8(i >> 10 * flag)
		fresh := mark&goalMark | found | uint8(i>>8%4)*uint8(Left)<<cameShift | layer
		l := look{nearer: mark, further: mark}
		if mark&open != 0 {
			l.further = fresh ^ flag
		}
		if mark&open != 0 || mark&(found|taken|flag) == found|layer^flag {
			l.nearer, l.pushes = fresh, 1
		}
		table[i] = l
	}
	return table
}()

// descend takes tiles from the stack for now: at least one, up to most, and not the goal.
// It branches only on which side of the goal a tile lies, which seldom changes.
func (s *Search) descend(most int) int {
	marks := uncheck(s.marks)
	bottom := uncheck(s.now)
	after := uncheck(looks[:]).from(int(s.layer/flag) << 10)
	now := bottom.from(len(s.now) - 1)
	later := uncheck(s.later).from(len(s.later))
	width := int(s.grid.front[Down])
	goal := int(s.grid.Goals[0])
	// Multiplying by 2⁶⁴/width leaves a tile's column in the high bits, with no division.
	goalRow := goal - goal%width
	perColumn := ^uint64(0)/uint64(width) + 1
	goalColumn := uint64(goal) * perColumn
	left, right := goalColumn-perColumn/2, goalColumn+perColumn/2
	p := int(*now.at(0))
	remaining := most
steps:
	for {
		here := marks.from(p)
		column := uint64(p) * perColumn
		towards := func(move int, d Dir) {
			l := after.at(int(d/Left)<<8 + int(*here.at(move)))
			*here.at(move) = l.nearer
			*now.at(0) = Pos(p + move)
			now = now.from(int(l.pushes))
		}
		away := func(move int, d Dir) {
			mark := int(*here.at(move))
			*here.at(move) = after.at(int(d/Left)<<8 + mark).further
			*later.at(0) = Pos(p + move)
			later = later.from(mark & open)
		}
		*here.at(0) |= taken
		if p >= goalRow+width {
			towards(-width, Up)
		} else {
			away(-width, Up)
		}
		if column > right {
			towards(-1, Left)
		} else {
			away(-1, Left)
		}
		if p < goalRow {
			towards(width, Down)
		} else {
			away(width, Down)
		}
		if column < left {
			towards(1, Right)
		} else {
			away(1, Right)
		}
		last := p
		remaining--
		if remaining > 0 {
			for now != bottom {
				now = now.from(-1)
				p = int(*now.at(0))
				if *marks.at(p)&(taken|goalMark) == 0 {
					continue steps
				}
				if *marks.at(p)&taken == 0 {
					now = now.from(1) // the goal
					break
				}
			}
		}
		s.now = s.now[:now.bytesPast(bottom)/4]
		s.later = s.later[:later.bytesPast(uncheck(s.later))/4]
		s.Current = Pos(last)
		return most - remaining
	}
}
