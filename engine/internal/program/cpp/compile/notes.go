package compile

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// NoteKind says what a note tells.
type NoteKind uint8

// The kinds. Those that have a value have it in Register, or in Constant.
const (
	Ends      NoteKind = iota // a step is about to, with a function's result as its value
	Reads                     // the value is about to be
	Writes                    // it has just been
	Sets                      // Variable has been given a value
	Subscript                 // Span, in brackets, has the value
	Operand                   // so has Span, in a sum or a comparison
	Gives                     // Span is what is assigned or returned. After a Sign, the value is the old one
	Tests                     // Span came out as the value. It is Left, Sign and Right, if it is a comparison
	Looks                     // a test looks for a key in Span
	Container                 // the one in Other has had a Use, of the element or the key that is the value
)

// Ending says how a step ends.
type Ending uint8

// The endings.
const (
	Plainly Ending = iota
	Enters
	Leaves
	Leads // a test has chosen what comes next
)

// Use is what the library says that it has done to a container. It numbers them likewise.
type Use uint8

// The uses.
const (
	Misses Use = iota
	Finds
	Pushes
	Pops
	Erases
	Refills
	Changes // as a whole, as a string does
)

// Note is something that the watcher is told as the program passes a place.
type Note struct {
	Kind        NoteKind
	Ending      Ending
	Use         Use
	IsAddress   bool // the register points to the value
	IsLibrary   bool
	IsName      bool // an operand that is a plain variable or a constant
	IsSum       bool // one whose own operands are noted
	Register    uint16
	Other       uint16
	Span        token.Span
	Left, Right token.Span
	Sign        string
	Type        *tree.Type
	Holder      *tree.Type // of a container
	Constant    *tree.Expr
	Variable    *tree.Variable
}

// extra writes instructions that the fast code leaves out.
func (f *emitter) extra(write func()) {
	top, wasExtra := f.top, f.isExtra
	f.isExtra = true
	write()
	f.top, f.isExtra = top, wasExtra
}

func (f *emitter) note(n Note) {
	n.IsLibrary = f.function.IsLibrary
	f.extra(func() { f.opK(vm.Note, 0, 0, int32(len(f.Notes))) })
	f.Notes = append(f.Notes, n)
}

func (f *emitter) hasSteps() bool { return !f.function.IsLibrary }

// isHeard reports whether the reads and writes here are the program's own.
func (f *emitter) isHeard() bool { return !f.site.IsQuiet && !f.isExtra }

func (f *emitter) step(n Note) {
	if f.hasSteps() {
		f.note(n)
		f.op(vm.Step, 0, 0, 0)
	}
}

func (f *emitter) noteAccess(kind NoteKind, e *tree.Expr, p place) {
	switch root := rootOf(e); {
	case !f.isHeard() || e.Op == tree.Temporary:
	case e.Op == tree.Name && (kind == Reads || e.Type.IsScalar()):
		if kind == Writes && f.isShown(e.Variable) {
			f.note(Note{Kind: Sets, Variable: e.Variable})
		}
	case !p.isRegister() && (root == nil || f.isShown(root) || root.IsGlobal && !root.IsLibrary):
		f.extra(func() {
			f.note(Note{Kind: kind, Span: e.Span, Type: e.Type, Register: f.addressOf(p), IsAddress: true})
		})
	}
}

// noteAssigned is for a class's operator=.
func (f *emitter) noteAssigned(call *tree.Expr, arguments []register) {
	if call.Text == "=" && f.isHeard() {
		f.note(Note{Kind: Writes, Type: call.Arguments[0].Type.Element, Register: arguments[0], IsAddress: true})
	}
}

// unconverted is an expression as the author wrote it, as far as its register is the same.
func unconverted(e *tree.Expr) *tree.Expr {
	for e.Op == tree.Convert && isSameBits(e.X.Type, e.Type) && e.X.Span == e.Span {
		e = e.X
	}
	return e
}

func valueNote(kind NoteKind, e *tree.Expr, r register) Note {
	e = unconverted(e)
	n := Note{Kind: kind, Span: e.Span, Type: e.Type, Register: r, IsAddress: e.Op == tree.Bind}
	if e.Op == tree.Constant {
		n.Constant = e
	} else if n.IsAddress {
		n.Type = e.X.Type
	}
	return n
}

func (f *emitter) noteValue(kind NoteKind, e *tree.Expr, r register) {
	if f.hasSteps() && e.Span.To > 0 {
		f.note(valueNote(kind, e, r))
	}
}

