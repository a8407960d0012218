package rules

import "math"

const unreached = math.MaxInt32 / 2

// distances are the moves from each tile to a goal, in a maze that only gains walls. A new wall is followed
// by mending, as in Koenig and Likhachev's D* Lite: only the values that could lie on a shortest way
// from the mouse are put right, which are all that it looks at until the next flood.
type distances struct {
	values []int32
	work   int // tiles visited since it was last set to 0

	maze   *Grid
	walls  []bool
	filled bool // values holds a flood, mended or not
	queue  []Pos

	// doubtful has each tile whose value is not what its neighbours make it, nearest to the mouse's way first.
	doubtful heap
	mouse    Pos
	moved    int // how far the mouse has gone, which later keys add so that earlier ones stay lower bounds
}

func (f *distances) reset(g *Grid, walls []bool) {
	f.maze = g
	f.walls = append(f.walls[:0], walls...)
	f.filled = false
	if f.values == nil {
		f.values = make([]int32, g.Size())
	}
	f.forget()
}

func (f *distances) forget() {
	for p := range f.values {
		f.values[p] = unreached
	}
	f.doubtful = heap{entries: f.doubtful.entries[:0]}
	f.moved = 0
}

// complete makes every value right, for those who want to see them.
func (f *distances) complete() {
	if len(f.doubtful.entries) > 0 {
		f.fill()
	}
}

// fill floods the whole maze.
func (f *distances) fill() {
	g := f.maze
	walls := f.walls
	values := f.values
	f.forget()
	// The queue holds one ring of the flood at a time, and the next behind it.
	queue := append(f.queue[:0], g.Goals...)
	for _, p := range queue {
		values[p] = 0
	}
	for len(queue) > 0 {
		ring := len(queue)
		for _, p := range queue[:ring] {
			for d := Up; d < DirCount; d += Quarter {
				if to := g.Next(p, d); values[to] == unreached && !walls[to] && !walls[g.Beside(p, d)] {
					values[to] = values[p] + 1
					queue = append(queue, to)
				}
			}
		}
		queue = append(queue[:0], queue[ring:]...)
	}
	f.queue, f.filled = queue, true
	f.work += len(values)
}

// update adds walls, and makes the values right along every shortest way from the mouse.
func (f *distances) update(newWalls []Pos, mouse Pos) {
	const tilesForOneMend = 16 // a mend costs about as much as flooding so many
	f.moved += f.apart(f.mouse, mouse)
	f.mouse = mouse
	for _, wall := range newWalls {
		f.walls[wall] = true
	}
	if !f.filled {
		f.fill()
		return
	}
	for _, wall := range newWalls {
		f.values[wall] = unreached
	}
	for _, wall := range newWalls {
		for d := Up; d < DirCount; d += Quarter {
			f.doubt(f.maze.Beside(wall, d))
		}
	}
	// Past this much mending, or this many doubts, it is quicker to start again.
	most := 64 + len(f.values)/tilesForOneMend
	for mends := 0; len(f.doubtful.entries) > 0 && f.doubtful.entries[0].key <= f.key(mouse); mends++ {
		if mends > most || len(f.doubtful.entries) > most {
			f.fill()
			return
		}
		f.mendFirst()
		f.work += tilesForOneMend
	}
}

func (f *distances) mendFirst() {
	first := f.doubtful.entries[0]
	p := first.pos
	due := f.due(first.pos)
	f.doubtful.pop()
	switch {
	case due == f.values[p]:
		return
	case first.key < f.key(p):
		f.doubt(p)
		return
	case due < f.values[p]:
		f.values[p] = due
	default: // it rises, and its neighbours may have leant on it
		f.values[p] = unreached
		f.doubt(p)
	}
	for d := Up; d < DirCount; d += Quarter {
		f.doubt(f.maze.Next(p, d))
	}
}

func (f *distances) doubt(p Pos) {
	if f.due(p) != f.values[p] {
		f.doubtful.push(p, f.key(p))
	}
}

// due is the value that a tile's neighbours give it.
func (f *distances) due(p Pos) int32 {
	g := f.maze
	least := int32(unreached)
	switch {
	case f.walls[p] || g.Thin && !f.isCell(p):
		return unreached
	case g.IsGoal(p):
		return 0
	}
	for d := Up; d < DirCount; d += Quarter {
		if !f.walls[g.Beside(p, d)] {
			least = min(least, f.values[g.Next(p, d)]+1)
		}
	}
	return least
}

func (f *distances) isCell(p Pos) bool {
	row, col := f.maze.Tile(p)
	return row&col&1 == 1
}

// key orders tiles by the shortest way from the mouse that could pass them, and then by their own value.
func (f *distances) key(p Pos) Cost {
	const valueBits = 30
	value := min(f.values[p], f.due(p))
	return Cost(int(value)+f.apart(f.mouse, p)+f.moved)<<valueBits + Cost(value)
}

// apart is the moves between two tiles if nothing were in the way.
func (f *distances) apart(p, q Pos) int {
	row, col := f.maze.Cell(p)
	otherRow, otherCol := f.maze.Cell(q)
	return max(row-otherRow, otherRow-row) + max(col-otherCol, otherCol-col)
}
