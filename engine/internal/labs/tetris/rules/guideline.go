package rules

import "github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"

// The guideline's figures.
const (
	HiddenRows     = 20
	Previews       = 5
	LockTicks      = 30
	MostResets     = 15
	ticksPerSecond = 60
	fastestLevel   = 20 // where a piece falls the whole well in a tick

	// tickTime is a tick in the unit of rowTime, a sixtieth of a nanosecond.
	tickTime = 1_000_000_000
)

// Extras is the state that only the guideline has.
type Extras struct {
	Held       *Brick
	HoldUsed   bool
	Rested     int // ticks on the ground
	Resets     int
	Combo      int  // pieces in a row that have cleared lines
	BackToBack bool // the last clear was a hard one
	LockedOut  bool

	lowest int // the greatest y that the piece has reached
	kick   int // which test the last move passed, from 1, if that was a turn
}

// GuidelineBricks are the pieces as SRS turns them, in the form of the textbook's table.
func GuidelineBricks() []Brick {
	table := make([]Rotations, len(Letters))
	for piece := range table {
		for rot := range 4 {
			pose := srs.Pose{Piece: srs.Piece(piece), Turn: turnOf(rot)}
			for i, cell := range pose.Cells() {
				table[piece][rot][i] = Point{cell.X, -cell.Y}
			}
		}
	}
	return NewBricks(table)
}

// The textbook counts rotations counter-clockwise, and SRS clockwise.
func turnOf(rot int) srs.Turn { return srs.Turn(-rot & 3) }

// TurnName is what SRS calls the pose's rotation.
func (p Pose) TurnName() string { return "0L2R"[p.Rot : p.Rot+1] }

// Tests lists the poses that a key tries, in order, under the guideline.
func Tests(from Pose, key Key) []Pose {
	to := key.moved(from)
	if key != Clockwise && key != Anticlockwise {
		return []Pose{to}
	}
	_, kicks := srs.Piece(from.Brick.Number).Kicks(turnOf(from.Rot), key == Clockwise)
	tests := make([]Pose, len(kicks))
	for i, kick := range kicks {
		tests[i] = Pose{to.Brick, to.Rot, Point{to.X + kick.X, to.Y - kick.Y}}
	}
	return tests
}

// Level rises every ten lines.
func (g *Game) Level() int { return 1 + g.Lines/10 }

// rowTime is how long a row's fall takes: (0.8 − 0.007 × (level − 1))^(level − 1) seconds.
func (g *Game) rowTime() int {
	steps := min(g.Level(), fastestLevel) - 1
	time := ticksPerSecond * tickTime
	for range steps {
		time = time * (800 - 7*steps) / 1000
	}
	return time
}

func (g *Game) spawnAboveTheWell(brick *Brick) {
	g.Falling = Pose{Brick: brick, Point: Point{(g.Board.Cols-4)/2 + 2, g.Board.Rows - g.Board.Shown}}
	g.Rested = 0
	g.Resets = 0
	g.lowest = 0
	g.kick = 0
	if !g.blocked() {
		g.fall(1)
	}
}

// Grounded reports whether the piece rests on something.
func (g *Game) Grounded() bool { return g.Board.GetAround(Down.moved(g.Falling)) != Empty }

// fall moves down by up to so many rows, and returns how many.
func (g *Game) fall(most int) (rows int) {
	for ; rows < most && !g.Grounded(); rows++ {
		g.moveTo(Down.moved(g.Falling), 0)
	}
	return rows
}

func (g *Game) moveTo(pose Pose, kick int) {
	g.Falling = pose
	g.kick = kick
	if pose.Y > g.lowest {
		g.lowest = pose.Y
		g.Rested = 0
		g.Resets = 0
	}
}

func (g *Game) pressGuideline(key Key, a *Attempt) (tried bool) {
	attempt := Attempt{Key: key, From: g.Falling}
	switch key {
	case Hold:
		if !g.hold() {
			attempt.Found = Filled
		}
	case Drop:
		attempt.Fell = g.fall(g.Board.Rows)
		g.Score += 2 * attempt.Fell
		g.lockOrLockOut(&attempt)
	case Down:
		attempt.Fell = g.fall(1)
		if attempt.Fell == 0 {
			attempt.Found = Filled
		}
		g.Score += attempt.Fell
	case Tick:
		if !g.tick(&attempt) {
			return false
		}
	default:
		g.shiftOrTurn(&attempt)
	}
	if attempt.Locked {
		attempt.To = attempt.From
	} else if attempt.Tests == 0 {
		attempt.To = g.Falling
	}
	*a = attempt
	return true
}

func (g *Game) shiftOrTurn(a *Attempt) {
	for _, to := range Tests(g.Falling, a.Key) {
		a.To = to
		a.Tests++
		a.Found = g.Board.GetAround(a.To)
		if a.Found != Empty {
			continue
		}
		if (g.Rested > 0 || g.Grounded()) && g.Resets < MostResets {
			g.Rested = 0
			g.Resets++
		}
		if a.To.Rot == a.From.Rot {
			g.moveTo(a.To, 0)
		} else {
			g.moveTo(a.To, a.Tests)
		}
		return
	}
}

func (g *Game) tick(a *Attempt) (moved bool) {
	if !g.Grounded() {
		g.ticks += tickTime
		row := g.rowTime()
		a.Fell = g.fall(g.ticks / row)
		g.ticks = g.ticks % row
		return a.Fell > 0
	}
	g.ticks = 0
	g.Rested++
	if g.Rested >= LockTicks {
		g.lockOrLockOut(a)
	}
	return a.Locked
}

func (g *Game) lockOrLockOut(a *Attempt) {
	_, bottom := g.Falling.Blocks().Bounds()
	g.lock(a)
	g.LockedOut = bottom.Y <= g.Board.Rows-g.Board.Shown
	g.Over = g.LockedOut
}

// CanHold is false once a piece has been held in this turn, or if none is left to take its place.
func (g *Game) CanHold() bool { return !g.HoldUsed && (g.Held != nil || len(g.Coming(1)) > 0) }

func (g *Game) hold() bool {
	if !g.CanHold() {
		return false
	}
	brick := g.Falling.Brick
	if g.Held != nil {
		g.spawn(g.Held)
	} else {
		g.deal()
	}
	g.Held = brick
	g.HoldUsed = true
	return true
}
