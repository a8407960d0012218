package maze

import (
	"slices"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// A spelling has a symbol for each byte that a tile may be.
type spelling [256]byte

// spell takes a symbol for a wall and one for each price from 1 to 9.
func spell(symbols string) *spelling {
	var bySymbol spelling
	for price := range 10 {
		tile := max(price-1, 0)<<costShift | min(price, open)
		bySymbol[tile], bySymbol[tile|goalMark] = symbols[price], symbols[price]
	}
	return &bySymbol
}

// rowText is a row's own bytes, to be read at once.
func (g *Grid) rowText(row int) string { return unsafe.String(&g.tiles[g.At(row, 0)], g.Cols) }

func (g *Grid) appendRow(out []byte, row int, by *spelling) []byte {
	out = slices.Grow(out, g.Cols)[:len(out)+g.Cols]
	translate(out[len(out)-g.Cols:], g.rowText(row), (*[256]byte)(by), &[2]byte{0, open})
	return out
}

// Plain are the symbols of a picture that shows no costs.
const Plain = "#........."

// AppendPath adds the cells of a route as JSON: [[row,column],…].
func (g *Grid) AppendPath(out []byte, route Route) []byte {
	// Room for AppendRows too, which follows it in a result.
	out = append(slices.Grow(out, len("[1234,1234],")*(len(route)+2)+g.Rows*(g.Cols+3)+64), '[')
	row, col := g.Cell(g.Start)
	out, end := out[:cap(out)], len(out)
	for i := 0; ; i++ {
		out[end] = '['
		end += 1 + putNumber(out[end+1:], uint64(row), ',')
		end += putNumber(out[end:], uint64(col), ']')
		if out[end], end = ',', end+1; i == len(route) {
			return append(out[:end-1], ']')
		}
		down, across := route[i].Front()
		row, col = row+down, col+across
	}
}

// putNumber writes up to four digits and a byte after them, and returns how many bytes that is. It needs room for five.
func putNumber(out []byte, n uint64, after byte) int {
	tens, hundreds, thousands := uint64(uint16(n)/10), uint64(uint16(n)/100), uint64(uint16(n)/1000)
	zeros := (n-1000)>>63 + (n-100)>>63 + (n-10)>>63
	digits := (thousands | (hundreds-10*thousands)<<8 | (tens-10*hundreds)<<16 | (n-10*tens)<<24 | 0x30303030 | uint64(after)<<32) >> (8 * zeros)
	out[4], out[3], out[2], out[1], out[0] = byte(digits>>32), byte(digits>>24), byte(digits>>16), byte(digits>>8), byte(digits)
	return 5 - int(zeros)
}

// AppendRows adds the Plain picture as a JSON array.
func (g *Grid) AppendRows(out []byte) []byte {
	out = append(slices.Grow(out, g.Rows*(g.Cols+3)+8), '[')
	for row := range g.Rows {
		out = append(appendPlain(append(out, '"'), g.rowText(row)), '"', ',')
	}
	out[len(out)-1] = ']'
	return out
}

// Picture is the tiles as lines of symbols, with the route as stars and the ends as S and G.
func (g *Grid) Picture(symbols string, route Route) []byte {
	out := make([]byte, 0, g.Rows*(g.Cols+1))
	by := spell(symbols)
	for row := range g.Rows {
		out = append(g.appendRow(out, row, by), '\n')
	}
	mark := func(p Pos, symbol byte) {
		row, col := g.Tile(p)
		out[row*(g.Cols+1)+col] = symbol
	}
	p := g.Start
	for _, d := range route {
		mark(g.Beside(p, d), '*')
		p = g.Next(p, d)
		mark(p, '*')
	}
	for _, p := range g.Goals {
		mark(p, 'G')
	}
	mark(g.Start, 'S')
	return out
}

// Write saves the maze as a picture (txt), digits (csv), a C array (c), a micromouse maze (mouse) or a Moving AI map (map).
func (g *Grid) Write(format string) (out []byte) {
	opening, separator, closing, ending, symbols := "", ",", "\n", "", "1023456789"
	switch format {
	case "txt":
		return g.Picture("#.23456789", nil)
	case "mouse":
		return g.thinned().micromouse()
	case "map":
		out = []byte(words.Fill("type octile\nheight {0}\nwidth {1}\nmap\n", g.Rows, g.Cols))
		separator, symbols = "", "@........."
	case "c":
		startRow, startCol := g.Tile(g.Start)
		goalRow, goalCol := g.Tile(g.Goals[0])
		out = []byte(words.Fill("// "+savedMark+". start = {0},{1} goal = {2},{3}\nint maze[{4}][{5}] = ", startRow, startCol, goalRow, goalCol, g.Rows, g.Cols) + "{\n")
		opening, closing, ending = "  {", "},\n", "};\n"
	}
	var line []byte
	by := spell(symbols)
	for row := range g.Rows {
		out, line = append(out, opening...), g.appendRow(line[:0], row, by)
		for _, symbol := range line {
			out = append(append(out, symbol), separator...)
		}
		out = append(out[:len(out)-len(separator)], closing...)
	}
	return append(out, ending...)
}

// ForMouse gives the maze thin walls, if it has none.
func (g *Grid) ForMouse() {
	*g = *g.thinned()
	g.setThin(true)
}

// thinned is the maze with thin walls. If it is not made of rooms and walls in turn, each tile becomes a cell.
func (g *Grid) thinned() *Grid {
	inRoom := func(p Pos) bool {
		row, col := g.Tile(p)
		return row&col&1 == 1
	}
	inRooms := g.Rows&g.Cols&1 == 1 && inRoom(g.Start)
	for row := range g.Rows {
		for col := row % 2; col < g.Cols; col += 2 {
			inRooms = inRooms && g.Open(g.At(row, col)) == (row%2 == 1)
		}
	}
	for _, p := range g.Goals {
		inRooms = inRooms && inRoom(p)
	}
	if g.Thin || inRooms {
		return g
	}
	thin := newGrid(2*g.Rows+1, 2*g.Cols+1, true)
	thin.Heading = g.Heading
	for row := range g.Rows {
		for col := range g.Cols {
			p := g.At(row, col)
			cell, _ := thin.AtCell(row, col)
			if thin.tiles[cell] = open | g.tiles[p]&goalMark; p == g.Start {
				thin.Start = cell
			}
			if g.IsGoal(p) {
				thin.Goals = append(thin.Goals, cell)
			}
			for d := Down; d <= Right; d += 2 {
				thin.tiles[thin.Beside(cell, d)] = g.tiles[p] & g.tiles[g.Beside(p, d)] & open
			}
		}
	}
	return thin
}

func (g *Grid) micromouse() (out []byte) {
	for row := range g.Rows {
		for col := range g.Cols {
			p, kind := g.At(row, col), row%2*2+col%2
			symbols := [4]string{"o", "---", "|", "   "}[kind]
			switch {
			case p == g.Start:
				symbols = " S "
			case g.IsGoal(p):
				symbols = " G "
			case kind > 0 && g.Open(p):
				symbols = "   "[:len(symbols)]
			}
			out = append(out, symbols...)
		}
		out = append(out, '\n')
	}
	return out
}
