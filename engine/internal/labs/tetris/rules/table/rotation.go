package table

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// rotation is one as it is written.
type rotation struct {
	blocks rules.Blocks
	fault  words.Phrase // why it cannot be read
	line   int
	from   int // its offset in the source, if it is points
	cells  int // how many values it is written in
	side   int // of its picture, if that is square

	empty    bool // it has no block, as the unused room in a table has not
	overfull bool // it is well written, but has a block or two too many
	zeros    bool // all its values are 0
	paired   bool // it is points, which may be fewer than four
	keyed    bool // its numbers have names, such as x and y
	doubtful bool // other things are more often written so
}

func broken(n *node, fault words.Phrase) *rotation {
	return &rotation{fault: fault, line: n.line, cells: n.cells}
}

// filled is the rotation with a block on each of some tiles of a box.
func filled(n *node, tiles []rules.Point, origin rules.Point) *rotation {
	if len(tiles) == 0 || len(tiles) > len(rules.Blocks{}) {
		r := broken(n, wrongBlocks.With(len(tiles)))
		r.empty = len(tiles) == 0
		r.zeros = len(tiles) == 0
		r.overfull = len(tiles) == 5 || len(tiles) == 6
		return r
	}
	for i := range tiles {
		tiles[i].X -= origin.X
		tiles[i].Y -= origin.Y
	}
	return checked(n, Arrange(tiles))
}

func checked(n *node, blocks rules.Blocks) *rotation {
	return &rotation{
		blocks: blocks,
		fault:  Check(blocks),
		line:   n.line,
		cells:  n.cells,
		zeros:  blocks == rules.Blocks{},
	}
}

// Reach is how far from its pivot a block may lie.
const Reach = 4

// Check gives the cause if a rotation cannot be in a table.
func Check(blocks rules.Blocks) (cause words.Phrase) {
	switch least, most := blocks.Bounds(); {
	case min(least.X, least.Y) < -Reach || max(most.X, most.Y) > Reach:
		return tooFar.With(Reach)
	case max(most.X-least.X, most.Y-least.Y) >= boxSide:
		return tooWide
	}
	return ""
}

// Arrange makes a rotation of one to four offsets: the pivot first if it is among them, and the last repeated.
func Arrange(offsets []rules.Point) (blocks rules.Blocks) {
	for i := range blocks {
		blocks[i] = offsets[min(i, len(offsets)-1)]
		if i < len(offsets) && blocks[i] == (rules.Point{}) {
			copy(blocks[1:i+1], blocks[:i])
			blocks[0] = rules.Point{}
		}
	}
	return blocks
}
