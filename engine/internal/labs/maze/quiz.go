package maze

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// tileLetters name the tiles that a search's question offers.
const tileLetters = "ABCD"

// question is about the first runner's next step. Each choice's value is a letter.
type question struct {
	step    int
	text    phrase
	choices []lab.Item
	tiles   []rules.Pos // that the choices stand for, if they are not directions
	answer  byte
}

func (q *question) name(letter byte) phrase {
	if i := lab.IndexOf(q.choices, string(rune(letter))); i >= 0 {
		return q.choices[i].Label
	}
	return "?"
}

// brief makes a direction an arrow, which fits a phone or a sheet, and cannot be taken for the
// walker's own left or right.
func brief(choice lab.Item) lab.Item {
	if choice.Picture == nil {
		return choice
	}
	arrow := []rune("↑↖←↙↓↘→↗")[strings.Index(rules.MoveLetters, choice.Value)]
	return lab.Item{Value: choice.Value, Label: phrase(arrow), Help: choice.Label}
}

// quiz keeps its answers in the scene, a letter each, so that a link replays them.
type quiz struct {
	answers   string
	questions []*question // nil until needed
	class     class
	sitting   bool // a student is sitting an exam
}

// asked lists the questions, which a runner of its own finds the first time.
func (r *run) asked() []*question {
	if r.questions != nil {
		return r.questions
	}
	r.questions = []*question{}
	one := r.newRunner(0)
	most := r.scene.Int("questions")
	for len(r.questions) < most && !one.status().done {
		step := r.prelude + one.status().steps
		if q := one.question(step); q != nil {
			q.step = step
			r.questions = append(r.questions, q)
		}
		one.advance(1, 0, new(lab.Events))
	}
	return r.questions
}

func (r *run) answered() int { return min(len(r.answers), len(r.asked())) }

func (r *run) score() (right int) {
	for i, q := range r.asked()[:r.answered()] {
		if r.answers[i] == q.answer {
			right++
		}
	}
	return right
}

// pending is the first question without an answer, or nil.
func (r *run) pending() *question {
	if r.answered() == len(r.asked()) {
		return nil
	}
	return r.asked()[r.answered()]
}

// asking is the question that the reader is looking at, or nil.
func (r *run) asking(mode lab.Mode, subStep int) *question {
	if mode != lab.Quiz || subStep > 0 || r.needsName() {
		return nil
	}
	if q := r.pending(); q != nil && q.step == r.step {
		return q
	}
	return nil
}

// holds keeps the reader at a question until it is answered.
func (r *run) awaitsAnswer() bool {
	return r.ready() && (r.needsName() || r.pending() != nil && r.step >= r.pending().step)
}

// hidden reports whether this moment would give an answer away.
func (r *run) hidden(f *lab.Frame) bool {
	return f.Mode == lab.Quiz && r.pending() != nil && r.step+min(f.SubStep, 1) > r.pending().step
}

func (r *run) paintQuestion(v *view) {
	if q := r.asking(v.Mode, v.SubStep); q != nil {
		for i, p := range q.tiles {
			v.badge(p, q.choices[i].Value, draw.Warm)
		}
	}
}

// answerByTap answers with the letter that the question on show gives a tile, if any.
func (r *run) answerByTap(e *lab.Event, p rules.Pos) lab.Reaction {
	q := r.asking(e.Mode, e.SubStep)
	if q == nil || !slices.Contains(q.tiles, p) {
		return lab.Reaction{}
	}
	return r.useQuiz("answer", q.choices[slices.Index(q.tiles, p)].Value)
}

func (r *run) verdict(i int) phrase {
	q := r.asked()[i]
	return pick(r.answers[i] == q.answer, wasRight, wasWrong).With(i+1, q.name(r.answers[i]), q.name(q.answer))
}

func (r *run) finalScore() phrase {
	score := scoreIs.With(r.score(), len(r.asked()))
	if len(r.class.names) != 1 {
		return score
	}
	return studentIs.With(r.student()).Then(score)
}

