package tree

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"

// Verb is what a statement does.
type Verb uint8

// The verbs.
const (
	Evaluate Verb = iota // Expr, if there is one
	Declare              // Variable, initialized by Expr; Size is the bytes of a varying array
	Finally              // Expr is worked out however the block is left
	Undo                 // the same, but only for an exception
	Group                // List, as one step
	Block                // List, with Variables
	If                   // List holds a Branch for each "if" of a chain, and Else is what follows the last
	Branch               // Body, if Expr holds
	While                // Expr, which may be nil, Body and Next
	DoWhile
	ForEach // a While whose test is a step only when it fails
	Switch  // on Expr, to the Label of one of the Cases in Body
	Mark    // where Label is
	Goto
	Break
	Continue
	Return // Expr, if there is one
	Try    // Body, with a Catch in List for each handler
	Catch  // Body, for the type Of, or for any
)

// Stmt is a statement.
type Stmt struct {
	Verb       Verb
	IsSilent   bool       // it is no step of its own
	IsEntered  bool       // a block that a case of an outer switch lies in
	Span       token.Span // for a loop or a branch, that of its test
	Expr, Size *Expr
	Variable   *Variable
	Of         *Type
	Label      *Label

	Body, Else, Next *Stmt
	List             []*Stmt
	Variables        []*Variable
	Cases            []Case
}

// Label is a place to jump to.
type Label struct {
	Block *Stmt // that it lies in
}

// Case is a label of a switch.
type Case struct {
	Value, Last int64 // GCC allows a range
	IsDefault   bool
	Label       *Label
}

// Walk calls visit for every expression in a statement.
func (s *Stmt) Walk(visit func(*Expr)) {
	if s == nil {
		return
	}
	s.Expr.Walk(visit)
	s.Size.Walk(visit)
	s.Body.Walk(visit)
	s.Else.Walk(visit)
	s.Next.Walk(visit)
	for _, inner := range s.List {
		inner.Walk(visit)
	}
}
