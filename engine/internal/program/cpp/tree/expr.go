package tree

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// Op is what an expression does.
type Op uint8

// Those that name a place.
const (
	Name      Op = iota // Variable
	Text                // a string literal
	Deref               // *X
	Member              // of X, at the offset Int
	Element             // X[Y], for an array or a pointer; Z is the size of an element
	Temporary           // that X initializes
	Assign              // X = Y
	Update              // X = Y, where Y uses Current
)

// Those that give a value.
const (
	Constant   Op = iota + Update + 1 // Int, which has the bits of a floating one
	Load                              // what the place X holds
	Current                           // what the place of the enclosing Update holds
	PostUpdate                        // an Update that gives the old value
	Address                           // of X, which may lie just past its array
	Bind                              // the address of X, for a reference
	Convert
	Negate
	Complement
	Not
	Add
	Subtract
	Multiply
	Divide
	Remainder
	BitAnd
	BitOr
	BitXor
	ShiftLeft
	ShiftRight
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	And
	Or
	Advance         // the pointer X, moved by Y elements of the size Z
	Distance        // from the pointer Y to X, in elements of the size Z
	Choose          // X ? Y : Z, which is a place if those are
	Comma           // X, and then Y
	Let             // Y, with Variable set to X
	Call            // of Function, with Arguments
	CallVirtual     // the same, by the class of the first argument
	CallPointer     // of X
	FunctionAddress // of Function
	Native          // the VM's function of the name Text
	TypeNumber      // by which the VM knows the type Of
	ClassNumber     // by which it knows the virtual functions of Of
	Place           // the pointer X, once Y has initialized what it points to
	Destroy         // ends the object X, or Y of them from there on
	Throw           // the pointer X to an object of the type Of, whose destructor is Y; with no X, the one that was caught
)

// Those that only initialize. So does any other that gives a value of a large type.
const (
	Nothing Op = iota + Throw + 1 // leaves it as it is
	Zero
	Parts     // Arguments, each a Part; first X for the whole, if there is one. Variable may point to it
	Part      // X, at the offset Int
	Repeat    // X, for each of Y elements
	Construct // calls Function for it, with Arguments
)

// Those that the checker keeps to itself.
const (
	List      Op = iota + Construct + 1 // Arguments in braces
	Overloads                           // Pending
)

// Category says whether an expression is a value or a place.
type Category uint8

// The categories.
const (
	Prvalue Category = iota
	Lvalue
	Xvalue // a place whose contents may be taken away
)

// Order is that in which a call's arguments are worked out.
type Order uint8

// The orders, as GCC has them.
const (
	RightToLeft Order = iota
	ObjectFirst       // and the rest from right to left
	LeftToRight
)

// Expr is an expression. Its type is never a reference: a call that returns one gives a pointer, under a Deref.
type Expr struct {
	Op         Op
	Category   Category
	Order      Order
	IsExtended bool // a Temporary that lasts to the end of its block
	IsLate     bool // a Load for a reference parameter, which happens once all the arguments are known
	IsItem     bool // the one that a loop takes from a container
	HasEffects bool
	Depth      int32
	Span       token.Span // the author's tokens for it, if it has any

	Type      *Type
	X, Y, Z   *Expr
	Arguments []*Expr
	Int       int64
	Text      string
	Variable  *Variable
	Function  *Function
	Of        *Type
	Pending   any
}

// IsPlace reports whether it is an lvalue or an xvalue.
func (e *Expr) IsPlace() bool { return e.Category != Prvalue }

// Float is the value of a floating Constant.
func (e *Expr) Float() float64 { return math.Float64frombits(uint64(e.Int)) }

// IsComparison reports whether it is one of the six.
func (op Op) IsComparison() bool { return op >= Equal && op <= GreaterEqual }

// IsArithmetic reports whether it makes one number of two.
func (op Op) IsArithmetic() bool { return op >= Add && op <= ShiftRight }

// MayLeaveUnset reports whether an initializer, which may be nil, can leave bytes without a value.
func (e *Expr) MayLeaveUnset() bool {
	switch {
	case e == nil:
		return true
	case e.Op == Let:
		return e.Y.MayLeaveUnset()
	case e.Op == Repeat:
		return e.X.MayLeaveUnset()
	}
	return e.Op == Construct && !e.Type.Class.IsLibrary
}

// Children calls visit for each operand.
func (e *Expr) Children(visit func(*Expr)) {
	for _, child := range [...]*Expr{e.X, e.Y, e.Z} {
		if child != nil {
			visit(child)
		}
	}
	for _, argument := range e.Arguments {
		visit(argument)
	}
}

// Walk calls visit for an expression and all that is in it.
func (e *Expr) Walk(visit func(*Expr)) {
	if e != nil {
		visit(e)
		e.Children(func(child *Expr) { child.Walk(visit) })
	}
}

// Wrap cuts an integer down to a kind of at most 8 bytes.
func (k Kind) Wrap(n int64) int64 {
	switch k {
	case Char, SignedChar:
		return int64(int8(n))
	case UnsignedChar:
		return int64(uint8(n))
	case Short:
		return int64(int16(n))
	case UnsignedShort:
		return int64(uint16(n))
	case Int:
		return int64(int32(n))
	case Unsigned:
		return int64(uint32(n))
	}
	return n
}
