package rules

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Int32 is the pitfall of Pinary.
const Int32 = "int32"

// ReadPinary returns the number of digits.
func ReadPinary(input string) (int, *words.Problem) {
	const mostDigits = 10_000
	t := scan(input)
	digits := t.number("N", 1, mostDigits)
	t.end(onlyN)
	return digits, t.problem
}

// Pinary counts the binary numbers that start with 1 and have no 11.
type Pinary struct {
	solver
	Table  *machine.Table
	Length int // the last one counted

	digits         int
	previous, last large // the counts for Length−1 and Length
}

// NewPinary makes a solver.
func NewPinary(digits int, pitfall string) *Pinary {
	p := &Pinary{solver: solver{pitfall: pitfall}, digits: digits}
	// A count gains a decimal digit for about every five binary ones.
	table := machine.Table{
		Name:    "dp",
		Kind:    machine.Array,
		Columns: digits + 1,
		Length:  digits + 1,
		Widest:  digits*21/100 + 1,
		Format:  formatCount,
	}
	if pitfall == Int32 {
		table.Format = nil
		table.Widest = min(table.Widest+1, 11)
	}
	p.Table = p.m.Add(table, digits+1)
	return p
}

// Begin starts with an empty table.
func (p *Pinary) Begin() {
	p.Length = 0
	p.previous = large{0}
	p.last = large{1}
	p.show()
	p.m.Line("start", pinaryStart.With(p.digits))
}

func (p *Pinary) show() {
	p.m.Show("n", words.Number(p.digits))
	p.m.Show("i", words.Number(p.Length))
}

// Run counts one length a move.
func (p *Pinary) Run(n int) (made int) {
	m := &p.m
	dp := p.Table
	for ; made < n && p.Length < p.digits; made++ {
		m.Step++
		m.Keep(&p.Length)
		p.Length++
		if p.Length > 1 {
			p.previous, p.last = p.last, p.previous.plus(p.last)
		}
		i := p.Length
		count := p.last.cell()
		if i > 2 {
			m.Read(dp, i-1)
			m.Read(dp, i-2)
			if p.pitfall == Int32 {
				count = int(int32(dp.Cells[i-1]) + int32(dp.Cells[i-2]))
			}
		}
		m.Write(dp, i, count)
		if m.Watched {
			p.explain(i)
		}
	}
	return made
}

func (p *Pinary) explain(i int) {
	dp := p.Table
	p.show()
	p.askCell(askCell.With(dp.Place(i)), dp, i)
	switch {
	case i == 1:
		p.m.Line("one", oneDigit)
	case i == 2:
		p.m.Line("two", twoDigits)
	case p.pitfall == Int32 && dp.Cells[i] != dp.Cells[i-1]+dp.Cells[i-2]:
		p.m.Line("add", sumWraps.With(i, dp.Cells[i-1]+dp.Cells[i-2], dp.Cells[i]))
	case dp.Cells[i] > 999_999 || dp.Cells[i] < 0:
		p.m.Line("add", addsLarge.With(i, i-1, i-2, dp.Text(i)))
	default:
		p.m.Line("add", addsGroups.With(i, dp.Text(i-1), dp.Text(i-2), dp.Text(i)))
	}
}

// Close prints the last count.
func (p *Pinary) Close() {
	answer := p.last.String()
	if p.pitfall == Int32 {
		answer = strconv.Itoa(p.Table.Cells[p.digits])
	}
	p.show()
	p.m.Read(p.Table, p.digits)
	p.m.Mark(p.Table, p.digits, inspect.Good)
	p.answer("print", answer, printsCount.With(p.digits, Brief(answer)))
}

// Fingerprint is the last count.
func (p *Pinary) Fingerprint() Fingerprint { return Fingerprint{p.Table.Cells[p.Length]} }

// Save keeps the place and the exact counts.
func (p *Pinary) Save() func() {
	length := p.Length
	previous := p.previous
	last := p.last
	return func() {
		p.Length = length
		p.previous = previous
		p.last = last
	}
}

// PinaryNumber is the one of so many digits that comes at a place in rising
// order, from 0. Its digits after the first are the place as a sum of
// Fibonacci numbers, no two of them neighbours.
func PinaryNumber(digits, place int) string {
	number := slices.Repeat([]byte{'0'}, digits)
	number[0] = '1'
	for place > 0 {
		at := digits - 1
		worth := 1
		next := 2
		for next <= place {
			at--
			worth, next = next, worth+next
		}
		number[at] = '1'
		place -= worth
	}
	return string(number)
}
