package vm

import (
	"bytes"
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// outside is the last subscript that was beyond its array.
type outside struct {
	array        uint64 // 0 if it is not known
	index, count int64
}

func (m *Machine) goOutside(array uint64, index, count int64) uint64 {
	if m.Live(array) == nil {
		return array
	}
	m.outside = outside{array, index, count}
	return outsideIndex << 32
}

// strideOf is the size of a block's elements, if it has any.
func (m *Machine) strideOf(b *Block, access int) int {
	t := m.Types[b.Type]
	if t == nil {
		return max(access, 1)
	}
	if b.Kind <= Variable {
		t = t.Innermost()
	}
	return max(t.Size(), 1)
}

// missed describes an access that is not within a live block.
func (m *Machine) missed(b *Block, pointer uint64, size int) outside {
	if b == nil {
		return m.outside
	}
	offset, stride := Offset(pointer), m.strideOf(b, size)
	if offset < 0 {
		offset -= stride - 1
	} else if size > stride {
		offset += size - 1
	}
	return outside{Start(pointer), int64(offset / stride), int64(int(b.Size) / stride)}
}

// find gives the block that holds some bytes. If there is none, it warns or stops the run, and gives nil.
func (m *Machine) find(pointer uint64, size int, isWrite bool) *Block {
	b := m.Live(pointer)
	offset := Offset(pointer)
	tag := uint32(Start(pointer) >> 32)
	switch {
	case b != nil && isWrite && b.Kind == Literal:
		m.fail(writesLiteral)
	case b != nil && offset >= 0 && size >= 0 && size <= int(b.Size)-offset:
		return b
	case b != nil && b.Kind == Node && isWrite:
		m.fail(libraryErrors[usesEnd])
	case b != nil && b.Kind == Node:
		m.warn(readsEnd)
	case b != nil || tag == outsideIndex:
		m.goBeyond(m.missed(b, pointer, size), isWrite)
	case tag == 0 && m.site().IsItem && !isWrite:
		m.warn(readsEmpty)
	case tag == 0 && m.site().IsLibrary:
		m.fail(usesEmpty)
	case tag == 0:
		m.fail(usesNull)
	default:
		m.fail([...]words.Phrase{usesWild, usesEnded, usesDeleted, usesDeadIterator}[tag>>indexBits&(1<<familyBits-1)])
	}
	return nil
}

func (m *Machine) goBeyond(miss outside, isWrite bool) {
	const runaway = 1 << 12 // a loop of the library that has gone so far would not stop
	m.outside = miss
	switch {
	case isWrite:
		m.fail(writesOutside, int(miss.index), int(miss.count))
	case m.site().Span.To == 0 && (miss.index < -runaway || miss.index > miss.count+runaway):
		m.fail(runsAway, int(miss.count))
	default:
		m.warnAbout(miss, readsOutside, int(miss.index), int(miss.count))
	}
	if isWrite {
		m.Ending.Array, m.Ending.Index = miss.array, int(miss.index)
	}
}

// readable is nil after a mistake.
func (m *Machine) readable(pointer uint64, size int) []byte {
	if size == 0 {
		return nil
	}
	b := m.find(pointer, size, false)
	if b == nil {
		return nil
	}
	m.charge(size)
	return m.arena[int(b.base)+Offset(pointer):][:size]
}

// writable is nil after a mistake.
func (m *Machine) writable(pointer uint64, size int) []byte {
	if size == 0 {
		return nil
	}
	b := m.find(pointer, size, true)
	if b == nil {
		return nil
	}
	m.charge(size)
	m.markSet(b, Offset(pointer), size)
	at := int(b.base) + Offset(pointer)
	m.soil(at, size)
	return m.arena[at:][:size]
}

// written is writable for a native, whose work the watcher has no note of.
func (m *Machine) written(pointer uint64, size int) []byte {
	bytes := m.writable(pointer, size)
	if bytes != nil && m.watcher != nil && !m.site().IsQuiet {
		m.watcher.Wrote(pointer, size)
	}
	return bytes
}

func fromBytes(bytes []byte) (n uint64) {
	for i, b := range bytes {
		n |= uint64(b) << (8 * i)
	}
	return n
}

func toBytes(bytes []byte, n uint64) {
	for i := range bytes {
		bytes[i] = byte(n >> (8 * i))
	}
}

var loadKinds = [...]tree.Kind{tree.Char, tree.UnsignedChar, tree.Short, tree.UnsignedShort, tree.Int, tree.Unsigned, tree.Long}

func (m *Machine) loadSlowly(in *Instruction, pointer uint64) uint64 {
	kind := loadKinds[in.Op-LoadInt8]
	size := 1 << ((in.Op - LoadInt8) / 2)
	b, offset := m.find(pointer, size, false), Offset(pointer)
	if b == nil {
		// A reference to an element that has just been popped still gives its value, as in a compiled program.
		if b = m.Live(pointer); b == nil || b.Kind != Storage || in.L != 0 || offset < 0 || offset+size > b.capacity() {
			return 0
		}
	}
	if m.hasUnset(b, offset, size) && !m.isRawByte(b, size) {
		m.warn(readsUnset)
	}
	return uint64(kind.Wrap(int64(fromBytes(m.arena[int(b.base)+offset:][:size]))))
}

// storeSlowly lets a game write 0 outside an array, which is what it reads there. Many merge the empty corners of a piece so,
// and have run on Windows for years.
func (m *Machine) storeSlowly(pointer uint64, size int, n uint64) {
	b := m.Live(pointer)
	isOutside := Start(pointer)>>32 == outsideIndex || b != nil && b.Kind != Node && (Offset(pointer) < 0 || Offset(pointer)+size > int(b.Size))
	if m.Console == nil || n != 0 || !isOutside {
		m.store(pointer, size, n)
		return
	}
	miss := m.missed(b, pointer, size)
	m.warnAbout(miss, writesZeroOutside, int(miss.index), int(miss.count))
}

// isRawByte reports whether a read takes one byte of a struct, as a swap of any type does. That may copy its padding.
func (m *Machine) isRawByte(b *Block, size int) bool {
	t := m.Types[b.Type]
	if size != 1 || t == nil || t.Innermost().Kind != tree.Record {
		return false
	}
	code := m.Spell(m.Span())
	return strings.ContainsAny(code, "*[") && !strings.ContainsAny(code, ".>") // it names no member
}

func (m *Machine) load(pointer uint64, size int) uint64 { return fromBytes(m.readable(pointer, size)) }

func (m *Machine) store(pointer uint64, size int, n uint64) { toBytes(m.writable(pointer, size), n) }

func (m *Machine) copy(to, from uint64, size int) {
	source := m.readable(from, size)
	wasUnset := source != nil && m.hasUnset(m.Live(from), Offset(from), size)
	target := m.writable(to, size)
	if copy(target, source) == 0 {
		clear(target)
	} else if b := m.Live(to); wasUnset && b != m.Live(from) && b.Kind >= Variable && b.Kind <= Several && b.Type != 0 {
		m.copyUnset(b, Offset(to), m.Live(from), Offset(from), size)
	}
}

// text is a C string. One without its final zero ends with its block, and gives a warning.
func (m *Machine) text(pointer uint64) []byte { return m.textUpTo(pointer, math.MaxInt) }

func (m *Machine) textUpTo(pointer uint64, most int) []byte {
	if most == 0 || m.find(pointer, 1, false) == nil {
		return nil
	}
	b := m.Live(pointer)
	rest := m.arena[b.base:][Offset(pointer):b.Size]
	length := bytes.IndexByte(rest[:min(most, len(rest))], 0)
	if length < 0 {
		if length = min(most, len(rest)); most > len(rest) {
			m.warn(lacksZero)
		}
	}
	m.charge(length)
	return rest[:length]
}
