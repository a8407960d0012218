package puzzle

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/machine"
	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// The pitfalls of MinMax.
const (
	SingleDigit = "single-digit"
	StringSort  = "string-sort"
)

// MinMax gathers characters into numbers, and sorts them. Its cells hold spans of the text.
type MinMax struct {
	solver
	Text, Temp, Numbers, Sorted *machine.Table

	numerals string
	byDigit  bool     // each digit ends a number
	order    []ranked // made by the first move that needs it
	Done     int      // characters dealt with
}

// A span is where a piece of the text starts, and above that how long it is.
const spanBits = 32

func (p *MinMax) spelling(span int) string {
	start := span & (1<<spanBits - 1)
	return p.numerals[start : start+span>>spanBits]
}

// NewMinMax makes a solver for what ReadNumerals returned.
func NewMinMax(numerals, pitfall string) *MinMax {
	p := &MinMax{solver: solver{pitfall: pitfall}, numerals: numerals, byDigit: pitfall == SingleDigit}
	count, widest := 0, 0
	for i, start := 0, 0; i < len(numerals); i++ {
		if p.endsNumber(i) {
			count++
		}
		if numerals[i] == ' ' {
			widest, start = max(widest, i-start), i+1
		}
	}
	quoted := func(span int) string { return `"` + p.spelling(span) + `"` }
	list := machine.Table{Name: "nums", Kind: machine.Array, Columns: count, Widest: widest, Format: p.printed}
	if pitfall == StringSort {
		list.Widest, list.Format = widest+2, quoted
	}
	p.Text = p.m.Add(characters("s", numerals), 0)
	p.Temp = p.m.Add(machine.Table{Name: "temp", Columns: 1, Length: 1, Widest: widest + 2, Format: quoted}, 1)
	p.Numbers, p.Sorted = p.m.Add(list, count), p.m.Add(list, count)
	return p
}

func (p *MinMax) endsNumber(at int) bool {
	if p.byDigit {
		return isDigit(p.numerals[at])
	}
	return p.numerals[at] == ' '
}

func (p *MinMax) printed(span int) string {
	if p.pitfall == StringSort {
		return p.spelling(span)
	}
	return plain(p.spelling(span))
}

func brief(t *machine.Table, index int) string { return text.Shorten(t.Text(index), 24) }

// Begin starts before the first character.
func (p *MinMax) Begin() {
	p.Done = 0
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
		if p.m.Step++; p.tempIsSpent() {
			p.clearTemp()
		}
		if p.Done < len(p.numerals) {
			p.takeCharacter()
		} else {
			p.placeNext()
		}
	}
	return made
}

func (p *MinMax) tempIsSpent() bool { return p.Done > 0 && p.endsNumber(p.Done-1) }

// clearTemp opens the move after a number is kept, so that its own step still shows what it was made of.
func (p *MinMax) clearTemp() {
	if temp := &p.Temp.Cells[0]; *temp != 0 {
		p.m.Keep(temp)
		if *temp = 0; p.m.Watched {
			p.m.Line("clear", clearsTemp)
		}
	}
}

func (p *MinMax) takeCharacter() {
	m, at := &p.m, p.Done
	m.Keep(&p.Done)
	p.Done++
	isSpace := p.numerals[at] == ' '
	if m.Follow(p.Text, at); m.Watched {
		m.Glance(p.Text, at)
		m.Line("test", nextCharacter.With(at, p.numerals[at:at+1]))
	}
	if !isSpace {
		span := p.Temp.Cells[0]
		if span == 0 {
			span = at
		}
		m.Read(p.Text, at)
		if m.Write(p.Temp, 0, span+1<<spanBits); m.Watched {
			m.Line("gather", gathers.With(p.numerals[at:at+1], brief(p.Temp, 0)))
		}
	}
	if p.endsNumber(at) {
		p.keepNumber()
	} else if isSpace && m.Watched {
		m.Read(p.Text, at)
		m.Line("test", skipsSpace)
	}
	if m.Watched {
		p.show("'" + p.numerals[at:at+1] + "'")
	}
}

func (p *MinMax) keepNumber() {
	m, at := &p.m, p.Numbers.End
	m.Read(p.Temp, 0)
	if m.Push(p.Numbers, p.Temp.Cells[0]); m.Watched {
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
	m.Notable()
}

func (p *MinMax) sort() {
	spelt := func(r ranked) string { return p.spelling(p.Numbers.Cells[r.index]) }
	key, tieLess := numberKey, func(a, b ranked) bool {
		return (a.key == math.MaxInt || a.key == math.MinInt) && numberLess(spelt(a), spelt(b))
	}
	if p.pitfall == StringSort {
		key, tieLess = stringKey, func(a, b ranked) bool { return spelt(a) < spelt(b) }
	}
	items := make([]ranked, p.Numbers.End)
	for i, span := range p.Numbers.Cells {
		items[i] = ranked{key(p.spelling(span)), i}
	}
	p.order = mergeSort(items, tieLess)
}

func (p *MinMax) placeNext() {
	if p.order == nil {
		p.sort()
	}
	m, rank := &p.m, p.Sorted.End
	from := p.order[rank].index
	m.Read(p.Numbers, from)
	m.Follow(p.Numbers, from)
	m.Mark(p.Numbers, from, machine.Noted)
	if m.Push(p.Sorted, p.Numbers.Cells[from]); m.Watched {
		sentence := sortPlaces
		if p.pitfall == StringSort {
			sentence = stringSortPlaces
		}
		p.show("")
		p.askCell(askSorted.With(rank), p.Sorted, rank)
		m.Line("sort", sentence.With(rank, brief(p.Sorted, rank)))
	}
}

// Close prints the two ends of the sorted list.
func (p *MinMax) Close() {
	var ends []string
	for _, at := range [2]int{0, p.Sorted.End - 1} {
		p.m.Read(p.Sorted, at)
		p.m.Mark(p.Sorted, at, machine.Good)
		ends = append(ends, p.printed(p.Sorted.Cells[at]))
	}
	p.show("")
	p.answer("print", strings.Join(ends, " "), printsEnds.With(Brief(ends[0]), Brief(ends[1])))
}

// Stance is how many numbers have been started, and which has just been placed.
func (p *MinMax) Stance() Stance {
	if rank := p.Sorted.End; rank > 0 {
		return Stance{-rank, p.order[rank-1].index}
	}
	if p.tempIsSpent() || p.Temp.Cells[0] == 0 {
		return Stance{p.Numbers.End}
	}
	return Stance{p.Numbers.End + 1}
}

// Save keeps the place.
func (p *MinMax) Save() func() { return saved(&p.Done) }
