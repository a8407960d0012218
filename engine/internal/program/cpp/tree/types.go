// Package tree is a checked program: its types, and its functions as trees in which every conversion, copy
// and call is spelt out. Package check writes it, and nothing in it is left to overloading or templates.
package tree

import "slices"

// Kind is a type's family. Sizes are those of GCC on 64-bit Linux.
type Kind uint8

// The kinds. The arithmetic ones go by rank.
const (
	Void Kind = iota
	Bool
	Char
	SignedChar
	UnsignedChar
	Short
	UnsignedShort
	Int
	Unsigned
	Long
	UnsignedLong
	LongLong
	UnsignedLongLong
	Int128
	UnsignedInt128
	Float
	Double
	LongDouble
	Null
	Enumerated
	Pointer
	Reference
	RvalueReference
	Array
	Callable
	Record

	// The rest stand only in templates.

	Placeholder // a template's parameter, numbered by Count, or auto
	Unknown     // what depends on one in a way that says nothing about it
	Value       // a template's argument that is the number Count
	Pack        // several arguments, in Parameters
	Expansion   // Element, followed by dots
)

// Type is never changed once it is made.
type Type struct {
	Kind       Kind
	IsConst    bool
	IsVariadic bool  // a function that takes ...
	Element    *Type // what it points to, holds or returns
	Count      int   // of an array; Unsized if that is not known as the program is compiled
	Length     *Variable
	Parameters []*Type
	Class      *Class
	Enum       *Enum
}

// Unsized is the Count of an array with empty brackets, or of one whose Length is in a variable.
const Unsized = -1

var basics = [...]struct {
	name string
	size int
}{
	Void: {"void", 1}, Bool: {"bool", 1},
	Char: {"char", 1}, SignedChar: {"signed char", 1}, UnsignedChar: {"unsigned char", 1},
	Short: {"short", 2}, UnsignedShort: {"unsigned short", 2},
	Int: {"int", 4}, Unsigned: {"unsigned", 4},
	Long: {"long", 8}, UnsignedLong: {"unsigned long", 8},
	LongLong: {"long long", 8}, UnsignedLongLong: {"unsigned long long", 8},
	Int128: {"__int128", 16}, UnsignedInt128: {"unsigned __int128", 16},
	Float: {"float", 4}, Double: {"double", 8}, LongDouble: {"long double", 16},
	Null: {"nullptr_t", 8},
}

var basicTypes = func() (types [len(basics)]Type) {
	for kind := range types {
		types[kind].Kind = Kind(kind)
	}
	return types
}()

// Type is the one type of a kind up to Null.
func (k Kind) Type() *Type { return &basicTypes[k] }

// PointerTo is the type of a pointer.
func PointerTo(t *Type) *Type { return &Type{Kind: Pointer, Element: t} }

// ReferenceTo is the type T&.
func ReferenceTo(t *Type) *Type { return &Type{Kind: Reference, Element: t.Referred()} }

// RvalueReferenceTo is the type T&&. A reference stays what it is.
func RvalueReferenceTo(t *Type) *Type {
	if t.IsReference() {
		return t
	}
	return &Type{Kind: RvalueReference, Element: t}
}

// ArrayOf is the type of an array.
func ArrayOf(t *Type, count int) *Type { return &Type{Kind: Array, Element: t, Count: count} }

// WithConst adds or removes const. An array is const if its elements are.
func (t *Type) WithConst(isConst bool) *Type {
	if t.Innermost().IsConst == isConst || t.IsReference() || t.Kind == Callable {
		return t
	}
	changed := *t
	if t.Kind == Array {
		changed.Element = t.Element.WithConst(isConst)
	} else {
		changed.IsConst = isConst
	}
	return &changed
}

// Plain is the type without const.
func (t *Type) Plain() *Type { return t.WithConst(false) }

// Innermost is what an array of any number of dimensions holds, or else the type itself.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Element
	}
	return t
}

