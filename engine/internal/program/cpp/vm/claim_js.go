package vm

import (
	"runtime"
	_ "unsafe" // for the link to the runtime
)

// A module never gives memory back. To stay under 1 GiB it has room for one large machine, and for little garbage beside it.
// A limit such as GOMEMLIMIT would not do: the program stops while the collector runs, and past a limit that is all the time.

// A page has one thread.
var (
	large  *Machine // or nil
	unused spare    // what the last one had
)

// evictLarge comes before a new run, which in an engine with a large one is nearly always its successor.
func evictLarge() {
	if large == nil {
		return
	}
	if large.Evict != nil {
		large.Evict()
		unused, large.spare = large.spare, spare{}
	}
	large = nil
	collect(unused.bytes())
}

// claim comes before a machine grows to some capacities.
func (m *Machine) claim(wanted capacities) {
	const shownFrameSize = 160 // what a picture keeps for each open call
	bytes := wanted.bytes() + shownFrameSize*wanted.frames
	if bytes < leastLarge {
		return
	}
	if large != m {
		evictLarge()
		large, m.spare, unused = m, unused, spare{}
	}
	collect(max(bytes, m.spare.bytes()))
}

func (s spare) bytes() int { return len(s.arena) + blockSize*len(s.blocks) }

const leastLarge = 64 << 20

// collect frees what is garbage now, and lets about as much as leastLarge gather beside the bytes that are held.
func collect(held int) {
	setGCPercent(int32(100 * leastLarge / max(held, leastLarge)))
	runtime.GC()
}

// Importing runtime/debug for this would add fmt and os to the download.
//
//go:linkname setGCPercent runtime/debug.setGCPercent
func setGCPercent(percent int32) int32
