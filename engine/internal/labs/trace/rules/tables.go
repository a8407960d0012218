package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

const unsized = -1

// size is a table's, as declared. One that was given none is as large as its cells reach.
type size struct{ rows, columns int32 }

func (s size) whole() machine.Size { return machine.Size{Rows: int(s.rows), Columns: int(s.columns)} }

// neverCropped is the longest side that is drawn whole, however little of it is used.
const neverCropped = 20

// shape is what the reader knows of a table.
type shape struct {
	machine.Table
	number        uint8
	rows, columns int          // as last declared
	sizes         []size       // of each declaration
	used          machine.Size // as far as any event reaches
	first, end    int          // the cells in use, of any table but a grid
	longest       int
	fills, moved  int   // times that all of it is set; cells that inserting and erasing move
	values        []int // the first three different ones
	changed       bool
}

func (r *reader) declare(kind machine.Kind) {
	name := r.word(true)
	if name == "" {
		r.stopShort(lacks.With(aName))
	}
	rows := 1
	columns := unsized
	value := blank
	sized := !r.atEnd()
	switch {
	case kind == machine.Variable:
		columns = 1
		value = r.lastValue()
	case kind == machine.Array && sized:
		columns = r.number(aLength)
		value = r.lastValue()
	case kind == machine.Grid && sized:
		rows = r.number(aRowCount)
		columns = r.number(aColumnCount)
		value = r.lastValue()
	case kind == machine.Grid:
		rows = unsized
	}
	r.needEnd()
	s := r.named[name]
	switch {
	case s != nil && s.Kind != kind:
		r.fail(otherKind.With(words.Quote(name), verbs[s.Kind]))
	case s == nil && len(r.tables) == maxNames:
		r.fail(tooManyNames.With(maxNames))
	}
	if r.fault != "" {
		return
	}
	if s == nil {
		table := machine.Table{Name: name, Kind: kind, Blank: value, Length: max(columns, 0)}
		s = &shape{Table: table, number: uint8(len(r.tables))}
		r.tables = append(r.tables, s)
		r.named[name] = s
	} else {
		s.fills++
		r.addChange(event{verb: verb(kind), table: s.number, row: int32(len(s.sizes)), value: value})
	}
	s.rows, s.columns = rows, columns
	s.first, s.end = 0, max(columns, 0)
	s.sizes = append(withRoom(s.sizes, 1), size{int32(max(rows, 0)), int32(max(columns, 0))})
	if rows <= neverCropped {
		s.used.Rows = max(s.used.Rows, rows)
	}
	if columns <= neverCropped {
		s.used.Columns = max(s.used.Columns, columns)
	}
	r.hold(s, value)
}

// hold notes a value that a table is given.
func (r *reader) hold(s *shape, value int) {
	r.measure(&s.Widest, value)
	isSame := func(held int) bool { return r.texts.same(held, value) }
	if len(s.values) < 3 && value != blank && !slices.ContainsFunc(s.values, isSame) {
		s.values = append(s.values, value)
	}
}

// measure makes room for a value.
func (r *reader) measure(widest *int, value int) {
	width := r.texts.width(value)
	const longNumber, abbreviated = 8, len("-1.2e9")
	if value&1 == 0 && width >= longNumber {
		width = abbreviated // mostly a stand-in for infinity, which is not worth wide cells
	}
	*widest = max(*widest, width)
}

// table reads a name. A queue's may be followed by .back, where that is no name of its own.
func (r *reader) table(v verb) (s *shape, back bool) {
	name := r.word(true)
	s = r.named[name]
	if s != nil {
		return s, false
	}
	s = r.named[strings.TrimSuffix(name, ".back")]
	if s != nil && s.Kind == machine.Queue && v.hasPlace() {
		return s, true
	}
	names := make([]string, len(r.tables))
	for i, s := range r.tables {
		names[i] = s.Name
	}
	switch {
	case name == "":
		r.stopShort(lacks.With(aName))
	case len(names) == 0:
		r.fail(nothingDeclared.With(words.Quote(name)))
	default:
		r.choose(name, names, unknownName)
	}
	return nil, false
}

func (v verb) hasPlace() bool { return v == read || v == write || v == mark }

// place reads the indexes of a cell into an event.
func (r *reader) place(s *shape, back bool, e *event) {
	row, column := 0, 0
	switch s.Kind {
	case machine.Grid:
		row = r.number(aRow)
		column = r.number(aColumn)
		r.within(s, aRow, row, s.rows)
	case machine.Array:
		column = r.number(anIndex)
	case machine.Stack, machine.Queue:
		column = s.first
		if s.Kind == machine.Stack || back {
			column = s.end - 1
		}
		if s.first == s.end {
			r.fail(isEmpty.With(words.Quote(s.Name)))
		}
	}
	e.row, e.column = int32(row), int32(column)
	r.reach(s, *e)
}

func (r *reader) within(s *shape, what words.Phrase, index, size int) {
	if size != unsized && index >= size {
		r.fail(outside.With(what, index, words.Quote(s.Name), size))
	}
}

