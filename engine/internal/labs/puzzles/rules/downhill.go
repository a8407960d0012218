package rules

import (
	"maps"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// The pitfalls of Downhill.
const (
	NoMemo          = "no-memo"
	ZeroAsUnvisited = "zero-as-unvisited"
	Bound           = "bound"
	WrongCell       = "wrong-cell"
)

// MaxCalls is where a search without a working memo is stopped. With one, the largest map takes under 2 million.
const MaxCalls = 5_000_000

// Downhill counts falling paths by a search with a memo. Its calls are labelled with their cells.
type Downhill struct {
	solver
	Terrain
	Map, Memo *machine.Table
	Goal      int
	Tree      struct{ Deepest, Branches, Widest int } // the call tree's size, and the characters in its longest text

	unvisited int
	path      []visit // an explicit stack, as wasm's own overflows
	last      move

	// A large count can be 100,000 digits long, so it is kept only until its last caller has added it.
	exact   map[int]exactCount
	callers []uint8
}

type visit struct {
	cell      int32
	column    int16
	direction int8 // the next to try
}

// move is what the last one did. The cell is that of a call.
type move struct {
	rowStart, column int
	kind             moveKind
}

type moveKind int

const (
	entered moveKind = iota
	answeredAtOnce
	returned
)

type exactCount struct {
	large
	callers uint8
}

// NewDownhill makes a solver.
func NewDownhill(terrain Terrain, pitfall string) *Downhill {
	p := &Downhill{solver: solver{pitfall: pitfall}, Terrain: terrain, Goal: len(terrain.Heights) - 1, unvisited: -1}
	switch pitfall {
	case Bound:
		p.Terrain = terrain.padded()
		p.Goal = len(p.Heights) - 2
	case NoMemo, ZeroAsUnvisited:
		p.unvisited = 0
	}
	lowest, highest := int32(0), int32(0)
	for _, height := range p.Heights {
		lowest, highest = min(lowest, height), max(highest, height)
	}
	cells := len(p.Heights)
	table := machine.Table{Name: "h", Kind: machine.Grid, Rows: p.Rows, Columns: p.Columns, Length: cells}
	table.Widest = max(len(strconv.Itoa(int(lowest))), len(strconv.Itoa(int(highest))))
	table.Input = func(cell int) int { return int(p.Heights[cell]) }
	p.Map = p.m.Add(table, 0)
	table.Name = "dp"
	table.Input = nil
	table.Blank = p.unvisited
	table.Format = formatCount
	p.Memo = p.m.Add(table, cells)
	p.m.Calls.Function = "dfs"
	p.m.Calls.Label = p.label
	p.m.Calls.Result = formatCount
	// Room for the longest path, as copying a stack that grows would cost more than the search.
	p.path = make([]visit, 0, cells)
	p.m.Calls.Open = make([]inspect.Call, 0, cells+1)
	p.measure()
	return p
}

func (p *Downhill) label(cell int) string {
	return strconv.Itoa(cell/p.Columns) + "," + strconv.Itoa(cell%p.Columns)
}

// measure sizes the call tree and the memo's cells: exactly for a small search, by trying it.
func (p *Downhill) measure() {
	const smallMap, smallSearch, many = 900, 5000, 99
	calls := &p.m.Calls
	p.Tree.Deepest = many
	p.Tree.Branches = many
	p.Memo.Widest = 5
	if len(p.Heights) <= smallMap {
		p.m.Reset()
		p.restart()
		deepest := 1
		for calls.Count < smallSearch && p.Run(1) == 1 {
			deepest = max(deepest, len(p.path)+1)
		}
		if calls.Count < smallSearch {
			p.Tree.Deepest = deepest
			p.Tree.Branches = int(calls.Branch) + 1
			p.Memo.Widest = max(len(p.Memo.Text(0)), 2)
		}
	}
	p.Tree.Widest = max(len(p.label(len(p.Heights)-1)), min(p.Memo.Widest, 5))
}

func (p *Downhill) restart() {
	p.path = p.path[:0]
	p.exact = map[int]exactCount{}
	p.last = move{}
}

// Run makes one move for each call that starts, and one for each that ends. A call that ends at once is one move.
func (p *Downhill) Run(n int) (made int) {
	m := &p.m
	for ; made < n && m.Calls.Count < MaxCalls && (len(p.path) > 0 || m.Calls.Count == 0); made++ {
		m.Step++
		if m.Calls.Count == 0 {
			p.call(-1, 0, 0)
			continue
		}
		top := &p.path[len(p.path)-1]
		cell := int(top.cell)
		column := int(top.column)
		next := -1
		direction := int(top.direction)
		for ; direction < directions; direction++ {
			next = p.neighbour(cell, column, direction)
			falls := next >= 0 && p.Heights[next] < p.Heights[cell]
			if m.Watched {
				p.explainLook(cell, next, direction, falls)
			}
			if falls {
				break
			}
		}
		top.direction = int8(direction + 1)
		if direction < directions {
			p.call(cell, next, column+columnChange[direction])
		} else {
			p.leave(cell)
		}
	}
	return made
}

func (p *Downhill) call(from, cell, column int) {
	m := &p.m
	m.Call(cell)
	known := p.Memo.Cells[cell]
	remembered := known != p.unvisited && p.pitfall != NoMemo
	if m.Watched {
		p.explainCall(from, cell)
	}
	p.last = move{rowStart: cell - column, column: column, kind: answeredAtOnce}
	switch {
	case cell == p.Goal:
		p.finish(from, cell, 1, false)
	case remembered:
		p.finish(from, cell, known, true)
	default:
		p.path = append(p.path, visit{cell: int32(cell), column: int16(column)})
		p.last.kind = entered
		again := m.Watched && p.Memo.Steps[cell] > 0
		m.Write(p.Memo, cell, 0)
		m.Mark(p.Memo, cell, inspect.Noted)
		if m.Watched {
			p.explainEntry(from, cell, known, again)
		}
	}
}

func (p *Downhill) leave(cell int) {
	from := -1
	p.path = p.path[:len(p.path)-1]
	if len(p.path) > 0 {
		from = int(p.path[len(p.path)-1].cell)
	}
	p.last = move{kind: returned}
	p.m.Mark(p.Memo, cell, inspect.Unmarked)
	p.finish(from, cell, p.Memo.Cells[cell], false)
}

// finish returns a cell's count, and adds it to its caller's.
func (p *Downhill) finish(from, cell, count int, remembered bool) {
	m := &p.m
	m.Return(count, remembered)
	if remembered || cell == p.Goal {
		m.Bookmark()
	}
	if m.Watched {
		p.explainReturn(from, cell, count, remembered)
	}
	if from < 0 {
		return
	}
	before := p.Memo.Cells[from]
	sum := before + count
	if isLarge(before) || isLarge(count) || sum >= largeCount {
		sum = p.addExactly(from, before, cell, count)
	}
	m.Write(p.Memo, from, sum)
	if m.Watched {
		p.explainSum(from, cell, before, count, remembered)
	}
}

func (p *Downhill) exactly(cell, count int) large {
	if isLarge(count) {
		return p.exact[cell].large
	}
	return largeOf(count)
}

func (p *Downhill) addExactly(from, before, cell, count int) int {
	if p.callers == nil {
		p.callers = p.Terrain.callers(p.Goal)
	}
	sum := p.exactly(cell, count)
	if before != 0 {
		sum = sum.plus(p.exactly(from, before))
	}
	p.exact[from] = exactCount{sum, p.callers[from]}
	if used := p.exact[cell]; used.callers > 1 {
		p.exact[cell] = exactCount{used.large, used.callers - 1}
	} else {
		delete(p.exact, cell)
	}
	return sum.cell()
}

// Close prints the start's count.
func (p *Downhill) Close() {
	m := &p.m
	p.show(-1)
	if len(p.path) > 0 {
		p.outcome = Outcome{Failure: GaveUp}
		m.Follow(p.Map, int(p.path[len(p.path)-1].cell))
		m.Line("call", givesUp.With(MaxCalls))
		return
	}
	cell := 0
	sentence := printsPaths
	if p.pitfall == WrongCell {
		cell = p.Goal
		sentence = printsWrongCell
	}
	answer := "1" // on a map of one cell, the search returns before it writes anything
	if count := p.Memo.Cells[cell]; isLarge(count) {
		answer = p.exact[cell].String()
	} else if p.Goal > 0 || p.pitfall == WrongCell {
		answer = strconv.Itoa(count)
	}
	m.Read(p.Memo, cell)
	m.Follow(p.Memo, cell)
	m.Follow(p.Map, cell)
	if p.pitfall == WrongCell {
		m.Mark(p.Memo, cell, inspect.Bad)
	} else {
		m.Mark(p.Memo, cell, inspect.Good)
	}
	p.answer("print", answer, sentence.With(Brief(answer), m.Calls.Count))
}

// Fingerprint is the cell just called, and whether the call ended at once.
func (p *Downhill) Fingerprint() Fingerprint {
	return Fingerprint{p.last.rowStart / p.Columns, p.last.column, int(p.last.kind)}
}

// SafeMoves is all for the program that only prints the wrong cell.
func (p *Downhill) SafeMoves() int {
	if p.pitfall == WrongCell {
		return AllMoves
	}
	return 0
}

// Save keeps the path, and the large counts that are still needed.
func (p *Downhill) Save() func() {
	path := slices.Clone(p.path)
	exact := maps.Clone(p.exact)
	return func() {
		p.path = append(p.path[:0], path...)
		p.exact = maps.Clone(exact)
	}
}
