package vm

import "unsafe"

// The arena, the table of blocks and the stack never shrink, and a page's memory keeps what they have outgrown.
// So each grows in a few large jumps, and together they have a limit, which a program can reach only by filling
// first one and then another.
const (
	largestArena     = MaxMemory + 3*MaxMemory/8 // with room for what freed blocks waste
	mostBlocks       = indexMask + 1
	mostFrames       = 4 * (MaxCalls + MaxCalls/100) // the library's calls among them
	longestStack     = MaxMemory/2/registerSize + MaxRegisters
	largestFootprint = 600 << 20

	registerSize = 8
	blockSize    = int(unsafe.Sizeof(Block{}))
	frameSize    = int(unsafe.Sizeof(Frame{}))
)

// nextSize is the least of most, most/4, most/16 and so on that is enough.
func nextSize(needed, most int) int {
	for most/4 >= needed {
		most /= 4
	}
	return most
}

// mayGrow stops the run if there is no room for its arrays to grow to some capacities. A run that has been rewound
// has larger arrays than it had the first time, but then it does not ask.
func (m *Machine) mayGrow(to capacities) bool {
	has := m.capacities()
	wanted := capacities{max(has.arena, to.arena), max(has.blocks, to.blocks), max(has.stack, to.stack), max(has.frames, to.frames)}
	if wanted.bytes() > largestFootprint {
		m.lackMemory(0)
		return false
	}
	m.claim(wanted)
	return true
}

// capacities are those of a machine's large arrays.
type capacities struct{ arena, blocks, stack, frames int }

func (m *Machine) capacities() capacities {
	return capacities{len(m.arena), cap(m.Blocks), len(m.stack), cap(m.Frames)}
}

func (c capacities) bytes() int {
	return c.arena + c.arena/8 + blockSize*c.blocks + registerSize*c.stack + frameSize*c.frames
}

// inUse is the bytes that count towards MaxMemory.
func (m *Machine) inUse() int { return m.used + registerSize*int(m.Frames[len(m.Frames)-1].Base) }

func (m *Machine) lackMemory(wanted int64) {
	needed := max(min(wanted, 1<<50)+int64(m.inUse()), MaxMemory+1)
	m.stop(Limited, tooMuchMemory.With(m.culprit(), megabytes(needed)))
}

func megabytes(bytes int64) int { return int((bytes + 1<<20 - 1) >> 20) }

func grown[T any](old []T, length int) []T {
	larger := make([]T, length)
	copy(larger, old)
	return larger
}
