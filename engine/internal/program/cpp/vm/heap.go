package vm

import (
	"bytes"
	"math"
	"math/bits"
)

var memoryNatives = map[string]Native{
	"_new":          func(m *Machine, a []uint64) uint64 { return m.allocateTyped(a[0], Single, a[1], a[2] != 0) },
	"_new_array":    func(m *Machine, a []uint64) uint64 { return m.allocateTyped(a[0], Several, a[1], a[2] != 0) },
	"malloc":        func(m *Machine, a []uint64) uint64 { return m.allocateTyped(a[0], Several, 0, true) },
	"calloc":        func(m *Machine, a []uint64) uint64 { return m.allocateTyped(product(a[0], a[1]), Several, 0, false) },
	"_storage":      func(m *Machine, a []uint64) uint64 { return m.allocateOwned(Storage, a) },
	"_node":         func(m *Machine, a []uint64) uint64 { return m.allocateOwned(Node, a) },
	"_give_type":    giveType,
	"realloc":       reallocate,
	"free":          free,
	"_delete":       free,
	"_extent":       extent,
	"_resize":       resize,
	"_bucket_count": bucketCount,
	"_outside":      func(m *Machine, a []uint64) uint64 { return m.goOutside(a[0], int64(a[1]), int64(a[2])) },
	"_own":          own,
	"_release": func(m *Machine, a []uint64) uint64 {
		if b := m.Live(a[0]); b != nil && b.Kind >= Storage {
			m.release(b)
		} else if a[0] != 0 {
			m.fail(freesTwice)
		}
		return 0
	},
	"_clear":  clearBytes,
	"memcpy":  moveBytes,
	"memmove": moveBytes,
	"memset":  setBytes,
	"memcmp": func(m *Machine, a []uint64) uint64 {
		return difference(m.readable(a[0], int(a[2])), m.readable(a[1], int(a[2])))
	},
	"strlen":  func(m *Machine, a []uint64) uint64 { return uint64(len(m.text(a[0]))) },
	"strnlen": func(m *Machine, a []uint64) uint64 { return uint64(len(m.textUpTo(a[0], int(min(a[1], MaxMemory))))) },
	"strcmp":  func(m *Machine, a []uint64) uint64 { return difference(m.text(a[0]), m.text(a[1])) },
	"strncmp": func(m *Machine, a []uint64) uint64 {
		most := int(min(a[2], MaxMemory))
		return difference(m.textUpTo(a[0], most), m.textUpTo(a[1], most))
	},
	"_find_bytes": func(m *Machine, a []uint64) uint64 {
		needle := m.readable(a[2], int(a[3]))
		haystack, _ := m.peek(m.Live(a[0]), Offset(a[0]), int(a[1]))
		at := bytes.Index(haystack, needle)
		m.charge(int(min(uint(at), uint(len(haystack)))))
		return uint64(at)
	},
	"_hash_bytes": func(m *Machine, a []uint64) uint64 { return hashBytes(m.readable(a[0], int(a[1]))) },
}

// product does not wrap round to a small size.
func product(a, b uint64) uint64 {
	if high, low := bits.Mul64(a, b); high == 0 || int64(a) < 0 {
		return low
	}
	return math.MaxInt64
}

func (m *Machine) allocateTyped(size uint64, kind Kind, typ uint64, isUnset bool) uint64 {
	b := m.allocate(int64(size), kind)
	if b != nil {
		if b.Type = int32(typ % uint64(len(m.Types))); isUnset {
			m.markUnset(b, 0, int(size))
		}
	}
	return b.pointer()
}

// allocateOwned takes a count, the size of each, their type and their owner.
func (m *Machine) allocateOwned(kind Kind, a []uint64) uint64 {
	pointer := m.allocateTyped(product(a[0], a[1]), kind, a[2], false)
	if pointer != 0 {
		m.Live(pointer).Owner = a[3]
	}
	return pointer
}

func own(m *Machine, a []uint64) uint64 {
	if b := m.Live(a[0]); b != nil && b.Kind >= Storage {
		b.Owner = a[1]
	}
	return 0
}

