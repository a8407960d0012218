package inspect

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
	Result                     int  // for Calls.Result
	Remembered                 bool // answered from a memo
}

// RecentCalls is more than a picture has room for.
const RecentCalls = 512

// Calls is the call tree of a run of any length: the open calls, and those that ended last.
// Only its program calls Begin and End.
type Calls struct {
	Function string // the name that all calls share, which their labels then leave out
	Label    func(label int) string
	Result   func(result int) string
	NoResult int // for which Result gives ""

	Path
	Ended [RecentCalls]Returned
}

// Path is where a run is in its call tree.
type Path struct {
	Open     []Call
	Count    int   // calls begun
	Unseen   int   // calls that a long run has made and ended besides
	Branch   int32 // the latest
	returned bool  // the last event was a return
}

// Made counts all the calls so far.
func (c *Calls) Made() int { return c.Count + c.Unseen }

// Recent is the calls that ended last, in no order.
func (c *Calls) Recent() []Returned { return c.Ended[:min(c.Count-len(c.Open), RecentCalls)] }

// NextEnded is where the next call to end will be kept.
func (c *Calls) NextEnded() *Returned { return &c.Ended[uint(c.Count-len(c.Open))%RecentCalls] }

// Begin opens a call.
func (c *Calls) Begin(label int, step int32) {
	if c.returned {
		c.Branch++
	}
	c.Open = append(c.Open, Call{Label: int32(label), Branch: c.Branch, Step: step})
	c.returned = false
	c.Count++
}

// End ends the latest open call.
func (c *Calls) End(result int, remembered bool, step int32) {
	depth := len(c.Open) - 1
	slot := c.NextEnded()
	slot.Call = c.Open[depth]
	slot.Depth = int32(depth)
	slot.LastBranch = c.Branch
	slot.EndStep = step
	slot.Result = result
	slot.Remembered = remembered
	c.Open = c.Open[:depth]
	c.returned = true
}

// Reset goes back to before the first call.
func (c *Calls) Reset() { c.Path = Path{Open: c.Open[:0]} }

// Save keeps the tree for a keyframe.
func (c *Calls) Save() (restore func()) {
	path := c.Path
	recent := slices.Clone(c.Recent())
	path.Open = slices.Clone(path.Open)
	return func() {
		open := append(c.Open[:0], path.Open...)
		c.Path = path
		c.Open = open
		copy(c.Ended[:], recent)
	}
}
