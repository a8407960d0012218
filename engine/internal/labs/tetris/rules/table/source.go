package table

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// Language is one that a table can be written in.
type Language uint8

// The languages, in the order of Languages.
const (
	C Language = iota
	CSharp
	Go
	Python
)

// Languages has each one's name and the ending of its files, and all that differs in their source.
// In a text, $ is the number's type, and @ the dimensions.
var Languages = [...]struct {
	Name, Ending                   string
	types                          [5]string // by size
	head, shape, counts, end, tail string
	comment                        string
	signature                      string
	bodies                         [len(ReprNames)]string // Short and Char have Int's
}{
	C: {
		Name: "C", Ending: "c", types: [5]string{1: "signed char", 2: "short", 4: "int"}, comment: " // ",
		head: "typedef struct { $ x, y; } Point;\n\n", shape: "const $ Shape@ = {", end: "};\n",
		signature: "Point GetBlock(int brick, int rot, int i) {\n",
		bodies: [...]string{
			Int:      "  return Shape[brick][rot][i];\n}",
			Nibble:   "  int b = Shape[brick][rot][i];\n  Point p = {((b >> 4) ^ 8) - 8,\n             ((b & 15) ^ 8) - 8};\n  return p;\n}",
			Counted:  "  rot %= Shape[brick].count;\n  return Shape[brick].at[rot][i];\n}",
			NoPivot:  "  Point pivot = {0, 0};\n  if (i == 0) return pivot;\n  return Shape[brick][rot][i - 1];\n}",
			Bitmap:   "  Point p = {0, 0};\n  for (int y = 0; y < NN; y++)\n    for (int x = 0; x < NN; x++)\n      if (Shape[brick][rot][y][x] && i-- >= 0)\n        p.x = x - OX, p.y = y - OY;\n  return p;\n}",
			Computed: "  Point p = Shape[brick][i];\n  while (rot-- > 0) {\n    Point turned = {p.y, -p.x};\n    p = turned;\n  }\n  return p;\n}",
		},
	},
	CSharp: {
		Name: "C#", Ending: "cs", types: [5]string{1: "sbyte", 2: "short", 4: "int"}, comment: " // ",
		head: "static class Bricks {\n", shape: "static readonly $[,] Shape = {", counts: "static readonly int[] Count = {@};\n", end: "};\n", tail: "}\n",
		signature: "public static (int x, int y) GetBlock(int brick, int rot, int i) {\n",
		bodies: [...]string{
			Int:      "  return (Shape[brick, rot, i, 0],\n          Shape[brick, rot, i, 1]);\n}",
			Nibble:   "  int b = Shape[brick, rot, i];\n  return (((b >> 4) ^ 8) - 8,\n          ((b & 15) ^ 8) - 8);\n}",
			Counted:  "  rot %= Count[brick];\n  return (Shape[brick, rot, i, 0],\n          Shape[brick, rot, i, 1]);\n}",
			NoPivot:  "  if (i == 0) return (0, 0);\n  return (Shape[brick, rot, i - 1, 0],\n          Shape[brick, rot, i - 1, 1]);\n}",
			Bitmap:   "  var p = (0, 0);\n  for (int y = 0; y < NN; y++)\n    for (int x = 0; x < NN; x++)\n      if (Shape[brick, rot, y, x] != 0 && i-- >= 0)\n        p = (x - OX, y - OY);\n  return p;\n}",
			Computed: "  int x = Shape[brick, i, 0], y = Shape[brick, i, 1];\n  while (rot-- > 0) {\n    int oldX = x;\n    x = y; y = -oldX;\n  }\n  return (x, y);\n}",
		},
	},
	Go: {
		Name: "Go", Ending: "go", types: [5]string{1: "int8", 2: "int16", 4: "int32"}, comment: " // ",
		head: "package main\n\n", shape: "var Shape = @${", counts: "var Count = [...]int32{@}\n", end: "}\n",
		signature: "func GetBlock(brick, rot, i int) (x, y int) {\n",
		bodies: [...]string{
			Int:      "  p := Shape[brick][rot][i]\n  return int(p[0]), int(p[1])\n}",
			Nibble:   "  b := int(Shape[brick][rot][i])\n  return (b>>4 ^ 8) - 8, (b&15 ^ 8) - 8\n}",
			Counted:  "  p := Shape[brick][rot%int(Count[brick])][i]\n  return int(p[0]), int(p[1])\n}",
			NoPivot:  "  if i == 0 {\n    return 0, 0\n  }\n  p := Shape[brick][rot][i-1]\n  return int(p[0]), int(p[1])\n}",
			Bitmap:   "  for c := 0; c < NC && i >= 0; c++ {\n    if Shape[brick][rot][c/NN][c%NN] != 0 {\n      x, y, i = c%NN-OX, c/NN-OY, i-1\n    }\n  }\n  return x, y\n}",
			Computed: "  p := Shape[brick][i]\n  for ; rot > 0; rot-- {\n    p[0], p[1] = p[1], -p[0]\n  }\n  return int(p[0]), int(p[1])\n}",
		},
	},
	Python: {
		Name: "Python", Ending: "py", comment: "  # ",
		shape: "SHAPE = [", counts: "COUNT = [@]\n", end: "]\n",
		signature: "def get_block(brick, rot, i):\n",
		bodies: [...]string{
			Int:      "    return SHAPE[brick][rot][i]",
			Nibble:   "    b = SHAPE[brick][rot][i]\n    return (b >> 4 ^ 8) - 8, (b & 15 ^ 8) - 8",
			Counted:  "    return SHAPE[brick][rot % COUNT[brick]][i]",
			NoPivot:  "    if i == 0:\n        return 0, 0\n    return SHAPE[brick][rot][i - 1]",
			Bitmap:   "    rows = SHAPE[brick][rot]\n    blocks = [(x - OX, y - OY)\n              for y in range(NN) for x in range(NN)\n              if rows[y][x]]\n    return blocks[min(i, len(blocks) - 1)]",
			Computed: "    x, y = SHAPE[brick][i]\n    for _ in range(rot):\n        x, y = y, -x\n    return x, y",
		},
	},
}

