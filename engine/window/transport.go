package window

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 16, 64, 1000}

func (w *Window) seek(step int) {
	w.player.Scrub(step)
	w.afterCommand(nil)
}

func (w *Window) undo() { w.afterCommand(w.player.Undo()) }
func (w *Window) redo() { w.afterCommand(w.player.Redo()) }

func (w *Window) playOrPause() {
	if w.player.Status().Playing {
		w.player.Pause()
	} else {
		w.player.Play()
	}
	if w.player.Status().Live {
		w.focus = "" // a game needs the keys, and Space must not press a button
	}
	w.afterCommand(nil)
}

// modes lists the lab's, Watch first.
func (w *Window) modes() []lab.Mode {
	modes := []lab.Mode{lab.Watch}
	if w.player.PlayLabel() != "" {
		modes = append(modes, lab.Play)
	}
	if w.player.HasQuiz() {
		modes = append(modes, lab.Quiz)
	}
	return modes
}

func (w *Window) nextMode() {
	modes := w.modes()
	w.setMode(modes[wrapIndex(slices.Index(modes, w.player.Status().Mode), 1, len(modes))])
}

func (w *Window) setMode(mode lab.Mode) {
	w.releaseAll()
	w.player.SetMode(mode)
	w.toolsHeight = 0
	w.focus = ""
	w.afterCommand(nil)
}

// modeButtons offer a watcher each other mode, and anyone else the way back.
func (p *pane) modeButtons(current lab.Mode) {
	if p.w.locksReaderIn() || p.w.offers() != lab.FullControls {
		return
	}
	var labels map[lab.Mode]words.Phrase
	switch current {
	case lab.Watch:
		labels = map[lab.Mode]words.Phrase{lab.Play: p.w.player.PlayLabel(), lab.Quiz: quiz}
	case lab.Play:
		labels = map[lab.Mode]words.Phrase{lab.Watch: watch}
	case lab.Quiz:
		labels = map[lab.Mode]words.Phrase{lab.Watch: endQuiz}
	}
	for _, mode := range p.w.modes() {
		if labels[mode] != "" {
			p.button(button{id: "mode/" + string(mode), label: labels[mode], binding: onPress(func() { p.w.setMode(mode) })})
		}
	}
}

func (w *Window) changeSpeed(by int) {
	i, exact := slices.BinarySearch(speeds, w.player.Scene().Float("speed"))
	if exact || by < 0 {
		i += by
	}
	speed := speeds[min(max(i, 0), len(speeds)-1)]
	w.afterCommand(w.player.Configure([]lab.Setting{lab.Set("speed", strconv.FormatFloat(speed, 'f', -1, 64))}))
}

