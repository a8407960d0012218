package watch

import (
	"bytes"
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// view is memory as objects read it: the run's own, or that of a call as it ended.
type view struct {
	*vm.View
	run *Run
}

func (r *Run) view() view { return view{r.memory, r} }

// idOf is for what lies in a block of its own.
func (v view) idOf(address uint64) inspect.ID {
	if b := v.Block(address); b != nil {
		return inspect.ID{Block: int(b.Serial), Part: vm.Offset(address)}
	}
	return inspect.ID{Block: math.MaxInt32}
}

// object is an array, a record or a container, wherever it lies.
type object struct {
	*layout
	view    view
	address uint64
	id      inspect.ID
	holder  inspect.Object
	index   int
	isHeap  bool // it is an array of the heap, and as long as its block
}

func (o *object) ID() inspect.ID                { return o.id }
func (o *object) Shape() inspect.Shape          { return o.shape }
func (o *object) Declared() string              { return o.declared }
func (o *object) Holder() (inspect.Object, int) { return o.holder, o.index }
func (o *object) Mark(int) inspect.Mark         { return inspect.Unmarked }

func (o *object) Type() string {
	if o.form == record {
		return o.name
	}
	return ""
}

// IsLive marks it as inspect.Live.
func (o *object) IsLive() {}

// IsDeclaredArray reports whether its length is written in the code.
func (o *object) IsDeclaredArray() bool { return o.form == array && !o.isHeap }

// MemberName is first or second for a pair, and else "".
func (o *object) MemberName(index int) string {
	if o.form == tuple && len(o.fields) == 2 && index >= 0 && index < 2 && o.fields[0].Name == "first" {
		return o.fields[index].Name
	}
	return ""
}

// IsPointedTo reports whether the code reaches its fields with an arrow.
func (o *object) IsPointedTo() bool { return o.holder == nil }

func (o *object) Wrote(index int) (int, bool) { return o.view.run.wrote(o, index) }

func (o *object) Len() int {
	b := o.view.Block(o.address)
	switch {
	case b == nil || o.form == opaque || o.form > hashed:
		return 0
	case o.isHeap:
		return int(b.Size) / max(o.element.Size(), 1)
	case o.form == array || o.form == bits:
		return o.count
	case o.form == record || o.form == tuple:
		return len(o.fields)
	case o.form == ordered:
		return o.view.countUnder(o.view.Word(o.address))
	}
	return int(min(o.view.Word(o.address+sizeAt), uint64(o.room())))
}

// room is the most elements that a container's memory can hold, since a program may have overwritten its length.
func (o *object) room() int {
	first := o.view.Word(o.address)
	b := o.view.Block(first)
	switch {
	case b == nil:
		return 0
	case o.form.isLinked():
		return o.view.MostBlocks()
	case o.form == deque:
		return min(int(b.Size)/word, o.view.MostBlocks()) * o.chunkLength()
	}
	return max(int(b.Size)-max(vm.Offset(first), 0), 0) / max(o.element.Size(), 1)
}

// BeforeTail serves inspect.BeforeTail.
func (o *object) BeforeTail() int {
	const fewestBytes, bytesAtOnce = 1 << 10, 1 << 12
	if o.form != array && o.form != vector || o.Len()*o.element.Size() < fewestBytes {
		return o.Len()
	}
	size := o.element.Size()
	first, _ := o.cell(0)
	held, _ := o.view.Bytes(first, o.Len()*size)
	if held == nil {
		return o.Len()
	}
	end := len(held) - size // from here on, each byte is as the one a cell later
	for _, stride := range [...]int{bytesAtOnce, 1} {
		for end >= stride && bytes.Equal(held[end-stride:end], held[end-stride+size:end+size]) {
			end -= stride
		}
	}
	return (end + size - 1) / size
}

// cell is where an element lies. For a map that is its entry.
func (o *object) cell(index int) (address uint64, t *tree.Type) {
	v := o.view
	switch o.form {
	case record, tuple:
		if index < 0 || index >= len(o.fields) {
			return 0, tree.Int.Type()
		}
		return o.address + uint64(o.fields[index].Offset), o.fields[index].Type
	case array:
		address = o.address
	case vector, chars:
		address = v.Word(o.address)
	case deque:
		at := int(v.Word(o.address+dequeFirst)%vm.MaxMemory) + index
		address, index = v.Word(vm.Moved(v.Word(o.address), uint64(at/o.chunkLength()*word))), at%o.chunkLength()
	default:
		return o.nodeAt(index) + o.valueAt(), o.element
	}
	return vm.Moved(address, uint64(index*o.element.Size())), o.element
}

func (o *object) At(index int) inspect.Value {
	if o.form == bits {
		n, _ := o.view.Number(o.address+uint64(index/8), 1)
		return inspect.Int(int(n >> (uint(index) % 8) & 1))
	}
	address, t := o.cell(index)
	if o.shape == inspect.Map {
		address, t = address+uint64(o.fields[1].Offset), o.fields[1].Type
	}
	value := o.view.valueAt(address, t, slot{holder: o, index: index})
	if t.Kind == tree.Char && o.form == array && value.Kind == inspect.Integer && value.Number == 0 {
		return noCharacter
	}
	return value
}

// noCharacter fills a char array past its text, and is drawn as a blank.
var noCharacter = inspect.Value{Text: `\0`}

func (o *object) Key(index int) inspect.Value {
	switch {
	case o.shape == inspect.Sequence || o.shape == inspect.Record && (index < 0 || index >= len(o.fields)):
		return inspect.Int(index)
	case o.shape == inspect.Record:
		return symbol(o.fields[index].Name)
	}
	address, t := o.cell(index)
	if o.shape == inspect.Map {
		t = o.fields[0].Type
	}
	return o.view.valueAt(address, t, slot{holder: o, index: index})
}

// indexOf finds the cell that has an address in it.
func (o *object) indexOf(address uint64) int {
	start := o.address
	switch o.form {
	case record, tuple:
		offset := int(address - o.address)
		return slices.IndexFunc(o.fields, func(f tree.Field) bool { return offset >= f.Offset && offset < f.Offset+max(f.Type.Size(), 1) })
	case bits:
		return -1
	case vector, chars:
		start = o.view.Word(o.address)
	case deque:
		b := o.view.Block(address)
		if b == nil {
			return -1
		}
		return vm.Offset(b.Owner)/word*o.chunkLength() + vm.Offset(address)/max(o.element.Size(), 1) - int(o.view.Word(o.address+dequeFirst))
	case list, ordered, hashed:
		return o.rankOf(vm.Start(address))
	}
	offset, size := int(address-start), max(o.element.Size(), 1)
	if offset < 0 {
		offset -= size - 1
	}
	return offset / size
}

// keep copies the blocks that a container owns into its view, up to a budget of bytes.
func (o *object) keep(budget int) {
	v := o.view
	if o.form >= vector && o.form <= hashed {
		v.Keep(v.Word(o.address))
	}
	isFlat := o.element != nil && o.element.Innermost().Kind != tree.Record
	if o.form == opaque || o.form == bits || o.form > hashed || isFlat && !o.form.shifts() {
		return
	}
	for i := 0; i < o.Len() && v.Size < budget; i++ {
		address, _ := o.cell(i)
		v.Keep(address)
		for _, value := range [...]inspect.Value{o.At(i), o.Key(i)} {
			if inner, isOwn := value.Object.(*object); isOwn && inner.holder == inspect.Object(o) {
				inner.keep(budget)
			}
		}
		v.Size++ // so that a long array of small structs is not gone through for nothing
	}
}
