package watch

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/compile"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// names are the variables of a function. Those of one name share a cell, which shows the innermost that is there.
type names struct {
	function string
	keys     []inspect.Value
	homes    [][]*compile.Home
	indexes  map[*tree.Variable]int
	hidden   map[*tree.Variable]*compile.Home
	highest  int // register
}

func (n *names) add(name string, home *compile.Home) {
	index := slices.IndexFunc(n.keys, func(key inspect.Value) bool { return key.Text == name })
	if index < 0 {
		index = len(n.keys)
		n.keys, n.homes = append(n.keys, symbol(name)), append(n.homes, nil)
	}
	n.homes[index] = append(n.homes[index], home)
	n.indexes[home.Variable] = index
}

// frame is a call's variables, or the globals.
type frame struct {
	*names
	view  view
	call  vm.Frame
	depth int

	// Those of a call that has ended.
	registers []uint64
	place     int32
}

// frames keeps the list of the author's open calls.
type frames struct {
	run   *Run
	names []*names
	open  []inspect.Object
}

func (fs *frames) prepare(r *Run) {
	globals := &names{indexes: map[*tree.Variable]int{}}
	isTaken := map[string]bool{}
	for _, isLocal := range [...]bool{false, true} {
		for i, s := range r.program.Statics {
			if v := s.Variable; v != nil && v.Name != "" && !v.IsLibrary && isLocal == (v.Function != nil) && !isTaken[v.Name] {
				isTaken[v.Name] = true
				globals.indexes[v] = len(globals.keys)
				globals.keys = append(globals.keys, symbol(v.Name))
				globals.homes = append(globals.homes, []*compile.Home{{Variable: v, Where: compile.InStatic, Index: i}})
			}
		}
	}
	*fs = frames{r, make([]*names, len(r.program.Functions)), []inspect.Object{&frame{names: globals, view: r.view()}}}
}

func (fs *frames) namesOf(function int32) *names {
	if fs.names[function] != nil {
		return fs.names[function]
	}
	n := &names{function: fs.run.program.Functions[function].Name, indexes: map[*tree.Variable]int{}, hidden: map[*tree.Variable]*compile.Home{}}
	for _, home := range fs.run.program.Homes[function] {
		v := home.Variable
		n.highest = max(n.highest, int(home.Register), int(home.Flag))
		if isClosure := v == v.Function.This && v.Type.Element.Class.IsClosure; v.Name == "" || isClosure {
			n.hidden[v] = home
		} else {
			n.add(v.Name, home)
		}
	}
	fs.names[function] = n
	return n
}

// all brings the list up to date. A call that is still open vouches for all below it.
func (fs *frames) all() []inspect.Object {
	m := fs.run.machine
	for len(fs.open) > 1 && !fs.open[len(fs.open)-1].(*frame).isOpen() {
		fs.open = fs.open[:len(fs.open)-1]
	}
	for depth := fs.open[len(fs.open)-1].(*frame).depth + 1; depth < len(m.Frames); depth++ {
		if call := m.Frames[depth]; !m.Functions[call.Function].IsLibrary {
			fs.open = append(fs.open, &frame{names: fs.namesOf(call.Function), view: fs.run.view(), call: call, depth: depth})
		}
	}
	return fs.open
}

func (fs *frames) innermost() *frame {
	all := fs.all()
	return all[len(all)-1].(*frame)
}

// Frames leaves out a call at the step that leaves it.
func (r *Run) Frames() []inspect.Object {
	r.comeBack()
	all := r.frames.all()
	if step := r.account; step != nil && step.Number == r.Step() && step.Leaves && len(all) > 1 {
		return all[:len(all)-1]
	}
	return all
}

