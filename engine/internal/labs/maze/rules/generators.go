package rules

// BinaryTree opens each room to the right or downwards.
func BinaryTree(c *Carver) func() bool {
	return c.inRuns(func() Pos { return c.Pending[len(c.Pending)-1] })
}

// Sidewinder joins rooms to the right in runs, and opens each run downwards at a random room.
func Sidewinder(c *Carver) func() bool {
	return c.inRuns(func() Pos { return c.Pending[c.chance.Below(len(c.Pending))] })
}

// inRuns tosses a coin in each room to carry its run on or to end it. The two
// generators differ only in the room where an ended run goes down.
func (c *Carver) inRuns(exit func() Pos) func() bool {
	rows, cols := c.rooms()
	return func() bool {
		p := c.room(c.Steps)
		lastRow := c.Steps/cols == rows-1
		lastCol := c.Steps%cols == cols-1
		if lastRow && lastCol {
			return false
		}
		c.clear(p)
		c.Pending = append(c.Pending, p)
		if lastRow || !lastCol && c.chance.Below(2) == 0 {
			return c.join(p, Right, Joined)
		}
		c.join(exit(), Down, WentDown)
		c.Pending = c.Pending[:0]
		return true
	}
}

// Backtracker digs on to a random new room, and backs up where there is none.
func Backtracker(c *Carver) func() bool {
	c.clear(c.At)
	c.Pending = []Pos{c.At}
	return func() bool {
		p := c.At
		if d, ok := c.pick(p, func(d Dir) bool { return !c.Grid.Open(c.neighbour(p, d)) }); ok {
			c.Pending = append(c.Pending, c.neighbour(p, d))
			return c.join(c.neighbour(p, d), d.Back(), Joined)
		}
		c.Pending = c.Pending[:len(c.Pending)-1]
		if len(c.Pending) == 0 {
			return false
		}
		c.At = c.Pending[len(c.Pending)-1]
		c.Action = BackedUp
		return true
	}
}

// Prim joins a random room of the frontier to the maze.
func Prim(c *Carver) func() bool {
	listed := make([]bool, c.Grid.Size())
	grow := func(p Pos) {
		listed[p] = true
		c.pick(p, func(d Dir) bool {
			if to := c.neighbour(p, d); !listed[to] {
				listed[to] = true
				c.Pending = append(c.Pending, to)
			}
			return false // so that pick only visits the neighbours, and draws nothing
		})
	}
	c.clear(c.At)
	grow(c.At)
	return func() bool {
		if len(c.Pending) == 0 {
			return false
		}
		p := c.takeAny(&c.Pending)
		d, _ := c.pick(p, func(d Dir) bool { return c.Grid.Open(c.neighbour(p, d)) })
		c.join(p, d, Joined)
		grow(p)
		return true
	}
}

// Kruskal takes the walls in random order, and opens those that part two sets.
func Kruskal(c *Carver) func() bool {
	g := c.Grid
	rows, cols := c.rooms()
	c.keepSets()
	walls := make([]Pos, 0, 2*rows*cols)
	sets := rows * cols
	for i := range sets {
		if i%cols < cols-1 {
			walls = append(walls, g.Beside(c.room(i), Right))
		}
		if i/cols < rows-1 {
			walls = append(walls, g.Beside(c.room(i), Down))
		}
	}
	return func() bool {
		if sets == 1 {
			return false
		}
		wall := c.takeAny(&walls)
		d := Right
		if row, _ := g.Tile(wall); row%2 == 0 {
			d = Down
		}
		c.Action = Passed
		if c.unite(g.Beside(wall, d.Back()), d, Joined) {
			sets--
		}
		c.At = wall
		return true
	}
}

