package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// These formats give the four walls of each cell.

const mostCells = MaxSide / 2

// A cell has a bit for each Dir that is walled. Its x and y are as its text has them.
type cell struct{ line, x, y, walls int32 }

func newCell(line, x, y, north, east, south, west int) cell {
	walls := north<<Up | west<<Left | south<<Down | east<<Right
	return cell{line: int32(line), x: int32(x), y: int32(y), walls: int32(walls)}
}

// joinCells makes a maze of cells that agree about their walls. place gives the row and column of each.
func joinCells(cells []cell, rows, cols int, place func(x, y int) (row, col int)) (*Grid, *words.Problem) {
	g := newGrid(2*rows+1, 2*cols+1, true)
	for _, c := range cells {
		x, y := int(c.x), int(c.y)
		p, _ := g.AtCell(place(x, y))
		if g.Open(p) {
			return nil, words.BadLine(int(c.line), cellAgain.With(x, y))
		}
		g.tiles[p] = open
		for d := Up; d < DirCount; d += Quarter {
			door := uint8(^c.walls >> d & open)
			if g.Open(g.Next(p, d)) && g.tiles[g.Beside(p, d)] != door {
				return nil, words.BadLine(int(c.line), wallsDisagree.With(x, y))
			}
			g.tiles[g.Beside(p, d)] = door
		}
	}
	if len(cells) != rows*cols {
		return nil, words.BadLine(int(cells[len(cells)-1].line), cellsMissing.With(cols, rows, len(cells)))
	}
	return g, nil
}

// joinFromBottomLeft is for a micromouse's cells, whose y points up.
func joinFromBottomLeft(cells []cell, rows, cols int, format words.Phrase) (*Reading, *words.Problem) {
	g, problem := joinCells(cells, rows, cols, func(x, y int) (int, int) { return rows - 1 - y, x })
	if problem != nil {
		return nil, problem
	}
	start, goals := g.contestEnds()
	return new(ends).place(g, format, start, goals...), nil
}

// readCellLines reads a text with a line for each cell. It returns nothing for any other.
func readCellLines(input, firstLine string, literal bool) (*Reading, *words.Problem) {
	if isCellHeading(firstLine) {
		return readPyamaze(input)
	}
	if literal {
		return nil, nil
	}
	r, problem := readCellList(input)
	// A tiny maze with gaps, which mms would refuse, is rather six columns of 0 and 1.
	if r != nil && max(r.Grid.Rows, r.Grid.Cols) <= 5 && r.Grid.gaps() != nil {
		return nil, nil
	}
	return r, problem
}

// readCellList reads mms's "X Y N E S W", with (0,0) at the bottom left. It returns
// nothing for a text that is not meant as one: six columns of digits may be a maze too.
func readCellList(input string) (*Reading, *words.Problem) {
	const largestDigit = 3
	var cells []cell
	rows, cols := 0, 0
	fail := func(problem *words.Problem) (*Reading, *words.Problem) {
		if len(cells) <= largestDigit || max(rows, cols) <= largestDigit+1 {
			return nil, nil
		}
		return nil, problem
	}
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if isEmptyRow(line) {
			continue
		}
		n, _ := text.Integers(startOf(line.Text), "\t,;")
		if len(n) != 6 || uint(n[0]|n[1]) >= mostCells || uint(n[2]|n[3]|n[4]|n[5]) > 1 {
			return fail(words.BadLine(line.Number, notACell.With(mostCells-1)))
		}
		cells = append(cells, newCell(line.Number, n[0], n[1], n[2], n[3], n[4], n[5]))
		rows, cols = max(rows, n[1]+1), max(cols, n[0]+1)
	}
	if len(cells) <= 1 {
		return nil, nil
	}
	r, problem := joinFromBottomLeft(cells, rows, cols, asCellList)
	if problem != nil {
		return fail(problem)
	}
	return r, nil
}

// sidesOf is the order of the sides in a heading such as "cell,E,W,N,S", or "" for any other line.
func sidesOf(heading string) string {
	fields := strings.FieldsFunc(strings.ToLower(startOf(heading)), isNotLetter)
	sides, named := strings.CutPrefix(strings.Join(fields, ""), "cell")
	if !named || len(sides) != 4 || kindsIn(sides, "nesw") != 4 {
		return ""
	}
	return sides
}