// holes stand in a bitmap's decoder for the pivot's x and y, the side and the number of cells.
const holes = "OX OY NN NC"

// Decoder is the source of the function that does what Block does.
func (s *Stored) Decoder(language Language) string {
	l := &Languages[language]
	body := l.bodies[s.Repr]
	if body == "" {
		body = l.bodies[Int]
	}
	numbers := [...]int{s.Origin.X, s.Origin.Y, s.Side, s.Side * s.Side}
	for i, hole := range strings.Fields(holes) {
		body = strings.ReplaceAll(body, hole, term(numbers[i]))
	}
	return l.signature + body + "\n"
}

func term(n int) string {
	if n < 0 {
		return "(" + strconv.Itoa(n) + ")"
	}
	return strconv.Itoa(n)
}

// File is the Source, under a comment on what it leaves out.
func (s *Stored) File(language Language) string {
	leftOut := s.LeftOut()
	if leftOut == "" {
		return s.Source(language)
	}
	return strings.TrimLeft(Languages[language].comment, " ") + leftOut.English() + "\n\n" + s.Source(language)
}

// Source is the table and its decoder.
func (s *Stored) Source(language Language) string {
	l := &Languages[language]
	source := strings.ReplaceAll(l.head, "$", l.types[s.NumberSize()])
	source += s.Declaration(language) + "\n" + s.Decoder(language) + l.tail
	if language == Go {
		return strings.ReplaceAll(source, "  ", "\t")
	}
	return source
}

// Declaration is the table alone, written from its bytes.
func (s *Stored) Declaration(language Language) string {
	l, dims := &Languages[language], s.dims()
	element, sizes := l.types[s.NumberSize()], append([]int{s.Bricks}, dims...)
	switch {
	case s.Repr == Nibble:
		element = [...]string{C: "unsigned char", CSharp: "byte", Go: "uint8", Python: ""}[language]
	case language == C && s.Repr == Counted:
		element, sizes = "struct { int count; Point at[4][4]; }", sizes[:1]
	case language == C && s.Repr != Bitmap:
		element, sizes = "Point", sizes[:len(dims)]
	}
	brackets := ""
	for _, size := range sizes {
		brackets += "[" + strconv.Itoa(size) + "]"
	}
	rows, counts := "", []string(nil)
	for brick, rotations := range s.Decode() {
		at := brick * len(s.Bytes) / s.Bricks
		if s.Repr == Counted {
			counts, at = append(counts, strconv.Itoa(s.number(at))), at+4
		}
		row := s.nested(&at, dims)
		if language == Python {
			row = strings.ReplaceAll(strings.ReplaceAll(row, "{", "["), "}", "]")
		} else if language == C && s.Repr == Counted {
			row = "{" + counts[brick] + ", " + row + "}"
		}
		rows += "  " + row + "," + l.comment + describe(&rotations) + "\n"
	}
	opening := strings.Replace(l.shape, "[,]", "["+strings.Repeat(",", len(dims))+"]", 1)
	declaration := strings.Replace(strings.Replace(opening, "@", brackets, 1), "$", element, 1) + "\n" + rows + l.end
	if counts != nil {
		return strings.Replace(l.counts, "@", strings.Join(counts, ", "), 1) + declaration
	}
	return declaration
}

// describe is a brick's letter if it is a tetromino, and else its size.
func describe(r *rules.Rotations) string {
	if letter := r.Tetromino(); letter != "" {
		return letter
	}
	fewest, most := len(r[0]), 0
	for _, blocks := range r {
		fewest, most = min(fewest, len(blocks.Tiles())), max(most, len(blocks.Tiles()))
	}
	if fewest < most {
		return words.Fill("{0} to {1} blocks", fewest, most)
	}
	return words.Fill("{0#block}", most)
}

// nested writes the numbers from an offset on, in braces, and moves the offset past them.
func (s *Stored) nested(at *int, dims []int) string {
	if len(dims) == 0 {
		n := s.number(*at)
		if *at += s.NumberSize(); s.Repr == Nibble {
			return "0x" + Hex(byte(n))
		}
		return strconv.Itoa(n)
	}
	parts := make([]string, dims[0])
	for i := range parts {
		parts[i] = s.nested(at, dims[1:])
	}
	if len(dims) == 3 {
		return "{" + strings.Join(parts, ",\n   ") + "}"
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// Hex is a byte's two digits.
func Hex(b byte) string { return strconv.FormatInt(0x100+int64(b), 16)[1:] }

// Compact is the table on one line, for a link.
func Compact(table []rules.Rotations) string {
	return strings.Join(strings.Fields(Store(table, Int).nested(new(int), []int{len(table), 4, 8})), "")
}
