package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/random"

// supply deals the bricks' numbers. A copy deals the same ones.
type supply struct {
	queue   []uint8 // what is left of it
	endless bool    // random bricks follow
	kinds   int
	bagged  bool // each seven hold every brick once
	dealt   int  // of those
	bag     [len(Letters)]uint8
	chance  random.Source
}

func (s *supply) next() (brick uint8, ok bool) {
	switch {
	case len(s.queue) > 0:
		brick = s.queue[0]
		s.queue = s.queue[1:]
		return brick, true
	case !s.endless:
		return 0, false
	case s.bagged:
		if s.dealt%len(s.bag) == 0 {
			s.shuffle()
		}
		brick = s.bag[s.dealt%len(s.bag)]
	default:
		brick = uint8(s.chance.Below(s.kinds))
	}
	s.dealt++
	return brick, true
}

func (s *supply) shuffle() {
	for i := range s.bag {
		j := s.chance.Below(i + 1)
		s.bag[i] = s.bag[j]
		s.bag[j] = uint8(i)
	}
}

// Foreseen lists the bricks after the falling one that a search may count on: the rest of the queue,
// and random ones up to enough for four lines.
func (g *Game) Foreseen() []*Brick {
	const enough = 10
	return g.Coming(max(len(g.supply.queue), enough))
}

// Coming lists the bricks after the falling one, up to n of them.
func (g *Game) Coming(n int) (coming []*Brick) {
	for s := g.supply; len(coming) < n; {
		brick, ok := s.next()
		if !ok {
			break
		}
		coming = append(coming, &g.Bricks[brick])
	}
	return coming
}
