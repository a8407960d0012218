package rules

import "slices"

// The frontier is a stack, a queue or a heap, as the method has it.

func (s *Search) stacks() bool { return s.Method == DepthFirst || s.plain && s.Method == AStar }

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
		s.dist[p] = dist
		if s.Method != Dijkstra {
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

// Waiting is the frontier's length. A tile that a better way was found to may count twice.
func (s *Search) Waiting() int {
	return len(s.queue) - s.head + len(s.now) + len(s.later) + len(s.heap.entries)
}

// Upcoming lists up to n waiting tiles, in the order in which they would be taken if no others came.
func (s *Search) Upcoming(n int) (tiles []Pos) {
	offer := func(p Pos) {
		if len(tiles) < n && s.marks[p]&taken == 0 && !slices.Contains(tiles, p) {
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
	levels := s.heap.entries[:min(len(s.heap.entries), 1<<(n+2))]
	top := heap{entries: slices.Clone(levels)}
	for len(top.entries) > 0 && len(tiles) < n {
		offer(top.entries[0].pos)
		top.pop()
	}
	return tiles
}
