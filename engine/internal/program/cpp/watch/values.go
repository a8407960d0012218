package watch

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// slot is the cell that a value is read from.
type slot struct {
	holder   inspect.Object
	index    int
	variable *tree.Variable // if it is one
}

func symbol(text string) inspect.Value { return inspect.Value{Kind: inspect.Symbol, Text: text} }

func (v view) valueAt(address uint64, t *tree.Type, in slot) inspect.Value {
	switch {
	case v.Block(address) == nil:
		return inspect.Value{}
	case t.IsWide():
		return v.wideAt(address, t)
	case !t.IsLarge():
		n, isSet := v.Number(address, t.Size())
		if !isSet {
			return inspect.Value{}
		}
		if t.Kind == tree.Float {
			n = math.Float64bits(float64(math.Float32frombits(uint32(n))))
		}
		return v.valueOf(n, t, in)
	}
	o := v.objectAt(address, t, in)
	switch o.form {
	case opaque:
		return inspect.Value{Kind: inspect.Opaque, Text: o.name}
	case smartPointer:
		return v.pointer(v.Word(address), o.element.Element, in)
	case nodeIterator:
		return v.iterator(v.Word(address))
	case dequeIterator:
		return v.dequeIterator(address)
	case chars:
		const longest = 1 << 16
		bytes, _ := v.Bytes(v.Word(address), min(o.Len(), longest))
		return inspect.Value{Kind: inspect.String, Text: v.run.program.Text(bytes), Object: o}
	case tuple:
		return inspect.Value{Kind: inspect.Inline, Object: o}
	}
	// A small struct in a container is drawn in its cell. One that is a variable has its fields on show.
	if o.isSimple && (in.holder == nil || in.holder.Shape() < inspect.Record || isInline(in.holder)) {
		return inspect.Value{Kind: inspect.Inline, Object: o}
	}
	value := inspect.Value{Kind: inspect.Reference, Object: o}
	if t.Kind == tree.Array && t.Element.Kind == tree.Char && (in.holder == nil || in.holder.Shape() >= inspect.Record) {
		value.Text = v.koreanAt(address, o.Len())
	}
	return value
}

// koreanAt is the text in an array of chars if that has Hangul, whose bytes would tell a reader nothing.
func (v view) koreanAt(address uint64, length int) string {
	const longest = 128
	letters, _ := v.Bytes(address, min(length, longest))
	letters, _, _ = bytes.Cut(letters, []byte{0})
	if !slices.ContainsFunc(letters, func(b byte) bool { return b >= utf8.RuneSelf }) {
		return ""
	}
	if text := v.run.program.Text(letters); strings.ContainsFunc(text, console.IsHangul) && !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return ""
}

func isInline(o inspect.Object) bool {
	own, isOwn := o.(*object)
	return isOwn && own.isSimple && own.holder != nil && own.holder.Shape() < inspect.Record
}

// objectAt is for an array or a class.
func (v view) objectAt(address uint64, t *tree.Type, in slot) *object {
	o := &object{view: v, address: address, holder: in.holder, index: in.index}
	if t.Kind == tree.Array {
		o.layout = v.run.arrayLayout(t)
	} else {
		o.layout = v.run.layoutOf(t.Class)
	}
	if holder, isOwn := in.holder.(*object); in.holder == nil || isOwn && holder.form.shifts() && o.form != chars {
		o.id = v.idOf(address)
	} else {
		o.id = in.holder.ID().Within(in.index)
	}
	return o
}

func (r *Run) arrayLayout(t *tree.Type) *layout {
	const mostKept = 4096 // the types of varying arrays are made afresh
	if len(r.arrays) > mostKept || r.arrays == nil {
		r.arrays = map[*tree.Type]*layout{}
	}
	if r.arrays[t] == nil {
		r.arrays[t] = &layout{form: array, element: t.Element, count: max(t.Count, 0)}
	}
	return r.arrays[t]
}

func (v view) wideAt(address uint64, t *tree.Type) inspect.Value {
	if _, isSet := v.Bytes(address, 1); !isSet {
		return inspect.Value{}
	}
	n := numbers.Wide{Low: v.Word(address), High: v.Word(address + word)}
	switch {
	case t.Kind == tree.LongDouble:
		return realValue(n.Extended().Float(false), 64)
	case n == numbers.Widen(n.Low, true) && (t.Kind == tree.Int128 || n.High == 0):
		return inspect.Int(int(n.Low))
	}
	return inspect.Value{Kind: inspect.Real, Text: n.Text(t.Kind == tree.Int128)}
}

func realValue(f float64, size int) inspect.Value {
	const digits = 10
	text := strconv.FormatFloat(f, 'g', -1, size)
	if rounded, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'g', digits, 64), 64); size == 64 {
		text = strconv.FormatFloat(rounded, 'g', -1, size)
	}
	if f == math.Trunc(f) && math.Abs(f) < 1e12 {
		text = strconv.FormatFloat(f, 'f', 0, size)
	}
	return inspect.Value{Kind: inspect.Real, Text: strings.TrimPrefix(strings.ToLower(text), "+")}
}

