package rules

type entry struct {
	key   Cost
	order int32
	pos   Pos
}

// before puts the later of two equal entries first, which drives A* on towards its goal.
func (e entry) before(other entry) bool {
	return e.key < other.key || e.key == other.key && e.order > other.order
}

// heap is a binary heap, with its first entry on top.
type heap struct {
	entries []entry
	pushes  int32
}

func (h *heap) push(p Pos, key Cost) {
	h.pushes++
	e := entry{key, h.pushes, p}
	i := len(h.entries)
	h.entries = append(h.entries, e)
	for ; i > 0 && e.before(h.entries[(i-1)/2]); i = (i - 1) / 2 {
		h.entries[i] = h.entries[(i-1)/2]
	}
	h.entries[i] = e
}

func (h *heap) pop() {
	all := h.entries
	last := len(h.entries) - 1
	i := 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && all[child+1].before(all[child]) {
			child++
		}
		if !all[child].before(all[last]) {
			break
		}
		all[i] = all[child]
	}
	all[i] = all[last]
	h.entries = all[:last]
}
