package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// A runner is one algorithm in the maze. It keeps no history: to go back it starts again.
type runner interface {
	reset()
	// advance makes up to n steps, and adds those worth jumping to, counted from offset.
	advance(n, offset int, events *lab.Events)
	standing() standing
	route() rules.Route
	// tile is where it stands, or the one in hand.
	tile() rules.Pos
	// firstAt is the step that first reaches a tile, or −1. It may leave the runner at any step.
	firstAt(p rules.Pos) int
	// question is about what follows the step that the figure is at, and nil if there is nothing to ask.
	question(step int) *question

	lines() (count int, beats []int)
	paint(v *view)
	// explain fills in the panels. The run itself narrates the first and last step.
	explain(f *lab.Frame)
	opening() phrase
	ending() phrase
}

// standing is how far a runner has got.
type standing struct {
	steps, seen   int
	done, reached bool
}

// run is a scene: the making of its maze, if that is on show, and then its runners in step.
type run struct {
	*board
	places  []int // in algos
	rules   []rules.Rule
	walked  string   // the option walk
	log     []string // the option mouse
	runners []runner
	ready   bool

	step    int
	prelude int           // the steps before the runners' first
	making  *rules.Carver // on show during those
	events  lab.Events

	quiz
	hands
	camera
	focus int // the runner whose code is on show
	lang  words.Lang
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:    r.Lines,
		Events:   r.Events,
		Progress: r.Progress,
		Handle:   r.Handle,
		Splice:   r.Splice,
		SwitchTo: r.SwitchTo,
		Holds:    r.Holds,
		Furthest: r.Furthest,
		View:     r.View,
		Readings: r.Readings,
		Export:   r.Export,
	}
}

func open(scene lab.Scene) (lab.Run, *words.Problem) {
	r, problem := newRun(scene)
	if problem != nil {
		return nil, problem
	}
	return r, nil
}

func newRun(scene lab.Scene) (r *run, problem *words.Problem) {
	r = &run{places: chosen(scene), walked: scene.Text("walk"), lang: words.ParseLang(scene.Text("lang"))}
	if r.board, problem = newBoard(scene); problem != nil {
		return nil, problem
	}
	if most := rules.MaxSide * rules.MaxSide / (r.grid.Rows * r.grid.Cols); len(r.places) > most {
		return nil, words.BadOption("algo", raceTooLarge.With(most))
	}
	r.tool, r.answers, r.focus = scene.Text("tool"), scene.Text("answers"), min(scene.Int("focus"), len(r.places))-1
	r.sitting = isSitting(scene)
	r.class, _ = readClass(scene.Text("student"))
	r.camera, _ = parseCamera(scene.Text("camera"))
	if r.rules, problem = rules.ReadRules(scene.Text("rule"), turnOf(scene)); problem != nil {
		return nil, problem
	}
	if _, problem = rules.ReadMoves(r.walked); problem != nil {
		return nil, problem
	}
	r.log, problem = rules.ReadLog(scene.Text("mouse"))
	return r, problem
}

// prepare does up to n steps of each kind of work that comes before step 0.
func (r *run) prepare(n int) bool {
	if r.carve(n); r.ready || r.carver != nil {
		return r.ready
	}
	if r.runners == nil {
		for i := range r.places {
			r.runners = append(r.runners, r.newRunner(i))
		}
		if r.reading == nil && r.scene.Bool("carve") && r.places[0] < byHand {
			r.prelude, r.making = r.carved+1, r.newCarver()
			r.events.Add(r.prelude)
		}
	}
	// A lone optimal search is its own survey.
	if s, ok := r.runners[0].(*searcher); ok && len(r.runners) == 1 && s.Optimal() {
		s.surveys, r.ready = true, true
	} else {
		r.solve(n)
		r.ready = r.surveyed
	}
	return r.ready
}

func (r *run) newRunner(i int) (made runner) {
	switch place := r.places[i]; {
	case place == byMouse:
		made = &mouse{board: r.board, log: r.log}
	case place == byHand:
		w := newWalker(r.board, rules.ByHand, rules.Up)
		w.Orders, _ = rules.ReadMoves(r.walked)
		made = w
	case place >= firstSearch:
		return &searcher{board: r.board, Search: rules.NewSearch(r.grid, rules.Method(place-firstSearch))}
	case place > leftHand:
		made = newWalker(r.board, rules.Gait(place-leftHand), [3]rules.Dir{rules.Right}[place-leftHand-1])
	case i == r.firstFollower():
		made = newFollower(r.board, place, r.rules)
	default:
		made = newFollower(r.board, place, nil)
	}
	made.reset()
	return made
}

// firstFollower is the runner that the option rule is for, or −1.
func (r *run) firstFollower() int {
	for i, place := range r.places {
		if place <= leftHand {
			return i
		}
	}
	return -1
}

// ownRules are those that a runner follows in place of its algorithm's, or nil.
func (r *run) ownRules(i int) []rules.Rule {
	if w, ok := r.runners[i].(*follower); ok && w.own {
		return w.Rules
	}
	return nil
}

// algo is what a runner runs. With the reader's own rules it is no longer the algorithm that they replace.
func (r *run) algo(i int) lab.Item {
	if r.ownRules(i) != nil {
		return lab.Item{Value: "rule", Label: ruleLabel}
	}
	return algos[r.places[i]]
}

func (r *run) name(i int) phrase { return r.algo(i).Label }