// valueOf is for a scalar, as a register has it.
func (v view) valueOf(bits uint64, t *tree.Type, in slot) inspect.Value {
	n := t.Stored().Wrap(int64(bits))
	switch {
	case t.Kind == tree.Bool:
		return inspect.Value{Kind: inspect.Bool, Number: int(min(bits&0xff, 1)), Text: strconv.FormatBool(bits&0xff != 0)}
	case t.Kind == tree.Char && n >= ' ' && n <= '~':
		return inspect.Value{Kind: inspect.Symbol, Number: int(n), Text: printable[n-' ':][:1]}
	case t.Kind == tree.Enumerated && t.Enum.Names[n] != "":
		return inspect.Value{Kind: inspect.Symbol, Number: int(n), Text: t.Enum.Names[n]}
	case t.IsFloating():
		return realValue(math.Float64frombits(bits), 8*t.Size())
	case t.IsReference():
		return v.referred(bits, t.Element, in)
	case t.Kind == tree.Pointer:
		return v.pointer(bits, t.Element, in)
	case t.Kind == tree.Null:
		return v.null()
	case n < 0 && t.Stored().IsUnsigned():
		return inspect.Value{Kind: inspect.Real, Text: strconv.FormatUint(bits, 10)}
	}
	return inspect.Int(int(n))
}

const printable = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

func (v view) null() inspect.Value {
	if v.run.program.Source.IsC {
		return inspect.Value{Kind: inspect.Null, Text: "NULL"}
	}
	return inspect.Value{Kind: inspect.Null, Text: "nullptr"}
}

// dangling is a pointer to what has gone.
var dangling = inspect.Value{Kind: inspect.Null, Text: "✕"}

// referred is the value of a reference. One to a number in an array also points there.
func (v view) referred(address uint64, t *tree.Type, in slot) inspect.Value {
	if t.Kind == tree.Callable {
		return inspect.Value{Kind: inspect.Opaque, Text: "function"}
	}
	at, isFound := v.locate(address, t, t.Size())
	if !isFound || !t.IsLarge() && at.holder.Shape() != inspect.Sequence {
		return v.valueAt(address, t, slot{holder: in.holder, index: in.index})
	}
	if !t.IsLarge() {
		value := v.valueAt(address, t, slot{})
		if value.IsScalar() && value.Kind != inspect.Pointer && at.isExact {
			return inspect.Value{Kind: inspect.Pointer, Object: at.holder, Number: at.index, Text: cmp.Or(value.String(), "?")}
		}
		return value
	}
	if !at.isExact {
		return v.valueAt(address, t, slot{holder: in.holder, index: in.index})
	}
	return at.value()
}

func (v view) pointer(address uint64, t *tree.Type, in slot) inspect.Value {
	b := v.Block(address)
	switch {
	case address == 0:
		return v.null()
	case t.Kind == tree.Callable || t.Kind == tree.Record && !t.Class.IsComplete:
		return inspect.Value{Kind: inspect.Opaque, Text: tree.PointerTo(t).String()}
	case b == nil:
		return dangling
	case b.Kind == vm.Literal:
		return v.literal(address, int(b.Size)-vm.Offset(address)-1)
	}
	at, isFound := v.locate(address, t, t.Size())
	if !isFound && vm.Offset(address) > 0 { // it may be just past the end
		if at, isFound = v.locate(address-uint64(t.Size()), t, t.Size()); !isFound || at.holder == nil || at.holder.Shape() != inspect.Sequence {
			return dangling
		}
		return inspect.Value{Kind: inspect.Pointer, Object: at.holder, Number: at.index + 1}
	}
	switch {
	case !isFound || !at.isExact:
		return inspect.Value{Kind: inspect.Opaque, Text: tree.PointerTo(t).String()}
	case at.holder == nil || t.Kind == tree.Record && at.isReference():
		return at.value()
	case at.holder.Shape() != inspect.Sequence:
		return symbol("&" + at.holder.Key(at.index).String())
	case at.index == 0 && standsForArray(b, in.variable):
		return inspect.Value{Kind: inspect.Reference, Object: at.holder}
	}
	return inspect.Value{Kind: inspect.Pointer, Object: at.holder, Number: at.index}
}

// standsForArray tells a pointer that is an array's name, as a parameter or what new gives is, from one that walks.
func standsForArray(b *vm.Block, v *tree.Variable) bool {
	if v == nil {
		return b.Kind == vm.Several
	}
	return !v.IsStepped && (b.Kind == vm.Several || v.Function != nil && slices.Contains(v.Function.Parameters, v))
}

func (v view) literal(address uint64, length int) inspect.Value {
	bytes, _ := v.Bytes(address, max(length, 0))
	letters := v.objectAt(address, tree.ArrayOf(tree.Char.Type(), len(bytes)), slot{})
	return inspect.Value{Kind: inspect.String, Text: v.run.program.Text(bytes), Object: letters}
}

func (v view) iterator(node uint64) inspect.Value {
	b := v.Block(node)
	switch {
	case node == 0:
		return symbol("end()")
	case b == nil:
		return dangling
	}
	if o := v.ownerOf(b, 0); o != nil && o.form.isLinked() {
		return pointerInto(o, o.rankOf(node))
	}
	return symbol("end()")
}

func pointerInto(o *object, index int) inspect.Value {
	value := inspect.Value{Kind: inspect.Pointer, Object: o, Number: index}
	if index >= o.Len() {
		value.Text = "end()"
	} else if o.shape != inspect.Sequence {
		value.Text = "→ " + o.Key(index).String()
	}
	return value
}

func (v view) dequeIterator(address uint64) inspect.Value {
	o := v.containerAt(v.Word(address), 0)
	if o == nil {
		return dangling
	}
	return pointerInto(o, int(v.Word(address+word)-v.Word(o.address+dequeFirst)))
}
