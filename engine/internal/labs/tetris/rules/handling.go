package rules

// InstantSoftDrop is the factor at which a soft drop goes all the way at once.
const InstantSoftDrop = 41

// Handling turns held keys into moves as ticks pass, as TETR.IO does. It is not part
// of a game: a replay has the moves that came of it, and plays the same for anyone.
type Handling struct {
	DAS, ARR int // in thousandths of a tick
	SoftDrop int // a multiple of gravity

	sides   [2]side // left, right
	last    int     // of two held sides, the one pressed last moves
	sinking bool
	sunk    int // time towards the next row
}

// A side keeps its charge from piece to piece, and while the other side overrules it.
type side struct {
	held         bool
	charge, owed int
}

var sideKeys = [2]Key{ShiftLeft, ShiftRight}

// Set notes that a key has gone down or up.
func (h *Handling) Set(key Key, held bool) {
	if key == Down {
		h.sinking = held
		h.sunk = 0
	}
	for i := range h.sides {
		if key != sideKeys[i] {
			continue
		}
		h.sides[i] = side{held: held, owed: h.ARR}
		h.last = i
		if !held {
			h.last = 1 - i
		}
	}
}

// Tick lists the keys that are pressed in the next tick, without any that would do nothing.
func (h *Handling) Tick(g *Game) (keys []Key) {
	pose := g.Falling
	repeat := func(key Key, times int) {
		for ; times > 0 && g.Board.GetAround(key.moved(pose)) == Empty; times-- {
			pose = key.moved(pose)
			keys = append(keys, key)
		}
	}
	repeat(sideKeys[h.last], h.shifts())
	repeat(Down, h.sinks(g))
	return append(keys, Tick)
}

func (h *Handling) shifts() (n int) {
	const tick = 1000
	s := &h.sides[h.last]
	if !s.held {
		return 0
	}
	spare := s.charge + tick - h.DAS
	s.charge = min(s.charge+tick, h.DAS)
	if spare < 0 {
		return 0
	}
	if h.ARR == 0 {
		return MostCols
	}
	s.owed += min(spare, tick)
	n = s.owed / h.ARR
	s.owed = s.owed % h.ARR
	return n
}

func (h *Handling) sinks(g *Game) (n int) {
	const slowestRow = 20 * tickTime // at low levels the factor multiplies a row in 20 ticks
	switch row := min(g.rowTime(), slowestRow); {
	case !h.sinking:
	case h.SoftDrop >= InstantSoftDrop:
		n = g.Board.Rows
	default:
		h.sunk += h.SoftDrop * tickTime
		n = h.sunk / row
		h.sunk = h.sunk % row
	}
	return n
}
