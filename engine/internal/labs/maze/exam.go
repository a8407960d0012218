package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// An exam has three scenes. The teacher's is an ordinary one with exam and teacher set. What is shared
// of it has only exam, and is sat by a student. What the student hands in has neither, but a name and answers.

func isSitting(scene lab.Scene) bool { return scene.Bool("exam") && !scene.Bool("teacher") }

func opening(scene lab.Scene) (lab.Mode, bool) {
	if isSitting(scene) {
		return lab.Quiz, false
	}
	return lab.Watch, false
}

// whereTheReaderIs takes away one person's place and view.
var whereTheReaderIs = lab.Unset("mode", "step", "line", "autoplay", "loop", "tool", "camera", "focus")

// forStudents leaves an exam with nothing of the teacher's or of another student's.
var forStudents = append(
	lab.Unset("teacher", "student", "answers", "notes", "walk", "mouse", mouseEnds.Name),
	whereTheReaderIs...)

func share(scene lab.Scene) []lab.Setting {
	if scene.Bool("exam") {
		return forStudents
	}
	// Of a class list, only the name that made the maze on show is needed.
	changes := append(lab.Unset("teacher"), lab.Set("student", firstStudent(scene.Text("student"))))
	if scene.Given("input") && !scene.Given("answers") {
		changes = append(changes, lab.Unset("student")...)
	}
	// They get the questions, and not a quiz that is over.
	if scene.Text("mode") == string(lab.Quiz) && scene.Given("answers") {
		changes = append(changes, lab.Unset("answers", "step", "line")...)
	}
	return changes
}

// studentsLink stands under the editor's tick.
func studentsLink(exam string) []lab.Widget {
	if exam != "true" {
		return nil
	}
	link := lab.Widget{Kind: lab.LinkWidget, Name: "sit", Label: sitTheExam, Help: linksStartExam, Link: forStudents}
	return []lab.Widget{link}
}

// handIn opens on the name and the score, and replays the answers.
func (r *run) handIn() []lab.Setting {
	changes := append(lab.Unset("exam", "teacher", "notes", "panels"), whereTheReaderIs...)
	return append(changes,
		lab.Set("mode", string(lab.Watch)),
		lab.Set("student", r.student()),
		lab.Set("answers", r.answers[:r.answered()]))
}

func (r *run) student() string {
	if len(r.class.names) == 0 {
		return ""
	}
	return r.class.names[0]
}

// needsName reports whether an exam has yet to learn who sits it. A class list does not say.
func (r *run) needsName() bool { return r.sitting && len(r.class.names) != 1 }

// furthest keeps a student from passing the next question.
func (r *run) furthest() int {
	switch {
	case !r.sitting || !r.ready():
		return lab.End
	case r.needsName():
		return 0
	case r.pending() != nil:
		return r.pending().step
	}
	return lab.End
}

// showCover stands in for the maze, which the name has yet to decide.
func (r *run) showCover(f *lab.Frame) {
	f.GraphPaper(f.Bounds(), draw.Point{}, 16)
	middle := f.Bounds().Centre()
	large := draw.Type{Size: 24, Role: draw.Ink, Align: draw.Centre, Font: draw.Bold}
	plain := draw.Type{Size: 15, Role: draw.Muted, Align: draw.Centre}
	f.Label(draw.Point{X: middle.X, Y: middle.Y - 16}, examTitle, large)
	f.Label(draw.Point{X: middle.X, Y: middle.Y + 16}, r.name(0), plain)
	f.Sentence = examRules.With(r.scene.Int("questions"))
}

// sit is all that a student can do with a widget: give a name once, answer, and look back.
func (r *run) sit(widget, value string) lab.Reaction {
	switch {
	case widget == "student" && r.needsName():
		return giveName(oneStudent(value))
	case r.needsName():
	case widget == "answer" || widget == "review":
		return r.useQuiz(widget, value)
	case widget == "focus":
		r.chooseFocus(value)
	}
	return lab.Reaction{}
}

func giveName(name string) lab.Reaction {
	if name == "" {
		return lab.Reaction{}
	}
	if refusal, ok := checkClass(name); !ok {
		return lab.Reaction{Problem: words.BadOption("student", refusal)}
	}
	return lab.Reaction{Settings: settings("student", name), Jump: true, Resume: true}
}
