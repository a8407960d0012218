// Package cut cuts a lab down to the picture of one idea. It reads the options show, range, controls,
// marks and excerpt, applies them to a frame, and works out how high the figure then is.
// It knows no particular lab, and nothing of time.
package cut

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Options are the names of those that cut a figure.
var Options = []string{"show", "range", "controls", "marks", "excerpt"}

// Asked reports whether a scene gives any of the Options.
func Asked(scene lab.Scene) bool { return slices.ContainsFunc(Options, scene.Given) }

// Cut is what a scene asks for, of a run that has certain parts and things.
type Cut struct {
	Parts    []lab.Part
	Shown    lab.Shown
	Controls lab.Controls

	scene   lab.Scene
	kinds   []lab.Kind
	marks   []mark
	excerpt excerpt
	// faults are what could not be done. The rest is done all the same, so that a figure in a post still draws.
	faults []*words.Problem
}

// Read reads the options for a run that is ready to be shown.
// IsEdited says that the reader has changed the program or its input since the option show was written.
func Read(scene lab.Scene, can lab.Abilities, isEdited bool) *Cut {
	c := &Cut{scene: scene, Parts: scene.Lab.Parts, Controls: scene.Controls()}
	if can.Parts != nil {
		c.Parts = can.Parts()
	}
	c.readShow(scene.Text("show"), can, isEdited)
	if can.Prepare != nil {
		can.Prepare(c.Shown)
	}
	if can.Kinds != nil {
		c.kinds = can.Kinds()
	}
	c.readMarks(scene.Text("marks"))
	c.excerpt = readExcerpt(scene.Text("excerpt"))
	return c
}

func misuse(option string, cause words.Phrase) *words.Problem {
	return &words.Problem{Option: option, Cause: cause, Usage: true}
}

// Moment is what a frame is drawn for.
type Moment struct {
	Step, Last int        // Last is the step that "end" stands for
	Lit        *lab.Thing // what the prose or the author points at, if anything
}

// Draw has a run show itself on a frame, and then cuts and marks that.
func (c *Cut) Draw(f *lab.Frame, now Moment, show func(*lab.Frame)) {
	marks := c.marksAt(now)
	for _, m := range marks {
		f.Sought = append(f.Sought, m.things...)
	}
	whole := f.H
	f.Shown = c.Shown
	f.Controls = c.Controls
	f.H = c.PictureIn(f.Bounds()).H
	show(f)
	f.H = whole
	paintMarks(f, marks)
	c.cutCode(f, marks)
	c.cutControls(f)
}

// PictureIn is the room that the run has in a picture. Under it lies some for the labels of marks.
func (c *Cut) PictureIn(whole draw.Rect) draw.Rect {
	whole.H -= min(c.labelRoom(whole.W), whole.H/2)
	return whole
}

// cutControls takes away what the reader is not offered. A game or a quiz keeps its own.
func (c *Cut) cutControls(f *lab.Frame) {
	switch {
	case c.Controls == lab.NoControls:
		f.Tools = nil
		f.Actions = nil
		f.Gestures = 0
		f.Cursor = ""
	case c.Controls == lab.SimpleControls && f.Mode == lab.Watch:
		f.Tools = slices.DeleteFunc(slices.Clone(f.Tools), func(w lab.Widget) bool { return !w.Kept })
		f.Actions = slices.Clone(f.Actions)
		for i := range f.Actions {
			if !f.Actions[i].Kept {
				f.Actions[i].Picture = nil
			}
		}
	}
}

// Faults lists what is wrong with the options, given samples of what the run shows, and its length.
func (c *Cut) Faults(samples []Sample, length int) []*words.Problem {
	faults := slices.Clone(c.faults)
	if cause := checkRange(c.scene.Text("range"), length); cause != "" {
		faults = append(faults, misuse("range", cause))
	}
	if cause := c.checkExcerpt(samples); cause != "" {
		faults = append(faults, misuse("excerpt", cause))
	}
	for _, m := range c.marks {
		if cause := c.checkMark(m, samples, length); cause != "" {
			faults = append(faults, &words.Problem{Option: "marks", Line: m.line, Cause: cause})
		}
	}
	return faults
}
