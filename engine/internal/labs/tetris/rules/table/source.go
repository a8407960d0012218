package table

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// Decoder is the source of the function that does what Block does.
func (s *Stored) Decoder(language Language) string {
	l := &Languages[language]
	body := l.bodies[s.Repr]
	if body == "" {
		body = l.bodies[Int]
	}
	body = strings.ReplaceAll(body, "OX", term(s.Origin.X))
	body = strings.ReplaceAll(body, "OY", term(s.Origin.Y))
	body = strings.ReplaceAll(body, "NN", term(s.Side))
	body = strings.ReplaceAll(body, "NC", term(s.Side*s.Side))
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
	l := &Languages[language]
	dims := s.dims()
	element := l.types[s.NumberSize()]
	sizes := append([]int{s.Bricks}, dims...)
	switch {
	case s.Repr == Nibble:
		element = [...]string{C: "unsigned char", CSharp: "byte", Go: "uint8", Python: ""}[language]
	case language == C && s.Repr == Counted:
		element = "struct { int count; Point at[4][4]; }"
		sizes = sizes[:1]
	case language == C && s.Repr != Bitmap:
		element = "Point"
		sizes = sizes[:len(dims)]
	}
	brackets := ""
	for _, size := range sizes {
		brackets += "[" + strconv.Itoa(size) + "]"
	}
	rows := ""
	counts := []string(nil)
	for brick, rotations := range s.Decode() {
		at := brick * len(s.Bytes) / s.Bricks
		if s.Repr == Counted {
			counts = append(counts, strconv.Itoa(s.number(at)))
			at += 4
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
	opening = strings.Replace(opening, "@", brackets, 1)
	opening = strings.Replace(opening, "$", element, 1)
	declaration := opening + "\n" + rows + l.end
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
	fewest := len(r[0])
	most := 0
	for _, blocks := range r {
		fewest = min(fewest, len(blocks.Tiles()))
		most = max(most, len(blocks.Tiles()))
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
		*at += s.NumberSize()
		if s.Repr == Nibble {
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
