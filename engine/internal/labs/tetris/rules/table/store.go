// Package table holds a table of shapes as programs do: in each of the ways to
// store it, as source code, and as people paste it. It knows no game.
package table

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// Repr is a way to store a table.
type Repr uint8

// The ways, in the order of ReprNames.
const (
	Int Repr = iota
	Short
	Char
	Nibble
	Counted
	NoPivot
	Bitmap
	Computed
)

// ReprNames are their public names.
var ReprNames = [...]string{
	Int:      "int",
	Short:    "short",
	Char:     "char",
	Nibble:   "nibble",
	Counted:  "counted",
	NoPivot:  "no-pivot",
	Bitmap:   "bitmap",
	Computed: "computed",
}

// layouts has the bytes of one number, and the dimensions of one brick.
var layouts = [...]struct {
	size int
	dims []int
}{
	Int:      {4, []int{4, 4, 2}},
	Short:    {2, []int{4, 4, 2}},
	Char:     {1, []int{4, 4, 2}},
	Nibble:   {1, []int{4, 4}},
	Counted:  {4, []int{4, 4, 2}},
	NoPivot:  {4, []int{4, 3, 2}},
	Bitmap:   {4, nil},
	Computed: {4, []int{4, 2}},
}

// usualOrigin is the pivot's place in a bitmap. It has room for all of the textbook's bricks.
var usualOrigin = rules.Point{X: 1, Y: 2}

// Stored is a table as the bytes of a C array, least significant first.
type Stored struct {
	Repr   Repr
	Bytes  []byte
	Bricks int

	// A bitmap is a square of Side cells, with the pivot at Origin. It is 4×4 unless the table needs more room.
	Side   int
	Origin rules.Point

	table []rules.Rotations
}

// Store lays a table out. Some ways cannot hold every table, and then Block gives other bricks, and LeftOut says so.
func Store(table []rules.Rotations, repr Repr) *Stored {
	s := &Stored{Repr: repr, Bricks: len(table), table: table}
	s.Side, s.Origin = boxFor(table)
	for brick := range table {
		count := Period(&table[brick])
		if repr == Counted {
			s.put(count)
		}
		for rot, blocks := range table[brick] {
			if repr == Counted && rot >= count {
				blocks = rules.Blocks{}
			}
			if repr != Computed || rot == 0 {
				s.putBlocks(blocks)
			}
		}
	}
	return s
}

// Period is after how many turns a brick lies on the same tiles again.
func Period(r *rules.Rotations) int {
	switch {
	case !r[0].Covers(r[2]) || !r[1].Covers(r[3]):
		return 4
	case !r[0].Covers(r[1]):
		return 2
	}
	return 1
}

// boxFor is the smallest bitmap that holds every rotation about one pivot, as near the usual place as will do.
func boxFor(table []rules.Rotations) (side int, origin rules.Point) {
	least, most := table[0][0].Bounds()
	for brick := range table {
		for _, blocks := range table[brick] {
			from, to := blocks.Bounds()
			least, most = rules.Blocks{least, most, from, to}.Bounds()
		}
	}
	side = max(boxSide, most.X-least.X+1, most.Y-least.Y+1)
	origin.X = min(max(usualOrigin.X, -least.X), side-1-most.X)
	origin.Y = min(max(usualOrigin.Y, -least.Y), side-1-most.Y)
	return side, origin
}

// dims is the dimensions of one brick.
func (s *Stored) dims() []int {
	if s.Repr == Bitmap {
		return []int{4, s.Side, s.Side}
	}
	return layouts[s.Repr].dims
}

// Cell is the offset that a bitmap's cell stands for.
func (s *Stored) Cell(cell int) rules.Point {
	return rules.Point{X: cell%s.Side - s.Origin.X, Y: cell/s.Side - s.Origin.Y}
}

