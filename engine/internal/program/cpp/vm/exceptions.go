package vm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type exception struct {
	object     uint64
	destructor uint64
	typ        int32
	isRethrown bool
}

func catches(handler, thrown *tree.Type) bool {
	if handler == nil {
		return true
	}
	if handler.Kind == tree.Pointer && thrown.Kind == tree.Pointer && (handler.Element.IsConst || !thrown.Element.IsConst) {
		handler, thrown = handler.Element, thrown.Element
	}
	for class := thrown.Class; handler.Kind == tree.Record && class != nil; class = class.Base {
		if class == handler.Class || class.HidesBase {
			return class == handler.Class
		}
	}
	return tree.Alike(handler, thrown) || handler.Kind == tree.Void || handler.Kind == tree.Pointer && thrown.Kind == tree.Null
}

func (m *Machine) throw(in *Instruction, r *[MaxRegisters]uint64) {
	switch {
	case in.K >= 0:
		m.thrown = exception{object: r[in.A], destructor: r[in.B], typ: in.K}
	case len(m.caught) == 0:
		m.fail(rethrowsNothing)
		return
	default:
		m.thrown = m.caught[len(m.caught)-1]
		m.caught[len(m.caught)-1].isRethrown = true
	}
	if m.hasHandler() {
		m.unwind()
	} else {
		m.fail(isUncaught, m.describeThrown()) // nothing is unwound, so the figure can show where it was thrown
	}
}

func (m *Machine) hasHandler() bool {
	thrown := m.Types[m.thrown.typ]
	for depth := len(m.Frames) - 1; depth >= 0; depth-- {
		m.workLeft--
		for at := m.Sites[m.Place(depth)].Handler; at > 0; at = m.Tries[at-1].Outer {
			if slices.ContainsFunc(m.Tries[at-1].Types, func(t *tree.Type) bool { return catches(t, thrown) }) {
				return true
			}
		}
	}
	return false
}

// unwind goes to the code that cleans up in the innermost call that has any.
func (m *Machine) unwind() {
	for m.site().Landing == 0 {
		if len(m.Frames) == 1 {
			m.fail(isUncaught, m.describeThrown())
			return
		}
		m.pop()
	}
	m.jumpTo(m.site().Landing)
}

func (m *Machine) catch(handler *tree.Type) bool {
	if !catches(handler, m.Types[m.thrown.typ]) {
		return false
	}
	m.caught = append(m.caught, m.thrown)
	return true
}

func (m *Machine) describeThrown() string {
	t := m.Types[m.thrown.typ]
	what := ""
	switch {
	case t.Kind == tree.Record && t.Class.Find("_what") != nil:
		what = words.Quote(m.peekText(m.View().Word(m.thrown.object + uint64(t.Class.Find("_what").Offset))))
	case t.Kind == tree.Pointer && t.Element.IsCharacter(), t.Kind == tree.Record && t.Class.IsLibrary && t.Class.Name == "string":
		what = words.Quote(m.peekText(m.View().Word(m.thrown.object)))
	case t.IsInteger() && !t.IsWide():
		what = strconv.FormatInt(t.Stored().Wrap(int64(m.load(m.thrown.object, t.Size()))), 10)
	}
	return strings.TrimSpace(t.String() + " " + what)
}

func (m *Machine) peekText(pointer uint64) string {
	if m.Live(pointer) == nil {
		return ""
	}
	return string(m.text(pointer))
}

func caughtObject(m *Machine, _ []uint64) uint64 {
	if len(m.caught) == 0 {
		return 0
	}
	return m.caught[len(m.caught)-1].object
}

// leaveCatch gives the destructor that is due, if any.
func leaveCatch(m *Machine, _ []uint64) uint64 {
	if len(m.caught) == 0 {
		return 0
	}
	ended := m.caught[len(m.caught)-1]
	if m.caught = m.caught[:len(m.caught)-1]; ended.isRethrown {
		return 0
	}
	return ended.destructor
}

func dynamicCast(m *Machine, a []uint64) uint64 {
	if a[0] == 0 {
		return 0
	}
	if actual := m.load(Moved(a[0], a[1]), 8); m.Tables[int32(actual)] != nil && catches(m.Types[a[2]], m.Types[int32(actual)]) {
		return a[0]
	}
	return 0
}
