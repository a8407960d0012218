package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// While a trace is read, a sequence's length is kept up to date, so that its indexes can be checked.

func (r *reader) newObject(shape inspect.Shape) *object {
	o := &object{trace: r.Trace, block: len(r.objects), shape: shape}
	r.objects = append(r.objects, o)
	if len(r.objects) > maxObjects {
		r.fail(tooManyObjects.With(maxObjects))
	}
	return o
}

func (r *reader) readNew() {
	word := r.name()
	if expected := "#" + strconv.Itoa(len(r.numbered)+1); word != expected && r.fault == "" {
		r.choose(word, []string{expected}, notNextNumber)
	}
	kind := r.name()
	if r.fault != "" {
		return
	}
	o := r.newObject(inspect.Record)
	switch kind {
	case "list":
		o.shape = inspect.Sequence
	case "map":
		o.shape = inspect.Map
	case "set":
		o.shape = inspect.Set
	default:
		o.typeName = r.texts.unpack(r.texts.intern(kind))
	}
	r.numbered = append(r.numbered, o)
	r.addChange(event{verb: newObject, target: o.block})
	r.joining = true
	r.readContents(o, r.addChange)
}

// readContents reads the values of a new object, each after its key if it has one.
func (r *reader) readContents(o *object, add func(event)) {
	for !r.atEnd() && r.fault == "" && r.count <= MaxEvents {
		e := event{verb: write, target: o.block, key: 2 * o.length}
		if o.shape != inspect.Sequence {
			e.key = r.key()
		}
		e.value = e.key
		if o.shape != inspect.Set {
			e.value = r.typedValue()
		}
		if r.fault == "" {
			r.grow(o, 1)
			r.count++
			add(e)
		}
	}
}

func (r *reader) grow(o *object, cells int) {
	o.length += cells
	r.cells += max(cells, 0)
	if r.cells > maxCells {
		r.fail(tooManyInObjects.With(maxCells))
	}
}

var viewKinds = strings.Fields("array bars string grid stack queue heap map set record graph forest tree list")

func (r *reader) readDrawAs() {
	o, target := r.target(r.name())
	kind := r.choose(r.word(false), viewKinds, unknownKind)
	r.needEnd()
	if r.fault != "" || target <= 0 {
		return
	}
	o.declared = viewKinds[kind]
	if o.declared == verbs[declareHeap] && o.shape == inspect.Sequence {
		r.add(event{verb: drawAs, target: target})
	}
}

// target finds the object or the frame that a word names. For any frame it gives the globals, which have its shape.
func (r *reader) target(word string) (o *object, target int) {
	if digits, isFrame := strings.CutPrefix(word, "$"); isFrame {
		if depth, err := strconv.Atoi(digits); err == nil && depth >= 0 && depth <= r.tree.frames {
			return r.objects[0], -depth
		}
	}
	o = r.numberedObject(word)
	if s := r.structures[word]; s != nil {
		o = s.object
	}
	if o == nil {
		r.failAbout(word, noSuchObject.With(words.Quote(word)))
		return r.objects[0], 0
	}
	return o, o.block
}

// use reads an event that is about a table or an object.
func (r *reader) use(v verb) {
	name := r.word(true)
	structure := r.structures[name]
	switch {
	case structure != nil && structure.nodes != nil:
		r.useGraph(v, structure)
	case structure != nil || name != "" && (name[0] == '#' || name[0] == '$') && r.named[strings.TrimSuffix(name, ".back")] == nil:
		r.useObject(v, name)
	default:
		if s, back := r.table(name, v); s != nil {
			r.useTable(v, s, back)
		}
	}
}

func (r *reader) useObject(v verb, name string) {
	o, target := r.target(name)
	e := event{verb: v, target: target}
	switch {
	case r.fault != "":
	case v == read:
		e.key = r.key()
		if !r.atEnd() {
			e.inner = r.key()
			e.flags = hasInner
		}
	case o.shape == inspect.Sequence:
		r.changeSequence(o, name, &e)
	default:
		r.changeKeyed(o, name, &e)
	}
	r.needEnd()
	switch {
	case r.fault != "":
	case v == read:
		r.addRead(e)
	default:
		if target > 0 {
			r.tree.noteChange()
		}
		r.addChange(e)
	}
}

func (r *reader) changeKeyed(o *object, name string, e *event) {
	isSet := o.shape == inspect.Set
	if e.verb != erase && e.verb != mark && (e.verb != push || !isSet) && (e.verb != write || isSet) {
		r.fail(notOnThis.With(verbs[e.verb], words.Quote(name)))
	}
	e.key = r.key()
	switch e.verb {
	case push:
		e.value = e.key
	case write:
		e.value = r.typedValue()
	case mark:
		e.value = r.mark()
	}
}

// changeSequence adds all but the last of a write's values itself.
func (r *reader) changeSequence(o *object, name string, e *event) {
	index := 0
	if e.verb != push && e.verb != pop && e.verb != fill {
		index = r.number(anIndex)
	}
	mayBeEnd := e.verb == write || e.verb == insert || e.verb == cut || e.verb == push || e.verb == fill
	switch {
	case e.verb == pop && o.length == 0:
		r.fail(isEmpty.With(words.Quote(name)))
	case index > o.length || index == o.length && !mayBeEnd:
		r.fail(outside.With(anIndex, index, words.Quote(name), o.length))
	}
	e.key = 2 * index
	switch e.verb {
	case mark:
		e.value = r.mark()
	case cut:
		r.grow(o, index-o.length)
	case pop, erase:
		r.shift(o, name, index, -1)
	case push, insert:
		e.value = r.typedValue()
		if e.verb == insert && index == 0 {
			r.moved += o.length / 8 // moving a block of cells is quick, but not free
		}
		r.shift(o, name, index, 1)
	case fill:
		e.value = r.typedValue()
		if !r.atEnd() {
			e.key = r.number(aLength)
		}
		r.shift(o, name, -1, max(e.key-o.length, 0))
	case write:
		for e.value = r.typedValue(); !r.atEnd() && r.fault == "" && r.count <= MaxEvents; e.value = r.typedValue() {
			r.addChange(*e)
			r.joining = true
			r.count++
			e.key += 2
		}
		r.grow(o, max(e.key/2+1-o.length, 0))
	}
}

// shift counts the cells that a change at an index moves. At either end there may be none.
func (r *reader) shift(o *object, name string, index, growth int) {
	if index != 0 {
		r.moved += o.length - index
	}
	r.grow(o, growth)
	if r.moved > maxFilled {
		r.fail(tooManyFills.With(words.Quote(name), maxFilled))
	}
}

var signs = strings.Fields("< <= > >= == != in !in")

// readTest checks one. It is parsed again when its step is shown.
func (r *reader) readTest() {
	whole := strings.TrimSpace(r.rest)
	r.needToken()
	r.needToken()
	if !r.atEnd() {
		r.choose(r.word(false), signs, unknownSign)
		r.needToken()
		r.needToken()
	}
	r.needEnd()
	if r.fault == "" {
		r.add(event{verb: test, value: r.texts.pack(whole)})
	}
}
