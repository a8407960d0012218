package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Write saves the maze as a picture (txt), digits (csv), a C array (c), a micromouse maze (mouse) or a
// Moving AI map (map).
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
	out := g.Picture(symbols, nil)
	saysAll := !g.Thin && g.Heading == Up && !g.IsGoal(g.Start)
	for _, p := range append([]Pos{g.Start}, g.Goals...) {
		if row, col := g.Tile(p); g.Price(p) > 1 { // the letter would hide the cost
			out[row*(g.Cols+1)+col] = symbols[g.Price(p)]
			saysAll = false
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
		out = append(out, opening...)
		line = g.appendRow(line[:0], row, by)
		for _, symbol := range line {
			out = append(append(out, symbol), separator...)
		}
		out = append(out[:len(out)-len(separator)], closing...)
	}
	return out
}

// LeftOut says what another tool's format cannot hold of the maze.
// It is a problem if the file would be too large to read back.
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

// micromouse draws thin walls between posts, as contest files do.
func (g *Grid) micromouse(withStart, withGoals bool) (out []byte) {
	for row := range g.Rows {
		for col := range g.Cols {
			p := g.At(row, col)
			isPost := row%2 == 0 && col%2 == 0
			symbols := [2][2]string{{"o", "---"}, {"|", "   "}}[row%2][col%2]
			switch {
			case withStart && withGoals && p == g.Start && g.IsGoal(p):
				symbols = " SG"
			case withStart && p == g.Start:
				symbols = " S "
			case withGoals && g.IsGoal(p):
				symbols = " G "
			case !isPost && g.Open(p):
				symbols = "   "[:len(symbols)]
			}
			out = append(out, symbols...)
		}
		out = append(out, '\n')
	}
	return out
}
