package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

var tileNames = [...]string{rules.Empty: "EMPTY", rules.Filled: "BRICK", rules.Wall: "WALL"}

func keyName(key rules.Key, guideline bool) words.Phrase {
	switch key {
	case rules.ShiftLeft:
		return leftName
	case rules.ShiftRight:
		return rightName
	case rules.Down:
		return downName
	case rules.Drop:
		return dropName
	case rules.Tick:
		return gravityName
	case rules.Hold:
		return holdName
	case rules.BotDrop:
		return botMoveName
	case rules.HalfTurn:
		return halfTurnName
	case rules.Clockwise:
		return clockwiseName
	}
	if guideline {
		return anticlockwiseName
	}
	return turnName
}

func (r *run) narrate(m *moment) words.Phrase {
	switch {
	case m.phase == clearing:
		return clearsRows.With(m.Cleared.Count())
	case m.phase == spawned:
		if verdict := r.solver.verdict(r.now.step); verdict != "" {
			return r.afterLock().Then(verdict)
		}
		return r.afterLock().Then(m.newBrick())
	case m.byBot:
		return m.narrateBot()
	case m.game.Guideline:
		return m.narrateGuideline()
	}
	return m.narrateTextbook()
}

func (m *moment) narrateTextbook() words.Phrase {
	key := keyName(m.Key, false)
	found := tileNames[m.Found]
	at := bricks.PointText(m.To.Point)
	switch {
	case m.phase == asking:
		return tries.With(key, at, m.To.Rot)
	case m.phase == looking:
		i := m.looked - 1
		block := m.To.Blocks()[i]
		offset := bricks.PointText(m.To.Offsets()[i])
		return looks.With(i, offset, bricks.PointText(block), tileNames[m.game.Board.Tile(block)])
	case m.Locked:
		return locks.With(key, found, bricks.PointText(m.From.Point))
	case m.Found != rules.Empty:
		return refuses.With(key, found)
	case m.To.Rot != m.From.Rot:
		return turns.With(key, m.To.Rot)
	}
	return shifts.With(key, at)
}

func (m *moment) narrateGuideline() words.Phrase {
	key := keyName(m.Key, true)
	fits := m.Found == rules.Empty
	if isTurn(m.Key) {
		tests := rules.Tests(m.From, m.Key)
		n := m.testsSeen()
		turn := turnText(m.Attempt)
		offset := kickText(tests, n-1)
		switch {
		case m.phase == looking:
			return testFails.With(key, turn, n, offset)
		case !fits:
			return noTestFits.With(key, turn, n)
		case n == 1:
			return turnsInPlace.With(key, turn)
		}
		return kicks.With(key, turn, n, offset)
	}
	switch {
	case m.Spin == rules.FullSpin:
		return locksSpun.With(key)
	case m.Spin == rules.MiniSpin:
		return locksMini.With(key)
	case m.Locked && m.Key == rules.Tick:
		return locksRested
	case m.Locked:
		return dropsAndLocks.With(key, m.Fell)
	case m.Key == rules.Hold && fits:
		return holds.With(m.game.Held.Name(), m.game.Falling.Brick.Name())
	case m.Key == rules.Hold:
		return cannotHold
	case !fits:
		return noRoom.With(key)
	}
	return movesTo.With(key, m.To.X, m.game.Board.Rows+1-m.To.Y)
}

// afterLock tells of the last brick to lock, until the next one moves.
func (r *run) afterLock() words.Phrase {
	switch last := &r.now.lastLock; {
	case last.brick == nil || r.last.Key != 0 && !r.last.Locked:
		return ""
	case r.now.game.Guideline && last.name() != "":
		return scored.With(last.name(), last.Points)
	case last.lines > 0:
		return lockedAndCleared.With(last.brick.Name(), last.lines)
	}
	return locked.With(r.now.lastLock.brick.Name())
}

func (m *moment) newBrick() words.Phrase {
	switch g := &m.game; {
	case g.LockedOut:
		return lockOut
	case g.Spent:
		return queueSpent
	case g.Over && m.byBot:
		return noDropFits.With(m.To.Brick.Name())
	case g.Over && g.Guideline:
		return blockOut
	case g.Over:
		return gameOver.With(tileNames[m.Found])
	case m.byBot:
		return botWeighs.With(m.To.Brick.Name(), len(m.candidates()))
	case g.Guideline:
		return pieceAppears.With(m.To.Brick.Name())
	}
	return appears.With(m.To.Brick.Number, m.To.Brick.Name(), bricks.PointText(m.To.Point))
}

// lockResult is what a lock came to, which players have names for.
type lockResult struct {
	rules.Award
	brick   *rules.Brick
	lines   int
	perfect bool
}

var (
	spinNames  = [...]words.Phrase{rules.MiniSpin: miniName, rules.FullSpin: spinName}
	clearNames = [...]words.Phrase{1: singleName, 2: doubleName, 3: tripleName, 4: quadName}
)

func (f *lockResult) note(a *rules.Attempt, g *rules.Game) {
	f.brick = a.From.Brick
	f.lines = a.Cleared.Count()
	if g.Guideline {
		f.Award = a.Award
		f.perfect = a.Cleared != 0 && g.Board.Height() == 0
	}
}

func (f lockResult) name() words.Phrase {
	name := spinNames[f.Spin].Then(clearNames[min(f.lines, len(clearNames)-1)])
	if f.Streak {
		name = words.Phrase("{0}, {1}").With(name, backToBackName)
	}
	if f.Chain > 0 {
		name = words.Phrase("{0}, {1} {2}").With(name, comboName, f.Chain)
	}
	if f.perfect {
		name = words.Phrase("{0}, {1}").With(name, perfectClear)
	}
	return name
}
