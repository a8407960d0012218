package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// part is something of the program's that can be drawn, and how it is.
type part struct {
	*survey.Variable // nil for linked records and the calls
	class            *survey.Class

	name     string
	kind     views.Kind
	plan     network.Plan // of one that is drawn as a network
	readings []reading    // every network that it could be
	isExtra  bool         // it is drawn only when asked for
	isMain   bool

	on      *part // whose nodes or cells it is drawn on
	isApart bool  // the author has given it a place of its own

	with       *part // the queue whose entries are shown waiting in it
	colours    colouring
	pointers   []pointer
	labels     [2]*part // of a grid's rows and columns
	transposed bool
	walker     walker
	overruled  []string // the words that the author has given
}

// colouring is what a table's colours tell.
type colouring string

const (
	plain colouring = "none"
	heat  colouring = "heat"  // how high a number is
	asMap colouring = "map"   // walls, and where the program has been
	tiles colouring = "tiles" // which of a few values a cell has
)

func (p *part) is(kinds ...views.Kind) bool { return slices.Contains(kinds, p.kind) }

func (p *part) isNetwork() bool { return p.plan.Form != 0 }

// isRow reports whether it is drawn as cells with indexes.
func (p *part) isRow() bool { return p.is(views.ArrayKind, views.BarsKind, views.StringKind) }

// waits reports whether it keeps what is to be dealt with later.
func (p *part) waits() bool { return p.is(views.QueueKind, views.StackKind, views.HeapKind) }

// hasRootIndex reports whether it is a tree that the program keeps by hand in an array, from cell 0 or from cell 1.
func (p *part) hasRootIndex() bool { return p.plan.Form == network.Positions && p.Largest.Hint == "" }

// canHost reports whether other containers can be drawn on it.
func (p *part) canHost() bool {
	return p.is(views.GridKind) || p.isNetwork() && p.plan.Form < network.Positions || p.plan.Form == network.Children
}

func (f *Figure) partNamed(name string) *part {
	return f.find(func(p *part) bool { return p.name == name })
}

func (f *Figure) partOf(v *survey.Variable) *part {
	return f.find(func(p *part) bool { return p.Variable == v && v != nil })
}

// find gives the first part that passes a test, or nil.
func (f *Figure) find(passes func(*part) bool) *part {
	for _, p := range f.parts {
		if passes(p) {
			return p
		}
	}
	return nil
}

// drawn finds a part of some kinds that is drawn unasked.
func (f *Figure) drawn(kinds ...views.Kind) *part {
	return f.find(func(p *part) bool { return !p.isExtra && p.is(kinds...) })
}

func (f *Figure) anyVariable(passes func(*survey.Variable) bool) bool {
	return slices.ContainsFunc(f.survey.Variables, passes)
}

// worksOn reports whether a container changes after the input has been read.
func (f *Figure) worksOn(v *survey.Variable) bool { return v.LastChange > f.survey.Start }

// isUnchanging reports whether a variable has one container for good, which stays as the input has left it.
func (f *Figure) isUnchanging(v *survey.Variable) bool {
	return v.Owns == 1 && v.Handed == 0 && !f.worksOn(v)
}
