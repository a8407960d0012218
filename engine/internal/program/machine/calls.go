package machine

import "slices"

// Call is a node of the call tree. A first child shares its parent's branch,
// and each later one starts the next: so no node moves as the tree grows.
type Call struct {
	Label  int32 // for Calls.Label
	Branch int32
	Step   int32
}

// Returned is a call that has ended.
type Returned struct {
	Call
	Depth, LastBranch, EndStep int32
	Result                     int
	Remembered                 bool // answered from a memo
}

// recentCalls is more than a picture has room for.
const recentCalls = 512

// Calls is the call tree: the open calls, and those that ended last.
type Calls struct {
	Label  func(label int) string
	Result func(result int) string

	// For the layout: the size of the whole tree, and characters in its longest text.
	Deepest, Branches, Widest int

	place
	recent [recentCalls]Returned
}

type place struct {
	Open     []Call
	Count    int   // calls made
	Branch   int32 // the latest
	returned bool  // the last event was a return
}

// Recent is the calls that ended last, in no order.
func (c *Calls) Recent() []Returned { return c.recent[:min(c.Count-len(c.Open), recentCalls)] }

// Call opens a call.
func (m *Machine) Call(label int) {
	c := &m.Calls
	if m.Watched && m.keepsCallsSingly() {
		keep(m, &c.place)
		if depth := len(c.Open); depth < cap(c.Open) {
			keep(m, &c.Open[:depth+1][depth])
		}
	}
	if c.returned {
		c.Branch++
	}
	c.Open = append(c.Open, Call{Label: int32(label), Branch: c.Branch, Step: m.Step})
	c.returned = false
	c.Count++
}

// Return ends the latest open call.
func (m *Machine) Return(result int, remembered bool) {
	c := &m.Calls
	depth := len(c.Open) - 1
	slot := &c.recent[uint(c.Count-len(c.Open))%recentCalls]
	if m.Watched && m.keepsCallsSingly() {
		keep(m, &c.place)
		keep(m, slot)
	}
	slot.Call = c.Open[depth]
	slot.Depth = int32(depth)
	slot.LastBranch = c.Branch
	slot.EndStep = m.Step
	slot.Result = result
	slot.Remembered = remembered
	c.Open = c.Open[:depth]
	c.returned = true
}

func (c *Calls) save() (restore func()) {
	place := c.place
	recent := slices.Clone(c.Recent())
	place.Open = slices.Clone(place.Open)
	return func() {
		open := append(c.Open[:0], place.Open...)
		c.place = place
		c.Open = open
		copy(c.recent[:], recent)
	}
}
