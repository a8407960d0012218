package tetris

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris/fumen"
)

// hands is what the reader is doing to the game just now.
type hands struct {
	handling tetris.Handling
	swiped   draw.Point // the part of a drag that has yet to move the brick
	cell     float64    // as last drawn
}

func (r *run) TickLength() float64 {
	if r.now.game.Ended() {
		return 0
	}
	return r.now.game.TickMilliseconds()
}

type glance struct {
	last         tetris.Attempt
	step, rested int
	over         bool
}

func (r *run) Glance() any { return glance{r.last, r.now.step, r.now.game.Rested, r.now.game.Over} }

func (r *run) Handle(e lab.Event) lab.Reaction {
	g := &r.now.game
	isMove := len(e.Name) == 1
	switch {
	case e.Name == candidatesWidget:
		r.pointed, _ = strconv.Atoi(e.Value)
	case e.Kind == lab.Release && isMove:
		r.handling.Set(tetris.Key(e.Name[0]), false)
	case e.Kind == lab.Change || e.Kind == lab.Press && e.Name == restartAction:
		return r.choose(e.Name, e.Value)
	case e.Mode != lab.Play || g.Ended():
	case e.Kind == lab.Tap && e.Live && e.Touch && g.Guideline:
		return r.press(tetris.Clockwise)
	case e.Kind == lab.Tap && e.Live && e.Touch:
		return r.press(tetris.Anticlockwise)
	case e.Kind == lab.Tap:
		return lab.Reaction{Resume: true}
	case e.Kind == lab.Down:
		r.swiped = draw.Point{}
	case e.Kind == lab.Drag && e.Live:
		return r.press(r.swipe(e.By)...)
	case e.Kind == lab.Tick && g.Guideline:
		r.tune(&r.handling)
		return r.press(r.handling.Tick(g)...)
	case e.Kind == lab.Tick:
		return r.press(tetris.Tick)
	case e.Kind == lab.Press && isMove:
		r.tune(&r.handling)
		r.handling.Set(tetris.Key(e.Name[0]), true)
		return r.press(tetris.Key(e.Name[0]))
	}
	return lab.Reaction{}
}

// swipe makes the brick follow a finger, sideways or down, and never so far down that it locks.
func (r *run) swipe(by draw.Point) (keys []tetris.Key) {
	g, s := &r.now.game, &r.swiped
	s.X, s.Y = s.X+by.X, max(s.Y+by.Y, 0)
	cell := max(r.cell, 12)
	for ; s.X <= -cell; s.X, s.Y = s.X+cell, 0 {
		keys = append(keys, tetris.ShiftLeft)
	}
	for ; s.X >= cell; s.X, s.Y = s.X-cell, 0 {
		keys = append(keys, tetris.ShiftRight)
	}
	for room := g.Board.Landing(g.Falling).Y - g.Falling.Y; s.Y >= cell; s.X, s.Y = 0, s.Y-cell {
		if len(keys) < room {
			keys = append(keys, tetris.Down)
		}
	}
	return keys
}

func (r *run) choose(name, value string) lab.Reaction {
	settings := append([]lab.Setting(nil), r.handOver...)
	switch name {
	case restartAction:
		if settings = append(settings, unset("moves")...); !r.hasQueue {
			settings = append(settings, lab.Set("seed", strconv.Itoa(r.seed+1)))
		}
		return lab.Reaction{Settings: settings}
	case "solve":
		settings = append(settings, lab.Set("moves", replayText(r.movesUpTo(&r.now))), lab.Set("solve", "pc"), lab.Set("mode", string(lab.Watch)))
		return lab.Reaction{Settings: settings, Jump: true, Step: r.now.game.Pieces}
	case "diagram":
		settings = append(unset("moves", "bot", "pieces", "solve", "queue", "shapes"), lab.Set("input", fumen.Encode(r.pages())), lab.Set("mode", string(lab.Play)))
		return lab.Reaction{Settings: settings, Jump: true, Step: r.now.game.Pieces}
	}
	r.preferences[name] = value
	return lab.Reaction{}
}

// press writes keys into the replay at this step, in place of whatever came after it.
func (r *run) press(keys ...tetris.Key) lab.Reaction {
	s := &r.now
	if len(keys) == 0 {
		return lab.Reaction{}
	}
	if r.handOver != nil {
		moves := lab.Set("moves", replayText(r.movesUpTo(s))+tetris.Write(keys))
		return lab.Reaction{Settings: append([]lab.Setting{moves}, r.handOver...), Resume: true}
	}
	m := &lab.Move{Option: "moves", Keep: int(r.lastOf(s.move).End), Add: tetris.Write(keys)}
	// One undo takes back a whole brick.
	m.Joins = s.step > s.game.Pieces
	switch previous := r.lastOf(s.move); {
	case s.used > 0:
		m.Add = r.moves[s.move].Key.Text(s.used) + m.Add
	case m.Joins && previous.Key == keys[0]:
		m.Keep, m.Add = int(r.lastOf(s.move-1).End), keys[0].Text(int(previous.Count)+1)+tetris.Write(keys[1:])
	}
	return lab.Reaction{Move: m, Resume: true}
}