func (w *Window) drawTransport(area draw.Rect) *pane {
	const height, playWidth, speedWidth = 34, 36, 44
	p := w.newPane(transportPane, area, draw.Paper)
	s := w.player.Status()
	p.rule(draw.Rect{W: area.W, H: 1})
	row := draw.Rect{X: margin - gap, Y: (area.H - height) / 2, W: area.W - 2*(margin-gap), H: height}
	put := func(b button) {
		b.bare = true
		p.buttonAt(cutLeft(&row, height), b)
	}
	atStart := s.Step == s.First && s.Line == 0
	isSimple := w.offers() == lab.SimpleControls
	if !isSimple {
		put(button{id: "start", picture: toStartIcon, tip: toStartTip, dimmed: atStart, binding: w.steppingBinding("Home")})
	}
	put(button{id: "back", picture: backIcon, tip: backTip, dimmed: atStart, binding: w.steppingBinding("Comma")})
	p.playButton(cutLeft(&row, playWidth+gap), s.Playing)
	put(button{id: "forward", picture: forwardIcon, tip: forwardTip, dimmed: s.AtEnd, binding: w.steppingBinding("Period")})
	if isSimple {
		p.scrubber(row, s)
		return p
	}
	put(button{
		id:      "event",
		picture: nextEventIcon,
		tip:     nextEventTip.With(w.lab().EventName),
		dimmed:  s.AtEnd,
		binding: w.steppingBinding("BracketRight"),
	})

	first := 0
	if s.Paged {
		first = 1
	}
	counter := draw.Type{Size: 13, Role: draw.Muted, Align: draw.Right}
	step := strconv.Itoa(first + s.Step)
	if s.Line > 0 {
		step += "+"
	}
	length := strconv.Itoa(first + s.Last)
	counterWidth := math.Ceil(p.width(length+"+ / "+length, counter)) + margin // the longest, so that the scrubber keeps its length
	p.scrubber(cutLeft(&row, row.W-counterWidth-3*height-speedWidth-margin), s)
	p.write(cutLeft(&row, counterWidth), step+" / "+length, counter)
	cutLeft(&row, margin)
	put(button{
		id:      "line",
		picture: byLineIcon,
		tip:     byLineTip,
		chosen:  s.ByLine,
		dimmed:  !s.HasLines,
		binding: onPress(func() { w.player.SetByLine(!s.ByLine) }),
	})
	put(button{id: "slower", picture: lessIcon, tip: slowerTip, binding: onPress(func() { w.changeSpeed(-1) })})
	p.write(cutLeft(&row, speedWidth), w.player.Scene().Text("speed")+"×", draw.Type{Size: 13, Role: draw.Ink, Align: draw.Centre})
	put(button{id: "faster", picture: moreIcon, tip: fasterTip, binding: onPress(func() { w.changeSpeed(1) })})
	return p
}

func (p *pane) playButton(box draw.Rect, playing bool) {
	c := box.Centre()
	mark := draw.Fill(draw.Paper)
	p.Circle(c, box.H/2, draw.Fill(draw.Accent))
	if playing {
		p.Rect(draw.Rect{X: c.X - 5.5, Y: c.Y - 6, W: 4, H: 12}, 1, mark)
		p.Rect(draw.Rect{X: c.X + 1.5, Y: c.Y - 6, W: 4, H: 12}, 1, mark)
	} else {
		p.Polygon(mark, draw.Point{X: c.X - 4, Y: c.Y - 7}, draw.Point{X: c.X + 7, Y: c.Y}, draw.Point{X: c.X - 4, Y: c.Y + 7})
	}
	p.control(control{
		id:      "play",
		area:    draw.Rect{X: box.X, Y: box.Y - 4, W: box.W, H: box.H + 8},
		tip:     playTip,
		binding: onPress(p.w.playOrPause),
	})
}

func (p *pane) scrubber(box draw.Rect, s player.Status) {
	const mostMarks = 120 // more would be a blur
	box.X, box.W = box.X+margin, box.W-margin-gap
	at := func(step int) draw.Point { return box.At(float64(step-s.First)/float64(max(s.Last-s.First, 1)), 0.5) }
	p.Line(draw.Stroke(draw.Border, 4), at(s.First), box.At(1, 0.5))
	p.Line(draw.Stroke(draw.Accent, 4), at(s.First), at(s.Step))
	if events := p.w.player.EventsInRange(); len(events) <= mostMarks {
		for _, step := range events {
			p.Rect(draw.Rect{X: p.Snap(at(int(step)).X), Y: box.Centre().Y + 6, W: 1, H: 4}, 0, draw.Fill(draw.Muted))
		}
	}
	p.Circle(at(s.Step), 7, draw.Paint{Fill: draw.Accent, Stroke: draw.Paper, Width: 2})
	w := p.w
	p.control(control{
		id:   "scrubber",
		area: box,
		slide: func(fraction float64) {
			step := s.First + int(math.Round(fraction*float64(s.Last-s.First)))
			if now := w.player.Status(); step != now.Step || now.Playing {
				w.player.Pause()
				w.seek(step)
			}
		},
	})
}
