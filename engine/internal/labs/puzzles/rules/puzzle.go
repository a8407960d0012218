// Package rules solves the five judge puzzles move by move, each by its post's
// method, and with each of the mistakes that the post warns of. A solver's
// lines are named as in the listings that the labs show. It knows nothing of drawing.
package rules

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
)

// Solver is a program for one input. Given the name of a pitfall, it is the mistaken program.
type Solver interface {
	machine.Program

	// Fingerprint sums up what the last move did. A right and a mistaken program
	// part at the first move where theirs differ.
	Fingerprint() Fingerprint

	// SafeMoves is how many first moves a mistaken program is sure to make as the right one does.
	SafeMoves() int

	// Progress says how far a long run is; "" if the step's number says enough.
	Progress() words.Phrase

	// Outcome is known once the program has closed.
	Outcome() Outcome
}

// AllMoves is the SafeMoves of a program that can go wrong only as it closes.
const AllMoves = math.MaxInt

// Fingerprint is a few numbers of a solver's own choosing. It is only ever compared.
type Fingerprint [3]int

// Outcome is how a program ends.
type Outcome struct {
	Answer  string // what it prints
	Failure string // or else Crashed or GaveUp
}

// The failures.
const (
	Crashed = "crash"
	GaveUp  = "too-slow"
)

// solver is what the five have in common.
type solver struct {
	m       machine.Machine
	pitfall string
	outcome Outcome
}

// Machine is the solver's memory.
func (s *solver) Machine() *machine.Machine { return &s.m }

// Outcome is how the solver ended.
func (s *solver) Outcome() Outcome { return s.outcome }

// SafeMoves is none, unless a solver knows better.
func (s *solver) SafeMoves() int { return 0 }

// Progress is left to the step's number.
func (s *solver) Progress() words.Phrase { return "" }

// answer ends the program on a line that prints.
func (s *solver) answer(line, answer string, sentence words.Phrase, choices ...string) {
	const longestAsked = 24
	s.outcome = Outcome{Answer: answer}
	s.m.Bookmark()
	if len(answer) <= longestAsked {
		s.m.Ask(askAnswer, answer, choices...)
	}
	s.m.Line(line, sentence)
}

// askCell asks for the value that a cell has just been given.
func (s *solver) askCell(question words.Phrase, t *machine.Table, index int) {
	if !isRounded(t.Text(index)) {
		s.m.AskCell(question, t, index)
	}
}

// saved is Save for a solver whose place is a plain value.
func saved[Place any](place *Place) func() {
	kept := *place
	return func() { *place = kept }
}