func (r *run) showQuiz(f *lab.Frame) {
	if f.Mode != lab.Quiz && r.answers == "" {
		return
	}
	marked := !r.sitting || !r.needsName() && r.pending() == nil
	if marked {
		r.showMarks(f)
	}
	if f.Mode != lab.Quiz || f.Still {
		return
	}
	if !r.sitting {
		addButton(f, "watch", endQuiz)
	}
	f.Tools = r.quizTools(f)
}

func (r *run) showMarks(f *lab.Frame) {
	n := r.answered()
	f.Watch(scoreName, phrase(words.Fill("{0} / {1}", r.score(), n)))
	list := lab.Widget{Kind: lab.SpansWidget, Name: "review", Label: answersLabel}
	for i, asked := range r.asked()[:n] {
		item := lab.Item{
			Value: strconv.Itoa(asked.step + 1),
			Label: words.Number(i+1) + "✓ ",
			Help:  r.verdict(i),
			Tone:  lab.Passed,
		}
		if r.answers[i] != asked.answer {
			item.Label = words.Number(i+1) + "✗ "
			item.Tone = lab.Failed
		}
		list.Items = append(list.Items, item)
		if r.step == asked.step+1 && f.SubStep == 0 {
			f.Sentence = item.Help.Then(f.Sentence)
		}
	}
	if r.pending() == nil && f.Mode == lab.Watch && r.step+f.SubStep == 0 { // as a link that was handed in opens
		f.Sentence = r.finalScore().Then(f.Sentence)
	}
	if n > 0 {
		f.Details = append(f.Details, list)
	}
}

// quizTools asks for what comes next: a name, an answer, or handing in.
func (r *run) quizTools(f *lab.Frame) []lab.Widget {
	if r.needsName() {
		return []lab.Widget{{Kind: lab.PromptWidget, Name: "student", Label: yourName}}
	}
	q := r.pending()
	n := r.answered()
	switch {
	case len(r.asked()) == 0:
		return []lab.Widget{{Kind: lab.SpansWidget, Name: "answer", Label: nothingToAsk}}
	case q == nil:
		return r.lastTools()
	case r.asking(f.Mode, f.SubStep) != nil:
		prompt := lab.Widget{
			Kind:  lab.PromptWidget,
			Name:  "answer",
			Label: numbered.With(n+1, len(r.asked()), r.name(0), q.text),
		}
		for _, choice := range q.choices {
			prompt.Items = append(prompt.Items, brief(choice))
		}
		return []lab.Widget{prompt}
	}
	label := comingUp.With(n+1, q.step)
	if n > 0 && !r.sitting {
		label = r.verdict(n - 1)
	}
	goOn := lab.Item{Value: strconv.Itoa(q.step), Label: toTheQuestion}
	return []lab.Widget{{Kind: lab.PromptWidget, Name: "review", Label: label, Items: []lab.Item{goOn}}}
}

func (r *run) lastTools() []lab.Widget {
	score := lab.Widget{Kind: lab.SpansWidget, Name: "answer", Label: r.finalScore()}
	link := lab.Widget{Kind: lab.SendWidget, Name: "hand-in", Label: answersLink, Link: r.handIn()}
	if r.sitting {
		score.Label = score.Label.Then(sendToTeacher)
		return []lab.Widget{score, link}
	}
	return []lab.Widget{score, link, {Kind: lab.ButtonWidget, Name: "again", Label: startAgain}}
}

func (r *run) useQuiz(name, value string) lab.Reaction {
	switch name {
	case "quiz":
		return lab.Reaction{Settings: settings("mode", name), Jump: true, Resume: true}
	case "watch":
		return change("mode", name)
	case "review":
		step, _ := strconv.Atoi(value)
		return lab.Reaction{Jump: true, Step: min(step, r.furthest())}
	case "again":
		return lab.Reaction{Move: &lab.Move{Option: "answers"}, Jump: true, Resume: true}
	case "answer":
		if q := r.pending(); q != nil && q.step == r.step && lab.IndexOf(q.choices, value) >= 0 {
			move := &lab.Move{Option: "answers", Keep: r.answered(), Add: value}
			return lab.Reaction{Move: move, Jump: true, Step: r.step + 1, Resume: true}
		}
	}
	return lab.Reaction{}
}