func isCellHeading(line string) bool { return sidesOf(line) != "" }

// readPyamaze reads pyamaze's CSV: "(row, column)" from 1 at the top left, and 1 for each side that is open.
// As there, the way leads from the bottom right to the top left.
func readPyamaze(input string) (*Reading, *words.Problem) {
	var cells []cell
	sides := ""
	rows := 0
	cols := 0
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if sides == "" {
			sides = sidesOf(line.Text)
			continue
		}
		if isEmptyRow(line) {
			continue
		}
		n, _ := text.Integers(startOf(line.Text), "\t,;()\"")
		if len(n) != 6 || uint((n[0]-1)|(n[1]-1)) >= mostCells || uint(n[2]|n[3]|n[4]|n[5]) > 1 {
			return nil, words.BadLine(line.Number, notAPyamazeCell.With(mostCells))
		}
		wall := func(side byte) int { return 1 - n[2+strings.IndexByte(sides, side)] }
		cells = append(cells, newCell(line.Number, n[0], n[1], wall('n'), wall('e'), wall('s'), wall('w')))
		rows, cols = max(rows, n[0]), max(cols, n[1])
	}
	if cells == nil {
		return nil, words.BadLine(1, noMaze)
	}
	g, problem := joinCells(cells, rows, cols, func(row, col int) (int, int) { return row - 1, col - 1 })
	if problem != nil {
		return nil, problem
	}
	return new(ends).place(g, asPyamaze, g.At(g.Rows-2, g.Cols-2), g.At(1, 1)), nil
}

// readWallBits reads a .maz file's bytes as numbers, bare or in an array: north 1, east 2, south 4 and west 8,
// by columns from the bottom left. Decimal numbers are that only if they make a closed maze.
func readWallBits(lines []text.Line) (*Reading, *words.Problem) {
	const longest = 1 << 16 // bytes, which is plenty for 32×32 cells and their picture in a comment
	if lines[len(lines)-1].End-lines[0].End+len(lines[0].Text) > longest {
		return nil, nil
	}
	rows := lines
	var array *literal
	if anyRowHas(lines, "{") || anyRowHas(lines, "[") {
		array = largest(new(arrayScanner).scan(lines))
	}
	if array != nil {
		rows = array.rows
	}
	cells, isHex := wallBitsIn(rows)
	side := 2
	for side*side < len(cells) {
		side++
	}
	if side*side != len(cells) {
		if isHex {
			return nil, words.BadLine(rows[len(rows)-1].Number, notSquare.With(len(cells)))
		}
		return nil, nil
	}
	for i := range cells {
		cells[i].x = int32(i / side)
		cells[i].y = int32(i % side)
	}
	r, problem := joinFromBottomLeft(cells, side, side, asWallBits)
	if !isHex && (problem != nil || r.Grid.gaps() != nil || side < 3) {
		return nil, nil
	}
	if problem == nil && array != nil {
		r.Clean, r.Remarks = array.alone(lines, nil)
	}
	return r, problem
}

// wallBitsIn is nil unless the rows hold only numbers under 16.
// isHex says that they are written as 0x0E, and are not all 0 or 1.
func wallBitsIn(rows []text.Line) (cells []cell, isHex bool) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t,;", r) }
	for _, row := range rows {
		for field := range strings.FieldsFuncSeq(strings.ToLower(row.Text), isSeparator) {
			n, inHex, ok := readNibble(field)
			if !ok {
				return nil, false
			}
			isHex = isHex || inHex && n > 1
			cells = append(cells, newCell(row.Number, 0, 0, n&1, n>>1&1, n>>2&1, n>>3))
		}
	}
	return cells, isHex
}

// readNibble reads a number under 16, written as 14 or 0x0e.
func readNibble(field string) (n int, inHex, ok bool) {
	if digits, inHex := strings.CutPrefix(field, "0x"); inHex {
		n, err := strconv.ParseUint(digits, 16, 4)
		return int(n), true, err == nil
	}
	n, err := strconv.Atoi(field)
	return n, false, err == nil && n >= 0 && n < 16
}
