package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
)

// The pitfalls of MinMax.
const (
	SingleDigit = "single-digit"
	StringSort  = "string-sort"
)

// MinMax gathers characters into numbers, and sorts them.
type MinMax struct {
	solver
	Text, Temp, Numbers, Sorted *machine.Table
	minMaxPlace

	numerals *Numerals
	list     *list
}

type minMaxPlace struct {
	Done    int // characters dealt with
	Printed bool
}

// Temp holds a span: where a piece of the text starts, and above that how long it is.
const spanBits = 32

// NewMinMax makes a solver.
func NewMinMax(numerals *Numerals, pitfall string) *MinMax {
	l := numerals.list(pitfall)
	p := &MinMax{solver: solver{pitfall: pitfall}, numerals: numerals, list: l}
	p.Text = p.m.Add(characters("s", l.text), 0)
	temp := machine.Table{Name: "temp", Columns: 1, Length: 1, Widest: numerals.widest + 2}
	temp.Format = func(span int) string {
		start := span & (1<<spanBits - 1)
		length := span >> spanBits
		return `"` + l.text[start:start+length] + `"`
	}
	p.Temp = p.m.Add(temp, 1)
	table := machine.Table{
		Name:    "nums",
		Kind:    machine.Array,
		Grows:   true,
		Columns: l.count,
		Widest:  numerals.widest,
		Format:  l.printed,
	}
	if pitfall == StringSort {
		table.Widest += 2
		table.Format = func(start int) string { return `"` + l.spelling(start) + `"` }
	}
	table.Input = func(index int) int { return l.starts.find(0, index) }
	p.Numbers = p.m.Add(table, 0)
	table.Input = l.sorted.start
	p.Sorted = p.m.Add(table, 0)
	return p
}

func brief(t *machine.Table, index int) string { return text.Shorten(t.Text(index), 24) }

// Begin starts before the first character.
func (p *MinMax) Begin() {
	p.minMaxPlace = minMaxPlace{}
	p.show("")
	p.m.Line("start", minMaxStart)
}

func (p *MinMax) show(character string) {
	p.m.Show("c", words.Phrase(character))
	p.m.Show("nums.size()", words.Number(p.Numbers.End))
}

// Run takes one character a move, and then shows one place of the sorted list a move.
func (p *MinMax) Run(n int) (made int) {
	for ; made < n && p.Sorted.End < p.Sorted.Columns; made++ {
		p.m.Step++
		if p.tempIsSpent() {
			p.clearTemp()
		}
		if p.Done < len(p.list.text) {
			p.takeCharacter()
			made += p.gatherRest(n - made - 1)
		} else {
			p.placeNext()
		}
	}
	p.list.starts.reach(p.Done)
	p.list.sorted.keepUp(p.Done, p.Sorted.End)
	return made
}

func (p *MinMax) tempIsSpent() bool { return p.Done > 0 && p.list.endsNumber(p.Done-1) }

// clearTemp opens the move after a number is kept, so that its own step still shows what it was made of.
func (p *MinMax) clearTemp() {
	if temp := &p.Temp.Cells[0]; *temp != 0 {
		p.m.Keep(temp)
		*temp = 0
		if p.m.Watched {
			p.m.Line("clear", clearsTemp)
		}
	}
}

func (p *MinMax) takeCharacter() {
	m := &p.m
	at := p.Done
	m.Keep(&p.Done)
	p.Done++
	character := p.list.text[at : at+1]
	isSpace := character == " "
	m.Follow(p.Text, at)
	if m.Watched {
		m.ReadForLine(p.Text, at)
		m.Line("test", nextCharacter.With(at, character))
	}
	if !isSpace {
		span := p.Temp.Cells[0]
		if span == 0 {
			span = at
		}
		m.Read(p.Text, at)
		m.Write(p.Temp, 0, span+1<<spanBits)
		if m.Watched {
			m.Line("gather", gathers.With(character, brief(p.Temp, 0)))
		}
	}
	if p.list.endsNumber(at) {
		p.keepNumber()
	} else if isSpace && m.Watched {
		m.Read(p.Text, at)
		m.Line("test", skipsSpace)
	}
	if m.Watched {
		p.show("'" + character + "'")
	}
}

