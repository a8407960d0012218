package tree

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// Program is all that a run needs.
type Program struct {
	Tokens       []token.Token // the library's, and then the author's
	AuthorsFirst int           // of those
	Globals      []*Variable
	Start        *Function // sets up the globals, calls main and ends
	HasTry       bool
	HasWideText  bool
	IsC          bool
	Entry        *Function // main, or a judge's function
	IsSolution   bool      // it is the second
	Arguments    []Field   // that such a function takes from the input
	Warnings     []*token.Error
	Target
}

// Target is what a program was written for, and what came with it.
type Target struct {
	IsWindows bool // it gets Visual C++'s library, sizes and habits
	Encoding  console.Encoding
	Language  words.Lang // of what the system prints
	Data      []DataFile
}

// DataFile is one that the program may open.
type DataFile struct{ Name, Text string }

// Class is a struct, a class or a union.
type Class struct {
	HidesBase       bool    // it is not public
	Name            string  // without a template's arguments
	Arguments       []*Type // of its template
	Written         int     // how many of those have no default
	Base            *Class  // which lies at its start
	Fields          []*Field
	Size, Alignment int
	IsUnion         bool
	IsLibrary       bool
	IsClosure       bool
	IsComplete      bool

	Virtuals    []*Function // by slot; nil for one that is pure
	TableOffset int         // where an object has its class's number, if there are Virtuals
	Destructor  *Function   // nil if there is nothing to do
}

// Field is a class's data member. One without a name is an anonymous union or struct.
type Field struct {
	Name   string
	Type   *Type
	Offset int
}

// Find looks a field up, in the class and its bases. It may give nil.
func (c *Class) Find(name string) *Field {
	for ; c != nil; c = c.Base {
		for _, field := range c.Fields {
			if field.Name == name {
				return field
			}
		}
	}
	return nil
}

// Distance counts the generations up to a base, or is −1 if it is none.
func (c *Class) Distance(base *Class) int {
	for distance := 0; c != nil; distance++ {
		if c == base {
			return distance
		}
		c = c.Base
	}
	return -1
}

// Destructor is what ends an object of a type, or each element of it. It may be nil.
func (t *Type) Destructor() *Function {
	if t = t.Innermost(); t.Kind == Record {
		return t.Class.Destructor
	}
	return nil
}

// Enum is an enumeration.
type Enum struct {
	Name     string
	Base     *Type
	IsScoped bool
	Names    map[int64]string // the first of each value
}

// Variable is a global, a local or a parameter. One that the author did not write has no name.
type Variable struct {
	Name      string
	Type      *Type
	Constant  *Expr     // its value, if that is known as the program is compiled
	Function  *Function // that it is declared in, if any
	At        int32     // the token of its name
	IsGlobal  bool      // it lasts for the whole run, as a static one does too
	IsLibrary bool
	IsStepped bool // by ++ or += or their like
	IsChanged bool // it is assigned to after its declaration
}

// Function has a Body, unless the VM does its work.
type Function struct {
	Name       string
	Result     *Type
	This       *Variable
	Parameters []*Variable
	Body       *Stmt
	Returned   *Variable // that is built where the caller wants the result
	Slot       int       // among its class's Virtuals
	At, End    int32     // the tokens of its name and its closing brace

	IsLibrary bool // it has no steps, and is not shown
	IsInline  bool // the library wants it compiled into its callers
	IsQuiet   bool // it is a container's, and says for itself what it reads and writes
	IsNative  bool
	HasLabels bool
}

// The arguments for "..." lie in a row, each in so many bytes, with its Kind at an offset. Void ends the row.
const (
	VarargSize = 24
	VarargKind = 16
)
