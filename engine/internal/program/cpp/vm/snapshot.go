package vm

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// Snapshot is a machine's state.
type Snapshot struct {
	position
	Size     int // in bytes, as if it shared no page
	unshared int // of those
	pages    []*page
	blocks   [][]Block
	vacant   [classCount][]uint32
	frames   []Frame
	stack    []uint64
	files    []file
	disk     []stored
	caught   []exception
	console  *console.Console
}

// SizeOfNext is what a later snapshot adds to this one, with which it shares pages.
func (s *Snapshot) SizeOfNext(next *Snapshot) int {
	size := next.unshared
	for i, p := range next.pages {
		before := &blank
		if i < len(s.pages) {
			before = orBlank(s.pages[i])
		}
		size += orBlank(p).sizeAfter(before)
	}
	for i, chunk := range next.blocks {
		if i >= len(s.blocks) || &chunk[0] != &s.blocks[i][0] {
			size += blockSize * len(chunk)
		}
	}
	return size
}

// spreadDirt allows for a store that has reached over the end of the page that it marked.
func (m *memory) spreadDirt() {
	for p := len(m.isDirty) - 1; p > 0; p-- {
		m.isDirty[p] = m.isDirty[p] || m.isDirty[p-1]
	}
}

func (m *memory) pageAt(p int) (*[pageSize]byte, *[pageSize / 8]byte) {
	return (*[pageSize]byte)(m.arena[p*pageSize:]), (*[pageSize / 8]byte)(m.isUnset[p*pageSize/8:])
}

// Weight is about the size that a snapshot would have.
func (m *Machine) Weight() int {
	size := blockSize*len(m.Blocks) + m.unsharedSize()
	for p, isDirty := range m.isDirty {
		if isDirty || m.basis[p] != nil {
			size += wholePageSize
		}
	}
	return size
}

func (m *Machine) unsharedSize() int {
	size := frameSize*len(m.Frames) + registerSize*m.stackTop() + 8*len(m.basis) + m.Console.Size()
	for _, vacant := range m.vacant {
		size += 4 * len(vacant)
	}
	return size
}

func (m *Machine) stackTop() int {
	top := m.Frames[len(m.Frames)-1]
	return int(top.Base) + m.Functions[top.Function].Registers
}

// Save copies only the pages that have changed since the last Save or Restore.
func (m *Machine) Save() *Snapshot {
	watcher := m.watcher
	m.Watch(nil)
	m.savedBlocks = shareBlocks(m.Blocks, m.savedBlocks)
	s := &Snapshot{
		position: m.position,
		Size:     m.Weight(),
		unshared: m.unsharedSize(),
		blocks:   m.savedBlocks,
		frames:   slices.Clone(m.Frames),
		stack:    slices.Clone(m.stack[:m.stackTop()]),
		files:    slices.Clone(m.files),
		disk:     slices.Clone(m.disk),
		caught:   slices.Clone(m.caught),
		console:  m.Console.Copy(),
	}
	for class, vacant := range m.vacant {
		s.vacant[class] = slices.Clone(vacant)
	}
	wasMarked := false
	for p, isMarked := range m.isDirty {
		bytes, isUnset := m.pageAt(p)
		// A small store may have reached over the end of the page that it marked.
		if isMarked || wasMarked {
			if next := orBlank(m.basis[p]).next(bytes, isUnset); next != &blank {
				m.basis[p] = next
			}
		}
		wasMarked = isMarked
	}
	clear(m.isDirty)
	s.pages = slices.Clone(m.basis)
	m.Watch(watcher)
	return s
}

// Restore goes back, or on, to a snapshot of the same machine.
func (m *Machine) Restore(s *Snapshot) {
	watcher := m.watcher
	m.Watch(nil)
	if m.stack == nil {
		m.regain()
	}
	m.position, m.Console = s.position, s.console.Copy()
	m.Blocks, m.savedBlocks = m.Blocks[:0], s.blocks
	for _, chunk := range s.blocks {
		m.Blocks = append(m.Blocks, chunk...)
	}
	m.Frames = append(m.Frames[:0], s.frames...)
	m.files, m.disk, m.caught = slices.Clone(s.files), slices.Clone(s.disk), slices.Clone(s.caught)
	copy(m.stack, s.stack)
	for class, vacant := range s.vacant {
		m.vacant[class] = append(m.vacant[class][:0], vacant...)
	}
	m.spreadDirt()
	for p := range m.basis {
		var wanted *page
		if p < len(s.pages) {
			wanted = s.pages[p]
		}
		if m.isDirty[p] || m.basis[p] != wanted {
			m.basis[p] = wanted
			orBlank(wanted).copyTo(m.pageAt(p))
		}
	}
	clear(m.isDirty)
	m.Watch(watcher)
}
