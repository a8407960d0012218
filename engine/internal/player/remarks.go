package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const (
	stepPastTheEnd words.Phrase = "There is no step {0}, so the last one takes its place: step {1}." + words.Ko +
		"{0}단계는 없어서 마지막인 {1}단계로 대신합니다."
	notePastTheEnd words.Phrase = "There is no step {0}, so its note shows at the last one: step {1}." + words.Ko +
		"{0}단계는 없어서 그 메모는 마지막인 {1}단계에 나옵니다."
)

// Remark is something that the user should know about how an option was taken.
type Remark struct {
	Option string
	Text   words.Phrase
}

// Remarks lists those of all the scene's documents, and then its StepsPastEnd.
func (p *Player) Remarks() (remarks []Remark) {
	for _, reading := range p.opened.Readings() {
		for _, text := range reading.Remarks {
			remarks = append(remarks, Remark{reading.Option, text})
		}
	}
	return append(remarks, p.StepsPastEnd()...)
}

// StepsPastEnd remarks on the steps that the scene names and its run does not reach.
func (p *Player) StepsPastEnd() (remarks []Remark) {
	const mostNamed = 3
	lacks := func(step int) bool { return p.lengthState == known && step > p.length && step != lab.End }
	for _, note := range p.notes {
		if lacks(note.Step) && len(remarks) < mostNamed {
			remarks = append(remarks, Remark{"notes", notePastTheEnd.With(note.Step, p.length)})
		}
	}
	if lacks(p.requestedStep) {
		remarks = append(remarks, Remark{"step", stepPastTheEnd.With(p.requestedStep, p.length)})
	}
	return remarks
}
