package watch

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// location is the cell that some bytes lie in, or the first of those that they cover.
type location struct {
	holder  inspect.Object // nil for an object of the heap, which is then the root
	index   int
	count   int
	root    *object
	isExact bool // they are the cell, and no part of it
	isKey   bool // they are a map's key
}

func (at location) value() inspect.Value {
	if at.holder == nil {
		return inspect.Value{Kind: inspect.Reference, Object: at.root}
	}
	return at.holder.At(at.index)
}

// isReference reports whether a cell holds an object that has an identity.
func (at location) isReference() bool {
	o, isOwn := at.holder.(*object)
	if !isOwn || o.shape != inspect.Sequence {
		return at.value().Kind == inspect.Reference
	}
	return o.element != nil && o.element.Kind == tree.Record && !o.view.run.layoutOf(o.element.Class).isSimple && !o.isPool()
}

// isPool is false for an array that pointers walk along, unless its elements point to each other.
func (o *object) isPool() bool {
	return o.form == vector && o.view.run.layoutOf(o.element.Class).form != record
}

// deepestOwner bounds the containers in containers that are followed.
const deepestOwner = 16

// locate finds a value of a type. For a nil type it finds the cells that so many bytes cover.
func (v view) locate(address uint64, t *tree.Type, size int) (at location, isFound bool) {
	return v.locateWithin(address, t, size, 0)
}

func (v view) locateWithin(address uint64, t *tree.Type, size, depth int) (at location, isFound bool) {
	b := v.Block(address)
	if b == nil || depth > deepestOwner || vm.Offset(address) < 0 || vm.Offset(address) >= int(b.Size) && (b.Size > 0 || b.Kind != vm.Several) {
		return at, false
	}
	var o *object
	switch b.Kind {
	case vm.Global, vm.Variable:
		f, index := v.run.frames.holderOf(b, address)
		if f == nil {
			return at, false
		}
		start, own := f.storage(index)
		if at = (location{holder: f, index: index, count: 1}); stopsAt(&at, start, own, address, t, size) {
			return at, true
		}
		o = v.objectAt(start, own, slot{holder: f, index: index})
	case vm.Single, vm.Several:
		if o = v.heapObject(b, vm.Start(address)); o != nil && !o.isHeap && stopsAt(&at, o.address, v.run.program.Types[b.Type], address, t, size) {
			at.root = o
			return at, true
		}
	case vm.Storage, vm.Node:
		o = v.ownerOf(b, depth)
	}
	if o == nil {
		return at, false
	}
	return o.descend(address, t, size)
}

// stopsAt reports whether a search ends at a cell, and notes whether that is just what was looked for.
func stopsAt(at *location, start uint64, own *tree.Type, address uint64, t *tree.Type, size int) bool {
	if t == nil {
		at.isExact = start == address && size >= own.Size() || own.Kind == tree.Record && size == 0 && own.Class.IsLibrary && start == address && !isTupleOrArray(own)
	} else {
		isBase := own.Kind == tree.Record && t.Kind == tree.Record && own.Class.Distance(t.Class) >= 0
		at.isExact = start == address && (isBase || !own.IsLarge() && !t.IsLarge() || t.Size() == own.Size() && tree.Alike(own, t) || t.IsVarying() && dimensions(t) == dimensions(own))
	}
	return at.isExact || own.Kind != tree.Array && (own.Kind != tree.Record || own.Class.IsLibrary && !isTupleOrArray(own))
}

func isTupleOrArray(t *tree.Type) bool {
	return libraryForms[t.Class.Name] == tuple || libraryForms[t.Class.Name] == array
}

func dimensions(t *tree.Type) (count int) {
	for ; t.Kind == tree.Array; t = t.Element {
		count++
	}
	return count
}

func (o *object) descend(address uint64, t *tree.Type, size int) (at location, isFound bool) {
	for o.form != opaque && o.form <= hashed {
		at = location{holder: o, index: o.indexOf(address), count: 1}
		if at.index < 0 || at.index >= max(o.Len(), 1) {
			return at, false
		}
		start, own := o.cell(at.index)
		if o.form.isLinked() {
			start = vm.Start(address) + o.valueAt()
		}
		if t == nil && size > 0 && o.shape == inspect.Sequence && (o.form == array || o.form == vector || o.form == chars) {
			if at.count = min(o.indexOf(address+uint64(size)-1)+1, o.Len()) - at.index; at.count > 1 {
				at.isExact = true
				return at, true
			}
		}
		if o.shape == inspect.Map {
			if at.isKey = address < start+uint64(o.fields[1].Offset); at.isKey {
				return at, true
			}
			start, own = start+uint64(o.fields[1].Offset), o.fields[1].Type
		}
		if stopsAt(&at, start, own, address, t, size) {
			return at, true
		}
		inner := o.view.objectAt(start, own, slot{holder: o, index: at.index})
		if inner.isSimple && o.shape < inspect.Record && (t != nil || size > 0) {
			return at, true // a small struct is drawn as one cell
		}
		o = inner
	}
	return at, false
}

// heapObject is a record, or an array of whatever the program takes the block for.
func (v view) heapObject(b *vm.Block, start uint64) *object {
	t := v.run.program.Types[b.Type]
	if t == nil {
		return nil
	}
	if t.IsLarge() && !t.IsWide() && (b.Kind == vm.Single || t.Kind == tree.Record && int(b.Size) < 2*t.Size()) {
		return v.objectAt(start, t, slot{})
	}
	o := v.objectAt(start, v.run.heapArray(b.Type), slot{})
	o.isHeap = true
	return o
}

func (r *Run) heapArray(element int32) *tree.Type {
	if r.heapArrays[element] == nil {
		r.heapArrays[element] = tree.ArrayOf(r.program.Types[element], tree.Unsized)
	}
	return r.heapArrays[element]
}

// ownerOf is the container whose elements lie in a block, or nil.
func (v view) ownerOf(b *vm.Block, depth int) *object {
	owner := b.Owner
	if between := v.Block(owner); between != nil {
		t := v.run.program.Types[between.Type]
		isChunkTable := between.Kind == vm.Storage && t != nil && t.Kind == tree.Pointer
		isHead := between.Kind == vm.Node && b.Kind == vm.Node && vm.Offset(owner) == 0
		if isChunkTable || isHead {
			owner = between.Owner
		}
	}
	return v.containerAt(owner, depth+1)
}

// containerAt finds the library's object at an address, or gives nil if no variable leads to it.
func (v view) containerAt(address uint64, depth int) *object {
	at, isFound := v.locateWithin(address, nil, 0, depth)
	if !isFound || !at.isExact {
		return nil
	}
	if at.holder == nil {
		return at.root
	}
	var t *tree.Type
	switch holder := at.holder.(type) {
	case *frame:
		_, t = holder.storage(at.index)
	case *object:
		if _, t = holder.cell(at.index); holder.shape == inspect.Map {
			t = holder.fields[1].Type
		}
	}
	if t.Kind != tree.Record {
		return nil
	}
	return v.objectAt(address, t, slot{holder: at.holder, index: at.index})
}
