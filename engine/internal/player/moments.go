package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Moments lists the steps that are worth seeing, if the run tells them from the rest. The player must not be Busy.
func (p *Player) Moments() (moments lab.Events, has bool) {
	if p.opened.Can.Moments == nil {
		return nil, false
	}
	p.Cut() // they depend on the parts that are shown
	return p.opened.Can.Moments(), true
}

// Start is the step that playback begins at: the run's own, unless the author has said what comes earlier.
func (p *Player) Start() int { return p.startOf(p.scene) }

func (p *Player) startOf(scene lab.Scene) int {
	if span, hasRange := cut.ParseSpan(scene.Text("range")); hasRange {
		return span.First
	}
	start := p.opened.Can.Start
	for _, note := range p.notes {
		start = min(start, note.Step)
	}
	return start
}

// stops is the moments, if the reader goes by them and not by steps.
func (p *Player) stops() (moments lab.Events, has bool) {
	if p.byLine || p.opened.Can.Moments == nil || p.lengthState == measuring {
		return nil, false
	}
	if p.cutting.cut == nil && p.Busy() {
		p.Work(func() bool { return false })
	}
	return p.Moments()
}

// pinned lists the steps that the author has a note or a mark at, which are never passed over.
func (p *Player) pinned() []int { return append(p.NotedSteps(), p.MarkedSteps()...) }

// ahead is where the reader comes to, so many moves or moments on.
func (p *Player) ahead(count int) int {
	from := min(p.step, lab.End-count)
	moments, has := p.stops()
	if sifted := p.opened.Can.Sifted; !has || sifted > 0 && from >= sifted {
		return from + count
	}
	next := p.length
	if i := len(moments.UpTo(from)) + count - 1; i < len(moments) {
		next = int(moments[i])
	}
	if sifted := p.opened.Can.Sifted; sifted > 0 {
		next = min(next, sifted)
	}
	for _, step := range p.pinned() {
		if step > from {
			next = min(next, step)
		}
	}
	return max(next, from+1)
}

// behind is the move or the moment before the reader's.
func (p *Player) behind() int {
	from := min(p.step, p.length)
	moments, has := p.stops()
	if sifted := p.opened.Can.Sifted; !has || sifted > 0 && from > sifted {
		return from - 1
	}
	previous := 0
	if i := len(moments.UpTo(from - 1)); i > 0 {
		previous = int(moments[i-1])
	}
	for _, step := range p.pinned() {
		if step < from {
			previous = max(previous, step)
		}
	}
	return previous
}

// goOnTo is Seek forwards. A quiz stops one step short, if there is a question about the step.
func (p *Player) goOnTo(step int) {
	if p.mode == lab.Quiz && p.opened.Can.Moments != nil && step-1 > p.step && step <= p.Range().Last {
		p.Seek(step - 1)
		p.Work(func() bool { return false })
		if p.awaitsAnswer() {
			return
		}
	}
	p.Seek(step)
}