// reach checks an event's column, and counts its cell as used.
func (r *reader) reach(s *shape, e event) {
	what := anIndex
	if s.Kind == machine.Grid {
		what = aColumn
	}
	r.within(s, what, int(e.column), s.columns)
	if r.fault != "" {
		return
	}
	s.used.Rows = max(s.used.Rows, int(e.row)+1)
	s.used.Columns = max(s.used.Columns, int(e.column)+1)
	if s.rows == unsized {
		reached := &s.sizes[len(s.sizes)-1]
		*reached = size{max(reached.rows, e.row+1), max(reached.columns, e.column+1)}
	}
}

// use reads an event that is about a table.
func (r *reader) use(v verb) {
	s, back := r.table(v)
	if s == nil {
		return
	}
	e := event{verb: v, table: s.number}
	indexed := s.Kind == machine.Array || s.Kind == machine.Grid
	listed := s.Kind != machine.Variable && s.Kind != machine.Grid
	shifts := v == insert || v == erase
	if v == fill && !indexed || (v == push || v == pop) && !listed || shifts && s.Kind != machine.Array {
		r.fail(wrongKind.With(verbs[v], words.Quote(s.Name), verbs[s.Kind]))
	}
	if v.hasPlace() {
		r.place(s, back, &e)
	}
	if shifts {
		r.placeOfShift(s, &e)
	}
	switch v {
	case write, fill, push, insert:
		r.needValue()
		if v == write && indexed {
			r.writeRow(s, e)
			return
		}
		e.value = r.lastValue()
		r.hold(s, e.value)
	case mark:
		e.value = int(machine.Noted)
		if !r.atEnd() {
			e.value = r.choose(r.word(false), marks, unknownMark)
		}
	case pop:
		if s.first == s.end {
			r.fail(isEmpty.With(words.Quote(s.Name)))
		}
	}
	r.needEnd()
	if r.fault == "" {
		r.resize(s, v)
		r.addUse(s, e)
	}
}

// placeOfShift reads the index of an insert, which may be just past the end, or of an erase.
func (r *reader) placeOfShift(s *shape, e *event) {
	index := r.number(anIndex)
	if index != s.end || e.verb == erase {
		r.within(s, anIndex, index, s.end)
	}
	e.column = int32(index)
	s.moved += s.end - index
}

func (r *reader) resize(s *shape, v verb) {
	switch {
	case v == fill:
		s.fills++
	case v == push || v == insert:
		s.end++
		s.used = machine.Size{Rows: 1, Columns: max(s.used.Columns, s.end)}
		s.longest = max(s.longest, s.end-s.first)
		if s.columns != unsized {
			s.columns = max(s.columns, s.end)
		}
	case v == pop && s.Kind == machine.Queue:
		s.first++
	case v == pop || v == erase:
		s.used = machine.Size{Rows: 1, Columns: max(s.used.Columns, s.end)}
		s.end--
	}
}

func (r *reader) addUse(s *shape, e event) {
	if e.verb == read {
		r.addRead(e)
		return
	}
	r.HasPops = r.HasPops || e.verb == pop
	if e.verb == mark {
		r.Marks[e.value] = true
	}
	e.bookmarked = !s.changed
	s.changed = true
	r.addChange(e)
}

func (r *reader) writeRow(s *shape, e event) {
	r.count-- // each value counts, in place of the line
	for ; r.fault == "" && r.count <= MaxEvents; e.column++ {
		r.rest = afterSpaces(r.rest)
		if r.rest == "" {
			return
		}
		e.value = r.texts.pack(r.value())
		r.reach(s, e)
		if r.fault == "" {
			r.hold(s, e.value)
			r.addUse(s, e)
			s.end = max(s.end, int(e.column)+1)
			r.joining = true
			r.count++
		}
	}
}

// makeTables crops each table to what the trace uses of it.
func (r *reader) makeTables() words.Phrase {
	cells, filled := 0, 0
	for _, s := range r.tables {
		s.used = machine.Size{Rows: max(s.used.Rows, 1), Columns: max(s.used.Columns, 1)}
		room := s.used.Rows * s.used.Columns
		cells += room
		if cells > maxCells {
			return tooManyCells.With(words.Quote(s.Name), s.used.Rows, s.used.Columns, maxCells)
		}
		s.Rows, s.Columns = s.used.Rows, s.used.Columns
		s.Length = min(s.Length, room)
		s.Format = r.texts.unpack
		switch s.Kind {
		case machine.Grid:
			s.Length = room
		case machine.Stack, machine.Queue:
			s.Columns = max(s.longest, 1)
			s.fills = 0
		}
		filled += s.fills*room + s.moved
		if filled > maxFilled {
			return tooManyFills.With(words.Quote(s.Name), maxFilled)
		}
		r.m.Add(s.Table, room).FirstSize = s.sizes[0].whole()
		r.sizes = append(r.sizes, s.sizes)
		r.TwoValued = append(r.TwoValued, len(s.values) <= 2)
	}
	return ""
}
