package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Range is the steps that the reader can reach. A game goes on past any, and an exam is sat whole.
func (p *Player) Range() cut.Span {
	quizzesAll := p.mode == lab.Quiz && !p.opened.Can.QuizzesInRange
	span := p.span
	if p.mode == lab.Play || quizzesAll || p.scene.Locked() {
		span = cut.Whole
	}
	if p.lengthState == known {
		return span.In(p.length)
	}
	return span
}

// keepInRange follows whatever may have moved the reader, or the range.
func (p *Player) keepInRange() {
	span := p.Range()
	if !span.Has(p.step) {
		p.step = min(max(p.step, span.First), span.Last)
		p.line = 0
	}
}

// Finish goes to the run's last step, past any range, since that is where its result is.
func (p *Player) Finish() {
	p.span = cut.Whole
	p.Seek(lab.End)
	p.Conclude()
}

// Conclude makes the player Busy until the result is ready, for a run that goes on past its last step.
func (p *Player) Conclude() { p.isConcluding = p.opened.Can.Conclude != nil && !p.isConcluded }

// stepOfNote is where a note shows. One for the end, or past it, shows at the last step.
func (p *Player) stepOfNote(note lab.Note) int {
	if note.Step > p.length {
		return min(p.Range().Last, p.length)
	}
	return note.Step
}

// EventsInRange lists those that a scrubber shows.
func (p *Player) EventsInRange() lab.Events {
	span := p.Range()
	events := p.Events().UpTo(span.Last)
	return events[len(events.UpTo(span.First-1)):]
}
