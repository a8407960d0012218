package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Write saves the maze as a picture (txt), digits (csv), a C array (c), a micromouse maze (mouse) or a Moving AI map (map).
// The first three read back the same, by a comment where their tiles do not say it all.
func (g *Grid) Write(format string) []byte {
	const digits = "1023456789"
	switch format {
	case "txt":
		return g.savedPicture()
	case "csv":
		out := g.appendTable(nil, digits, "", ",", "\n")
		if back, problem := Read(string(out), Hints{}); problem != nil || !back.Grid.Equal(g) {
			inOneCell := strings.ReplaceAll(noteOn(g, "1").line("#"), ",", " ")
			out = append(out, strings.ReplaceAll(inOneCell, " =", ":")...)
		}
		return out
	case "c":
		head := noteOn(g, "1").line("//") + words.Fill("int maze[{0}][{1}] = ", g.Rows, g.Cols) + "{\n"
		return append(g.appendTable([]byte(head), digits, "  {", ",", "},\n"), "};\n"...)
	case "mouse":
		return g.thinned().micromouse(true, true)
	}
	head := words.Fill("type octile\nheight {0}\nwidth {1}\nmap\n", g.Rows, g.Cols)
	return g.appendTable([]byte(head), "@.........", "", "", "\n")
}

func (g *Grid) savedPicture() []byte {
	const symbols = "#.23456789"
	out, saysAll := g.Picture(symbols, nil), !g.Thin && g.Heading == Up && !g.IsGoal(g.Start)
	for _, p := range append([]Pos{g.Start}, g.Goals...) {
		if row, col := g.Tile(p); g.Price(p) > 1 { // the letter would hide the cost
			out[row*(g.Cols+1)+col], saysAll = symbols[g.Price(p)], false
		}
	}
	if saysAll {
		return out
	}
	return append(out, noteOn(g, "").line("//")...)
}

func (g *Grid) appendTable(out []byte, symbols, opening, separator, closing string) []byte {
	var line []byte
	by := spell(symbols)
	for row := range g.Rows {
		out, line = append(out, opening...), g.appendRow(line[:0], row, by)
		for _, symbol := range line {
			out = append(append(out, symbol), separator...)
		}
		out = append(out[:len(out)-len(separator)], closing...)
	}
	return out
}

// LeftOut says what another tool's format cannot hold of the maze. It is a problem if the file would be too large to read back.
func (g *Grid) LeftOut(format string) (leftOut words.Phrase, _ *words.Problem) {
	say := func(lost bool, sentence words.Phrase) {
		if lost {
			leftOut = leftOut.Then(sentence)
		}
	}
	switch format {
	case "mouse":
		inRooms := g.Thin || g.inRooms()
		if !inRooms && max(g.Rows, g.Cols) > mostCells {
			return "", &words.Problem{Cause: tooLargeForPosts.With(mostCells)}
		}
		say(!g.Thin && inRooms, wallsGetThin)
		say(!inRooms, tilesGetCells)
	case "map":
		first, last := g.usualEnds(false)
		say(g.Thin, wallsGetThick)
		say(g.Start != first || len(g.Goals) > 1 || g.Goals[0] != last, endsLeftOut)
	default:
		return "", nil
	}
	say(slices.ContainsFunc(g.tiles, func(tile uint8) bool { return tile>>costShift > 0 }), costsLeftOut)
	say(g.Heading != Up, headingLeftOut)
	return leftOut, nil
}

// ForMouse gives the maze thin walls, if it has none.
func (g *Grid) ForMouse() {
	*g = *g.thinned()
	g.setThin(true)
}

// inRooms reports whether rooms and walls alternate, and the ends are in rooms.
func (g *Grid) inRooms() bool {
	inRoom := func(p Pos) bool {
		row, col := g.Tile(p)
		return row&col&1 == 1
	}
	inRooms := g.Rows&g.Cols&1 == 1 && inRoom(g.Start)
	for row := 0; row < g.Rows && inRooms; row++ {
		for col := row % 2; col < g.Cols; col += 2 {
			inRooms = inRooms && g.Open(g.At(row, col)) == (row%2 == 1)
		}
	}
	for _, p := range g.Goals {
		inRooms = inRooms && inRoom(p)
	}
	return inRooms
}

// thinned is the maze with thin walls. If it is not made of rooms and walls in turn, each tile becomes a cell.
func (g *Grid) thinned() *Grid {
	if g.Thin || g.inRooms() {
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

func (g *Grid) micromouse(withStart, withGoals bool) (out []byte) {
	for row := range g.Rows {
		for col := range g.Cols {
			p, kind := g.At(row, col), row%2*2+col%2
			symbols := [4]string{"o", "---", "|", "   "}[kind]
			switch {
			case withStart && withGoals && p == g.Start && g.IsGoal(p):
				symbols = " SG"
			case withStart && p == g.Start:
				symbols = " S "
			case withGoals && g.IsGoal(p):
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