// resize moves the end of a container's storage, so that an index past its elements is caught.
func resize(m *Machine, a []uint64) uint64 {
	if b := m.Live(a[0]); b != nil && b.Kind == Storage && a[1] <= uint64(b.capacity()) {
		b.Size, b.quick = uint32(a[1]), uint32(a[1])
	}
	return 0
}

func giveType(m *Machine, a []uint64) uint64 {
	if b := m.Live(a[0]); b != nil && b.Kind == Several && b.Type == 0 && Offset(a[0]) == 0 {
		b.Type = int32(a[1])
	}
	return a[0]
}

// allocated finds a block that the program may free.
func (m *Machine) allocated(pointer uint64) *Block {
	b := m.Live(pointer)
	switch {
	case b == nil && pointer>>(32+indexBits)&(1<<familyBits-1) == ofHeap:
		m.fail(freesTwice)
	case b == nil || Offset(pointer) != 0 || b.Kind != Single && b.Kind != Several:
		m.fail(freesOther)
	default:
		return b
	}
	return nil
}

func extent(m *Machine, a []uint64) uint64 {
	if b := m.allocated(a[0]); b != nil {
		return uint64(b.Size)
	}
	return 0
}

func free(m *Machine, a []uint64) uint64 {
	if a[0] != 0 {
		m.release(m.allocated(a[0]))
	}
	return 0
}

func reallocate(m *Machine, a []uint64) uint64 {
	if a[0] == 0 {
		return m.allocateTyped(a[1], Several, 0, true)
	}
	b := m.allocated(a[0])
	if b == nil {
		return 0
	}
	if a[1] == 0 { // as glibc does
		m.release(b)
		return 0
	}
	if size := uint64(b.Size); a[1] >= size && a[1] <= uint64(b.capacity()) {
		b.Size = uint32(a[1])
		m.markUnset(b, int(size), int(a[1]-size))
		return a[0]
	}
	kept := int(min(uint64(b.Size), a[1]))
	moved := m.allocateTyped(a[1], Several, uint64(b.Type), true)
	if moved != 0 {
		m.copy(moved, a[0], kept)
		m.Live(moved).Serial = m.Live(a[0]).Serial // to a picture it is the same array
		m.release(m.Live(a[0]))
	}
	return moved
}

func moveBytes(m *Machine, a []uint64) uint64 {
	m.copy(a[0], a[1], int(a[2]))
	if m.watcher != nil && a[2] > 0 && m.Status == Running && !m.site().IsQuiet {
		m.watcher.Wrote(a[0], int(a[2]))
	}
	return a[0]
}

func setBytes(m *Machine, a []uint64) uint64 {
	if bytes := m.written(a[0], int(a[2])); len(bytes) > 0 {
		bytes[0] = byte(a[1])
		for filled := 1; filled < len(bytes); {
			filled += copy(bytes[filled:], bytes[:filled])
		}
	}
	return a[0]
}

// difference is that of the first two bytes that differ, as glibc gives it.
func difference(a, b []byte) uint64 {
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	return fromBytes(a[same:min(same+1, len(a))]) - fromBytes(b[same:min(same+1, len(b))])
}

// hashBytes is MurmurHash64A with GCC's seed. The order of an unordered_map of strings follows from it.
func hashBytes(bytes []byte) uint64 {
	const seed, multiplier = 0xc70f6907, 0xc6a4a7935bd1e995
	mixed := func(n uint64) uint64 { return n ^ n>>47 }
	hash := seed ^ uint64(len(bytes))*multiplier
	for ; len(bytes) >= 8; bytes = bytes[8:] {
		hash = (hash ^ mixed(fromBytes(bytes[:8])*multiplier)*multiplier) * multiplier
	}
	if len(bytes) > 0 {
		hash = (hash ^ fromBytes(bytes)) * multiplier
	}
	return mixed(mixed(hash) * multiplier)
}

// clearBytes leaves alone what is all zeros already, which keeps snapshots small.
func clearBytes(m *Machine, a []uint64) uint64 {
	if old, isSet := m.peek(m.Live(a[0]), Offset(a[0]), int(a[1])); !isSet || bytes.Count(old, []byte{0}) < len(old) {
		clear(m.writable(a[0], int(a[1])))
	}
	m.charge(int(a[1] % MaxMemory))
	return 0
}
