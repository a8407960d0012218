package watch

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/compile"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

const mostTouches = 1 << 10

func touchOf(o inspect.Object, index int, use inspect.Use) inspect.Touch {
	return inspect.Touch{Object: o, Index: index, Count: 1, Use: use, Key: inspect.Settled(o.Key(index)), Value: inspect.Settled(o.At(index))}
}

func (w *watcher) add(touch inspect.Touch) {
	touches := w.step.Touches
	if count := len(touches); count > 0 && touch.Use >= inspect.Filling {
		// m[key]++ first adds the key, and a container that is assigned to tells of that itself.
		for i := count - 1; i >= max(count-2, 0); i-- {
			if last := &touches[i]; last.Use == touch.Use && touch.Use != inspect.Pushing && last.Index == touch.Index && inspect.Is(last.Object, touch.Object) && !w.library.isBusy() {
				touches = slices.Delete(touches, i, i+1)
			}
		}
	}
	if len(touches) < mostTouches {
		w.step.Touches = append(touches, touch)
	}
}

func (w *watcher) set(v *tree.Variable) {
	f := w.frames.innermost()
	if v.IsGlobal {
		f = w.frames.open[0].(*frame)
	}
	if index, isShown := f.indexes[v]; isShown {
		if touch := touchOf(f, index, inspect.Writing); touch.Value.Kind != inspect.Unset {
			w.add(touch)
		}
	}
}

func (w *watcher) access(n *compile.Note, address uint64, use inspect.Use) {
	if n.IsLibrary && !w.library.admits(address, n.Type.Size(), use, len(w.step.Touches)) {
		return
	}
	if at, isFound := w.view().locate(address, n.Type, n.Type.Size()); isFound {
		w.touch(at, use)
	}
}

// Wrote is called by the VM, before the bytes have their values.
func (w *watcher) Wrote(address uint64, size int) { w.library.putOff(address, size) }

func (w *watcher) touch(at location, use inspect.Use) {
	if at.holder == nil {
		if use == inspect.Writing {
			w.touchWhole(at.root)
		}
		return
	}
	if at.holder.Declared() == "heap" && use == inspect.Writing || at.holder.Shape() == inspect.Frame && use == inspect.Reading && w.library.isIdle() {
		return
	}
	touch := touchOf(at.holder, at.index, use)
	own, isOwn := touch.Value.Object.(*object)
	isWhole := isOwn && touch.Value.Kind == inspect.Reference && own.holder != nil && inspect.Is(own.holder, at.holder) && own.index == at.index
	switch {
	case !isWhole:
		w.add(touch)
	case use == inspect.Writing:
		w.touchWhole(own)
	}
}

// touchWhole is for an object that is given new contents.
func (w *watcher) touchWhole(o *object) {
	if o.form == record {
		w.touchFields(inspect.Value{Kind: inspect.Reference, Object: o})
		return
	}
	w.touchRange(o, 0, o.Len(), inspect.Writing, true)
}

func (w *watcher) touchFields(value inspect.Value) {
	o, isOwn := value.Object.(*object)
	for i := 0; isOwn && o.form == record && i < o.Len(); i++ {
		if o.At(i).Kind != inspect.Unset {
			w.touch(location{holder: o, index: i}, inspect.Writing)
		}
	}
}

// touchRange tells a filling from other writes by the values.
func (w *watcher) touchRange(o inspect.Object, from, count int, use inspect.Use, isWhole bool) {
	touch := inspect.Touch{Object: o, Index: from, Count: count, Use: use}
	if count > 0 {
		touch.Key, touch.Value = inspect.Settled(o.Key(from)), inspect.Settled(o.At(from))
	}
	if use == inspect.Writing {
		looks := fewCells * fewCells
		isUniform := count != 1 && o.Shape() == inspect.Sequence
		var filling inspect.Value
		if count > 0 && isUniform {
			filling = inspect.Settled(lastScalar(o, from+count-1))
		}
		for i := 0; i < count && isUniform && looks > 0; i++ {
			isUniform = isAll(o.At(from+i), filling, &looks)
		}
		if count == 0 || isUniform && (isWhole || w.machine.Reads == w.reads) {
			touch.Use, touch.Value = inspect.Filling, filling
		}
		if touch.Use == inspect.Filling && (isWhole || count == o.Len()) {
			touch.Count = math.MaxInt32
		}
	}
	w.add(touch)
}

var uses = [...]inspect.Use{
	compile.Misses: inspect.Missing, compile.Finds: inspect.Reading, compile.Pushes: inspect.Pushing,
	compile.Pops: inspect.Popping, compile.Erases: inspect.Erasing,
}

// container is for what the library says that it has done.
func (w *watcher) container(n *compile.Note, address, subject uint64) {
	form := w.layoutOf(n.Holder.Class).form
	if n.Use == compile.Changes && form != bits {
		w.library.putOff(address, n.Holder.Size())
		return
	}
	if len(w.step.Touches) >= mostTouches {
		return
	}
	o := w.view().containerAt(address, 0)
	switch {
	case o == nil || o.form == opaque || o.form > hashed:
	case n.Use == compile.Refills:
		w.touchWhole(o)
	case n.Use == compile.Changes:
		w.add(touchOf(o, int(subject%vm.MaxMemory), inspect.Writing))
	case n.Use == compile.Misses:
		w.add(inspect.Touch{Object: o, Index: -1, Count: 1, Use: inspect.Missing, Key: w.valueFor(n, subject)})
	case n.Use == compile.Pops && o.declared == "heap" && n.Holder.Class.Name != "priority_queue": // that has told of it
	default:
		w.element(o, o.indexOf(subject), uses[n.Use])
	}
}

func (w *watcher) element(o *object, index int, use inspect.Use) {
	if index < 0 || index >= o.Len() {
		return
	}
	touch := touchOf(o, index, use)
	if use == inspect.Popping || use == inspect.Erasing {
		if touch.Value.Kind == inspect.Reference && touch.Value.Object.Shape() != inspect.Record || isHeldBy(touch.Value, o) {
			touch.Value.Object = inspect.Copy(touch.Value.Object, fewCells)
		}
	}
	if use == inspect.Pushing && o.shape == inspect.Map {
		touch.Use = inspect.Writing
	}
	touch.Shifts = use == inspect.Pushing && o.shape == inspect.Sequence && index < o.Len()-1
	w.add(touch)
}

func isHeldBy(value inspect.Value, o *object) bool {
	own, isOwn := value.Object.(*object)
	return isOwn && value.Kind == inspect.Reference && own.holder == inspect.Object(o)
}
