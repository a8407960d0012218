package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Busy reports whether the run has yet to reach the reader's step.
func (p *Player) Busy() bool {
	return p.lengthState == measuring || p.runStep != p.step || p.isConcluding
}

// Reached is the step that the run has come to while Busy.
func (p *Player) Reached() int { return p.runStep }

// Progress is the run's own account of its progress while Busy, if it has one.
func (p *Player) Progress() words.Phrase {
	if p.opened.Can.Progress != nil {
		return p.opened.Can.Progress()
	}
	return ""
}

// Work brings the run to the reader's step, or returns early once sliceOver says so.
func (p *Player) Work(sliceOver func() bool) {
	const firstBatch, largestBatch = 256, 1 << 18
	p.keepInRange()
	// Doubling keeps the last batch near the length of the slice, whatever a move costs.
	for batch := firstBatch; p.Busy(); batch = min(2*batch, largestBatch) {
		goal := p.step
		if p.lengthState == measuring {
			goal = lab.End
		}
		switch {
		case p.runStep > goal:
			p.runStep = p.opened.Run.Rewind(goal)
		case p.runStep == goal:
			p.isConcluded = p.opened.Can.Conclude()
			p.isConcluding = !p.isConcluded
		default:
			if leap := p.opened.Can.Leap; leap != nil {
				p.runStep = leap(goal)
			}
			p.advance(min(goal-p.runStep, batch))
		}
		if p.Busy() && sliceOver() {
			return
		}
	}
	if p.line > 0 {
		count, _ := p.lines()
		p.line = min(p.line, count-1)
	}
}

func (p *Player) advance(n int) {
	made, ended := p.opened.Run.Advance(n)
	p.runStep += made
	p.length = max(p.length, p.runStep)
	if ended {
		p.lengthState = known
		p.keepInRange()
	}
}

// settle does work that is known to be short, such as one move.
func (p *Player) settle() {
	const mostBatches = 12
	batches := 0
	p.Work(func() bool {
		batches++
		return batches == mostBatches
	})
}

// Cancel gives up long work. The steps found so far can still be shown, and a
// seek past them carries on.
func (p *Player) Cancel() {
	if p.lengthState == measuring {
		p.lengthState = partlyKnown
	}
	p.step = min(p.step, p.runStep)
	p.isConcluding = false
	p.line = 0
	p.Pause()
}

func (p *Player) atEnd() bool { return p.lengthState == known && p.step >= p.Range().Last }

// Seek goes to a step; lab.End is the last. Playback carries on from there.
func (p *Player) Seek(step int) {
	p.step = max(step, 0)
	p.isConcluding = false
	p.line = 0
	p.unspent = 0
	p.keepInRange()
	if p.state == live {
		p.Pause()
	}
}

// Scrub is the reader's own Seek, which goes no further than the run allows.
func (p *Player) Scrub(step int) {
	if p.opened.Can.Furthest != nil {
		step = min(step, p.opened.Can.Furthest())
	}
	p.Seek(step)
}

// lines describes the next move, as far as that is known.
func (p *Player) lines() (count int, beats []int) {
	if p.opened.Can.Lines != nil && !p.Busy() && !p.atEnd() {
		count, beats = p.opened.Can.Lines()
	}
	return max(count, 1), beats
}

func (p *Player) awaitsAnswer() bool {
	holds := p.opened.Can.AwaitsAnswer
	return holds != nil && p.mode == lab.Quiz && !p.Busy() && holds()
}

// SetByLine chooses whether steps and playback go by lines of code or by moves.
func (p *Player) SetByLine(byLine bool) {
	p.byLine = byLine
	p.unspent = 0
}

// Forward pauses and goes on by one moment, move or line.
func (p *Player) Forward() {
	p.Pause()
	if p.awaitsAnswer() {
		return
	}
	if count, _ := p.lines(); p.byLine && p.line+1 < count {
		p.line++
	} else {
		p.goOnTo(p.ahead(1))
	}
}

// Back pauses and goes back by one moment, move or line.
func (p *Player) Back() {
	p.Pause()
	switch {
	case p.line > 0 && p.byLine:
		p.line--
	case p.line > 0:
		p.line = 0
	case p.step > p.Range().First:
		p.Seek(p.behind())
		if p.byLine {
			p.line = lab.End // Work trims it to the move's last line
		}
	}
}

// Events lists the lab's notable steps.
func (p *Player) Events() lab.Events {
	if p.opened.Can.Events != nil {
		return p.opened.Can.Events()
	}
	return nil
}

// NextEvent pauses and goes to the next event or note, or else to the end.
func (p *Player) NextEvent() {
	p.Pause()
	next := p.nextNote()
	events := p.Events()
	if i := len(events.UpTo(p.step)); i < len(events) {
		next = min(next, int(events[i]))
	}
	if !p.awaitsAnswer() {
		p.Scrub(next)
	}
}

// PreviousEvent pauses and goes to the last event or note before here, or else to the start.
func (p *Player) PreviousEvent() {
	p.Pause()
	previous := 0
	before := min(p.step, p.length) + min(p.line, 1)
	events := p.Events()
	if i := len(events.UpTo(before - 1)); i > 0 {
		previous = int(events[i-1])
	}
	for _, note := range p.notes {
		if note.Step < before {
			previous = max(previous, note.Step)
		}
	}
	p.Seek(previous)
}

func (p *Player) nextNote() int {
	next := lab.End
	for _, note := range p.notes {
		if note.Step > p.step {
			next = min(next, note.Step)
		}
	}
	return next
}
