package maze

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// run is a scene: the making of its maze, if that is on show, and then its runners in step.
type run struct {
	*board
	algorithms []*algorithm
	runners    []runner // one for each of those, once the maze is made

	rule   []rules.Rule // the option rule
	walked string       // the option walk
	log    []string     // the option mouse

	step    int
	prelude int           // the steps before the runners' first
	replay  *rules.Carver // on show during those
	events  lab.Events

	quiz
	editing
	camera
	focus  int // the runner whose code is on show
	facing int // the compass, as the code counts
	lang   words.Lang
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:        r.lines,
		Events:       r.knownEvents,
		Progress:     r.progress,
		Handle:       r.handle,
		Splice:       r.splice,
		SwitchTo:     r.switchTo,
		AwaitsAnswer: r.awaitsAnswer,
		Furthest:     r.furthest,
		View:         r.viewSettings,
		Readings:     r.readings,
		Export:       r.export,
		Parts:        r.parts,
		Kinds:        r.kinds,
		Height:       r.height,
	}
}

func open(scene lab.Scene) (lab.Run, *words.Problem) {
	r, problem := newRun(scene)
	if problem != nil {
		return nil, problem
	}
	return r, nil
}

func newRun(scene lab.Scene) (*run, *words.Problem) {
	b, problem := newBoard(scene)
	if problem != nil {
		return nil, problem
	}
	r := &run{
		board:      b,
		algorithms: chosen(scene),
		walked:     scene.Text("walk"),
		quiz:       quiz{answers: scene.Text("answers"), sitting: isSitting(scene)},
		editing:    parseEditing(scene.Text("tool")),
		lang:       words.ParseLang(scene.Text("lang")),
	}
	if most := rules.MaxSide * rules.MaxSide / (r.grid.Rows * r.grid.Cols); len(r.algorithms) > most {
		return nil, words.BadOption("algo", raceTooLarge.With(most))
	}
	r.focus = min(scene.Int("focus"), len(r.algorithms)) - 1
	r.facing = scene.Int("facing")
	r.class, _ = readClass(scene.Text("student"))
	r.camera, _ = parseCamera(scene.Text("camera"))
	r.rule, problem = rules.ReadList(scene.Text("rule"), turnOf(scene))
	if problem != nil {
		return nil, problem
	}
	if _, problem := rules.ReadMoves(r.walked); problem != nil {
		return nil, problem
	}
	r.log, problem = rules.ReadLog(scene.Text("mouse"))
	return r, problem
}

// ready reports whether the work before step 0 is done.
func (r *run) ready() bool { return r.phase > surveying }

// prepare does up to n steps of each kind of work that comes before step 0, and reports whether that was all.
func (r *run) prepare(n int) bool {
	r.carve(n)
	if r.phase != surveying {
		return r.ready()
	}
	if r.runners == nil {
		for i := range r.algorithms {
			r.runners = append(r.runners, r.newRunner(i))
		}
		if r.reading == nil && r.scene.Bool("carve") && !r.algorithms[0].isRecorded() {
			r.prelude = r.carved + 1
			r.events.Add(r.prelude)
		}
	}
	// A lone optimal search is its own survey.
	if s, ok := r.runners[0].(*searcher); ok && len(r.runners) == 1 && s.Optimal() {
		s.surveys = true
	} else {
		r.solve(n)
		if !r.shortest.known {
			return false
		}
	}
	r.begin()
	return true
}

// begin stands a prepared run at step 0.
func (r *run) begin() {
	r.step = 0
	r.phase = solving
	if r.prelude > 0 {
		r.phase = carving
		r.replay = r.newCarver()
	}
}

// progress names the work before step 0.
func (r *run) progress() words.Phrase {
	switch r.phase {
	case generating:
		return makingTheMaze
	case surveying:
		return findingTheShortest
	}
	return ""
}

func (r *run) Advance(n int) (made int, ended bool) {
	const slice = 1 << 17
	if !r.prepare(slice) {
		return 0, false
	}
	from, goal := r.step, r.step+n
	if goal < r.prelude {
		r.step = goal
		r.replay.Advance(n)
		return n, false
	}
	r.phase = solving
	r.replay = nil
	ended = r.advanceRunners(goal)
	if ended && len(r.runners) > 1 {
		r.noteFinishes()
	}
	return r.step - from, ended
}

// advanceRunners keeps them in step on the way to a step of the run, and reports whether all are done.
func (r *run) advanceRunners(goal int) (ended bool) {
	r.step = r.prelude
	ended = true
	// Flood fill may yield early, so it goes first and sets the pace.
	for _, floods := range [2]bool{true, false} {
		for i, one := range r.runners {
			if r.algorithms[i].floods() != floods {
				continue
			}
			events := &r.events
			if len(r.runners) > 1 {
				events = new(lab.Events)
			}
			one.advance(goal-r.prelude-one.status().steps, r.prelude, events)
			s := one.status()
			r.step = max(r.step, r.prelude+s.steps)
			if !s.done {
				goal = r.prelude + s.steps
				ended = false
			}
		}
	}
	return ended
}

func (r *run) Rewind(step int) int {
	for _, one := range r.runners {
		one.reset()
	}
	switch {
	case !r.ready():
	case step < r.prelude:
		r.begin()
	default:
		r.step = r.prelude
	}
	return r.step
}

// knownEvents leaves out those that would tell a student what lies ahead.
func (r *run) knownEvents() lab.Events { return r.events.UpTo(r.furthest() - 1) }

func (r *run) lines() (count int, beats []int) {
	if r.phase != solving || r.runners[r.focus].status().done {
		return 1, nil
	}
	count, beats = r.runners[r.focus].lines()
	if len(r.runners) > 1 {
		beats = nil
	}
	return count, beats
}

// viewSettings carries the reader's view into links, and over edits.
func (r *run) viewSettings() []lab.Setting {
	return settings(
		"tool", r.toolText(),
		"camera", r.cameraText(),
		"focus", strconv.Itoa(r.focus+1),
		"facing", strings.TrimPrefix(strconv.Itoa(r.facing), "0"),
	)
}

// splice takes a move by hand, or an answer.
func (r *run) splice(m lab.Move) (int, *words.Problem) {
	if m.Option == "answers" {
		r.answers = r.answers[:m.Keep] + m.Add
		return r.step, nil
	}
	r.walked = r.walked[:m.Keep] + m.Add
	r.events = nil
	if r.runners != nil {
		w := r.runners[0].(*walker)
		w.Orders, _ = rules.ReadMoves(r.walked)
		w.furthest = 0
	}
	return r.Rewind(0), nil
}
