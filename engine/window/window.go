// Package window is the inside of the desktop's window, as wire is the page's: it lays a
// figure out, paints it and follows the reader's input. It knows no lab and no device.
//
// It lies outside internal only so that cmd/stepgrid-desktop may import it. No release promises any of it.
package window

import (
	"cmp"
	"image"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// Window shows one figure at a time. It is not safe for concurrent use.
type Window struct {
	system  System
	labs    []*lab.Lab
	players map[*lab.Lab]*player.Player // where the reader left each lab
	player  *player.Player
	frame   *lab.Frame // the last that was shown, which stays while the player is busy

	unsaved map[string]string // what the system has yet to remember

	lang         words.Lang
	dark         bool
	sidebar      bool
	showsHelp    bool
	notice       notice
	dialog       dialog
	showsRemarks bool // the remarks on a text that has just been opened lie over the stage
	lastScene    sceneSnapshot
	lastExample  int
	revealed     lab.Listing           // whose current line was last scrolled to
	unfolded     map[words.Phrase]bool // groups of widgets
	toolsHeight  float64

	input      Input // the last
	stale      bool  // something has happened since the last layout
	sliceSpent bool  // and some of this frame's time has gone on the run
	controls   []control
	field      field
	keyboard
	pointer
	screen
}

// New returns a window that shows the first lab.
func New(system System) *Window {
	w := &Window{
		system:   system,
		labs:     labs.All(),
		players:  map[*lab.Lab]*player.Player{},
		lang:     words.ParseLang(system.Lang),
		sidebar:  true,
		unfolded: map[words.Phrase]bool{},
		unsaved:  map[string]string{},
	}
	if w.system.Personal == nil {
		w.system.Personal = map[string]string{}
	}
	w.visit(w.labs[0])
	return w
}

// Update takes the state of the devices, once a frame.
func (w *Window) Update(in Input) Output {
	if !in.Focused {
		in.releaseAll()
	}
	before := w.input
	w.input = in
	w.sliceSpent = false
	if in.Width != before.Width || in.Height != before.Height || in.Scale != before.Scale {
		w.stale = true
		w.toolsHeight = 0
	}
	w.work()
	// Time goes first, so that a game gets no tick for the time before the key that starts it.
	if w.player.NextWakeIn() >= 0 {
		w.afterCommand(w.player.Elapse(in.Milliseconds))
	}
	w.handleKeys()
	w.handlePointer(before)
	if before.Focused && !in.Focused {
		w.suspendPlay()
	}
	if w.notice.age(in.Milliseconds) {
		w.stale = true
	}

	var picture *image.RGBA
	if w.stale {
		w.stale = false
		picture = w.paint(w.layOut())
	} else {
		picture = w.smoothWorld()
	}
	title := w.lab().Title.In(w.lang) + " · Stepgrid"
	return Output{Picture: picture, Title: title, Cursor: w.cursor(), Locked: w.locked}
}

func (w *Window) lab() *lab.Lab { return w.player.Scene().Lab }

// locksReaderIn reports whether the reader may only answer, as in an exam.
func (w *Window) locksReaderIn() bool { return w.player.Scene().Locked() }

// afterCommand follows anything that was asked of the player.
func (w *Window) afterCommand(problem *words.Problem) {
	if problem != nil {
		w.notice = notice{text: problem.Message(), failed: true}
	}
	w.stale = true
	w.work()
	w.saveReplacedWork()
}

// act makes a command of one of the player's.
func (w *Window) act(command func(*player.Player)) func() {
	return func() {
		command(w.player)
		w.afterCommand(nil)
	}
}

// work gives a long run one slice of each frame, so that the window still answers.
func (w *Window) work() {
	if w.sliceSpent && w.player.Busy() {
		return
	}
	w.stale = w.stale || w.player.Busy()
	deadline := time.Now().Add(20 * time.Millisecond)
	w.player.Work(func() bool { return time.Now().After(deadline) })
	w.sliceSpent = w.player.Busy()
}

func (w *Window) send(e lab.Event) { w.afterCommand(w.player.Handle(e)) }

// suspendPlay stops a game that the reader has turned away from.
func (w *Window) suspendPlay() {
	w.setLocked(false)
	if w.player.Status().Live {
		w.act((*player.Player).Pause)()
	}
}

// show has the player draw on a stage of this size, if it can.
func (w *Window) show(stage draw.Rect) {
	picture := draw.NewList(stage.W, stage.H, 1/w.input.Scale)
	if w.player.Busy() {
		w.frame = cmp.Or(w.frame, &lab.Frame{List: picture})
		return
	}
	w.frame = w.player.Show(picture, w.lang)
	if w.recallPersonal() && !w.player.Busy() {
		w.frame = w.player.Show(draw.NewList(stage.W, stage.H, picture.Pixel), w.lang)
	}
	if w.frame.Gestures&lab.Locks == 0 {
		w.setLocked(false)
	}
}