func isSum(e *tree.Expr) bool {
	for e.Op == tree.Convert {
		e = e.X
	}
	isFormula := e.Op == tree.Call && e.Function.IsLibrary && e.Function.This == nil && e.Text == "" && len(e.Arguments) > 0 &&
		!slices.ContainsFunc(e.Arguments, func(argument *tree.Expr) bool { return !argument.Type.IsArithmetic() })
	return e.Op.IsArithmetic() || e.Op.IsComparison() || e.Op == tree.Negate || isFormula
}

func (f *emitter) noteOperand(e *tree.Expr, r register) {
	if !f.isTelling || e.Span.To == 0 || unconverted(e).Op == tree.Current {
		return
	}
	n := valueNote(Operand, e, r)
	n.IsSum = isSum(e)
	n.IsName = e.Span.To == e.Span.From+1
	f.note(n)
}

func (f *emitter) noteArguments(call *tree.Expr, registers []register) {
	switch {
	case !f.hasSteps() || call.Function == nil:
	case call.Text == "[]":
		f.noteValue(Subscript, call.Arguments[1], registers[1])
	case call.Function.IsLibrary && call.Function.This != nil && f.isTesting && slices.Contains([]string{"count", "find", "contains"}, call.Function.Name):
		f.note(Note{Kind: Looks, Span: call.Arguments[0].Span})
	case call.Function.IsLibrary && (isSum(call) || signs[call.Text] || call.Function.Name == "empty"):
		for i, argument := range call.Arguments {
			f.noteOperand(argument, registers[i])
		}
	case !call.Function.IsLibrary && f.isTelling: // so that the call can be written with its arguments' values
		for i, argument := range call.Arguments {
			if argument.Type.IsArithmetic() {
				f.noteValue(Subscript, argument, registers[i])
			}
		}
	}
}

// telling writes the value of an assignment or a return, so that a sentence can say how it came about.
func (f *emitter) telling(e *tree.Expr, write func()) {
	wasTelling, wasTesting := f.isTelling, f.isTesting
	f.isTelling, f.isTesting = f.hasSteps(), false
	if write(); f.isTelling && isSum(e) && e.Span.To > 0 {
		f.note(Note{Kind: Gives, Span: e.Span})
	}
	f.isTelling, f.isTesting = wasTelling, wasTesting
}

var spellings = map[tree.Op]string{
	tree.Add: "+", tree.Subtract: "-", tree.Multiply: "*", tree.Divide: "/", tree.Remainder: "%",
	tree.BitAnd: "&", tree.BitOr: "|", tree.BitXor: "^", tree.ShiftLeft: "<<", tree.ShiftRight: ">>",
	tree.Equal: "==", tree.NotEqual: "!=", tree.Less: "<", tree.LessEqual: "<=", tree.Greater: ">", tree.GreaterEqual: ">=",
}

var signs = map[string]bool{"==": true, "!=": true, "<": true, "<=": true, ">": true, ">=": true}

func (f *emitter) tellingUpdate(update *tree.Expr, write func()) {
	sum := update.Y
	for sum.Op == tree.Convert {
		sum = sum.X
	}
	if f.hasSteps() && sum.Op.IsArithmetic() {
		f.note(Note{Kind: Gives, Span: sum.Y.Span, Sign: spellings[sum.Op], Type: update.Type, Register: f.current.home.Register})
	}
	wasTelling, wasTesting := f.isTelling, f.isTesting
	f.isTelling, f.isTesting = f.hasSteps(), false
	write()
	f.isTelling, f.isTesting = wasTelling, wasTesting
}

func (f *emitter) noteTest(e *tree.Expr, outcome register) {
	if !f.isTesting {
		return
	}
	n := valueNote(Tests, e, outcome)
	switch {
	case e.Op.IsComparison():
		n.Sign, n.Left, n.Right = spellings[e.Op], e.X.Span, e.Y.Span
	case e.Op == tree.Call && signs[e.Text] && e.Function.IsLibrary:
		n.Sign, n.Left, n.Right = e.Text, e.Arguments[0].Span, e.Arguments[1].Span
	case e.Op == tree.Call && e.Function.IsLibrary && e.Function.Name == "empty":
		n.Sign, n.Left = "empty", e.Arguments[0].Span
	}
	f.note(n)
}

// noteContainer is for the library's _note(use, this, element or key).
func (f *emitter) noteContainer(call *tree.Expr) {
	use, container, subject := call.Arguments[0], call.Arguments[1], call.Arguments[2]
	f.extra(func() {
		holder := f.value(container)
		n := valueNote(Container, subject, f.value(subject))
		n.Use, n.Other, n.Holder = Use(use.Int), holder, container.Type.Element
		f.note(n)
	})
}
