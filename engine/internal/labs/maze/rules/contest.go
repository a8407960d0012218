package rules

// contestEnds are a micromouse's: the bottom left cell, and those in the centre.
func (g *Grid) contestEnds() (start Pos, goals []Pos) {
	rows, cols := g.Cells()
	start, _ = g.AtCell(rows-1, 0)
	for r := (rows - 1) / 2; r <= rows/2; r++ {
		for c := (cols - 1) / 2; c <= cols/2; c++ {
			centre, _ := g.AtCell(r, c)
			goals = append(goals, centre)
		}
	}
	return start, goals
}

// ForContest takes a generated maze's rooms for cells with thin walls, with a micromouse's start and goals.
func (g *Grid) ForContest() {
	g.setThin(true)
	start, goals := g.contestEnds()
	g.Start = start
	g.SetGoals(goals...)
}

// TakeContestEnds gives a grid with thin walls the ends that mms gives any maze, and reports whether it had others.
func (g *Grid) TakeContestEnds() (changed bool) {
	start, goals := g.contestEnds()
	changed = g.Start != start || len(g.Goals) != len(goals)
	for _, p := range goals {
		changed = changed || !g.IsGoal(p)
	}
	g.Start, g.Heading = start, Up
	g.SetGoals(goals...)
	return changed
}

// ForMouse gives the maze thin walls, if it has none.
func (g *Grid) ForMouse() {
	*g = *g.thinned()
	g.setThin(true)
}

// inRooms reports whether rooms and walls alternate, and the ends are in rooms.
func (g *Grid) inRooms() bool {
	inRoom := func(p Pos) bool {
		row, col := g.Tile(p)
		return row&col&1 == 1
	}
	inRooms := g.Rows&g.Cols&1 == 1 && inRoom(g.Start)
	for row := 0; row < g.Rows && inRooms; row++ {
		for col := row % 2; col < g.Cols; col += 2 {
			inRooms = inRooms && g.Open(g.At(row, col)) == (row%2 == 1)
		}
	}
	for _, p := range g.Goals {
		inRooms = inRooms && inRoom(p)
	}
	return inRooms
}

// thinned is the maze with thin walls. If it is not made of rooms and walls in turn, each tile becomes a cell.
func (g *Grid) thinned() *Grid {
	if g.Thin || g.inRooms() {
		return g
	}
	thin := newGrid(2*g.Rows+1, 2*g.Cols+1, true)
	thin.Heading = g.Heading
	for row := range g.Rows {
		for col := range g.Cols {
			p := g.At(row, col)
			cell, _ := thin.AtCell(row, col)
			thin.tiles[cell] = open | g.tiles[p]&goalMark
			if p == g.Start {
				thin.Start = cell
			}
			if g.IsGoal(p) {
				thin.Goals = append(thin.Goals, cell)
			}
			for _, d := range [2]Dir{Down, Right} {
				thin.tiles[thin.Beside(cell, d)] = g.tiles[p] & g.tiles[g.Beside(p, d)] & open
			}
		}
	}
	return thin
}
