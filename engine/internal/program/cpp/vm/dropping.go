package vm

// spare is arrays for a machine to grow into. Were they freed, small things would take bites of their room,
// and the next machine would need new room.
type spare struct {
	arena  []byte
	blocks []Block
}

// Drop lets go of the machine's memory. It can then do nothing but Restore.
func (m *Machine) Drop() {
	m.Watch(nil)
	m.dropped = m.capacities()
	if len(m.arena) > len(m.spare.arena) {
		m.spare.arena = m.arena
	}
	if cap(m.Blocks) > len(m.spare.blocks) {
		m.spare.blocks = m.Blocks[:cap(m.Blocks)]
	}
	m.memory, m.stack, m.Frames = memory{}, nil, nil
}

// regain follows Drop. The arrays are as large as before, so that the run meets its limits at the same steps.
func (m *Machine) regain() {
	had := m.dropped
	m.claim(had)
	m.growArena(had.arena - sparePages*pageSize)
	m.Blocks = grownInto(m.spare.blocks, nil, had.blocks)[:0]
	m.stack = make([]uint64, had.stack)
	m.Frames = make([]Frame, 0, had.frames)
}

// grownInto uses a spare array if that is long enough. The old one may be the start of it.
func grownInto[T any](spare, old []T, length int) []T {
	if len(spare) < length {
		return grown(old, length)
	}
	clear(spare[copy(spare, old):length])
	return spare[:length:length]
}
