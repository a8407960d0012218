package tetris

import "github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"

// A phase is how far one attempt has got.
type phase uint8

const (
	asking  phase = iota // the key has chosen a pose to try
	looking              // at one of GetAround's blocks, of a turn's tests, or of a bot's drops
	decided
	clearing
	spawned // the attempt is a new brick's own test
)

const allBlocks = len(rules.Blocks{})

// A moment is the game just after one line of the shown code.
type moment struct {
	rules.Attempt
	phase  phase
	looked int           // how many blocks, tests or drops have been seen
	game   rules.Game    // it shares the step's board, which changes only as the step ends
	turn   rules.Attempt // the falling piece's last
	byBot  bool
	ghost  *rules.Pose // in place of the straight drop

	// The keys up to played, and then so many rows down, leave the piece where it is shown.
	played place
	sunk   int
}

func isTurn(key rules.Key) bool { return key == rules.Clockwise || key == rules.Anticlockwise }

// moments follows the next step line by line, but for its end.
func (r *run) moments() (all []moment) {
	const mostMoments = 6000 // a brick can be shifted to and fro for ever
	var scratch state
	scratch.copyFrom(&r.now)
	m := moment{game: r.now.game}
	add := func(p phase, looked int) {
		m.phase = p
		m.looked = looked
		all = append(all, m)
	}
	row := m.game.Falling.Y // before the key
	r.playBrick(&scratch, &m.Attempt, func() {
		m.played = r.keyBefore(scratch.place)
		m.sunk = 0
		fell := m.From.Y - row
		row = scratch.game.Falling.Y
		if len(all) > mostMoments && !m.Locked {
			return
		}
		m.byBot = m.Key == rules.BotDrop
		if isTurn(m.Key) {
			m.turn = m.Attempt
		}
		looks := allBlocks
		switch {
		case m.byBot:
			looks = len(m.candidates())
		case m.game.Guideline:
			looks = m.failedTests()
		default:
			m.game.Falling = m.From
			m.sunk = fell
			add(asking, 0)
		}
		for i := range looks {
			add(looking, i+1)
		}
		m.game.Falling = m.From
		switch {
		case !m.Locked:
			m.game = scratch.game
			m.game.Board = r.now.game.Board
			m.played = scratch.place
		case m.byBot: // no keys need lead to where it puts a piece
			m.played = scratch.place
		default:
			m.sunk = fell
		}
		if last := len(all) - 1; last >= 0 && m.carriesOn(&all[last]) {
			all = all[:last]
		}
		add(decided, allBlocks)
		if m.Cleared != 0 {
			add(clearing, allBlocks)
		}
	})
	if len(all) > 0 && !m.Locked {
		return all[:len(all)-1] // the step's end shows that one
	}
	return all
}

// failedTests counts the tests of a turn before the one that decides it.
func (m *moment) failedTests() int {
	if !isTurn(m.Key) {
		return 0
	}
	return m.Tests - 1
}

// carriesOn reports whether the piece slides on as it did, which a replay shows as one move.
func (m *moment) carriesOn(earlier *moment) bool {
	falls := func(key rules.Key) bool { return key == rules.Down || key == rules.Tick }
	bothMoved := !m.Locked && m.Found == rules.Empty && earlier.Found == rules.Empty
	bothFall := falls(m.Key) && falls(earlier.Key)
	bothShift := m.Key == earlier.Key && (m.Key == rules.ShiftLeft || m.Key == rules.ShiftRight)
	return m.game.Guideline && bothMoved && (bothFall || bothShift)
}

func (r *run) lines() (count int, beats []int) {
	moments := r.moments()
	for i := range moments {
		if m := &moments[i]; m.phase >= decided || m.game.Guideline && !m.byBot {
			beats = append(beats, i+1)
		}
	}
	return len(moments) + 1, beats
}

func (r *run) moment(subStep int) *moment {
	if subStep > 0 {
		return &r.moments()[subStep-1]
	}
	g := &r.now.game
	m := &moment{
		Attempt: r.last,
		phase:   decided,
		looked:  allBlocks,
		game:    *g,
		turn:    r.turn,
		played:  r.now.place,
		byBot:   r.last.Key == rules.BotDrop,
	}
	if r.last.Key == 0 || r.last.Locked || g.Over {
		m.Attempt = rules.Attempt{From: g.Falling, To: g.Falling, Found: g.Board.GetAround(g.Falling)}
		m.phase = spawned
		m.turn = rules.Attempt{}
	}
	if !r.isLast(&r.now) {
		m.byBot = r.moves[r.now.move].Key == rules.BotDrop
	}
	return m
}

// destination is where the next step locks its piece, or nil if it locks none.
func (r *run) destination() *rules.Pose {
	var scratch state
	var a rules.Attempt
	scratch.copyFrom(&r.now)
	r.playBrick(&scratch, &a, nil)
	if !a.Locked {
		return nil
	}
	return &a.From
}

// showsBrick is false where a brick would only seem to be in play.
func (m *moment) showsBrick() bool {
	g := &m.game
	return !g.Spent && !g.LockedOut && (!m.byBot || g.Board.GetAround(g.Falling) == rules.Empty)
}
