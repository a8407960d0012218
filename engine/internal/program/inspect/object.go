// Package inspect is the read-only interface to a program that is being shown: its frames, values
// and objects, and what each step does to them. Views know this and no language. A program keeps
// its memory in any form that suits it.
package inspect

// Memory is a program's state at one step.
type Memory interface {
	// Frames lists the globals, and then the variables of each open call.
	Frames() []Object

	// Ended is the frame of a function's last finished call, as it was then, or nil. With it the last
	// picture of a run can still show a function's tables.
	Ended(function string) Object

	// Calls is the call tree.
	Calls() *Calls
}

// ID tells objects apart for a whole run. One that lies inside another, as a row of a C array or a
// field of a struct does, has that one's Block.
type ID struct{ Block, Part int }

// Within is the ID of what lies inside a cell.
func (id ID) Within(index int) ID {
	const spread = 0x5851f42d4c957f2d // its powers overflow, and must not then add up to a small number
	return ID{Block: id.Block, Part: id.Part*spread + index + 1}
}

// Shape says how an object's cells are found.
type Shape uint8

// The shapes. All but a sequence have a key for each cell.
const (
	Sequence Shape = iota
	Map
	Set
	Record
	Frame
)

// Object is a run of cells. It may be kept, and then shows those cells as they are at any step where they exist.
type Object interface {
	ID() ID
	Shape() Shape

	// Type is a record's class, or a frame's function. The globals have none.
	Type() string

	// Declared is the kind of view that the program itself names, by a type such as priority_queue, or "".
	Declared() string

	// Holder is the object that this one lies inside, and the cell there. Most have none.
	Holder() (holder Object, index int)

	Len() int
	At(index int) Value
	Key(index int) Value

	// Wrote is the step that last changed a cell. IsFresh says that it still holds what all were filled with.
	Wrote(index int) (step int, isFresh bool)
	Mark(index int) Mark
}

// Mark is a lasting highlight on a cell.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Noted
	Good
	Bad
)

// Open is the object in a cell, whether it is referred to or lies there as a text or a tuple does. It may be nil.
func Open(holder Object, index int) Object {
	value := holder.At(index)
	if value.Kind == String || value.Kind == Inline {
		return inside{value.Object, holder, index}
	}
	if value.Kind == Reference {
		return value.Object
	}
	return nil
}

// inside gives a value that has no identity that of its cell.
type inside struct {
	Object
	holder Object
	index  int
}

func (o inside) ID() ID                { return o.holder.ID().Within(o.index) }
func (o inside) Holder() (Object, int) { return o.holder, o.index }
func (o inside) Mark(int) Mark         { return Unmarked }

func (o inside) Wrote(int) (int, bool) { return o.holder.Wrote(o.index) }

// Find is the index of the cell that has a name, or −1.
func Find(o Object, name string) int {
	if o == nil || o.Shape() == Sequence {
		return -1
	}
	for i := range o.Len() {
		if o.Key(i).String() == name {
			return i
		}
	}
	return -1
}

// Length is an object's, or 0 for none.
func Length(o Object) int {
	if o == nil {
		return 0
	}
	return o.Len()
}

// Is reports whether two objects are the same one.
func Is(a, b Object) bool { return a != nil && b != nil && a.ID() == b.ID() }

// BeforeTail is a length past which an array holds only what its last cell does. It spares a look at each of
// the million cells that a global array starts with. Most objects cannot tell, and have their whole length.
func BeforeTail(o Object) int {
	if array, canTell := o.(interface{ BeforeTail() int }); canTell {
		return array.BeforeTail()
	}
	return o.Len()
}
