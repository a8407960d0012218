package program

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// recorder writes the option keys as a game is played. The text always ends with a wait that reaches to the present,
// and the option seconds is 0, so the scene is the game so far.
type recorder struct {
	script *console.Script
	text   string
	ahead  int64 // of real time, which the next ticks give back
}

// tick is the time that a game goes on by at once.
const tick = 16 * console.Millisecond

func (g *game) isUntouched() bool { return len(g.script.Strokes) == 0 }

func (g *game) isUnplayed() bool { return g.isUntouched() && g.script.Rest == 0 }

func (g *game) isUnbegun() bool { return g.isUnplayed() && g.watched.Step() == g.start }

func (g *game) tickLength() float64 {
	if g.watched.Machine().Status != vm.Running {
		return 0
	}
	return tick / console.Millisecond
}

func (g *game) splice(m lab.Move) (step int, problem *words.Problem) {
	text := g.text[:m.Keep] + m.Add
	kept, problem := g.script.Reread(text, m.Keep)
	if problem != nil {
		return 0, problem
	}
	g.text = text
	for _, s := range m.With {
		g.script.Tail = secondsIn(s.Value)
	}
	return g.watched.Reroute(kept), nil
}

// passTime is a tick's move, or none if the game is ahead.
func (g *game) passTime(isLive bool) lab.Reaction {
	if g.ahead >= tick && g.watched.IsAtEnd() {
		g.ahead -= tick
		return lab.Reaction{}
	}
	return g.record(isLive, tick)
}

// press lets a little time pass with the keys, so that what they do is drawn without waiting for a tick.
func (g *game) press(isLive bool, strokes ...console.Stroke) lab.Reaction {
	const spare = 2 * console.Millisecond // a key comes at the next whole millisecond, and frames vary a little
	lead := int64(tick)
	if m := g.watched.Machine(); !m.Wait.IsSet {
		answer := m.Console.AnswerTime(m.Clock()+spare) + 2*spare
		lead = min(max(answer-answer%console.Millisecond, tick), 4*tick)
	}
	return g.runAhead(isLive, lead, strokes...)
}

func (g *game) runAhead(isLive bool, lead int64, strokes ...console.Stroke) lab.Reaction {
	if g.ahead >= 2*tick { // rounding alone puts it up to one ahead
		lead = console.Millisecond
	}
	g.ahead += lead
	return g.record(isLive, lead, strokes...)
}

// record writes strokes at the step on show, in place of whatever came after it, and then a wait.
func (g *game) record(isLive bool, wait int64, strokes ...console.Stroke) lab.Reaction {
	m := g.watched.Machine()
	isAtPresent := g.script.Tail == 0 && g.watched.IsAtEnd()
	// No stroke may come at a time that the program has already looked at.
	seen := m.Clock()
	now := (seen/console.Millisecond + 1) * console.Millisecond
	if present := m.Deadline(); isAtPresent {
		g.ahead += max(now-present, 0)
		now, seen = max(now, present), max(seen, present)
	}
	count, lastAt := m.Console.ComeBy(g.script, seen)
	if !isLive || !isAtPresent {
		g.ahead = 0
		for _, key := range g.script.Held(count) {
			strokes = append([]console.Stroke{{Key: key, Motion: console.Release}}, strokes...)
		}
	}
	var added []string
	for _, stroke := range strokes {
		added, lastAt = append(added, console.WriteWait(now-lastAt), stroke.Write()), now
	}
	move := &lab.Move{Option: "keys", Keep: g.script.EndOf(count), Joins: isLive && isAtPresent}
	move.Add = strings.Join(append(added, console.WriteWait(now+wait-lastAt)), " ")
	if move.Keep > 0 {
		move.Add = " " + move.Add
	}
	if g.script.Tail != 0 {
		move.With = []lab.Setting{lab.Set("seconds", "0")}
	}
	return lab.Reaction{Move: move, Resume: true}
}
