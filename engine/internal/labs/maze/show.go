package maze

import "github.com/stepgrid/stepgrid/engine/internal/lab"

func (r *run) Show(f *lab.Frame) {
	r.lang = f.Lang
	switch {
	case !r.ready(): // the reader cancelled
		r.view(f, f.Bounds().Inset(margin), r.grid, 0).tiles(nil, nil)
		f.Sentence = cancelled
		return
	case r.needsName():
		r.showCover(f)
	case r.phase == carving:
		r.showCarving(f)
	case r.hidden(f):
		v := r.view(f, f.Bounds().Inset(margin), r.grid, 0)
		v.tiles(nil, nil)
		v.ends()
		f.Sentence = answerFirst
	default:
		r.solve(lab.End)
		r.showRunners(f)
	}
	if !r.sitting {
		r.showReading(f)
	}
	r.showQuiz(f)
	r.showControls(f)
	if isCompassAlone(f.Shown) {
		r.explainCompass(f)
	}
}

func (r *run) showRunners(f *lab.Frame) {
	for _, one := range r.runners {
		if w, ok := one.(*follower); ok {
			w.undecided = r.asking(f.Mode, f.SubStep) != nil
		}
	}
	account := r.account
	if f.Controls != lab.FullControls {
		account = "" // how the input was read is for its author, and such a figure is for readers
	}
	one := r.runners[r.focus]
	one.explain(f)
	switch s := one.status(); {
	case s.done:
		f.Sentence = one.ending()
		if w, ok := one.(*walker); ok && f.Mode == lab.Play && !f.Still && w.awaitsMove() {
			f.Sentence = f.Sentence.Then(yourMove)
		}
		if s.steps == 0 {
			f.Sentence = account.Then(f.Sentence)
		}
	case s.steps == 0 && f.SubStep == 0:
		f.Sentence = account.Then(one.opening())
	}
	f.Watch(shortestName, r.shortestText())
	if len(r.runners) > 1 {
		r.showRace(f)
		return
	}
	if !f.Shown.Has(mazePart) {
		f.Legend = nil
	}
	r.paintParts(f)
}
