package rules

import (
	"strconv"
	"strings"
)

// Brick is a row of a table, ready to play.
type Brick struct {
	Number      int
	Letter      byte // its symbol on a board and in a queue, which gives its colour
	Rotations   Rotations
	name        string
	outlines    []outline
	least, most Point // the Bounds of the rotation that it appears in
}

// Name is a tetromino's letter. Any other brick goes by its number, as in "#2".
func (b *Brick) Name() string { return b.name }

// NewBricks gives the rows of a table their symbols. A tetromino gets its usual letter wherever it
// stands; any other brick gets that of its place if it is free, and else a spare one.
func NewBricks(table []Rotations) []Brick {
	bricks := make([]Brick, len(table))
	free := Letters + spareLetters
	claim := func(b *Brick, letter byte) {
		if before, after, isFree := strings.Cut(free, string(rune(letter))); isFree && b.Letter == 0 {
			b.Letter = letter
			free = before + after
		}
	}
	for i := range bricks {
		bricks[i] = Brick{Number: i, Rotations: table[i], name: table[i].Tetromino(), outlines: outlinesOf(&table[i])}
		bricks[i].least, bricks[i].most = table[i][0].Bounds()
		if bricks[i].name == "" {
			bricks[i].name = "#" + strconv.Itoa(i)
		}
		for usual := range 4 * len(Shape) {
			if Shape[usual/4][usual%4].Resembles(table[i][0]) {
				claim(&bricks[i], Letters[usual/4])
			}
		}
	}
	for i := range bricks {
		claim(&bricks[i], (Letters + spareLetters)[i])
	}
	for i := range bricks {
		if bricks[i].Letter == 0 {
			claim(&bricks[i], free[len(free)-1])
		}
	}
	return bricks
}

// Pose is a brick with its pivot somewhere in the well.
type Pose struct {
	Brick *Brick
	Rot   int
	Point
}

// Offsets is the pose's row of the table.
func (p Pose) Offsets() Blocks { return p.Brick.Rotations[p.Rot] }

// Blocks is the four tiles that the pose covers.
func (p Pose) Blocks() Blocks { return p.Offsets().Moved(p.X, p.Y) }