// gatherRest makes up to n unwatched moves at once: those that only add more of a number's characters to temp.
func (p *MinMax) gatherRest(n int) (made int) {
	if p.m.Watched || p.list.byDigit || p.tempIsSpent() {
		return 0
	}
	ahead := p.list.text[p.Done:]
	for made < n && ahead[made] != ' ' {
		made++
	}
	p.m.Step += int32(made)
	p.Done += made
	p.m.Follow(p.Text, p.Done-1)
	p.m.Write(p.Temp, 0, p.Temp.Cells[0]+made<<spanBits)
	return made
}

func (p *MinMax) keepNumber() {
	m := &p.m
	at := p.Numbers.End
	m.Read(p.Temp, 0)
	m.Extend(p.Numbers)
	if m.Watched {
		sentence := becomesNumber
		switch p.pitfall {
		case SingleDigit:
			sentence = digitBecomesNumber
		case StringSort:
			sentence = staysString
		}
		sentence = sentence.With(brief(p.Temp, 0), brief(p.Numbers, at))
		p.askCell(askNumber, p.Numbers, at)
		m.Read(p.Text, p.Done-1)
		m.Line("keep", sentence)
	}
	m.Bookmark()
}

func (p *MinMax) placeNext() {
	m := &p.m
	rank := p.Sorted.End
	if !m.Watched {
		m.Extend(p.Sorted)
		return
	}
	from := p.source(rank)
	m.Read(p.Numbers, from)
	m.Follow(p.Numbers, from)
	m.Extend(p.Sorted)
	sentence := sortPlaces
	if p.pitfall == StringSort {
		sentence = stringSortPlaces
	}
	p.show("")
	p.askCell(askSorted.With(rank), p.Sorted, rank)
	m.Line("sort", sentence.With(rank, brief(p.Sorted, rank)))
}

// source is the cell of Numbers that a cell of Sorted comes from.
func (p *MinMax) source(rank int) int { return p.list.starts.countBefore(0, p.Sorted.Value(rank)) }

// Close prints the two ends of the sorted list.
func (p *MinMax) Close() {
	last := p.Sorted.End - 1
	var ends []string
	for _, at := range [2]int{0, last} {
		p.m.Read(p.Sorted, at)
		ends = append(ends, p.list.printed(p.Sorted.Value(at)))
	}
	p.m.Follow(p.Numbers, p.source(last)) // as the move before has, if it was watched
	p.m.KeepFlag(&p.Printed)
	p.Printed = true
	p.show("")
	p.answer("print", strings.Join(ends, " "), printsEnds.With(Brief(ends[0]), Brief(ends[1])))
}

// IsPlaced reports whether a cell of Numbers has gone to Sorted.
func (p *MinMax) IsPlaced(index int) bool {
	if p.Sorted.End == 0 {
		return false
	}
	number := p.list.ranked(p.Numbers.Value(index))
	last := p.list.ranked(p.Sorted.Value(p.Sorted.End - 1))
	return !p.list.less(&last, &number)
}

// KeptAt is the step that has written a cell of Numbers, or 0.
func (p *MinMax) KeptAt(index int) int {
	if index >= p.Numbers.End {
		return 0
	}
	start := p.Numbers.Value(index)
	step := start + len(p.list.spelling(start))
	if p.list.byDigit {
		return step
	}
	return step + 1 // for the space
}

// PlacedAt is the step that has written a cell of Sorted, or 0.
func (p *MinMax) PlacedAt(rank int) int {
	if rank >= p.Sorted.End {
		return 0
	}
	return len(p.list.text) + rank + 1
}

// Fingerprint is how many numbers have been started, and which has just been placed.
func (p *MinMax) Fingerprint() Fingerprint {
	if rank := p.Sorted.End; rank > 0 {
		return Fingerprint{-rank, p.Sorted.Value(rank - 1)}
	}
	if p.tempIsSpent() || p.Temp.Cells[0] == 0 {
		return Fingerprint{p.Numbers.End}
	}
	return Fingerprint{p.Numbers.End + 1}
}

// SafeMoves is all of them where each number has one digit, and for a sort of texts those before the sort.
func (p *MinMax) SafeMoves() int {
	switch {
	case p.pitfall == StringSort:
		return len(p.list.text)
	case p.list.count == p.numerals.Count:
		return AllMoves
	}
	return 0
}

// Progress counts characters, and then numbers.
func (p *MinMax) Progress() words.Phrase {
	if p.Sorted.End == 0 {
		return readSoFar.With(p.Done, len(p.list.text))
	}
	return sortedSoFar.With(p.Sorted.End, p.list.count)
}

// Save keeps the place.
func (p *MinMax) Save() func() { return saved(&p.minMaxPlace) }
