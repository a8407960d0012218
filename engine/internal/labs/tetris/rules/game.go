package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/random"

// Setup is all that decides a game but its moves.
type Setup struct {
	Guideline bool
	Bricks    []Brick
	Bot       *Bot // for the key BotDrop
	BotStarts bool // so the first brick needs no room
	Endless   bool // random bricks follow the queue
}

// Game is a game under either rules. Copy it with CopyFrom.
type Game struct {
	Setup
	Board                Board
	Falling              Pose
	Pieces, Lines, Score int  // Pieces counts those that have locked
	Over                 bool // a new brick found no room, or a bot no drop
	Spent                bool // the queue has run out

	supply supply
	ticks  int // towards the next fall
	Extras
}

// NewGame drops the first brick into a board. A nil queue stands for random bricks.
func NewGame(setup Setup, board Board, queue []uint8, seed int) Game {
	g := Game{Setup: setup, Board: board}
	g.supply = supply{
		queue:   queue,
		endless: queue == nil || setup.Endless,
		kinds:   len(setup.Bricks),
		bagged:  setup.Guideline,
		chance:  random.New(seed),
	}
	g.deal()
	g.Over = g.blocked() && !setup.BotStarts
	return g
}

// CopyFrom makes g a copy of another game that shares no board with it.
func (g *Game) CopyFrom(other *Game) {
	board := g.Board
	board.copyFrom(&other.Board)
	*g = *other
	g.Board = board
}

// Ended reports whether no key can do anything more.
func (g *Game) Ended() bool { return g.Over || g.Spent }

// deal brings the next brick. After the last of a queue comes the one in hold.
func (g *Game) deal() {
	switch number, ok := g.supply.next(); {
	case ok:
		g.spawn(&g.Bricks[number])
	case g.Held != nil:
		g.spawn(g.Held)
		g.Held = nil
	default:
		g.Spent = true
	}
}

func (g *Game) spawn(brick *Brick) {
	g.ticks = 0
	if g.Guideline {
		g.spawnAboveTheWell(brick)
	} else {
		g.Falling = g.Board.Entry(brick)
	}
}

func (g *Game) blocked() bool { return !g.Spent && g.Board.GetAround(g.Falling) != Empty }

// Attempt is what one key tried, and what came of it.
type Attempt struct {
	Key      Key
	From, To Pose // for a brick that locks, From is where it does
	Found    Tile // under To
	Tests    int  // how many poses were tried, of those that Tests lists
	Locked   bool
	Cleared  RowSet // as the rows were numbered before
	Award
}

// Press applies a key to a game that has not ended. For a tick in which nothing moves, tried is false.
func (g *Game) Press(key Key, a *Attempt) (tried bool) {
	if key == BotDrop {
		g.dropByBot(a)
		return true
	}
	// A bot needs no room where bricks appear, but whoever takes over from it does.
	if key != Tick || g.ticks == 0 {
		g.Over = g.blocked()
		if g.Over {
			return false
		}
	}
	if g.Guideline {
		tried = g.pressGuideline(key, a)
	} else {
		tried = g.pressTextbook(key, a)
	}
	if tried && (a.Locked || key == Hold) {
		g.Over = g.Over || g.blocked()
	}
	return tried
}

func (g *Game) dropByBot(a *Attempt) {
	pose, found := g.Bot.Choose(&g.Board, g.Falling.Brick)
	// Field by field, which is far quicker in WebAssembly than a new Attempt.
	a.Key = BotDrop
	a.From, a.To = pose, pose
	a.Found = Empty
	a.Tests = 0
	a.Locked = false
	a.Cleared = 0
	a.Points = 0
	a.Fell = 0
	a.Spin = NoSpin
	a.Streak = false
	a.Chain = 0
	g.Over = !found
	if found {
		g.Falling = pose
		g.kick = 0
		g.lock(a)
	}
}

func (g *Game) lock(a *Attempt) {
	a.From = g.Falling
	a.Locked = true
	if g.Guideline {
		a.Spin = g.spin()
	}
	a.Cleared = g.Board.lock(g.Falling)
	lines := a.Cleared.Count()
	if g.Guideline {
		g.award(&a.Award, min(lines, 4))
	} else {
		a.Points = lineScores[min(lines, 4)]
	}
	g.Pieces++
	g.Lines += lines
	g.Score += a.Points
	g.HoldUsed = false
	g.deal()
}
