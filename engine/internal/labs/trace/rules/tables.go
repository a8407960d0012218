package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Kind is what a table is declared as.
type Kind uint8

// The kinds.
const (
	Variable Kind = iota
	Array
	Grid
	Stack
	Queue
)

// Table is a name that is declared with a size, and whose values are any texts.
type Table struct {
	Name          string
	Kind          Kind
	Rows, Columns int    // as far as any event reaches
	sizes         []size // of each declaration
}

const unsized = -1

// size is a table's, as declared. A grid that was given none is as large as its cells reach.
type size struct{ rows, columns int }

// neverCropped is the longest side that is kept whole, however little of it is used.
const neverCropped = 20

// shape is what the reader knows of a table.
type shape struct {
	Table
	target        int
	key           int // its name, among the globals
	rows, columns int // as last declared
	length        int // the cells in use, of any table but a grid
	fills, moved  int // times that all of it is set; cells that inserting and erasing move
	changed       bool
}

func (r *reader) declare(kind Kind) {
	name := r.name()
	rows := 1
	columns := unsized
	value := blank
	sized := !r.atEnd()
	switch {
	case kind == Variable:
		columns = 1
		value = r.lastValue()
	case kind == Array && sized:
		columns = r.number(aLength)
		value = r.lastValue()
	case kind == Grid && sized:
		rows = r.number(aRowCount)
		columns = r.number(aColumnCount)
		value = r.lastValue()
	case kind == Grid:
		rows = unsized
	}
	r.needEnd()
	s := r.named[name]
	switch {
	case s != nil && s.Kind != kind:
		r.fail(otherKind.With(words.Quote(name), verbs[s.Kind]))
	case s == nil:
		r.claim(name)
	}
	if r.fault != "" {
		return
	}
	isNew := s == nil
	if isNew {
		s = r.newTable(name, kind)
	}
	e := event{verb: verb(kind), target: s.target, key: len(s.sizes), value: value}
	if kind == Variable {
		e.key = s.key
	}
	if isNew {
		r.initial.add(e)
	} else {
		s.fills++
		r.addChange(e)
	}
	s.rows, s.columns = rows, columns
	s.length = max(columns, 0)
	s.sizes = append(withRoom(s.sizes, 1), size{max(rows, 0), max(columns, 0)})
	if rows <= neverCropped {
		s.Rows = max(s.Rows, rows)
	}
	if columns <= neverCropped {
		s.Columns = max(s.Columns, columns)
	}
}

// newTable makes one a global. A variable is only that.
func (r *reader) newTable(name string, kind Kind) *shape {
	s := &shape{Table: Table{Name: name, Kind: kind}, key: r.texts.intern(name)}
	r.tables = append(r.tables, s)
	r.Tables = append(r.Tables, &s.Table)
	r.named[name] = s
	if kind != Variable {
		o := r.newObject(inspect.Sequence)
		o.table = &s.Table
		if kind != Array {
			o.declared = verbs[kind]
		}
		s.target = o.block
		r.initial.add(event{verb: write, key: s.key, value: referenceTo(o)})
	}
	return s
}

// claim takes a new name.
func (r *reader) claim(name string) {
	switch {
	case slices.Contains(r.names, name):
		r.fail(declaredTwice.With(words.Quote(name)))
	case len(r.names) == maxNames:
		r.fail(tooManyNames.With(maxNames))
	}
	r.names = append(r.names, name)
}

// table finds one by its name. A queue's may be followed by .back, where that is no name of its own.
func (r *reader) table(name string, v verb) (s *shape, back bool) {
	s = r.named[name]
	if s != nil {
		return s, false
	}
	s = r.named[strings.TrimSuffix(name, ".back")]
	if s != nil && s.Kind == Queue && v.hasPlace() {
		return s, true
	}
	switch {
	case name == "":
		r.stopShort(lacks.With(aName))
	case len(r.names) == 0:
		r.fail(nothingDeclared.With(words.Quote(name)))
	default:
		r.choose(name, r.names, unknownName)
	}
	return nil, false
}

func (v verb) hasPlace() bool { return v == read || v == write || v == mark }

// place reads the indexes of a cell.
func (r *reader) place(s *shape, back bool) (row, column int) {
	switch s.Kind {
	case Grid:
		row = r.number(aRow)
		column = r.number(aColumn)
		r.within(s, aRow, row, s.rows)
	case Array:
		column = r.number(anIndex)
	case Stack, Queue:
		if s.Kind == Stack || back {
			column = s.length - 1
		}
		if s.length == 0 {
			r.fail(isEmpty.With(words.Quote(s.Name)))
		}
	}
	r.reach(s, row, column)
	return row, column
}

