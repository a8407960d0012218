package rules

// Spin is how a T came to its place.
type Spin uint8

// The spins.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// Award is what a lock scores under the guideline. The textbook has only Points.
type Award struct {
	Points int
	Fell   int // rows, by this key
	Spin   Spin
	Streak bool // back-to-back
	Chain  int  // the combo: 1 for the second clear in a row
}

// clearScores is by Spin, then by lines. A mini cannot clear three, nor a T four, but rows that were full at the start count.
var clearScores = [...][5]int{
	NoSpin:   {0, 100, 300, 500, 800},
	MiniSpin: {100, 200, 400, 400, 400},
	FullSpin: {400, 800, 1200, 1600, 1600},
}

// Corners are the four diagonals of a T's centre, those on its pointing side first.
func (p Pose) Corners() Blocks {
	corners := Blocks{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	for range p.Rot {
		corners = corners.Turned()
	}
	return corners.Moved(p.X, p.Y)
}

func (g *Game) spin() Spin {
	const fifthTest = 5
	if g.Falling.Brick.Letter != 'T' || g.kick == 0 {
		return NoSpin
	}
	var inFront, behind int
	for i, corner := range g.Falling.Corners() {
		switch {
		case g.Board.Tile(corner) == Empty:
		case i < 2:
			inFront++
		default:
			behind++
		}
	}
	switch {
	case inFront+behind < 3:
		return NoSpin
	case inFront == 2 || g.kick == fifthTest:
		return FullSpin
	}
	return MiniSpin
}

// award scores at the level from before the lines are counted.
func (g *Game) award(a *Award, lines int) {
	a.Points = clearScores[a.Spin][lines]
	if lines == 0 {
		g.Combo = 0
	} else {
		hard := lines == 4 || a.Spin != NoSpin
		a.Streak = hard && g.BackToBack
		if a.Streak {
			a.Points += a.Points / 2
		}
		a.Chain = g.Combo
		g.Combo++
		g.BackToBack = hard
	}
	a.Points = (a.Points + 50*a.Chain) * g.Level()
}
