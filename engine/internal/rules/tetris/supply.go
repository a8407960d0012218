package tetris

import "github.com/stepgrid/stepgrid/engine/internal/random"

// supply deals the bricks' numbers. A copy deals the same ones.
type supply struct {
	queue  []uint8 // nil for random bricks
	kinds  int
	bagged bool // each seven hold every brick once
	dealt  int
	bag    [len(Letters)]uint8
	chance random.Source
}

func (s *supply) next() (brick uint8, ok bool) {
	switch {
	case s.queue != nil && s.dealt == len(s.queue):
		return 0, false
	case s.queue != nil:
		brick = s.queue[s.dealt]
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
