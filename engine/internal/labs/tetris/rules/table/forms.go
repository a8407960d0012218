package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// A form is one way in which programs write a rotation.
type form struct {
	name  string // which a reading gives to choose it
	label words.Phrase
	size  int // how many values a rotation has, where no brackets part it from the next
	width int // of the box that its cells are counted in

	// read gives nil for a node that looks nothing like a rotation in this form.
	read func(f *form, n *node) *rotation
}

const (
	rowsFirst     = "yx"
	yUp           = "y-up"
	pointsSize    = 8
	boxSide       = 4
	widestPicture = 5 // allows for the empty border that tutorials draw round a 4×4 box
	widestBoard   = 16
)

var (
	asPoints   = &form{name: "points", label: pointsLabel, size: pointsSize, read: readPoints}
	asArms     = &form{name: "no-pivot", label: armsLabel, size: 6, read: readPoints}
	asNibbles  = &form{name: "nibbles", label: nibblesLabel, size: 4, read: readNibbles}
	asPictures = &form{name: "pictures", label: picturesLabel, size: 16, width: boxSide, read: readPicture}

	// Only an answer chooses these.
	asRowsFirst = &form{name: rowsFirst, label: rowsFirstLabel, size: pointsSize, read: readPoints}
	asYUp       = &form{name: yUp, label: yUpLabel, size: pointsSize, read: readPoints}
)

func allForms() []*form {
	forms := []*form{
		asPoints, asArms, asNibbles, asPictures,
		{name: "3x3", label: flatLabel.With(3, 3), size: 9, width: 3, read: readPicture},
		{name: "5x5", label: flatLabel.With(5, 5), size: 25, width: 5, read: readPicture},
		{name: "4x2", label: flatLabel.With(4, 2), size: 8, width: boxSide, read: readPicture},
		{name: "masks", label: masksLabel, size: 1, read: readMask},
		{name: "bit-rows", label: bitRowsLabel, size: 4, read: readBitRows},
		{name: "xs-ys", label: xsYsLabel, size: 8, read: readXsAndYs},
		{name: "sums", label: sumsLabel, size: 4, read: readSums},
	}
	for _, width := range []int{boxSide, 2, 3, 5, 10, 8, 12, widestBoard} {
		forms = append(forms, &form{
			name:  strconv.Itoa(width) + "-wide",
			label: cellsLabel.With(width),
			size:  4,
			width: width,
			read:  readCells,
		})
	}
	return forms
}

// roughly reports whether a count is the right one, or one with a slip.
func roughly(count, want int) bool { return 2*count > want && 2*count < 3*want }

// numbersOf gives a node's values, or else the rotation that says what is wrong with them. Both are nil if most are no numbers.
func numbersOf(n *node, want int) ([]int, *rotation) {
	var numbers []int
	var stray *node
	for _, value := range n.values(nil) {
		if value.isNumber() {
			numbers = append(numbers, value.value)
		} else if stray == nil {
			stray = value
		}
	}
	switch {
	case 2*len(numbers) <= n.cells:
		return nil, nil
	case stray != nil:
		return nil, broken(stray, notANumber.With(words.Quote(stray.symbol)))
	case len(numbers) != want:
		return nil, broken(n, wrongCount.With(len(numbers), want))
	}
	return numbers, nil
}

func holdsPairs(n *node) bool {
	pairs := 0
	for _, member := range n.members {
		if member.cells == 2 {
			pairs++
		}
	}
	return n.holdsRows() && 2*pairs > len(n.members)
}

// readPoints takes x and y for each block, with or without brackets round each pair.
func readPoints(f *form, n *node) *rotation {
	paired := holdsPairs(n)
	if !paired && n.height != 1 || !roughly(n.cells, f.size) && (!paired || n.cells != 4) {
		return nil
	}
	want := f.size
	if paired && f.size == pointsSize {
		want = min(2*len(n.members), want) // a smaller brick
	}
	numbers, wrong := numbersOf(n, want)
	if numbers == nil {
		return wrong
	}
	if f.size < pointsSize {
		numbers = append([]int{0, 0}, numbers...)
	}
	first := n.values(nil)[0]
	key := strings.TrimPrefix(strings.ToLower(first.name), ".")
	yFirst := f.name == rowsFirst || first.keyed && slices.Contains([]string{"y", "dy", "r", "row"}, key)
	var blocks rules.Blocks
	for i := range blocks {
		at := min(2*i, len(numbers)-2)
		blocks[i] = rules.Point{X: numbers[at], Y: numbers[at+1]}
		if yFirst {
			blocks[i] = rules.Point{X: numbers[at+1], Y: numbers[at]}
		}
		if f.name == yUp {
			blocks[i].Y = -blocks[i].Y
		}
	}
	r := checked(n, blocks)
	r.paired = true
	r.keyed = first.keyed
	r.from = n.from
	r.doubtful = (n.chunk || f.size < pointsSize) && !paired && slices.Min(numbers) == 0 && slices.Max(numbers) <= 1
	return r
}