// Wilson walks at random from a new room, forgetting its loops, until it meets the
// maze; then it carves that walk. Every maze is equally likely.
func Wilson(c *Carver) func() bool {
	g := c.Grid
	rows, cols := c.rooms()
	onWalk := make([]bool, g.Size())
	next := 0
	c.clear(c.room(rows/2*cols + cols/2))
	anywhere := func(Dir) bool { return true }
	return func() bool {
		for ; len(c.Pending) == 0; next++ {
			if next == rows*cols {
				return false
			}
			if p := c.room(next); !g.Open(p) {
				c.Pending = append(c.Pending, p)
				onWalk[p] = true
			}
		}
		last := len(c.Pending) - 1
		p := c.Pending[last]
		if g.Open(p) {
			before := c.Pending[last-1]
			c.clear((p + before) / 2)
			c.clear(before)
			c.At, c.Action = before, Joined
			c.Pending = c.Pending[:last]
			if last == 1 {
				c.Pending = c.Pending[:0]
			}
			return true
		}
		d, _ := c.pick(p, anywhere)
		c.At = c.neighbour(p, d)
		if g.Open(c.At) || !onWalk[c.At] {
			c.Action = Wandered
			c.Pending = append(c.Pending, c.At)
			onWalk[c.At] = true
			return true
		}
		for ; c.Pending[last] != c.At; last-- {
			onWalk[c.Pending[last]] = false
		}
		c.Action = CutALoop
		c.Pending = c.Pending[:last+1]
		return true
	}
}

// Eller goes along each row twice: it joins some neighbours of different sets, and
// then opens some rooms downwards, at least one of each set.
func Eller(c *Carver) func() bool {
	rows, cols := c.rooms()
	c.keepSets()
	// For each set of the row: its last column, or −1 once it has gone down.
	last := make([]int16, rows*cols)
	return func() bool {
		row := c.Steps / (2*cols - 1)
		turn := c.Steps % (2*cols - 1)
		col, lastRow := turn, row == rows-1
		if turn >= cols-1 {
			col -= cols - 1
			if lastRow {
				return false
			}
		}
		p := c.room(row*cols + col)
		c.clear(p)
		c.At, c.Action = p, Passed
		if turn < cols-1 {
			if lastRow || c.chance.Below(2) == 0 {
				c.unite(p, Right, Joined)
			}
			return true
		}
		for i := 0; col == 0 && i < cols; i++ {
			last[c.Set(c.room(row*cols+i))] = int16(i)
		}
		if set := c.Set(p); c.chance.Below(3) == 0 || int(last[set]) == col {
			last[set] = -1
			c.unite(p, Down, WentDown)
		}
		return true
	}
}

// Division parts an open chamber with a wall that has one door, and then parts both halves.
func Division(c *Carver) func() bool {
	g := c.Grid
	for row := 1; row < g.Rows-1; row++ {
		for col := 1; col < g.Cols-1; col++ {
			c.clear(g.At(row, col))
		}
	}
	rows, cols := c.rooms()
	type chamber struct{ corner, size [2]int } // in rooms: rows, then columns
	chambers := []chamber{{size: [2]int{rows, cols}}}
	return func() bool {
		for len(chambers) > 0 {
			whole := chambers[len(chambers)-1]
			chambers = chambers[:len(chambers)-1]
			if min(whole.size[0], whole.size[1]) < 2 {
				continue
			}
			cut := 0 // the longer side
			if whole.size[1]+c.chance.Below(2) > whole.size[0] {
				cut = 1
			}
			first, second := whole, whole
			first.size[cut] = 1 + c.chance.Below(whole.size[cut]-1)
			second.corner[cut] += first.size[cut]
			second.size[cut] -= first.size[cut]
			chambers = append(chambers, second, first)
			along := g.front[Right]
			if cut == 1 {
				along = g.front[Down]
			}
			door := 2 * c.chance.Below(whole.size[1-cut])
			wall := g.At(2*second.corner[0]+cut, 2*second.corner[1]+1-cut)
			for i := range 2*whole.size[1-cut] - 1 {
				g.tiles[wall+Pos(i)*along] &^= open
			}
			c.At = wall + Pos(door)*along
			c.Action = Divided
			c.clear(c.At)
			return true
		}
		return false
	}
}