// holderOf finds the variable that has an address in it, or gives nil.
func (fs *frames) holderOf(b *vm.Block, address uint64) (*frame, int) {
	const mostSearched = 4
	all := fs.all()
	if b.Kind == vm.Global {
		if index, isShown := all[0].(*frame).indexes[fs.run.program.Statics[b.Owner].Variable]; isShown {
			return all[0].(*frame), index
		}
		return nil, 0
	}
	first, _ := slices.BinarySearchFunc(all, int(b.Owner>>32), func(o inspect.Object, depth int) int { return o.(*frame).depth - depth })
	if v := fs.run.program.Locals[uint32(b.Owner)].Variable; v != nil && first < len(all) {
		f := all[first].(*frame)
		if index, isShown := f.indexes[v]; isShown && f.home(index) != nil && f.home(index).Variable == v {
			return f, index
		}
		return nil, 0
	}
	// An object that is passed or returned by value lies among its caller's temporaries.
	for _, o := range all[max(first, 1):max(min(first+mostSearched, len(all)), first, 1)] {
		f := o.(*frame)
		for index := range f.keys {
			if start, t := f.storage(index); t != nil && address-start < uint64(t.Size()) {
				return f, index
			}
		}
	}
	return nil, 0
}

func (f *frame) isOpen() bool {
	calls := f.view.run.machine.Frames
	return f.depth < len(calls) && calls[f.depth].Function == f.call.Function && calls[f.depth].Began == f.call.Began
}

func (f *frame) register(number uint16) uint64 {
	if f.registers != nil {
		return f.registers[number]
	}
	return f.view.run.machine.Registers(f.depth)[number]
}

// home is that of the variable that a cell shows now, or nil.
func (f *frame) home(index int) *compile.Home {
	if f.depth == 0 {
		return f.homes[index][0]
	}
	place := f.place
	if f.registers == nil {
		if !f.isOpen() {
			return nil
		}
		place = f.view.run.machine.Place(f.depth)
	}
	for _, home := range slices.Backward(f.homes[index]) {
		if place >= home.From && place < home.To {
			return home
		}
	}
	return nil
}

// storage is where a variable lies in memory. Its type is nil if it does not.
func (f *frame) storage(index int) (address uint64, t *tree.Type) {
	switch home := f.home(index); {
	case home == nil || home.Where == compile.InRegister:
		return 0, nil
	case home.Where == compile.InStatic:
		return vm.StaticPointer(home.Index), home.Variable.Type
	default:
		return f.register(home.Register) + uint64(home.Index), f.fixed(home.Variable.Type)
	}
}

// fixed is a type with the lengths that it has in this call.
func (f *frame) fixed(t *tree.Type) *tree.Type {
	if !t.IsVarying() {
		return t
	}
	count := t.Count
	if home := f.hidden[t.Length]; home != nil {
		count = int(min(f.register(home.Register), vm.MaxMemory))
	}
	return tree.ArrayOf(f.fixed(t.Element), count)
}

func (f *frame) At(index int) inspect.Value {
	home := f.home(index)
	if home == nil || home.Flag != 0 && f.register(home.Flag) == 0 {
		return inspect.Value{}
	}
	in := slot{f, index, home.Variable}
	if home.Where == compile.InRegister {
		return f.view.valueOf(f.register(home.Register), home.Variable.Type, in)
	}
	address, t := f.storage(index)
	return f.view.valueAt(address, t, in)
}

func (f *frame) ID() inspect.ID {
	if f.depth == 0 {
		return inspect.ID{}
	}
	return inspect.ID{Block: -2 - int(f.call.Began)}
}

func (f *frame) Shape() inspect.Shape          { return inspect.Frame }
func (f *frame) Type() string                  { return f.function }
func (f *frame) Declared() string              { return "" }
func (f *frame) Holder() (inspect.Object, int) { return nil, 0 }
func (f *frame) Len() int                      { return len(f.keys) }
func (f *frame) Key(index int) inspect.Value   { return f.keys[index] }
func (f *frame) Mark(int) inspect.Mark         { return inspect.Unmarked }
func (f *frame) Wrote(index int) (int, bool)   { return f.view.run.wrote(f, index) }

// frozen is a copy that outlives the call. Its containers are in it as far as a budget of bytes allows.
func (f *frame) frozen(budget int) *frame {
	m := f.view.run.machine
	kept := *f
	kept.registers, kept.place = slices.Clone(m.Registers(f.depth)[:f.highest+1]), m.Place(f.depth)
	kept.view.View = m.View()
	for index := range f.keys {
		address, t := kept.storage(index)
		if b := m.Live(address); t != nil && b != nil && kept.view.Size+int(b.Size) < budget {
			if kept.view.Keep(address); t.Kind == tree.Array || t.Kind == tree.Record {
				kept.view.objectAt(address, t, slot{holder: &kept, index: index}).keep(budget)
			}
		}
	}
	return &kept
}
