package rules

// The textbook's timing.
const (
	ticksPerFall = 20
	spawnRow     = 3
)

// lineScores is for clearing no to four rows at once.
var lineScores = [...]int{0, 1, 3, 8, 20}

// TickMilliseconds is the length of a tick.
func (g *Game) TickMilliseconds() float64 {
	if g.Guideline {
		return 1000.0 / ticksPerSecond
	}
	return 50
}

// UsualEntry is where the textbook's bricks appear.
func (b Board) UsualEntry() Point { return Point{b.Cols / 2, spawnRow} }

// Entry is where a brick appears. One that would reach into a wall from the usual place is moved just clear of it.
func (b Board) Entry(brick *Brick) Pose {
	at := b.UsualEntry()
	least, most := brick.least, brick.most
	at.X = max(min(at.X, b.Cols-most.X), 1-least.X)
	at.Y = max(min(at.Y, b.Rows-most.Y), 1-least.Y)
	return Pose{Brick: brick, Point: at}
}

func (g *Game) pressTextbook(key Key, a *Attempt) (tried bool) {
	if key == Tick {
		g.ticks++
		if g.ticks < ticksPerFall {
			return false
		}
		g.ticks = 0
	}
	if key == Drop {
		g.Falling = g.Board.Landing(g.Falling)
	}
	*a = Attempt{Key: key, From: g.Falling, To: key.moved(g.Falling), Tests: 1}
	a.Found = g.Board.GetAround(a.To)
	if a.Found == Empty {
		g.Falling = a.To
	} else if a.To.Y > a.From.Y {
		g.lock(a)
	}
	return true
}
