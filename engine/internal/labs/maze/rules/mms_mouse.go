package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// Colours are the letters of mms's colours.
const Colours = "kbacgorwyBCAGORVY"

// Tally is what a mouse has done, in the measures of mms 1.2.
// Its README speaks of cells, but its code counts half steps.
type Tally struct {
	Distance  int // in half steps
	Turns     int
	Effective int // twice the effective distance, in which the third half step of a move and all later ones count half
}

// points are twice what a tally adds to the score.
func (t Tally) points() int { return 2*t.Turns + t.Effective }

func (t *Tally) add(more Tally) {
	t.Distance += more.Distance
	t.Turns += more.Turns
	t.Effective += more.Effective
}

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
		Pos:     g.Start,
		Dir:     g.Heading,
		Colour:  make([]byte, g.Size()),
		Text:    map[Pos]string{},
		Claimed: make([]bool, g.Size()),
		grid:    g,
	}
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
	name := fields[0]
	switch {
	case name == "moveForward":
		return m.forwardBy(fields[1:], 2)
	case name == "moveForwardHalf":
		return m.forwardBy(fields[1:], 1)
	case len(fields) > 1 || !IsMove(name):
		return m.draw(command, fields)
	}
	switch name {
	case "turnLeft45":
		m.turn(UpLeft)
	case "turnLeft", "turnLeft90":
		m.turn(Left)
	case "turnRight", "turnRight90":
		m.turn(Right)
	case "turnRight45":
		m.turn(UpRight)
	case "ackReset":
		m.backToStart()
	default:
		return NotUnderstood
	}
	return Moved
}

// forwardBy takes the arguments of a move: a number of strides, or none for one.
func (m *Mouse) forwardBy(arguments []string, halvesInStride int) Effect {
	strides := 1
	if len(arguments) > 0 {
		n, err := strconv.Atoi(arguments[0])
		if err != nil || len(arguments) > 1 {
			return NotUnderstood
		}
		strides = n
	}
	if strides < 0 || strides > math.MaxInt32 { // which mms takes for no distance
		strides = 0
	}
	m.forward(strides * halvesInStride)
	return Moved
}

func (m *Mouse) turn(side Dir) {
	m.Dir = m.Dir.Plus(side)
	m.Crashed = false
	m.count(Tally{Turns: 1})
	m.judge()
}

func (m *Mouse) backToStart() {
	const resetPenalty = 15
	m.Pos, m.Dir = m.grid.Start, m.grid.Heading
	m.Route = nil
	m.running = false
	m.Crashed = false
	m.penalty = 2 * resetPenalty
}

func (m *Mouse) count(t Tally) {
	m.Total.add(t)
	if m.running {
		m.Current.add(t)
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
	g := m.grid
	free := m.Free(m.Dir, halves)
	m.Crashed = halves < 1 || free < halves
	if m.Crashed {
		m.Crashes++
	}
	if free == 0 {
		return
	}
	if m.Centre() == g.Start {
		m.running = true
		m.Current = Tally{}
		m.count(Tally{Effective: m.penalty})
		m.penalty = 0
	}
	// All that was asked for counts, even if a wall cuts it short.
	m.count(Tally{Distance: halves, Effective: min(2*halves, halves+2)})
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
	g := m.grid
	name := fields[0]
	changed := false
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
		if inside {
			wall := g.Beside(p, Dir(2*side))
			claimed := name == "setWall"
			changed = m.Claimed[wall] != claimed
			m.Claimed[wall] = claimed
		}
	case name == "setColor" && len(letter) == 1 && strings.Contains(Colours, letter),
		name == "clearColor" && letter == "":
		var colour byte
		if letter != "" {
			colour = letter[0]
		}
		if inside {
			changed = m.Colour[p] != colour
			m.Colour[p] = colour
		}
	case name == "setText", name == "clearText" && letter == "":
		runes := []rune(textOf(command))
		written := string(runes[:min(len(runes), longestText)])
		if letter == "" {
			written = ""
		}
		if inside {
			changed = m.Text[p] != written
			m.Text[p] = written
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
func (m *Mouse) Stats() []Stat {
	best := m.Best.stats("best-run-")
	if !m.Solved {
		for i := range best {
			best[i].Thousandths = -1000
		}
	}
	score := []Stat{{"score", m.Score()}}
	return slices.Concat(m.Total.stats("total-"), best, m.Current.stats("current-run-"), score)
}

func (t Tally) stats(prefix string) []Stat {
	return []Stat{
		{prefix + "distance", t.Distance * 1000},
		{prefix + "turns", t.Turns * 1000},
		{prefix + "effective-distance", t.Effective * 500},
	}
}
