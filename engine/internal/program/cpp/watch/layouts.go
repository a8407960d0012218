package watch

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// form says how the cells of an object are found. It follows the library's headers.
type form uint8

const (
	opaque form = iota
	array
	record
	tuple
	bits
	vector
	chars
	deque
	list
	ordered
	hashed
	smartPointer
	nodeIterator
	dequeIterator
)

// shifts reports whether an element keeps its address while its index changes.
func (f form) shifts() bool { return f >= deque && f <= hashed }

func (f form) isLinked() bool { return f >= list && f <= hashed }

// layout is what is known of a class.
type layout struct {
	form     form
	shape    inspect.Shape
	name     string
	declared string
	element  *tree.Type
	count    int          // of an array
	fields   []tree.Field // of a record, or of a map's entry
	isSimple bool         // it is a few numbers or words, which fit in one cell
}

var libraryForms = map[string]form{
	"pair": tuple, "tuple": tuple, "complex": tuple, "array": array, "bitset": bits, "vector": vector, "initializer_list": vector,
	"string": chars, "string_view": chars, "deque": deque, "list": list, "_ordered": ordered, "_unordered": hashed,
	"unique_ptr": smartPointer, "shared_ptr": smartPointer, "weak_ptr": smartPointer,
	"_tree_iterator": nodeIterator, "_list_iterator": nodeIterator, "_hash_iterator": nodeIterator, "_deque_iterator": dequeIterator,
}

var adapters = map[string]string{"stack": "stack", "queue": "queue", "priority_queue": "heap"}

func (r *Run) layoutOf(class *tree.Class) *layout {
	if r.layouts[class] == nil {
		l := &layout{name: strings.TrimLeft(class.Name, "_")}
		r.layouts[class] = l
		r.describe(l, class)
	}
	return r.layouts[class]
}

func (r *Run) describe(l *layout, class *tree.Class) {
	switch {
	case class.IsClosure || !class.IsComplete:
	case !class.IsLibrary && (len(class.Fields) > 0 || class.Base == nil || !class.Base.IsLibrary):
		r.describeRecord(l, class)
	case adapters[class.Name] != "" && class.Fields[0].Type.Kind == tree.Record:
		r.describe(l, class.Fields[0].Type.Class)
		l.declared = adapters[class.Name]
	case class.IsLibrary && libraryForms[class.Name] != opaque:
		r.describeLibrary(l, class)
	case class.Base != nil:
		r.describe(l, class.Base)
	}
}

func (r *Run) describeRecord(l *layout, class *tree.Class) {
	const mostFields = 5
	l.form, l.shape = record, inspect.Record
	l.fields = ownFields(class, 0)
	l.isSimple = len(l.fields) <= mostFields && len(l.fields) > 0 && !slices.ContainsFunc(l.fields, func(f tree.Field) bool {
		if f.Type.Kind == tree.Record {
			return !r.layoutOf(f.Type.Class).isSimple
		}
		return !f.Type.IsScalar() || f.Type.Kind == tree.Pointer
	})
}

// ownFields lists those of the bases first, and those of a nameless union in its place.
func ownFields(class *tree.Class, offset int) (fields []tree.Field) {
	if class.Base != nil && !class.Base.IsLibrary {
		fields = ownFields(class.Base, offset)
	}
	for _, f := range class.Fields {
		if f.Name == "" {
			fields = append(fields, ownFields(f.Type.Class, offset+f.Offset)...)
		} else {
			fields = append(fields, tree.Field{Name: f.Name, Type: f.Type, Offset: offset + f.Offset})
		}
	}
	return fields
}

func (r *Run) describeLibrary(l *layout, class *tree.Class) {
	l.form = libraryForms[class.Name]
	switch l.form {
	case tuple:
		l.fields, l.isSimple = tupleFields(class, 0), true
	case chars:
		l.element, l.isSimple = tree.Char.Type(), true
	case array:
		l.element, l.count = class.Arguments[0], class.Arguments[1].Count
	case bits:
		l.element, l.count = tree.Bool.Type(), class.Arguments[0].Count
	case ordered, hashed:
		l.element, l.shape = class.Arguments[1], inspect.Set
		if isMap := class.Arguments[len(class.Arguments)-1].Count != 0; isMap {
			l.shape, l.fields = inspect.Map, tupleFields(l.element.Class, 0)
		}
	case smartPointer:
		l.element = class.Fields[0].Type
	default:
		l.element = class.Arguments[0]
	}
}

func tupleFields(class *tree.Class, offset int) (fields []tree.Field) {
	for _, f := range class.Fields {
		if f.Name == "_rest" {
			return append(fields, tupleFields(f.Type.Class, offset+f.Offset)...)
		}
		fields = append(fields, tree.Field{Name: f.Name, Type: f.Type, Offset: offset + f.Offset})
	}
	return fields
}

// Where the library's containers keep things.
const (
	word        = 8
	sizeAt      = word // in all but a tree
	dequeFirst  = 2 * word
	dequeRoom   = 3 * word
	treeLeft    = 0
	treeRight   = word
	treeParent  = 2 * word
	treeCount   = 3 * word
	chunkSize   = 512
	treeValue   = 4 * word
	linkedValue = 2 * word
)

func (l *layout) chunkLength() int { return max(chunkSize/max(l.element.Size(), 1), 1) }

// valueAt is where a node has its element.
func (l *layout) valueAt() uint64 {
	if l.form == ordered {
		return treeValue
	}
	return linkedValue
}
