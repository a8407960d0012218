package maze

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

var setRoles = [...]draw.Role{draw.Cyan, draw.Yellow, draw.Green, draw.Red, draw.Blue, draw.Orange, draw.Purple}

// colouredSets gives each colour to one set alone: of the sets on show that could have it, the largest.
// A set keeps its number as it grows, and so mostly its colour.
func colouredSets(v *view, c *rules.Carver) (owners [len(setRoles)]int) {
	for i := range owners {
		owners[i] = -1
	}
	rooms := map[int]int{}
	stride := 2 * int(1+1/v.cell) // finer than a pixel, a sample will do
	for row := v.Top | 1; row < min(v.Top+v.Rows, c.Grid.Rows-1); row += stride {
		for col := v.Left | 1; col < min(v.Left+v.Cols, c.Grid.Cols-1); col += stride {
			room := c.Grid.At(row, col)
			set := c.Set(room)
			if set < 0 || c.Grid.Exits(room) == 0 {
				continue
			}
			rooms[set]++
			if owner := &owners[set%len(owners)]; rooms[set] > rooms[*owner] {
				*owner = set
			}
		}
	}
	return owners
}

// paintSets draws the maze so far. Where rooms are in sets, one that is yet to be joined is a room all the same.
func paintSets(v *view, c *rules.Carver, lastRow int) {
	g := c.Grid
	owners := colouredSets(v, c)
	colour := func(p rules.Pos) draw.Role {
		row, col := g.Tile(p)
		set := c.Set(g.At(row|1, col|1)) // a door has the colour of the room behind it
		if set >= 0 && owners[set%len(owners)] == set {
			return setRoles[set%len(owners)]
		}
		return draw.None
	}
	isRoom := func(p rules.Pos) bool {
		row, col := g.Tile(p)
		return row&col&1 == 1 && (row <= lastRow || g.Open(p)) && c.Set(p) >= 0
	}
	v.tiles(colour, func(p rules.Pos) draw.Role {
		if isRoom(p) {
			return draw.Paper
		}
		return draw.None
	})
	for i := 0; i < v.Rows*v.Cols && v.cell >= numberedCell; i++ {
		p := g.At(v.Top+i/v.Cols, v.Left+i%v.Cols)
		if isRoom(p) && colour(p) != draw.None {
			v.write(p, words.Number(c.Set(p)), draw.OnHue)
		} else if isRoom(p) {
			v.write(p, words.Number(c.Set(p)), draw.Ink)
		}
	}
}

// showCarving draws a generator at work, with what it holds: a run, a stack, a frontier, a walk, or sets.
func (r *run) showCarving(f *lab.Frame) {
	c := r.replay
	g := c.Grid
	gen := generatorOf(r.scene)
	held := gen.holds
	if c.Action == rules.Unblocked {
		held = deadEndsName
	}
	v := r.view(f, f.Bounds().Inset(margin), g, 0)
	row, col := g.Tile(c.At)
	lastRow := g.Rows
	if gen.byRows {
		lastRow = row
	}
	paintSets(v, c, lastRow)
	isPath := held == stackName || held == randomWalkName
	for i, p := range c.Pending {
		v.dot(p, draw.AccentMid)
		if isPath && i > 0 {
			v.dot((p+c.Pending[i-1])/2, draw.AccentMid)
		}
	}
	f.Sentence = r.account.Then(gen.opening)
	if c.Steps > 0 {
		f.Sentence = gen.sentence(c.Action).With(pair(row, col))
		v.ring(c.At)
	}
	code := gen.code
	if r.scene.Int("braid") > 0 {
		code += braidCode
	}
	addCode(f, code, strconv.Itoa(int(c.Action)))
	f.Watch(genLabel, gen.label)
	f.Watch("pos", pair(row, col))
	if c.Set(g.Start) >= 0 {
		addKey(f, setName, tileIcons[setRoles[0]])
	}
	addKey(f, wallName, tileIcons[draw.Solid])
	if held != "" {
		f.Watch(held, words.Number(len(c.Pending)))
		addKey(f, held, tileIcons[draw.AccentMid])
	}
}