// otherReadings has the remarks on the class list and the rules.
func (r *run) otherReadings() []lab.Reading {
	var onRules []phrase
	switch i := r.firstFollower(); {
	case r.rules == nil || r.runners == nil:
	case i < 0:
		onRules = []phrase{rulesUnused}
	case r.ownRules(i) != nil:
		onRules = []phrase{rulesReplace.With(algos[r.places[i]].Label)}
	}
	return []lab.Reading{{Option: "student", Remarks: r.class.remarks}, {Option: "rule", Remarks: onRules}}
}

// Progress names the work before step 0.
func (r *run) Progress() words.Phrase {
	if r.ready {
		return ""
	}
	return pick(r.carver != nil, makingTheMaze, findingTheShortest)
}

func (r *run) Advance(n int) (made int, ended bool) {
	const slice = 1 << 17
	if !r.prepare(slice) {
		return 0, false
	}
	from, goal := r.step, r.step+n
	if r.step = min(goal, r.prelude); goal < r.prelude {
		r.making.Advance(n)
		return n, false
	}
	r.making, ended = nil, true
	// Flood fill may yield early, so it sets the pace.
	for _, paces := range [2]bool{true, false} {
		for i, one := range r.runners {
			if paces != (r.places[i] == floodFill) {
				continue
			}
			events := &r.events
			if len(r.runners) > 1 {
				events = new(lab.Events)
			}
			one.advance(goal-r.prelude-one.standing().steps, r.prelude, events)
			s := one.standing()
			if r.step = max(r.step, r.prelude+s.steps); !s.done {
				goal, ended = r.prelude+s.steps, false
			}
		}
	}
	if ended && len(r.runners) > 1 {
		r.noteFinishes()
	}
	return r.step - from, ended
}

func (r *run) Rewind(step int) int {
	for _, one := range r.runners {
		one.reset()
	}
	if r.step = r.prelude; step < r.prelude {
		r.step, r.making = 0, r.newCarver()
	}
	return r.step
}

// Events leaves out those that would tell a student what lies ahead.
func (r *run) Events() lab.Events { return r.events.UpTo(r.Furthest() - 1) }

// solving reports whether the runners are on show.
func (r *run) solving() bool { return r.ready && r.making == nil }

// where is the tile that the step is about, in a pane as a view counts them.
func (r *run) where(pane int) rules.Pos {
	switch {
	case r.making != nil:
		return r.making.At
	case !r.solving():
		return r.grid.Start
	case pane == 0:
		return r.runners[r.focus].tile()
	}
	return r.runners[pane-1].tile()
}

func (r *run) Lines() (count int, beats []int) {
	if !r.solving() || r.runners[r.focus].standing().done {
		return 1, nil
	}
	if count, beats = r.runners[r.focus].lines(); len(r.runners) > 1 {
		beats = nil
	}
	return count, beats
}

func (r *run) Show(f *lab.Frame) {
	r.lang = f.Lang
	switch {
	case !r.ready: // the reader cancelled
		r.view(f, f.Bounds().Inset(margin), r.grid, 0).tiles(nil, nil)
		f.Sentence = cancelled
		return
	case r.needsName():
		r.showCover(f)
	case r.making != nil:
		r.showMaking(f)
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
	r.showHands(f)
}

func (r *run) showRunners(f *lab.Frame) {
	for _, one := range r.runners {
		if w, ok := one.(*follower); ok {
			w.undecided = r.asking(f.Mode, f.SubStep) != nil
		}
	}
	one := r.runners[r.focus]
	one.explain(f)
	switch s := one.standing(); {
	case s.done:
		f.Sentence = one.ending()
		if w, ok := one.(*walker); ok && f.Mode == lab.Play && !f.Still && w.awaitsMove() {
			f.Sentence = f.Sentence.Then(yourMove)
		}
		if s.steps == 0 {
			f.Sentence = r.account.Then(f.Sentence)
		}
	case s.steps == 0 && f.SubStep == 0:
		f.Sentence = r.account.Then(one.opening())
	}
	f.Watch(shortestName, r.shortestText())
	if len(r.runners) > 1 {
		r.showRace(f)
		return
	}
	area := f.Bounds().Inset(margin)
	if w, ok := one.(*follower); ok {
		area, w.card = splitStage(f.Bounds(), len(w.Rules))
	}
	v := r.view(f, area, r.grid, 0)
	one.paint(v)
	r.paintQuestion(v)
}

// View carries the reader's view into links, and over edits.
func (r *run) View() []lab.Setting {
	return []lab.Setting{lab.Set("tool", r.tool), lab.Set("camera", r.cameraText()), lab.Set("focus", string(words.Number(r.focus+1)))}
}

// Splice takes a move by hand, or an answer.
func (r *run) Splice(m lab.Move) (int, *words.Problem) {
	if m.Option == "answers" {
		r.answers = r.answers[:m.Keep] + m.Add
		return r.step, nil
	}
	r.walked, r.events = r.walked[:m.Keep]+m.Add, nil
	if r.runners != nil {
		w := r.runners[0].(*walker)
		w.Orders, _ = rules.ReadMoves(r.walked)
		w.furthest = 0
	}
	return r.Rewind(0), nil
}

// jumpTo goes to the step at which a runner first reaches a tile.
func (r *run) jumpTo(i int, p rules.Pos) lab.Reaction {
	one := r.runners[i]
	was, first := one.standing().steps, one.firstAt(p)
	if one.standing().steps != was {
		one.reset()
		one.advance(was, 0, new(lab.Events))
	}
	return lab.Reaction{Jump: first >= 0, Step: r.prelude + first}
}