// LeftOut is a sentence on the bricks that this way of storing puts on other tiles, or "" if there are none.
func (s *Stored) LeftOut() words.Phrase {
	var moved []string
	for brick, rotations := range s.Decode() {
		if !slices.EqualFunc(rotations[:], s.table[brick][:], rules.Blocks.Covers) {
			moved = append(moved, strconv.Itoa(brick))
		}
	}
	switch {
	case moved == nil:
		return ""
	case s.Repr == NoPivot:
		return pivotsLeftOut.With(strings.Join(moved, ", "))
	}
	return turnsLeftOut.With(strings.Join(moved, ", "))
}

func (s *Stored) put(n int) {
	for i := range s.NumberSize() {
		s.Bytes = append(s.Bytes, byte(n>>(8*i)))
	}
}

func (s *Stored) putBlocks(blocks rules.Blocks) {
	if s.Repr == Bitmap {
		for cell := range s.Side * s.Side {
			if blocks.Has(s.Cell(cell)) {
				s.put(1)
			} else {
				s.put(0)
			}
		}
		return
	}
	pivotLeft := s.Repr == NoPivot
	if pivotLeft && !blocks.Has(rules.Point{}) {
		blocks = blocks.Moved(-blocks[0].X, -blocks[0].Y)
	}
	for _, p := range blocks {
		switch {
		case pivotLeft && p == rules.Point{}:
			pivotLeft = false
		case s.Repr == Nibble:
			s.put(p.X<<4 | p.Y&15)
		default:
			s.put(p.X)
			s.put(p.Y)
		}
	}
}

// NumberSize is the bytes of one number.
func (s *Stored) NumberSize() int { return layouts[s.Repr].size }

func (s *Stored) number(offset int) (n int) {
	size := s.NumberSize()
	for i := range size {
		n |= int(s.Bytes[offset+i]) << (8 * i)
	}
	spare := bits.UintSize - 8*size
	return n << spare >> spare
}

// Span is a range of the bytes.
type Span struct{ From, To int }

// Rotation is the bytes that a rotation is decoded from.
func (s *Stored) Rotation(brick, rot int) Span {
	size := len(s.Bytes) / s.Bricks
	from := brick * size
	switch s.Repr {
	case Computed:
		return Span{from, from + size}
	case Counted:
		rot %= s.number(from)
		from += 4
		size -= 4
	}
	return Span{from + rot*size/4, from + (rot+1)*size/4}
}

// Block decodes one offset, and tells which bytes held it.
func (s *Stored) Block(brick, rot, i int) (p rules.Point, held Span) {
	all := s.Rotation(brick, rot)
	size := s.NumberSize()
	switch s.Repr {
	case Nibble:
		n := s.number(all.From + i)
		return rules.Point{X: n >> 4, Y: n&15 ^ 8 - 8}, Span{all.From + i, all.From + i + 1}
	case Bitmap:
		for cell := 0; cell < s.Side*s.Side && i >= 0; cell++ {
			if at := all.From + size*cell; s.number(at) != 0 {
				p = s.Cell(cell)
				held = Span{at, at + size}
				i--
			}
		}
		return p, held
	case NoPivot:
		i--
		if i < 0 {
			return p, held
		}
	}
	at := all.From + 2*size*i
	p = rules.Point{X: s.number(at), Y: s.number(at + size)}
	for ; s.Repr == Computed && rot > 0; rot-- {
		p = rules.Point{X: p.Y, Y: -p.X}
	}
	return p, Span{at, at + 2*size}
}

// Decode is the whole table, as a program that stored it so would see it.
func (s *Stored) Decode() []rules.Rotations {
	table := make([]rules.Rotations, s.Bricks)
	for brick := range table {
		for rot := range table[brick] {
			for i := range table[brick][rot] {
				table[brick][rot][i], _ = s.Block(brick, rot, i)
			}
		}
	}
	return table
}

// IsQuarterTurn reports whether a rotation is the one before it turned counter-clockwise, allowing for a shift.
func IsQuarterTurn(r *rules.Rotations, rot int) bool { return r[(rot+3)%4].Turned().Resembles(r[rot]) }
