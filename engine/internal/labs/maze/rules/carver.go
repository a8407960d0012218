package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/random"

// Action is what a step of a generator did.
type Action uint8

// The actions.
const (
	Began     Action = iota
	Joined           // opened a wall; for the generators that go by rows, to the right
	WentDown         // opened one downwards
	Passed           // left a wall standing
	BackedUp         // went back along the stack
	Wandered         // made the random walk longer
	CutALoop         // ran into that walk, and cut it short
	Divided          // built a wall with one door
	Unblocked        // opened a dead end, to braid the maze
)

// A Generator prepares to make a perfect maze of rooms, the tiles with odd row and
// column, and returns its step, which is false once no work is left. The order of
// its draws is fixed for good: stored seeds depend on it.
type Generator func(c *Carver) (step func() bool)

// Carver is a maze being made.
type Carver struct {
	Grid    *Grid
	Steps   int
	Done    bool
	At      Pos // the room or door of the last step
	Action  Action
	Pending []Pos // what the generator holds: a run, a stack, a frontier or a walk

	chance random.Source
	braid  int
	step   func() bool
	parent []int32 // of each room, for the generators that keep sets
}

// NewCarver starts a maze from its top left room to its bottom right one. An even
// side grows by one, as rooms and walls must alternate. Braid is the percentage of dead ends to open.
func NewCarver(generator Generator, rows, cols, seed, braid int) *Carver {
	g := newGrid(rows|1, cols|1, false)
	g.Start = g.At(1, 1)
	g.SetGoals(g.At(g.Rows-2, g.Cols-2))
	c := &Carver{Grid: g, At: g.Start, chance: random.New(seed), braid: braid}
	c.step = generator(c)
	return c
}

// Advance makes up to n steps. Done is set by the try after the last.
func (c *Carver) Advance(n int) {
	for n > 0 && !c.Done {
		if c.step() {
			c.Steps++
			n--
		} else {
			c.endPass()
		}
	}
}

// endPass goes on from the generator to braiding, and from that to the finished maze.
func (c *Carver) endPass() {
	c.Pending = nil
	c.parent = nil
	if c.braid != 0 {
		c.step = c.braiding(c.braid)
		c.braid = 0
		return
	}
	c.Done = true
	c.step = nil // lets go of the generator's tables
	c.clear(c.Grid.Start)
}

// rooms is the size in rooms.
func (c *Carver) rooms() (rows, cols int) { return c.Grid.Rows / 2, c.Grid.Cols / 2 }

func (c *Carver) room(i int) Pos {
	cols := c.Grid.Cols / 2
	return c.Grid.At(i/cols*2+1, i%cols*2+1)
}

func (c *Carver) index(p Pos) int {
	row, col := c.Grid.Tile(p)
	return row/2*(c.Grid.Cols/2) + col/2
}

func (c *Carver) neighbour(p Pos, d Dir) Pos { return p + 2*c.Grid.front[d%DirCount] }

func (c *Carver) clear(p Pos) { c.Grid.tiles[p] |= open }

// join opens a room, the wall on one side of it, and the room behind.
func (c *Carver) join(p Pos, d Dir, action Action) bool {
	c.clear(p)
	c.clear(c.Grid.Beside(p, d))
	c.clear(c.neighbour(p, d))
	c.At, c.Action = p, action
	return true
}

// pick draws one of the directions from p to a room that suits; ok is false if there is none.
func (c *Carver) pick(p Pos, suits func(d Dir) bool) (d Dir, ok bool) {
	var ways [4]Dir
	row, col := c.Grid.Tile(p)
	n := 0
	for i, inside := range [4]bool{row > 1, col > 1, row < c.Grid.Rows-2, col < c.Grid.Cols-2} {
		if inside && suits(Dir(2*i)) {
			ways[n] = Dir(2 * i)
			n++
		}
	}
	if n == 0 {
		return Up, false
	}
	return ways[c.chance.Below(n)], true
}

// takeAny takes a random tile out of a list.
func (c *Carver) takeAny(list *[]Pos) Pos {
	all := *list
	i := c.chance.Below(len(all))
	last := len(all) - 1
	p := all[i]
	all[i] = all[last]
	*list = all[:last]
	return p
}

// braiding opens a share of the dead ends, in random order. Two that face each other open together.
func (c *Carver) braiding(percent int) func() bool {
	g := c.Grid
	const straight = 1<<Up | 1<<Left | 1<<Down | 1<<Right
	deadEnd := func(p Pos) bool {
		exits := g.Exits(p) & straight
		return exits != 0 && exits&(exits-1) == 0 // exactly one
	}
	rows, cols := c.rooms()
	for i := range rows * cols {
		if deadEnd(c.room(i)) {
			c.Pending = append(c.Pending, c.room(i))
		}
	}
	left := (len(c.Pending)*percent + 50) / 100
	return func() bool {
		for left > 0 && len(c.Pending) > 0 {
			p := c.takeAny(&c.Pending)
			if d, ok := c.pick(p, func(d Dir) bool { return !g.Open(g.Beside(p, d)) }); ok && deadEnd(p) {
				left--
				if deadEnd(c.neighbour(p, d)) {
					left--
				}
				return c.join(p, d, Unblocked)
			}
		}
		return false
	}
}

func (c *Carver) keepSets() {
	rows, cols := c.rooms()
	c.parent = make([]int32, rows*cols)
	for i := range c.parent {
		c.parent[i] = int32(i)
	}
}

// Set names the set of joined rooms that a room is in, or is −1 if the generator keeps none.
func (c *Carver) Set(room Pos) int {
	if c.parent == nil {
		return -1
	}
	i := int32(c.index(room))
	for c.parent[i] != i {
		c.parent[i] = c.parent[c.parent[i]]
		i = c.parent[i]
	}
	return int(i)
}

// unite joins a room to its neighbour, unless they are of one set already.
func (c *Carver) unite(p Pos, d Dir, action Action) bool {
	a, b := c.Set(p), c.Set(c.neighbour(p, d))
	c.parent[max(a, b)] = int32(min(a, b))
	return a != b && c.join(p, d, action)
}