// at is an event that is about a cell.
func (s *shape) at(v verb, row, column int) event {
	switch s.Kind {
	case Variable:
		return event{verb: v, key: s.key}
	case Grid:
		return event{verb: v, target: s.target, key: 2 * row, inner: 2 * column, flags: hasInner}
	}
	return event{verb: v, target: s.target, key: 2 * column}
}

func (r *reader) within(s *shape, what words.Phrase, index, size int) {
	if size != unsized && index >= size {
		r.fail(outside.With(what, index, words.Quote(s.Name), size))
	}
}

// reach checks a column, and counts its cell as used.
func (r *reader) reach(s *shape, row, column int) {
	what := anIndex
	if s.Kind == Grid {
		what = aColumn
	}
	r.within(s, what, column, s.columns)
	if r.fault != "" {
		return
	}
	s.Rows = max(s.Rows, row+1)
	s.Columns = max(s.Columns, column+1)
	if s.rows == unsized {
		reached := &s.sizes[len(s.sizes)-1]
		*reached = size{max(reached.rows, row+1), max(reached.columns, column+1)}
	}
}

// useTable reads an event that is about a table.
func (r *reader) useTable(v verb, s *shape, back bool) {
	indexed := s.Kind == Array || s.Kind == Grid
	listed := s.Kind != Variable && s.Kind != Grid
	shifts := v == insert || v == erase
	if v == cut || v == fill && !indexed || (v == push || v == pop) && !listed || shifts && s.Kind != Array {
		r.fail(wrongKind.With(verbs[v], words.Quote(s.Name), verbs[s.Kind]))
	}
	row, column := 0, 0
	if v.hasPlace() {
		row, column = r.place(s, back)
	} else if shifts {
		column = r.placeOfShift(s, v)
	}
	e := s.at(v, row, column)
	switch v {
	case write, fill, push, insert:
		r.needValue()
		if v == write && indexed {
			r.writeRow(s, row, column)
			return
		}
		e.value = r.lastValue()
	case mark:
		e.value = r.mark()
	case pop:
		if s.length == 0 {
			r.fail(isEmpty.With(words.Quote(s.Name)))
		}
		if s.Kind == Queue {
			e.verb = erase
		}
	}
	r.needEnd()
	if r.fault == "" {
		s.resize(v)
		r.addUse(s, e)
	}
}

// placeOfShift reads the index of an insert, which may be just past the end, or of an erase.
func (r *reader) placeOfShift(s *shape, v verb) int {
	index := r.number(anIndex)
	if index != s.length || v == erase {
		r.within(s, anIndex, index, s.length)
	}
	s.moved += s.length - index
	return index
}

func (s *shape) resize(v verb) {
	switch v {
	case fill:
		s.fills++
	case push, insert:
		s.length++
		s.Columns = max(s.Columns, s.length)
		if s.columns != unsized {
			s.columns = max(s.columns, s.length)
		}
	case pop, erase:
		s.Columns = max(s.Columns, s.length)
		s.length--
	}
}

func (r *reader) addUse(s *shape, e event) {
	if e.verb == read {
		r.addRead(e)
		return
	}
	if !s.changed {
		e.flags |= bookmarked
	}
	s.changed = true
	r.addChange(e)
}

func (r *reader) writeRow(s *shape, row, column int) {
	r.count-- // each value counts, in place of the line
	for ; r.fault == "" && r.count <= MaxEvents; column++ {
		r.rest = afterSpaces(r.rest)
		if r.rest == "" {
			return
		}
		e := s.at(write, row, column)
		e.value = r.texts.pack(r.value())
		r.reach(s, row, column)
		if r.fault == "" {
			r.addUse(s, e)
			s.length = max(s.length, column+1)
			r.joining = true
			r.count++
		}
	}
}

// makeRoom gives each table room for what the trace uses of it.
func (r *reader) makeRoom() words.Phrase {
	for _, s := range r.tables {
		s.Rows, s.Columns = max(s.Rows, 1), max(s.Columns, 1)
		room := s.Rows * s.Columns
		r.cells += room
		if r.cells > maxCells {
			return tooManyCells.With(words.Quote(s.Name), s.Rows, s.Columns, maxCells)
		}
		if s.Kind == Array || s.Kind == Grid {
			r.moved += s.fills*room + s.moved
			r.objects[s.target].cells = make([]cell, 0, room)
		}
		if r.moved > maxFilled {
			return tooManyFills.With(words.Quote(s.Name), maxFilled)
		}
	}
	return ""
}
