package rules

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// object is a container, a record or a frame, as the trace has left it so far.
type object struct {
	trace              *Trace
	block              int
	shape              inspect.Shape
	typeName, declared string
	table              *Table // if a table's declaration made it
	contents
}

type contents struct {
	cells         []cell // from first on. A sequence may have fewer than its length, and the rest are blank
	keys          []int
	places        map[int]int // of many keys; nil until one is looked up
	first, length int
	blank         int
	made, filled  int32 // the steps
	declaration   int32 // which of its table's is in force
	isFilled      bool
	isHeap        bool
}

type cell struct {
	value int
	wrote int32
	mark  inspect.Mark
}

func (o *object) ID() inspect.ID                { return inspect.ID{Block: o.block} }
func (o *object) Shape() inspect.Shape          { return o.shape }
func (o *object) Type() string                  { return o.typeName }
func (o *object) Declared() string              { return o.declared }
func (o *object) Holder() (inspect.Object, int) { return nil, 0 }
func (o *object) Key(index int) inspect.Value   { return o.trace.decode(o.keys[index]) }
func (o *object) Mark(index int) inspect.Mark   { return o.look(index).mark }

func (o *object) Len() int {
	if o.isGrid() {
		return o.size().rows
	}
	return o.length
}

func (o *object) At(index int) inspect.Value {
	if o.isGrid() {
		return inspect.Value{Kind: inspect.Reference, Object: gridRow{o, index}}
	}
	return o.trace.decode(o.look(index).value)
}

func (o *object) Wrote(index int) (step int, isFresh bool) { return o.wrote(o.look(index)) }

func (o *object) wrote(c cell) (step int, isFresh bool) {
	return int(c.wrote), o.isFilled && c.wrote <= o.filled
}

func (o *object) isGrid() bool { return o.table != nil && o.table.Kind == Grid }
func (o *object) size() size   { return o.table.sizes[o.declaration] }

func (o *object) blankCell() cell { return cell{value: o.blank, wrote: o.filled} }

func (o *object) look(index int) cell {
	if index < 0 || o.first+index >= len(o.cells) {
		return o.blankCell()
	}
	return o.cells[o.first+index]
}

// cell is one to change, which it makes room for.
func (o *object) cell(index int) *cell {
	if missing := o.first + index + 1 - len(o.cells); missing > 0 {
		o.cells = withRoom(o.cells, missing)
		for range missing {
			o.cells = append(o.cells, o.blankCell())
		}
	}
	return &o.cells[o.first+index]
}

// begin empties it, or gives it so many cells of one value.
func (o *object) begin(length, value int, step int32) {
	o.contents = contents{cells: o.cells[:0], keys: o.keys[:0], length: length, blank: value, made: step, filled: step}
}

func (o *object) fill(value int, step int32) {
	o.blank = value
	o.filled = step
	o.isFilled = true
	for i := range o.cells {
		o.cells[i].value = value
		o.cells[i].wrote = step
	}
}

func (o *object) set(index, value int, step int32) {
	c := o.cell(index)
	c.value = value
	c.wrote = step
	o.length = max(o.length, index+1)
}

func (o *object) insert(index, value int, step int32) {
	if index == 0 && o.first > 0 {
		o.first--
	} else if index < o.length {
		o.cell(o.length)
		cells := o.cells[o.first : o.first+o.length+1]
		copy(cells[index+1:], cells[index:])
	}
	o.length++
	*o.cell(index) = cell{value: value, wrote: step}
}

func (o *object) erase(index int) {
	o.cell(o.length - 1)
	if index == 0 {
		o.first++
	} else {
		cells := o.cells[o.first : o.first+o.length]
		copy(cells[index:], cells[index+1:])
	}
	o.length--
}

// find is the index of a key, or −1. A sequence's keys are its indexes.
func (o *object) find(key int) int {
	const fewKeys = 24
	switch {
	case o.shape == inspect.Sequence && (key&1 == 1 || key < 0 || key/2 >= o.Len()):
		return -1
	case o.shape == inspect.Sequence:
		return key / 2
	case len(o.keys) <= fewKeys && o.places == nil:
		return slices.Index(o.keys, key)
	case o.places == nil:
		o.places = make(map[int]int, len(o.keys))
		for i, key := range o.keys {
			o.places[key] = i
		}
	}
	if index, found := o.places[key]; found {
		return index
	}
	return -1
}

func (o *object) addKey(key int) (index int) {
	index = o.length
	o.keys = append(o.keys, key)
	o.cells = append(o.cells, cell{})
	o.length++
	if o.places != nil {
		o.places[key] = index
	}
	return index
}

// eraseKey keeps the order of the others, unless they are too many to read. The last then fills the gap.
func (o *object) eraseKey(index int) {
	const mostInOrder = 256
	last := o.length - 1
	delete(o.places, o.keys[index])
	if last > mostInOrder {
		o.keys[index], o.cells[index] = o.keys[last], o.cells[last]
		if o.places != nil && index < last {
			o.places[o.keys[index]] = index
		}
	} else {
		copy(o.keys[index:], o.keys[index+1:])
		copy(o.cells[index:], o.cells[index+1:])
		o.places = nil
	}
	o.keys = o.keys[:last]
	o.cells = o.cells[:last]
	o.length = last
}

func (c contents) clone() contents {
	c.cells = append([]cell(nil), c.cells[c.first:]...)
	c.keys = slices.Clone(c.keys)
	c.first = 0
	c.places = nil
	return c
}

// gridRow is a row of a declared grid, which keeps all its cells in one object.
type gridRow struct {
	grid *object
	row  int
}

func (r gridRow) ID() inspect.ID                { return r.grid.ID().Within(r.row) }
func (r gridRow) Shape() inspect.Shape          { return inspect.Sequence }
func (r gridRow) Type() string                  { return "" }
func (r gridRow) Declared() string              { return "" }
func (r gridRow) Holder() (inspect.Object, int) { return r.grid, r.row }
func (r gridRow) Len() int                      { return r.grid.size().columns }
func (r gridRow) Key(int) inspect.Value         { return inspect.Value{} }
func (r gridRow) At(column int) inspect.Value   { return r.grid.trace.decode(r.look(column).value) }
func (r gridRow) Mark(column int) inspect.Mark  { return r.look(column).mark }
func (r gridRow) Wrote(column int) (int, bool)  { return r.grid.wrote(r.look(column)) }

func (r gridRow) look(column int) cell {
	room := r.grid.table
	if column >= room.Columns {
		return r.grid.blankCell()
	}
	return r.grid.look(r.row*room.Columns + column)
}
