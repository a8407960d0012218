package player

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const (
	stepPastTheEnd words.Phrase = "There is no step {0}, so the last one takes its place: step {1}." + words.Ko +
		"{0}단계는 없어서 마지막인 {1}단계로 대신합니다."
	stepOutsideRange words.Phrase = "Step {0} is outside the range, so the nearest one inside takes its place." + words.Ko +
		"{0}단계는 범위 밖이어서 범위 안의 가장 가까운 단계로 대신합니다."
	notePastTheEnd words.Phrase = "There is no step {0}, so its note shows at the last one: step {1}." + words.Ko +
		"{0}단계는 없어서 그 메모는 마지막인 {1}단계에 나옵니다."
)

// Remark is something that the user should know about how an option was taken.
type Remark struct {
	Option string
	Text   words.Phrase
}

// Remarks lists those of all the scene's documents, its Faults, and then its StepsPastEnd.
func (p *Player) Remarks() (remarks []Remark) {
	for _, reading := range p.opened.Readings() {
		for _, text := range reading.Remarks {
			remarks = append(remarks, Remark{reading.Option, text})
		}
	}
	for _, fault := range p.Faults() {
		place := words.Problem{Line: fault.Line, Cause: fault.Cause}
		remarks = append(remarks, Remark{fault.Option, place.Message()})
	}
	return append(remarks, p.StepsPastEnd()...)
}

// StepsPastEnd remarks on the steps that the scene names and its run does not reach.
func (p *Player) StepsPastEnd() (remarks []Remark) {
	const mostNamed = 3
	lacks := func(step int) bool { return p.lengthState == known && step > p.length && step != lab.End }
	for _, note := range p.notes {
		if lacks(note.Step) && !p.passesOver(note) && len(remarks) < mostNamed {
			remarks = append(remarks, Remark{"notes", notePastTheEnd.With(note.Step, p.length)})
		}
	}
	if lacks(p.requestedStep) {
		remarks = append(remarks, Remark{"step", stepPastTheEnd.With(p.requestedStep, p.length)})
	} else if p.scene.Given("step") && p.requestedStep > 0 && p.requestedStep != lab.End && !p.Range().Has(p.requestedStep) {
		remarks = append(remarks, Remark{"step", stepOutsideRange.With(p.requestedStep)})
	}
	return remarks
}
