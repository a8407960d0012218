// Package views draws a program through package inspect: its variables, tables, maps, networks and calls,
// laid out to fit, with what the last step read and wrote. It also makes a lab's run of any program, with
// its quiz. It knows no particular program and no language, and does not choose what to draw.
package views

import (
	"cmp"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Kind is a way to draw something. These names are public: results list them, and the option show takes them.
type Kind string

// The kinds.
const (
	VariableKind Kind = "variable"
	ArrayKind    Kind = "array"
	BarsKind     Kind = "bars"
	StringKind   Kind = "string"
	GridKind     Kind = "grid"
	StackKind    Kind = "stack"
	QueueKind    Kind = "queue"
	HeapKind     Kind = "heap"
	MapKind      Kind = "map"
	SetKind      Kind = "set"
	RecordKind   Kind = "record"
	GraphKind    Kind = "graph"
	ForestKind   Kind = "forest"
	TreeKind     Kind = "tree"
	ListKind     Kind = "list"
	CallsKind    Kind = "calls"
	ConsoleKind  Kind = "console"
)

// View is one titled part of a picture. Its size must not depend on the step, so that nothing jumps.
type View interface {
	Head() *Heading

	// things is what an author can mark in it, if anything.
	things() []lab.Kind
	measure(fit fit, width float64) size
	paint(c *canvas, at draw.Point, s size)

	// isTouched reports whether the step is about it.
	isTouched(c *canvas) bool
}

// Heading is what a view is called, and what it asks of the layout.
type Heading struct {
	Name   string
	About  words.Phrase // after its name
	Part   string       // what an author calls it, if not its Name
	Kind   Kind         // "" for one that is none of the program's own, as its output is not
	NewRow bool         // it does not stand beside the view before it
	Minor  bool         // it is drawn smaller than the rest
	Main   bool         // it has the first claim on spare room
}

// Head gives the view's heading.
func (h *Heading) Head() *Heading { return h }

// PartName is what an author calls the view.
func (h *Heading) PartName() string { return cmp.Or(h.Part, h.Name) }

func (h *Heading) title() words.Phrase {
	return cmp.Or(words.Phrase(text.Shorten(h.Name, 16)), h.About)
}

func (h *Heading) things() []lab.Kind     { return nil }
func (h *Heading) isTouched(*canvas) bool { return false }

// titleWidth is the least that a view needs for its name.
func (h *Heading) titleWidth(room float64) float64 { return min(nameType.Width(h.Name), 120, room) }

// size is what a view takes of the picture, in one fit.
type size struct {
	w, h          float64
	columns, rows int
	cell          draw.Point
	narrowest     float64 // the least width that is worth taking beside other views; 0 if it cannot give way
	largestUnit   float64 // for a window on it, which needs many cells; 0 for any
	stands        bool    // at the right of all the others
	turned        bool    // it lies the other way than it usually does
	cropped       bool    // it shows only a window
	pruned        bool    // the same, of a view that is expected to
}
