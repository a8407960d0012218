package maze

// Breadth-first search and A* have loops of their own for the commonest grid: four
// directions, no costs, thick walls, one goal. They take the same tiles in the
// same order as Search.step, which a test holds.

// breadthFirstPlain has no branch on walls, which no processor could predict: it
// always writes to the queue, and moves the tail only for a fresh tile.
func (s *Search) breadthFirstPlain(n int) {
	if cap(s.queue) < len(s.marks) {
		s.queue = append(make([]Pos, 0, len(s.marks)), s.queue...)
	}
	marks, queue := s.marks, s.queue[:len(s.marks)]
	head, tail, lastTail, stop := s.head, len(s.queue), 0, s.head+n
	width, goal, p := int(s.grid.front[Down]), int(s.grid.Goals[0]), 0
	try := func(to int, d Dir) {
		mark := int(marks[to])
		fresh := mark & open
		marks[to], queue[tail] = uint8(mark+fresh*(found-open+int(d)<<cameShift)), Pos(to)
		tail += fresh
	}
	for head < tail && head < stop {
		p, lastTail = int(queue[head]), tail
		head++
		if marks[p] |= taken; p == goal {
			break
		}
		try(p-width, Up)
		try(p-1, Left)
		try(p+width, Down)
		try(p+1, Right)
	}
	s.Steps, s.head, s.queue, s.Current, s.Added, s.Found = head, head, queue[:tail], Pos(p), tail-lastTail, p == goal
	s.Done = s.Found || head == tail
}

// aStarPlain needs no heap: a move towards the goal keeps f and any other adds 2,
// so the frontier is a stack for now and a stack for later.
func (s *Search) aStarPlain(n int) {
	marks, now, later, layer := s.marks, s.now, s.later, s.layer
	width, goal := int(s.grid.front[Down]), int(s.grid.Goals[0])
	goalCol := goal % width
	goalRowStart, p, before, steps := goal-goalCol, 0, 0, 0
	try := func(to int, d Dir, towards bool) {
		mark := marks[to]
		if towards {
			if mark&open != 0 || mark&(found|taken|flag) == found|layer^flag {
				marks[to], now = mark&goalMark|found|uint8(d)<<cameShift|layer, append(now, Pos(to))
			}
		} else if mark&open != 0 {
			marks[to], later = mark&goalMark|found|uint8(d)<<cameShift|layer^flag, append(later, Pos(to))
		}
	}
	for p != goal {
		if len(now) == 0 {
			if now, later, layer = later, now, layer^flag; len(now) == 0 {
				break
			}
		}
		top := int(now[len(now)-1])
		if marks[top]&taken != 0 {
			now = now[:len(now)-1]
			continue
		}
		if steps == n {
			break
		}
		p, now = top, now[:len(now)-1]
		steps, before = steps+1, len(now)+len(later)
		if marks[p] |= taken; p != goal {
			col := int(uint32(p) % uint32(width))
			try(p-width, Up, p >= goalRowStart+width)
			try(p-1, Left, col > goalCol)
			try(p+width, Down, p < goalRowStart)
			try(p+1, Right, col < goalCol)
		}
		s.Added = len(now) + len(later) - before
	}
	s.now, s.later, s.layer, s.Steps, s.Current, s.Found = now, later, layer, s.Steps+steps, Pos(p), p == goal
	s.Done = s.Found || len(now) == 0
}
