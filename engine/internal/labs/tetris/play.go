package tetris

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// controls is what the reader is doing to the game just now.
type controls struct {
	handling rules.Handling
	swiped   draw.Point // the part of a drag that has yet to move the brick
	cell     float64    // as last drawn
}

func (r *run) tickLength() float64 {
	if r.now.game.Ended() {
		return 0
	}
	return r.now.game.TickMilliseconds()
}

type frameKey struct {
	last         rules.Attempt
	step, rested int
	over         bool
}

func (r *run) frameKey() any {
	return frameKey{last: r.last, step: r.now.step, rested: r.now.game.Rested, over: r.now.game.Over}
}

func (r *run) handle(e lab.Event) lab.Reaction {
	g := &r.now.game
	isMove := len(e.Name) == 1
	switch {
	case e.Name == candidatesWidget:
		r.pointed, _ = strconv.Atoi(e.Value)
	case e.Kind == lab.Release && isMove:
		r.handling.Set(rules.Key(e.Name[0]), false)
	case e.Kind == lab.Change || e.Kind == lab.Press && e.Name == restartAction:
		return r.choose(e.Name, e.Value)
	case e.Mode != lab.Play || g.Ended():
	case e.Kind == lab.Tap && e.Live && e.Touch && g.Guideline:
		return r.press(e.SubStep, rules.Clockwise)
	case e.Kind == lab.Tap && e.Live && e.Touch:
		return r.press(e.SubStep, rules.Anticlockwise)
	case e.Kind == lab.Tap:
		return lab.Reaction{Resume: true}
	case e.Kind == lab.Down:
		r.swiped = draw.Point{}
	case e.Kind == lab.Drag && e.Live:
		return r.press(e.SubStep, r.swipe(e.By)...)
	case e.Kind == lab.Tick && g.Guideline:
		r.tune(&r.handling)
		return r.press(e.SubStep, r.handling.Tick(g)...)
	case e.Kind == lab.Tick:
		return r.press(e.SubStep, rules.Tick)
	case e.Kind == lab.Press && isMove:
		r.tune(&r.handling)
		r.handling.Set(rules.Key(e.Name[0]), true)
		return r.press(e.SubStep, rules.Key(e.Name[0]))
	}
	return lab.Reaction{}
}

// swipe makes the brick follow a finger, sideways or down, and never so far down that it locks.
func (r *run) swipe(by draw.Point) (keys []rules.Key) {
	g := &r.now.game
	s := &r.swiped
	s.X, s.Y = s.X+by.X, max(s.Y+by.Y, 0)
	cell := max(r.cell, 12)
	for s.X <= -cell {
		keys = append(keys, rules.ShiftLeft)
		s.X, s.Y = s.X+cell, 0
	}
	for s.X >= cell {
		keys = append(keys, rules.ShiftRight)
		s.X, s.Y = s.X-cell, 0
	}
	room := g.Board.Landing(g.Falling).Y - g.Falling.Y
	for s.Y >= cell {
		if len(keys) < room {
			keys = append(keys, rules.Down)
		}
		s.X, s.Y = 0, s.Y-cell
	}
	return keys
}

func (r *run) choose(name, value string) lab.Reaction {
	switch name {
	case restartAction:
		return r.restart()
	case "solve":
		settings := r.withMoves(replayText(r.movesUpTo(r.now.place)), lab.Set("solve", "pc"))
		return lab.Reaction{Settings: settings, Replaces: r.now.move < r.written}
	case "diagram":
		return r.toDiagram()
	}
	r.preferences[name] = value
	return lab.Reaction{}
}

// withMoves is the settings of a game that has other moves, and that no bot or solver plays on.
func (r *run) withMoves(moves string, more ...lab.Setting) []lab.Setting {
	return slices.Concat(r.handOver, []lab.Setting{lab.Set("moves", moves)}, more)
}

func (r *run) restart() lab.Reaction {
	settings := r.withMoves("")
	if r.start.pageQueue != "" { // without moves or a queue, a fumen would be a diagram again
		settings = append([]lab.Setting{lab.Set("queue", r.start.pageQueue)}, settings...)
	}
	if r.now.game.Endless {
		settings = append(settings, lab.Set("seed", strconv.Itoa(r.seed+1)))
	}
	return lab.Reaction{Settings: settings, Replaces: r.written > 0 || r.handOver != nil}
}

func (r *run) toDiagram() lab.Reaction {
	pages, cause := r.pages()
	if cause != "" {
		return lab.Reaction{Problem: words.BadLine(0, cause)}
	}
	settings := lab.Unset("moves", "bot", "pieces", "solve", "queue", "shapes", "cols", "rows")
	settings = append(settings, lab.Set("input", fumen.Encode(pages)), lab.Set("mode", string(lab.Play)))
	return lab.Reaction{Settings: settings, Replaces: true, Jump: true, Step: r.now.game.Pieces}
}

// press writes keys into the replay at the moment on screen, in place of whatever came after it.
func (r *run) press(subStep int, keys ...rules.Key) lab.Reaction {
	if len(keys) == 0 {
		return lab.Reaction{}
	}
	at := r.now.place
	if subStep > 0 {
		shown := r.moment(subStep)
		at = shown.played
		keys = append(slices.Repeat([]rules.Key{rules.Down}, shown.sunk), keys...)
	}
	if r.handOver != nil {
		settings := r.withMoves(replayText(r.movesUpTo(at)) + rules.Write(keys))
		return lab.Reaction{Settings: settings, Replaces: true, Resume: true}
	}
	m := &lab.Move{Option: "moves", Keep: int(r.lastOf(at.move).End), Add: rules.Write(keys)}
	// One undo takes back a whole brick.
	m.Joins = subStep == 0 && r.now.step > r.now.game.Pieces
	switch previous := r.lastOf(at.move); {
	case at.used > 0:
		m.Add = r.moves[at.move].Key.Text(at.used) + m.Add
	case m.Joins && previous.Key == keys[0]:
		m.Keep = int(r.lastOf(at.move - 1).End)
		m.Add = keys[0].Text(int(previous.Count)+1) + rules.Write(keys[1:])
	}
	return lab.Reaction{Move: m, Resume: true}
}
