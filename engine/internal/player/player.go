// Package player owns time for every lab: seeking, playback, real-time ticks
// and undo. It reads no clock: its caller says how much time has passed, and
// when a slice of work is over.
package player

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// lengthState is how much is known of a run's length.
type lengthState int

const (
	partlyKnown lengthState = iota // measuring was cancelled
	measuring                      // the run is going to its end once, to learn it
	known
)

// Player is one scene, and the reader's place in its run.
type Player struct {
	Pointer lab.Pointer

	scene  lab.Scene
	opened lab.Opened
	notes  []lab.Note
	mode   lab.Mode

	span    cut.Span // the option range
	cutting cutting
	pasted  string                    // the document whose pasting has just set the work aside
	madeFor map[lab.Setting]lab.Scene // the scene in which each value that points into a program's run first stood
	lit     *lab.Thing

	step, line    int // where the reader is, or is on the way to
	runStep       int // where the run stands
	requestedStep int // the step that the scene was opened at, which its run may lack
	length        int // the furthest step known
	lengthState   lengthState
	isConcluding  bool // the run is working its result out, past its last step
	isConcluded   bool

	playback
	history
	drafts   drafts
	dropped  []lab.Setting // values that the last edits outdated
	restored []string      // options that the reader has brought back from there
	changes  Changes
	shown    *draw.List // the last picture, for its regions
}

// Open starts a scene. The player is then Busy until Work has found its first step.
func Open(scene lab.Scene) (*Player, *words.Problem) {
	p := &Player{}
	p.changes.Drafts = true
	if problem := p.load(scene, true); problem != nil {
		return nil, problem
	}
	p.mode, p.step = p.opening(scene)
	p.requestedStep = p.step
	p.line = scene.Int("line")
	return p, nil
}

// OpenSettings is Open for the scene that lab.NewStrictScene makes of the settings.
func OpenSettings(labs []*lab.Lab, settings []lab.Setting) (*Player, *words.Problem) {
	scene, problem := lab.NewStrictScene(labs, settings)
	if problem != nil {
		return nil, problem
	}
	return Open(scene)
}

// load replaces the scene, or after a problem changes nothing.
func (p *Player) load(scene lab.Scene, reopen bool) *words.Problem {
	notes, problem := lab.ParseNotes(scene.Text("notes"))
	if problem != nil {
		return problem
	}
	if reopen {
		opened, problem := scene.Open()
		if problem != nil {
			return problem
		}
		p.opened = opened
		p.measureFrom(0)
	}
	p.scene = scene
	p.mode = p.supportedMode(p.mode)
	p.notes = notes
	p.noteMadeFor()
	p.span, _ = cut.ParseSpan(scene.Text("range"))
	p.cutting = cutting{}
	p.changes.Replaced = true
	p.changes.Splices = nil
	return nil
}

func (p *Player) measureFrom(step int) {
	p.runStep = step
	p.length = step
	p.line = 0
	p.lengthState = measuring
	p.isConcluding, p.isConcluded = false, false
	p.requestedStep = 0
}

// PlayLabel is for the switch to mode=play. It is "" if there is no such mode.
func (p *Player) PlayLabel() words.Phrase { return cmp.Or(p.opened.Can.PlayLabel, p.scene.PlayLabel()) }

// HasQuiz reports whether there is a mode=quiz.
func (p *Player) HasQuiz() bool { return p.scene.Lab.HasQuiz && p.opened.Can.PlayLabel == "" }

// supportedMode is the mode if the run has it, and else Watch.
func (p *Player) supportedMode(mode lab.Mode) lab.Mode {
	if mode == lab.Play && p.PlayLabel() != "" || mode == lab.Quiz && p.HasQuiz() {
		return mode
	}
	return lab.Watch
}

func labOpening(scene lab.Scene) (mode lab.Mode, atEnd bool) {
	if scene.Lab.Opening == nil {
		return lab.Watch, false
	}
	return scene.Lab.Opening(scene)
}

