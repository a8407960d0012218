package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// MaxItems is the most brackets, or numbers, in an input.
const MaxItems = 10_000_000

// The pitfalls of Parens.
const (
	NoEmptyCheck = "no-empty-check"
	SwappedAnd   = "swapped-and"
	NoFinalCheck = "no-final-check"
)

// ReadParens returns the brackets of an input, and how many lines held any.
func ReadParens(input string) (joined string, lines int, problem *words.Problem) {
	var brackets strings.Builder
	t := scanString(input)
	for token := t.next(); token != "" && t.problem == nil; token = t.next() {
		rest := token
		for rest != "" && rest[0]|1 == ')' { // the two differ in their last bit alone
			rest = rest[1:]
		}
		brackets.WriteString(token[:len(token)-len(rest)])
		if rest != "" {
			stray, _ := utf8.DecodeRuneInString(rest)
			t.fail(notBracket.With(words.Quote(string(stray)), brackets.Len()))
		} else if brackets.Len() > MaxItems {
			t.fail(tooManyItems.With(MaxItems))
		}
	}
	if brackets.Len() == 0 && !strings.ContainsAny(input, Quotes) {
		t.fail(noBrackets)
	}
	return brackets.String(), t.linesUsed, t.problem
}

// Parens checks brackets with a stack.
type Parens struct {
	solver
	Brackets    string
	Text, Stack *machine.Table // the stack holds places in the text
	Done        int            // brackets dealt with
	Refused     bool           // the next bracket has ended the program
}

// NewParens makes a solver.
func NewParens(brackets, pitfall string) *Parens {
	p := &Parens{solver: solver{pitfall: pitfall}, Brackets: brackets}
	deepest := 1
	for i, depth := 0, 0; i < len(brackets) && depth >= 0; i++ {
		depth += 1 - 2*int(brackets[i]-'(')
		deepest = max(deepest, depth)
	}
	p.Text = p.m.Add(characters("s", brackets), 0)
	stack := machine.Table{Name: "st", Kind: machine.Stack, Columns: deepest, Widest: 1}
	stack.Format = func(int) string { return "(" }
	p.Stack = p.m.Add(stack, deepest)
	return p
}

func characters(name, s string) machine.Table {
	return machine.Table{
		Name:    name,
		Kind:    machine.Array,
		Columns: len(s),
		Length:  len(s),
		Widest:  1,
		Input:   func(i int) int { return int(s[i]) },
		Format:  func(c int) string { return string(rune(c)) },
	}
}

// Begin starts before the first bracket.
func (p *Parens) Begin() {
	p.Done = 0
	p.Refused = false
	p.show("")
	p.m.Line("start", parensStart.With(len(p.Brackets)))
}

func (p *Parens) show(bracket string) {
	p.m.Show("c", words.Phrase(bracket))
	p.m.Show("st.size()", words.Number(p.Stack.End))
}

// Run deals with one bracket a move.
func (p *Parens) Run(n int) (made int) {
	m := &p.m
	for ; made < n && p.Done < len(p.Brackets); made++ {
		at := p.Done
		opens := p.Brackets[p.Done] == '('
		if !opens && p.Stack.End == 0 {
			break
		}
		m.Step++
		if m.Watched {
			p.explainTests(opens)
		}
		m.Keep(&p.Done)
		if opens {
			m.Push(p.Stack, at)
		} else {
			m.Pop(p.Stack)
			if p.Stack.End == 0 {
				m.Bookmark()
			}
		}
		p.Done++
		if m.Watched {
			p.explainChange(at, opens)
		}
	}
	return made
}

// explainTests goes through the conditions, each side of the && in its turn.
func (p *Parens) explainTests(opens bool) {
	m := &p.m
	empty := p.Stack.End == 0
	m.Read(p.Text, p.Done)
	m.Line("open", nextBracket.With(p.Done, p.Brackets[p.Done:p.Done+1]))
	if opens {
		return
	}
	guarded := p.pitfall != NoEmptyCheck && p.pitfall != SwappedAnd
	switch {
	case guarded && empty:
		m.Line("size", stackIsEmpty)
	case guarded:
		m.Line("size", stackHolds.With(p.Stack.End))
	}
	if empty {
		return
	}
	m.Read(p.Stack, p.Stack.End-1)
	m.Line("top", topIsOpen)
	if p.pitfall == SwappedAnd {
		m.Line("size", checkedTooLate)
	}
}

func (p *Parens) explainChange(at int, opens bool) {
	m := &p.m
	bracket := p.Brackets[at : at+1]
	m.Follow(p.Text, at)
	m.Ask(askDepth.With(at, bracket), strconv.Itoa(p.Stack.End))
	p.show(bracket)
	if opens {
		m.Line("push", pushesOpen.With(at, p.Stack.End))
	} else {
		m.Line("pop", closesPair.With(at, p.Stack.Cells[p.Stack.End], p.Stack.End))
	}
}

// Close gives the verdict: at the end of the text, or at a bracket with nothing to close.
func (p *Parens) Close() {
	verdict := func(line string, balanced bool, sentence words.Phrase) {
		p.answer(line, strconv.FormatBool(balanced), sentence, "true", "false")
	}
	left := p.Stack.End
	p.m.Follow(p.Text, max(min(p.Done, len(p.Brackets)-1), 0))
	if p.Done == len(p.Brackets) {
		p.show("")
		switch {
		case p.pitfall == NoFinalCheck:
			verdict("end", true, neverLooks.With(left))
		case left > 0:
			p.m.Mark(p.Stack, left-1, inspect.Bad)
			verdict("end", false, leftOpen.With(left))
		default:
			verdict("end", true, allPaired)
		}
		return
	}
	p.show(")")
	p.explainTests(false)
	p.m.KeepFlag(&p.Refused)
	p.Refused = true
	switch p.pitfall {
	case NoEmptyCheck:
		p.outcome = Outcome{Failure: Crashed}
		p.m.Line("top", topOfNothing)
	case SwappedAnd:
		p.outcome = Outcome{Failure: Crashed}
		p.m.Line("top", topComesFirst)
	default:
		verdict("refuse", false, nothingToClose.With(p.Done))
	}
}

// Fingerprint is the place and the depth.
func (p *Parens) Fingerprint() Fingerprint { return Fingerprint{p.Done, p.Stack.End} }

// SafeMoves is all: each mistake is in the verdict.
func (p *Parens) SafeMoves() int { return AllMoves }

// Save keeps the place.
func (p *Parens) Save() func() {
	done := p.Done
	return func() {
		p.Done = done
		p.Refused = false
	}
}

// IsWaiting reports whether the bracket at a place is on the stack.
func (p *Parens) IsWaiting(at int) bool {
	_, found := slices.BinarySearch(p.Stack.Cells[:p.Stack.End], at)
	return found
}
