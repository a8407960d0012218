package vm

import (
	"slices"
	"unsafe"
)

// View reads memory for a picture, with no mistake possible. It can keep blocks as they are at one moment.
type View struct {
	machine *Machine
	kept    map[uint32]*keptBlock
	Size    int // of those
}

type keptBlock struct {
	Block // which lies at the start of its own bytes
	contents
}

// View shows the memory as it is at any time.
func (m *Machine) View() *View { return &View{machine: m} }

// Keep copies the block of a pointer, so that the view shows it even when it has gone.
func (v *View) Keep(pointer uint64) {
	b := v.machine.Live(pointer)
	if b == nil || v.kept[b.tag] != nil {
		return
	}
	kept := &keptBlock{Block: *b}
	kept.base = 0
	if kept.arena = slices.Clone(v.machine.arena[b.base:][:b.Size]); b.unset > 0 {
		kept.isUnset = slices.Clone(v.machine.isUnset[b.base/8:][:b.Size/8+1])
	}
	if v.kept == nil {
		v.kept = map[uint32]*keptBlock{}
	}
	v.kept[b.tag] = kept
	v.Size += int(b.Size) + int(unsafe.Sizeof(*kept))
}

func (v *View) find(pointer uint64) (*Block, *contents) {
	if kept := v.kept[uint32(Start(pointer)>>32)]; kept != nil {
		return &kept.Block, &kept.contents
	}
	return v.machine.Live(pointer), &v.machine.contents
}

// Block is that of a pointer, or nil.
func (v *View) Block(pointer uint64) *Block {
	b, _ := v.find(pointer)
	return b
}

// MostBlocks is no less than the number of blocks that it shows.
func (v *View) MostBlocks() int { return len(v.machine.Blocks) + len(v.kept) }

// Bytes gives nil for some that are not there.
func (v *View) Bytes(pointer uint64, size int) (bytes []byte, isSet bool) {
	b, in := v.find(pointer)
	return in.peek(b, Offset(pointer), size)
}

// Number reads one of up to 8 bytes, which is 0 if it is not there.
func (v *View) Number(pointer uint64, size int) (n uint64, isSet bool) {
	bytes, isSet := v.Bytes(pointer, size)
	return fromBytes(bytes), isSet
}

// Word reads a pointer or a size.
func (v *View) Word(pointer uint64) uint64 {
	n, _ := v.Number(pointer, 8)
	return n
}

func (m *contents) peek(b *Block, offset, size int) (bytes []byte, isSet bool) {
	if b == nil || offset < 0 || size < 0 || size > int(b.Size)-offset {
		return nil, false
	}
	return m.arena[int(b.base)+offset:][:size], !m.hasUnset(b, offset, size)
}
