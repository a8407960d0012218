package rules

import (
	"slices"
	"unsafe"
)

// spell takes a symbol for a wall and one for each price from 1 to 9.
func spell(symbols string) *translator {
	var bySymbol translator
	for price := range 10 {
		tile := max(price-1, 0)<<costShift | min(price, open)
		bySymbol.table[tile] = symbols[price]
		bySymbol.table[tile|goalMark] = symbols[price]
	}
	return &bySymbol
}

// rowText is a row's own bytes, to be read at once.
func (g *Grid) rowText(row int) string { return unsafe.String(&g.tiles[g.At(row, 0)], g.Cols) }

func (g *Grid) appendRow(out []byte, row int, by *translator) []byte {
	out = slices.Grow(out, g.Cols)[:len(out)+g.Cols]
	by.translate(out[len(out)-g.Cols:], g.rowText(row))
	return out
}

// Plain are the symbols of a picture that shows no costs.
const Plain = "#........."

// AppendPath adds the cells of a route as JSON: [[row,column],…].
func (g *Grid) AppendPath(out []byte, route Route) []byte {
	room := len("[1234,1234],") * (len(route) + 2)
	out = append(slices.Grow(out, room), '[')
	row, col := g.Cell(g.Start)
	end := len(out)
	out = out[:cap(out)]
	for i := 0; ; i++ {
		out[end] = '['
		end += 1 + putNumber(out[end+1:], uint64(row), ',')
		end += putNumber(out[end:], uint64(col), ']')
		out[end] = ','
		end++
		if i == len(route) {
			return append(out[:end-1], ']')
		}
		down, across := route[i].Front()
		row, col = row+down, col+across
	}
}

// putNumber writes up to four digits and a byte after them, and returns how many bytes that is. It needs room for five.
func putNumber(out []byte, n uint64, after byte) int {
	tens := uint64(uint16(n) / 10)
	hundreds := uint64(uint16(n) / 100)
	thousands := uint64(uint16(n) / 1000)
	zeros := (n-1000)>>63 + (n-100)>>63 + (n-10)>>63 // that would lead, counted without a branch
	digits := thousands | (hundreds-10*thousands)<<8 | (tens-10*hundreds)<<16 | (n-10*tens)<<24
	digits |= 0x30303030 | uint64(after)<<32 // makes them ASCII
	digits >>= 8 * zeros
	out[4] = byte(digits >> 32) // first, so that the others need no bounds check
	out[3] = byte(digits >> 24)
	out[2] = byte(digits >> 16)
	out[1] = byte(digits >> 8)
	out[0] = byte(digits)
	return 5 - int(zeros)
}

// AppendPlainRow adds a row of the Plain picture.
func (g *Grid) AppendPlainRow(out []byte, row int) []byte { return appendPlain(out, g.rowText(row)) }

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