// readXsAndYs takes a list of the four x, and one of the four y.
func readXsAndYs(f *form, n *node) *rotation {
	if !n.holdsRows() || len(n.members) != 2 || n.members[0].cells != f.size/2 {
		return nil
	}
	numbers, wrong := numbersOf(n, f.size)
	if numbers == nil {
		return wrong
	}
	var blocks rules.Blocks
	for i := range blocks {
		blocks[i] = rules.Point{X: numbers[i], Y: numbers[len(blocks)+i]}
	}
	r := checked(n, blocks)
	r.doubtful = slices.Min(numbers) >= 0 && slices.Max(numbers) <= 1
	return r
}

// fourNumbers is numbersOf for the forms that have one number for each block or row.
func fourNumbers(f *form, n *node) ([]int, *rotation) {
	if n.height != 1 || !roughly(n.cells, f.size) {
		return nil, nil
	}
	return numbersOf(n, f.size)
}

func readNibbles(f *form, n *node) *rotation {
	numbers, wrong := fourNumbers(f, n)
	isHexByte := func(m *node) bool { return m.kind == bitPattern && len(m.symbol) == len("0x00") }
	if n.height != 1 || !slices.ContainsFunc(n.members, isHexByte) {
		return nil
	}
	if numbers == nil || slices.Max(numbers) > 0xff {
		return wrong
	}
	var blocks rules.Blocks
	for i, b := range numbers {
		blocks[i] = rules.Point{X: b>>4 ^ 8 - 8, Y: b&15 ^ 8 - 8}
	}
	return checked(n, blocks)
}

// readCells takes the numbers of four cells of a box or a board, counted by rows.
func readCells(f *form, n *node) *rotation {
	numbers, wrong := fourNumbers(f, n)
	if numbers == nil || slices.ContainsFunc(n.members, (*node).isBitPattern) {
		return wrong
	}
	origin := rules.Point{X: (f.width - 1) / 2, Y: 2}
	left := 0
	switch {
	case f.width == 3:
		origin.Y = 1
	case f.width > widestPicture:
		origin = rules.Point{X: 1, Y: 1}
		left = f.width/2 - 1 // on a board, the cells before 0 lie to its left
	}
	var tiles []rules.Point
	for i, cell := range numbers {
		if slices.Contains(numbers[:i], cell) || cell < 0 && left == 0 {
			return nil
		}
		x := ((cell+left)%f.width+f.width)%f.width - left
		tiles = append(tiles, rules.Point{X: x, Y: (cell - x) / f.width})
	}
	if slices.Min(numbers) < 0 {
		origin = rules.Point{}
	}
	return filled(n, tiles, origin)
}

// readSums takes cells that are counted with the name of the board's width, as in width*2+1.
func readSums(f *form, n *node) *rotation {
	if n.height != 1 || n.cells != f.size {
		return nil
	}
	var tiles []rules.Point
	name := ""
	hasSum := false
	for _, cell := range n.members {
		var tile rules.Point
		sum := strings.TrimPrefix(strings.ReplaceAll(cell.symbol, "-", "+-1*"), "+")
		for term := range strings.SplitSeq(sum, "+") {
			product := 1
			axis := &tile.X
			for factor := range strings.SplitSeq(term, "*") {
				switch k, value := valueOf(factor); {
				case k == decimal && value <= widestBoard:
					product *= value
				case axis == &tile.X && factor != "" && (name == "" || name == factor):
					name = factor
					axis = &tile.Y
				default:
					return nil
				}
			}
			*axis += product
		}
		tiles = append(tiles, tile)
		hasSum = hasSum || cell.kind == word && strings.ContainsAny(cell.symbol, operators)
	}
	if !hasSum && name != "" {
		return nil
	}
	r := filled(n, tiles, rules.Point{X: 1, Y: 1})
	r.doubtful = name == ""
	return r
}

// readMask takes a bit for each cell of a 4×4 box, the highest first.
func readMask(_ *form, n *node) *rotation {
	if n.kind == word && strings.HasPrefix(n.symbol, "0") {
		return broken(n, notANumber.With(words.Quote(n.symbol)))
	}
	if !n.isNumber() || n.value < 0 || n.value > 0xffff {
		return nil
	}
	r := filled(n, tilesOf(n.value), usualOrigin)
	r.doubtful = n.kind == decimal && n.value <= 0xff
	return r
}

// readBitRows takes a number for each row of a 4×4 box.
func readBitRows(f *form, n *node) *rotation {
	rows, _ := fourNumbers(f, n)
	if rows == nil || slices.Min(rows) < 0 || slices.Max(rows) >= 1<<boxSide {
		return nil
	}
	r := filled(n, tilesOf(rows[0]<<12|rows[1]<<8|rows[2]<<4|rows[3]), usualOrigin)
	r.doubtful = !slices.ContainsFunc(n.members, (*node).isBitPattern)
	return r
}

func tilesOf(mask int) (tiles []rules.Point) {
	for cell := range boxSide * boxSide {
		if mask<<cell&0x8000 != 0 {
			tiles = append(tiles, rules.Point{X: cell % boxSide, Y: cell / boxSide})
		}
	}
	return tiles
}
