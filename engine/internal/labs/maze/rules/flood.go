package rules

// flood is what a micromouse knows. It takes every wall that it has not seen for
// open, floods that maze from the goal, and floods again when no neighbour is lower.
type flood struct {
	Floods int

	known []bool // the walls that it has seen
	news  []Pos  // those of them that came after the last flood
	distances

	// An earlier pass is remembered, so that going back costs one flood and not all of them.
	past     []Move
	skipping int // the moves before this one are taken from past
}

func (w *Walk) resetFlood() {
	g := w.grid
	if w.known == nil {
		w.known = make([]bool, g.Size())
	}
	for p := range w.known {
		row, col := g.Tile(Pos(p))
		w.known[p] = row < 0 || col < 0 || row >= g.Rows || col >= g.Cols
	}
	w.Floods = 0
	w.skipping = 0
	w.news = w.news[:0]
	w.reset(g, w.known)
}

// planFloods skips to the last flood that a walk of so many moves needs.
func (w *Walk) planFloods(moves int) {
	w.skipping = min(moves, len(w.past)-1)
	for w.skipping > len(w.Route) && w.past[w.skipping].Reason != AfterAFlood {
		w.skipping--
	}
}

// Knows reports whether the mouse has seen a wall.
func (w *Walk) Knows(wall Pos) bool { return w.known[wall] }

// Value is the moves from a tile to a goal in the last flood, or −1.
func (w *Walk) Value(p Pos) int {
	w.complete()
	if w.values[p] == unreached {
		return -1
	}
	return int(w.values[p])
}

func (w *Walk) floodFill() Ending {
	g := w.grid
	made := len(w.Route)
	for d := Up; d < DirCount; d += Quarter {
		if wall := g.Beside(w.Pos, d); !g.Open(wall) && !w.known[wall] {
			w.known[wall] = true
			w.news = append(w.news, wall)
		}
	}
	if made < w.skipping {
		w.Next = w.past[made]
		if w.Next.Reason == AfterAFlood {
			w.Floods++
		}
		return Walking
	}
	floodedHere := made == w.skipping && made > 0 && w.past[made].Reason == AfterAFlood
	if floodedHere || !w.descend(Downhill) {
		w.reflood()
		if !w.descend(AfterAFlood) {
			return Stuck
		}
	}
	if made == len(w.past) {
		w.past = append(w.past, w.Next)
	}
	return Walking
}

// descend decides on a lower neighbour, if there is one. A turn takes time, so ahead comes first.
func (w *Walk) descend(reason Reason) bool {
	for _, side := range [4]Dir{Up, Right, Left, Down} {
		d := w.Last.Dir.Plus(side)
		if w.grid.CanGo(w.Pos, d) && w.values[w.grid.Next(w.Pos, d)] == w.values[w.Pos]-1 {
			w.Next = Move{Dir: d, Reason: reason}
			return true
		}
	}
	return false
}

func (w *Walk) reflood() {
	w.update(w.news, w.Pos)
	w.news = w.news[:0]
	w.Floods++
}