// opening is the mode and step that a scene starts at.
func (p *Player) opening(scene lab.Scene) (mode lab.Mode, step int) {
	mode, atEnd := labOpening(scene)
	span, hasRange := cut.ParseSpan(scene.Text("range"))
	if mode == lab.Play && hasRange {
		mode = lab.Watch
	}
	switch {
	case scene.Locked():
	case scene.Controls() == lab.NoControls:
		mode = lab.Watch // a still cannot be played or answered
	case scene.Given("mode"):
		mode = lab.Mode(scene.Text("mode"))
	}
	mode = p.supportedMode(mode)
	step = p.startOf(scene)
	if (atEnd || mode == lab.Play && !p.isUnplayed()) && !scene.Bool("autoplay") {
		step = lab.End
	}
	if hasRange && mode != lab.Play {
		step = span.First
	}
	if scene.Given("step") {
		step, _ = lab.ParseStep(scene.Text("step"))
	}
	return mode, step
}

// Scene is the current scene. It changes as moves are made.
func (p *Player) Scene() lab.Scene { return p.scene }

// Status is what the transport controls show.
type Status struct {
	Step, Line, Length int
	First, Last        int // the steps that the reader can reach
	Mode               lab.Mode
	Playing, ByLine    bool
	Live               bool // a real-time game is running
	AtEnd              bool
	Ended              bool // at the end, with no game to carry on
	HasLines           bool
	Paged              bool // a counter shows each step as a page, from 1
	CanUndo, CanRedo   bool
}

// Status reports where the player is.
func (p *Player) Status() Status {
	return Status{
		Step:     min(p.step, p.length),
		Line:     p.line,
		Length:   p.length,
		First:    min(p.Range().First, p.length),
		Last:     min(p.Range().Last, p.length),
		Mode:     p.mode,
		Playing:  p.state != paused,
		ByLine:   p.byLine,
		Live:     p.state == live,
		AtEnd:    p.atEnd(),
		Ended:    p.atEnd() && p.tickLength() == 0,
		HasLines: p.opened.Can.Lines != nil || p.opened.Can.Moments != nil,
		Paged:    p.opened.Can.Paged,
		CanUndo:  len(p.done) > 0 && !p.scene.Locked(),
		CanRedo:  len(p.undone) > 0 && !p.scene.Locked(),
	}
}

// Show draws the current moment on the picture that the reader sees. The player must not be Busy.
func (p *Player) Show(picture *draw.List, lang words.Lang) *lab.Frame {
	p.shown = picture
	f := p.frame(picture, lang)
	f.Pointer = p.Pointer
	f.Live = p.state == live
	f.Playing = p.state != paused
	f.Waiting = p.state == paused && p.canGoLive()
	p.draw(f, p.lit)
	return f
}

func (p *Player) frame(picture *draw.List, lang words.Lang) *lab.Frame {
	return &lab.Frame{List: picture, Lang: lang, Mode: p.mode, SubStep: p.line, AtEnd: p.atEnd()}
}

// Note is what the author pinned to the current step, if anything.
func (p *Player) Note() string {
	var sentences []string
	for _, note := range p.notes {
		if p.line == 0 && p.stepOfNote(note) == p.step && !p.passesOver(note) {
			sentences = append(sentences, note.Text)
		}
	}
	return strings.Join(sentences, " ")
}

// Position lists the settings that bring back the reader's place and view.
func (p *Player) Position() []lab.Setting {
	step := strconv.Itoa(min(p.step, p.length))
	if p.atEnd() && p.step == p.length && p.length > 0 {
		step = "end"
	}
	return append(p.view(), lab.Set("mode", string(p.mode)), lab.Set("step", step), lab.Set("line", strconv.Itoa(p.line)))
}

func (p *Player) view() []lab.Setting {
	if p.opened.Can.View != nil {
		return p.opened.Can.View()
	}
	return nil
}
