package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Times are in milliseconds.
const (
	linePace = 650
	endHold  = 2000 // on the last step, before a loop
	noteHold = 2500
	// longestLapse caps the time that one call can add, so that a page that was
	// hidden or stalled gets no burst of moves.
	longestLapse = 250
)

type playState int

const (
	paused    playState = iota
	replaying           // time goes through the moves that the run has
	live                // time makes ticks, which are a game's new moves
)

type playback struct {
	state   playState
	byLine  bool
	unspent float64 // time passed and not yet spent; negative during a hold
}

// Play replays from here. At the end it resumes a real-time game, or else starts again.
func (p *Player) Play() {
	if p.state != paused {
		return
	}
	p.unspent = 0
	if p.canGoLive() {
		p.state = live
		return
	}
	p.state = replaying
	if p.atEnd() {
		p.Seek(p.Start())
		p.holdForNote()
	}
}

// Autoplay starts playback if the scene asks for it. At the end it starts again, and never starts a game.
func (p *Player) Autoplay() {
	isStill := p.scene.Controls() == lab.NoControls
	if !p.scene.Bool("autoplay") || isStill || p.atEnd() && p.Range().First == p.step {
		return
	}
	if p.atEnd() {
		p.Seek(p.Start())
	}
	if p.state == paused {
		p.state = replaying
	}
	p.unspent = 0
	p.holdForNote()
}

func (p *Player) holdForNote() {
	if p.Note() != "" {
		p.unspent = -noteHold
	}
}

// Pause stops playback or the game.
func (p *Player) Pause() { p.state = paused }

// tickLength is 0 unless there is a real-time game to play.
func (p *Player) tickLength() float64 {
	if game := p.opened.Can.Game; game != nil && p.mode == lab.Play {
		return game.TickLength()
	}
	return 0
}

func (p *Player) isUnplayed() bool {
	game := p.opened.Can.Game
	return game != nil && game.IsUnplayed != nil && game.IsUnplayed()
}

// canGoLive reports whether a game would go on from here, with no move of the reader's written over.
func (p *Player) canGoLive() bool {
	return (p.atEnd() || p.isUnplayed() && !p.Busy()) && p.tickLength() > 0
}

// Lasts is the milliseconds from one moment to another at speed 1, if the run has a clock of its own.
func (p *Player) Lasts(from, to int) (milliseconds float64, has bool) {
	if p.opened.Can.Lasts == nil {
		return 0, false
	}
	return p.opened.Can.Lasts(from, to), true
}

// FrameKey is the game's while one is running, and else nil.
func (p *Player) FrameKey() any {
	if game := p.opened.Can.Game; game != nil && p.state == live && !p.Busy() {
		return game.FrameKey()
	}
	return nil
}

// interval is the time from what is shown to what comes next.
func (p *Player) interval() float64 {
	switch {
	case p.state == live:
		return p.tickLength()
	case p.atEnd():
		return endHold
	case p.byLine:
		return linePace / p.scene.Float("speed")
	case p.opened.Can.Lasts != nil && !p.Busy():
		return p.opened.Can.Lasts(p.step, p.ahead(1)) / p.scene.Float("speed")
	}
	return float64(p.scene.Lab.Pace) / p.scene.Float("speed")
}

// moving reports whether the run's view is in motion.
func (p *Player) moving() bool {
	animation := p.opened.Can.Animation
	return animation != nil && !p.Busy() && animation.Moving()
}

// NextWakeIn is how long the caller may wait before it calls Elapse, or −1 if time does not matter.
func (p *Player) NextWakeIn() float64 {
	if p.moving() {
		return 0
	}
	if p.state == paused {
		return -1
	}
	return min(max(p.interval()-p.unspent, 0), longestLapse/2)
}

// Elapse lets time pass.
func (p *Player) Elapse(milliseconds float64) *words.Problem {
	if p.moving() {
		p.opened.Can.Animation.Animate(min(milliseconds, longestLapse))
	}
	if p.state == paused || p.Busy() {
		return nil
	}
	p.unspent += min(milliseconds, longestLapse)
	for p.state != paused && !p.Busy() && p.unspent >= p.interval() {
		if p.state == replaying {
			p.replay()
			continue
		}
		p.unspent -= p.interval()
		if problem := p.Handle(lab.Event{Kind: lab.Tick}); problem != nil {
			return problem
		}
	}
	return nil
}

// replay spends some of the unspent time on the next beat, or on many moves at once.
func (p *Player) replay() {
	const mostBeatsAtOnce = 32
	if p.atEnd() {
		p.Seek(p.Start())
		p.holdForNote()
		if !p.scene.Bool("loop") || p.atEnd() {
			p.Pause()
		}
		return
	}
	if p.awaitsAnswer() {
		p.Pause()
		return
	}
	interval := p.interval()
	due := int(p.unspent / interval)
	if due <= mostBeatsAtOnce || p.mode == lab.Quiz {
		due = 1
	}
	left := p.unspent - float64(due)*interval
	if p.opened.Can.Lasts != nil && !p.byLine {
		due, left = p.momentsDue()
	}
	stop := p.nextStop()
	if line := p.nextBeat(); due == 1 && line > 0 {
		p.line = line
	} else {
		p.goOnTo(min(p.ahead(due), p.nextNote(), stop))
		p.settle()
	}
	p.unspent = left
	switch {
	case p.atEnd():
		p.pauseUnlessLooping()
		p.unspent = 0
	case p.step == stop:
		p.pauseUnlessLooping()
		p.unspent = -noteHold
	}
	p.holdForNote()
}

// momentsDue is for a run with a clock of its own: the moments that the unspent time covers, and what is left of it.
func (p *Player) momentsDue() (due int, left float64) {
	left = p.unspent
	for from, to := p.step, p.ahead(1); from < p.length; from, to = to, p.ahead(due+1) {
		lasts := p.opened.Can.Lasts(from, to) / p.scene.Float("speed")
		if lasts > left || to == from {
			break
		}
		due++
		left -= lasts
	}
	return max(due, 1), left
}

func (p *Player) pauseUnlessLooping() {
	if !p.scene.Bool("loop") {
		p.Pause()
	}
}

func (p *Player) nextStop() int {
	if stopsAt := p.opened.Can.StopsAt; stopsAt != nil && stopsAt() > p.step {
		return stopsAt()
	}
	return lab.End
}

// nextBeat is the next line to stop on within the move, or 0 if the move's end comes first.
func (p *Player) nextBeat() int {
	count, beats := p.lines()
	if p.byLine {
		return (p.line + 1) % count
	}
	for _, beat := range beats {
		if beat > p.line && beat < count {
			return beat
		}
	}
	return 0
}
