package rules

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// build makes the grid. If every tile is wall it returns that grid, with no goals, and a problem.
func (t *table) build(k *key, format words.Phrase) (*Reading, *words.Problem) {
	spacesAreTiles := k[' '] == 1 && (t.has(".") == 0 || t.blanks && t.has(" ") > t.has(".") && !t.firstVersion)
	cols := t.width(spacesAreTiles)
	if cols > MaxSide {
		return nil, words.BadLine(t.rows[0].Number, tooManyColumns.With(MaxSide))
	}
	g, marked := newGrid(len(t.rows), cols, false), &ends{}
	g.Weighted = t.costs(k) != ""
	padded, problem := t.fill(g, k, format, marked, spacesAreTiles)
	if problem != nil {
		return nil, problem
	}
	start, goal := g.usualEnds(format == asDigits && !t.sized)
	if start == 0 {
		return &Reading{Grid: g}, words.BadLine(t.rows[0].Number, allWall)
	}
	r := marked.place(g, format, start, goal)
	if t.pose != nil {
		p, inside := g.AtCell(t.pose[0], t.pose[1])
		if !inside || !g.Open(p) || uint(t.pose[2]) > 3 {
			return nil, words.BadLine(t.poseLine, badPose)
		}
		g.Heading = Up.Plus(Right * Dir(t.pose[2])) // the judge counts clockwise
		if !r.MarksStart {
			g.Start, r.MarksStart = p, true
		}
	}
	if padded > 0 {
		r.Remarks = append(r.Remarks, paddedRow.With(padded))
	}
	for code, meaning := range k {
		if t.count[code] > 0 && code != ' ' && meaning <= 1 {
			r.Symbols = append(r.Symbols, t.symbol(byte(code)))
			if meaning == 0 {
				r.Walls = append(r.Walls, t.symbol(byte(code)))
			}
		}
	}
	if walls := WallValue(r.Walls); walls != "" && walls != "#" {
		r.Account = r.Account.Then(wallsAre.With(walls))
	}
	return r, nil
}

// fill sets the tiles. It returns the first line, if any, that has lost the spaces at its end.
func (t *table) fill(g *Grid, k *key, format words.Phrase, marked *ends, spacesAreTiles bool) (padded int, _ *words.Problem) {
	var tileOf [256]uint8
	var common [2]byte
	for code, meaning := range k {
		if tileOf[code] = flag | goalMark; meaning <= 9 {
			tileOf[code] = (max(meaning, 1)-1)<<costShift | min(meaning, open)
		}
	}
	cols := g.Cols
	for r, row := range t.rows {
		line, tiles := row.Text[:min(len(row.Text), cols)], g.tiles[g.At(r, 0):g.At(r, cols)]
		// The first and last row show how wide the maze is, so a short one may be cut off and is refused.
		if len(line) < cols && spacesAreTiles && t.blanks && r > 0 && r < len(t.rows)-1 && !t.firstVersion {
			line += strings.Repeat(" ", cols-len(line))
			padded = cmp.Or(padded, row.Number)
		}
		for c, special := 0, translate(tiles, line, &tileOf, &common)&goalMark != 0; special && c < len(line); c++ {
			if tiles[c]&goalMark == 0 {
				continue
			}
			if tiles[c] = open; k[line[c]] == meansNothing {
				if strings.TrimRight(line[c:], " ") == "" {
					break
				}
				return 0, words.BadLine(row.Number, unknownSymbol.With(words.Quote(t.symbol(line[c])), c+1, hint(format)))
			}
			if problem := marked.note(k[line[c]] == meansStart, g.At(r, c), row.Number); problem != nil {
				return 0, problem
			}
		}
		if n := len(strings.TrimRight(row.Text, " ")); n > cols || n < cols && (!spacesAreTiles || len(line) < cols) {
			cause := raggedRow.With(n, cols)
			if t.cols > 0 {
				cause = unstatedWidth.With(n, cols)
			} else if n < cols && spacesAreTiles {
				cause = raggedSpaces.With(cause)
			}
			return 0, words.BadLine(row.Number, cause)
		}
	}
	return padded, nil
}

// gaps lists up to three open tiles of the border, in reading order.
func (g *Grid) gaps() (gaps []Pos) {
	for row := range g.Rows {
		step := max(g.Cols-1, 1)
		if row == 0 || row == g.Rows-1 {
			step = 1
		}
		for col := 0; col < g.Cols && len(gaps) < 3; col += step {
			if g.Open(g.At(row, col)) {
				gaps = append(gaps, g.At(row, col))
			}
		}
	}
	return gaps
}

// walledIn reports whether wall fills the border, but for a gap or two.
func (g *Grid) walledIn() bool { return len(g.gaps()) <= 2 && min(g.Rows, g.Cols) > 2 }

// usualEnds are the first and last open tile, or with byGaps the gaps in the border. Both are 0 if all is wall.
func (g *Grid) usualEnds(byGaps bool) (start, goal Pos) {
	for goal = Pos(g.Size() - 1); goal > 0 && !g.Open(goal); {
		goal--
	}
	for start < goal && !g.Open(start) {
		start++
	}
	switch gaps := g.gaps(); {
	case !byGaps || !g.walledIn():
	case len(gaps) == 2:
		return gaps[0], gaps[1]
	case len(gaps) == 1 && gaps[0] != goal:
		return gaps[0], goal
	}
	return start, goal
}

func hint(format words.Phrase) words.Phrase {
	switch format {
	case asPicture, asLetters:
		return pictureHint
	case asMovingAI:
		return mapHint
	}
	return digitsHint
}
