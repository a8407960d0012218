package table

import (
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// Reach is how far from its pivot a block may lie.
const Reach = 4

// A form is how a text writes one rotation. Its value is how many numbers that takes.
type form int

const (
	asMask    form = 1
	asNibbles form = 4
	asArms    form = 6 // points, without the pivot
	asPoints  form = 8
	asBitmap  form = 16
)

// Read finds the table in a text, however that writes it. The problem names the brick and the rotation.
func Read(input string) ([]tetris.Rotations, *words.Problem) {
	g, problem := findTable(input)
	if problem != nil {
		return nil, problem
	}
	if len(g.numbers) == 0 {
		return nil, words.BadLine(0, noTable)
	}
	f := asPoints
	if !g.rewriteAsPoints() {
		f = formOf(g)
	}
	bricks := f.bricksOf(g)
	table := make([]tetris.Rotations, len(bricks))
	for brick, rotations := range bricks {
		if brick == tetris.MostBricks {
			return nil, words.BadLine(rotations[0][0].line, tooManyBricks.With(tetris.MostBricks))
		}
		if g.open && brick == len(bricks)-1 {
			return nil, words.BadLine(g.numbers[len(g.numbers)-1].line, atRotation.With(brick, len(rotations)-1, cutOff))
		}
		if problem := f.readBrick(&table[brick], brick, rotations); problem != nil {
			return nil, problem
		}
	}
	return table, nil
}

func formOf(g *group) form {
	zeros, negatives, hex, wide := 0, 0, 0, 0
	for _, n := range g.numbers {
		switch {
		case n.hexDigits > 2 || n.value > 0xff:
			wide++
		case n.hexDigits > 0:
			hex++
		case n.value == 0:
			zeros++
		case n.value < 0:
			negatives++
		}
	}
	all, sizes := len(g.numbers), map[int]int{}
	for _, brick := range g.groups {
		for _, rotation := range brick.groups {
			sizes[len(rotation.numbers)]++
		}
	}
	switch {
	case 2*wide > all:
		return asMask
	case 2*hex > all:
		return asNibbles
	case sizes[int(asArms)] > sizes[int(asPoints)]:
		return asArms
	case sizes[int(asPoints)] > 0 && sizes[int(asBitmap)] == 0:
		return asPoints
	case sizes[int(asBitmap)] > 0 || negatives == 0 && sizes[2] == 0 && 3*zeros >= 2*all:
		return asBitmap
	}
	return asPoints
}

// bricksOf parts the numbers into bricks and rotations, by their brackets where they have them.
func (f form) bricksOf(g *group) (bricks [][][]number) {
	// Groups of one rotation's size are rotations if they come in fours, and else bricks with one each.
	larger := 0
	for _, inner := range g.groups {
		if len(inner.numbers) > int(f)*3/2 || len(inner.groups) == 1 && len(inner.numbers) == int(f) {
			larger++
		}
	}
	if 2*larger > len(g.groups) {
		for _, inner := range g.groups {
			bricks = append(bricks, f.rotationsOf(inner))
		}
		return bricks
	}
	rotations, each := f.rotationsOf(g), 4
	if len(rotations) == len(g.groups) && !f.startsWithATurn(rotations) {
		each = 1
	}
	for ; len(rotations) > 0; rotations = rotations[min(each, len(rotations)):] {
		brick := rotations[:min(each, len(rotations))]
		if len(brick) < each && len(brick[len(brick)-1]) == int(f) {
			brick = append(brick, nil) // the one that is missing
		}
		bricks = append(bricks, brick)
	}
	return bricks
}

func (f form) startsWithATurn(rotations [][]number) bool {
	if len(rotations) < 4 {
		return false
	}
	var r tetris.Rotations
	for rot := range r {
		var cause words.Phrase
		if r[rot], cause = f.blocksOf(rotations[rot]); cause != "" {
			return len(rotations)%4 == 0
		}
	}
	// Any one will do, as the others may hold the mistake that the table was pasted to find.
	return r[0].Turned().Turned().Resembles(r[2]) || IsQuarterTurn(&r, 1) || r[1].Turned().Resembles(r[0])
}

func (f form) rotationsOf(g *group) (rotations [][]number) {
	numbers := g.numbers
	if len(g.groups) == 1 && len(numbers) == len(g.groups[0].numbers)+1 { // after a count of them
		return f.rotationsOf(g.groups[0])
	}
	for _, inner := range g.groups {
		if rotations = append(rotations, inner.numbers); len(inner.numbers) == int(f) {
			numbers = nil
		}
	}
	if numbers == nil || len(g.groups) > 0 && 2*len(g.groups[0].numbers) > int(f) && f != asMask {
		return rotations
	}
	for rotations = nil; len(numbers) > 0; numbers = numbers[min(int(f), len(numbers)):] {
		rotations = append(rotations, numbers[:min(int(f), len(numbers))])
	}
	return rotations
}

// readBrick repeats two rotations to make four. One alone is turned, unless that changes nothing but its place.
func (f form) readBrick(r *tetris.Rotations, brick int, rotations [][]number) *words.Problem {
	line := 0
	rotations = f.withoutUnusedRoom(rotations)
	for rot := 0; rot < len(rotations) || rot == 3; rot++ {
		var numbers []number
		if rot < len(rotations) {
			numbers = rotations[rot]
		}
		if len(numbers) > 0 {
			line = numbers[0].line
		}
		if rot == len(r) {
			return words.BadLine(line, atRotation.With(brick, rot, fifthRotation))
		}
		var cause words.Phrase
		if r[rot], cause = f.blocksOf(numbers); cause != "" {
			return words.BadLine(line, atRotation.With(brick, rot, cause))
		}
	}
	given := len(rotations)
	for rot := given; rot < len(r); rot++ {
		if r[rot] = r[rot-given]; given == 1 && !r[0].Turned().Resembles(r[0]) {
			r[rot] = r[rot-1].Turned()
		}
	}
	return nil
}

// withoutUnusedRoom drops the zeros that follow a brick's one or two rotations in a table with counts.
func (f form) withoutUnusedRoom(rotations [][]number) [][]number {
	unused := func(rot int) bool { return len(rotations[rot]) == int(f) && allZero(rotations[rot]) }
	switch {
	case len(rotations) != 4 || !unused(2) || !unused(3):
		return rotations
	case unused(1):
		return rotations[:1]
	}
	return rotations[:2]
}

func allZero(numbers []number) bool {
	for _, n := range numbers {
		if n.value != 0 || n.stray != "" || n.fault != "" {
			return false
		}
	}
	return true
}

func (f form) blocksOf(numbers []number) (blocks tetris.Blocks, cause words.Phrase) {
	for _, n := range numbers {
		if n.fault != "" {
			return blocks, n.fault
		}
		if n.stray != "" {
			return blocks, notANumber.With(words.Quote(n.stray))
		}
	}
	if len(numbers) != int(f) {
		return blocks, wrongCount.With(len(numbers), int(f))
	}
	if f == asMask || f == asBitmap {
		return f.filledCells(numbers)
	}
	for i := range blocks {
		switch at := 2*i + int(f-asPoints); {
		case f == asNibbles:
			blocks[i] = tetris.Point{X: numbers[i].value>>4 ^ 8 - 8, Y: numbers[i].value&15 ^ 8 - 8}
		case at >= 0:
			blocks[i] = tetris.Point{X: numbers[at].value, Y: numbers[at+1].value}
		}
	}
	return blocks, Check(blocks)
}

// Check gives the cause if a rotation cannot be in a table.
func Check(blocks tetris.Blocks) (cause words.Phrase) {
	switch least, most := blocks.Bounds(); {
	case min(least.X, least.Y) < -Reach || max(most.X, most.Y) > Reach:
		return tooFar.With(Reach)
	case max(most.X-least.X, most.Y-least.Y) >= 4:
		return tooWide
	}
	return ""
}

func (f form) filledCells(numbers []number) (blocks tetris.Blocks, cause words.Phrase) {
	var filled []tetris.Point
	for cell := range 16 {
		if f == asBitmap && numbers[cell].value != 0 || f == asMask && numbers[0].value<<cell&0x8000 != 0 {
			filled = append(filled, tetris.Point{X: cell%4 - usualOrigin.X, Y: cell/4 - usualOrigin.Y})
		}
	}
	if len(filled) == 0 || len(filled) > len(blocks) {
		return blocks, wrongBlocks.With(len(filled))
	}
	return Arrange(filled), ""
}

// Arrange makes a rotation of one to four offsets: the pivot first if it is among them, and the last repeated.
func Arrange(offsets []tetris.Point) (blocks tetris.Blocks) {
	for i := range blocks {
		if blocks[i] = offsets[min(i, len(offsets)-1)]; i < len(offsets) && blocks[i] == (tetris.Point{}) {
			copy(blocks[1:i+1], blocks[:i])
			blocks[0] = tetris.Point{}
		}
	}
	return blocks
}
