package vm

import "math/bits"

// A local or a block of the heap has a bit for each byte that has never been given a value.
// Once it has none left, it is as quick as any other.

// markUnset is for bytes that are set.
func (m *memory) markUnset(b *Block, offset, size int) {
	m.eachMask(b, offset, size, func(mask *byte, bits byte) { *mask |= bits })
	m.soil(int(b.base)+offset, size)
	if b.unset += uint32(size); b.unset > 0 {
		b.quick = 0
	}
}

func (m *memory) markSet(b *Block, offset, size int) {
	if b.unset == 0 {
		return
	}
	m.eachMask(b, offset, size, func(mask *byte, set byte) {
		b.unset -= uint32(bits.OnesCount8(*mask & set))
		*mask &^= set
	})
	if b.unset == 0 {
		b.quick = b.Size
	}
}

func (m *contents) hasUnset(b *Block, offset, size int) (has bool) {
	if b.unset > 0 {
		m.eachMask(b, offset, size, func(mask *byte, bits byte) { has = has || *mask&bits != 0 })
	}
	return has
}

func (m *contents) eachMask(b *Block, offset, size int, visit func(mask *byte, bits byte)) {
	for at := int(b.base) + offset; size > 0; {
		count := min(8-at%8, size)
		visit(&m.isUnset[at/8], byte((1<<count-1)<<(at%8)))
		at += count
		size -= count
	}
}

// copyUnset carries the marks over, so that a copy of a struct is as unset as the struct. The target has just been written.
func (m *memory) copyUnset(to *Block, toOffset int, from *Block, fromOffset, size int) {
	source, target := int(from.base)+fromOffset, int(to.base)+toOffset
	for i := 0; i < size; {
		count := min(8-(source+i)%8, 8-(target+i)%8, size-i)
		marks := m.isUnset[(source+i)/8] >> ((source + i) % 8) & byte(1<<count-1)
		m.isUnset[(target+i)/8] |= marks << ((target + i) % 8)
		to.unset += uint32(bits.OnesCount8(marks))
		i += count
	}
	if to.unset > 0 {
		to.quick = 0
	}
}