// Referred is the type without its & or &&.
func (t *Type) Referred() *Type {
	if t.IsReference() {
		return t.Element
	}
	return t
}

// Decayed is the type of a value that is copied: an array or a function becomes a pointer.
func (t *Type) Decayed() *Type {
	switch t = t.Referred(); t.Kind {
	case Array:
		return PointerTo(t.Element)
	case Callable:
		return PointerTo(t)
	}
	return t.Plain()
}

// Stored is the kind in which a value is kept: an enum's is its integer's, and a pointer's UnsignedLong.
func (t *Type) Stored() Kind {
	switch t.Kind {
	case Enumerated:
		return t.Enum.Base.Kind
	case Pointer, Reference, RvalueReference, Null:
		return UnsignedLong
	}
	return t.Kind
}

// IsReference reports whether it is either kind of reference.
func (t *Type) IsReference() bool { return t.Kind == Reference || t.Kind == RvalueReference }

// IsInteger includes bool, and an enum that is no enum class.
func (t *Type) IsInteger() bool {
	return t.Kind >= Bool && t.Kind <= UnsignedInt128 || t.Kind == Enumerated && !t.Enum.IsScoped
}

// IsFloating reports whether it is float, double or long double.
func (t *Type) IsFloating() bool { return t.Kind >= Float && t.Kind <= LongDouble }

// IsArithmetic reports whether it is a number.
func (t *Type) IsArithmetic() bool { return t.IsInteger() || t.IsFloating() }

// IsScalar reports whether it is a number, an enum or a pointer.
func (t *Type) IsScalar() bool { return t.Kind >= Bool && t.Kind <= Pointer }

// IsCharacter reports whether it is one of the three kinds of char.
func (t *Type) IsCharacter() bool { return t.Kind >= Char && t.Kind <= UnsignedChar }

// IsWide reports whether it is a number of 16 bytes.
func (t *Type) IsWide() bool {
	return t.Kind == Int128 || t.Kind == UnsignedInt128 || t.Kind == LongDouble
}

// IsLarge reports whether its values are kept in memory, and never in a register.
func (t *Type) IsLarge() bool { return t.Kind == Record || t.Kind == Array || t.IsWide() }

// IsVarying reports whether it is an array whose size is known only as the program runs.
func (t *Type) IsVarying() bool { return t.Kind == Array && (t.Length != nil || t.Element.IsVarying()) }

// IsUnsigned reports whether a kind of integer has no negative values.
func (k Kind) IsUnsigned() bool {
	return k == Bool || k >= UnsignedChar && k <= UnsignedInt128 && (k-UnsignedChar)%2 == 0
}

// Size is in bytes. It is 0 for an array of no fixed size.
func (t *Type) Size() int {
	switch kind := t.Stored(); {
	case kind == Array:
		return max(t.Count, 0) * t.Element.Size()
	case kind == Record:
		return t.Class.Size
	case kind < Null:
		return basics[kind].size
	}
	return 1
}

// Alignment is what its address is a multiple of.
func (t *Type) Alignment() int {
	if t = t.Innermost(); t.Kind == Record {
		return max(t.Class.Alignment, 1)
	}
	return t.Size()
}

// Same reports whether two types are one.
func Same(a, b *Type) bool {
	return a == b || a != nil && b != nil && a.IsConst == b.IsConst && sameBelow(a, b)
}

// Alike is Same, but for an outermost const.
func Alike(a, b *Type) bool {
	if a.Kind == Array && b.Kind == Array {
		return a.Count == b.Count && Alike(a.Element, b.Element)
	}
	return sameBelow(a, b)
}

func sameBelow(a, b *Type) bool {
	isSameKind := a.Kind == b.Kind && a.Class == b.Class && a.Enum == b.Enum && a.Count == b.Count && a.IsVariadic == b.IsVariadic
	return isSameKind && (a.Kind == Value || Same(a.Element, b.Element)) && slices.EqualFunc(a.Parameters, b.Parameters, Same)
}
