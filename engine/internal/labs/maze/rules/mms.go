package rules

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Colours are the letters of mms's colours.
const Colours = "kbacgorwyBCAGORVY"

// Tally is what a mouse has done, in the measures of mms 1.2. Its README speaks of cells, but its code counts half steps.
type Tally struct {
	Distance  int // in half steps
	Turns     int
	Effective int // twice the effective distance, in which the third half step of a move and all later ones count half
}

// points are twice what a tally adds to the score.
func (t Tally) points() int { return 2*t.Turns + t.Effective }

// Mouse carries out the commands of the micromouse simulator mms that change
// something. It moves by half cells, which in a grid with thin walls are tiles.
type Mouse struct {
	Pos                  Pos
	Dir                  Dir
	Crashed              bool // in the last move
	Crashes              int
	Solved               bool
	Total, Best, Current Tally
	Route                Route // from cell to cell, since the last reset
	Colour               []byte
	Text                 map[Pos]string
	Claimed              []bool // the walls that the program has set

	grid    *Grid
	running bool
	penalty int
}

// NewMouse stands a mouse on the start of a grid with thin walls.
func NewMouse(g *Grid) *Mouse {
	return &Mouse{
		Pos: g.Start, Dir: g.Heading, grid: g,
		Colour: make([]byte, g.Size()), Text: map[Pos]string{}, Claimed: make([]bool, g.Size()),
	}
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

// Score is in thousandths.
func (m *Mouse) Score() int {
	if !m.Solved {
		return 2000_000
	}
	return 500*m.Best.points() + 50*m.Total.points()
}

// Effect is what a command did.
type Effect uint8

// The effects.
const (
	NotUnderstood Effect = iota
	NoChange
	Drew
	Moved // or turned, crashed or was reset
)

// IsMove reports whether a command that is understood has the effect Moved.
func IsMove(command string) bool {
	command = strings.TrimSpace(command)
	return strings.HasPrefix(command, "move") || strings.HasPrefix(command, "turn") || command == "ackReset"
}

// Act carries out a command that is not a question.
func (m *Mouse) Act(command string) Effect {
	fields := strings.Fields(command)
	if len(fields) == 0 {
		return NoChange
	}
	name, n, counted := fields[0], 1, len(fields) == 1
	if len(fields) == 2 {
		n, counted = text.Integer(fields[1])
		if n < 0 || n > math.MaxInt32 { // which mms takes for no distance
			n = 0
		}
	}
	switch turn := strings.Index("|turnLeft45|turnLeft90|turnRight90|turnRight45|", "|"+name+"|"); {
	case name == "moveForward" && counted:
		m.forward(2 * n)
	case name == "moveForwardHalf" && counted:
		m.forward(n)
	case len(fields) > 1 || !IsMove(name):
		return m.draw(command, fields)
	case name == "turnLeft" || name == "turnRight":
		return m.Act(name + "90")
	case turn >= 0:
		m.Dir, m.Crashed = m.Dir.Plus([4]Dir{1, Left, Right, DirCount - 1}[turn/11]), false
		m.count(Tally{Turns: 1})
		m.judge()
	case name == "ackReset":
		const resetPenalty = 15
		g := m.grid
		m.Pos, m.Dir, m.Route, m.running, m.Crashed, m.penalty = g.Start, g.Heading, nil, false, false, 2*resetPenalty
	default:
		return NotUnderstood
	}
	return Moved
}

func (m *Mouse) count(t Tally) {
	add := func(to *Tally) { *to = Tally{to.Distance + t.Distance, to.Turns + t.Turns, to.Effective + t.Effective} }
	if add(&m.Total); m.running {
		add(&m.Current)
	}
}

// cell is where the mouse counts as being: on a line between two cells, in the upper or right one.
func (m *Mouse) cell(p Pos) (row, col int) {
	row, col = m.grid.Tile(p)
	return max(row-1, 0) / 2, min(col, m.grid.Cols-2) / 2
}

// Centre is the middle of the cell that the mouse is in.
func (m *Mouse) Centre() Pos {
	p, _ := m.grid.AtCell(m.cell(m.Pos))
	return p
}

// Free is how many half cells, up to most, lie free in a direction.
func (m *Mouse) Free(d Dir, most int) (n int) {
	for p := m.grid.Beside(m.Pos, d); n < most && m.grid.Open(p); p = m.grid.Beside(p, d) {
		n++
	}
	return n
}

func (m *Mouse) forward(halves int) {
	g, free := m.grid, m.Free(m.Dir, halves)
	if m.Crashed = halves < 1 || free < halves; m.Crashed {
		m.Crashes++
	}
	if free == 0 {
		return
	}
	if m.Centre() == g.Start {
		m.running, m.Current = true, Tally{}
		m.count(Tally{Effective: m.penalty})
		m.penalty = 0
	}
	m.count(Tally{Distance: halves, Effective: min(2*halves, halves+2)}) // all that was asked for, even if a wall cuts it short
	for range free {
		from := m.Centre()
		m.Pos = g.Beside(m.Pos, m.Dir)
		for d := range DirCount {
			if g.Next(from, d) == m.Centre() {
				m.Route = append(m.Route, d)
			}
		}
	}
	m.judge()
}

// judge ends the run if a move or a turn has left the mouse in the goal or at the start.
func (m *Mouse) judge() {
	g := m.grid
	if g.IsGoal(m.Centre()) && (!m.Solved || m.Current.points() < m.Best.points()) {
		m.Solved, m.Best = true, m.Current
	}
	m.running = m.running && !g.IsGoal(m.Centre()) && m.Centre() != g.Start
}

// draw carries out a command that marks up the maze. One for a cell outside it does nothing, as in mms.
func (m *Mouse) draw(command string, fields []string) Effect {
	const longestText = 10
	g, name, changed := m.grid, fields[0], false
	switch {
	case len(fields) == 1 && name == "clearAllColor":
		clear(m.Colour)
		return Drew
	case len(fields) == 1 && name == "clearAllText":
		clear(m.Text)
		return Drew
	case len(fields) < 3:
		return NotUnderstood
	}
	xy, ok := text.Integers(fields[1]+" "+fields[2], "")
	if !ok {
		return NotUnderstood
	}
	rows, _ := g.Cells()
	p, inside := g.AtCell(rows-1-xy[1], xy[0])
	letter := strings.Join(fields[3:], " ")
	switch side := strings.Index("nwse", letter); {
	case (name == "setWall" || name == "clearWall") && len(letter) == 1 && side >= 0:
		if wall := g.Beside(p, Dir(2*side)); inside {
			changed, m.Claimed[wall] = m.Claimed[wall] != (name == "setWall"), name == "setWall"
		}
	case name == "setColor" && len(letter) == 1 && strings.Contains(Colours, letter), name == "clearColor" && letter == "":
		if colour := (letter + "\x00")[0]; inside {
			changed, m.Colour[p] = m.Colour[p] != colour, colour
		}
	case name == "setText", name == "clearText" && letter == "":
		runes := []rune(textOf(command))
		written := string(runes[:min(len(runes), longestText)])
		if letter == "" {
			written = ""
		}
		if inside {
			changed, m.Text[p] = m.Text[p] != written, written
		}
	default:
		return NotUnderstood
	}
	if changed {
		return Drew
	}
	return NoChange
}

// Stat is one of the figures that getStat gives. It is −1 while there is none.
type Stat struct {
	Name        string
	Thousandths int
}

// Stats are the distance, turns and effective distance of all runs, the best and the current one; and the score.
func (m *Mouse) Stats() (stats []Stat) {
	for i, t := range [3]Tally{m.Total, m.Best, m.Current} {
		for j, value := range [3]int{t.Distance * 1000, t.Turns * 1000, t.Effective * 500} {
			if i == 1 && !m.Solved {
				value = -1000
			}
			stats = append(stats, Stat{[3]string{"total-", "best-run-", "current-run-"}[i] + [3]string{"distance", "turns", "effective-distance"}[j], value})
		}
	}
	return append(stats, Stat{"score", m.Score()})
}
