package rules

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// build makes the grid. If every tile is wall it returns that grid, with no goals, and a problem.
func (t *tileText) build(k *symbolKey, format words.Phrase) (*Reading, *words.Problem) {
	spacesAreTiles := k[' '] == 1 && (t.has(".") == 0 || t.blanks && t.has(" ") > t.has(".") && !t.firstVersion)
	cols := t.width(spacesAreTiles)
	if cols > MaxSide {
		return nil, words.BadLine(t.rows[0].Number, tooManyColumns.With(MaxSide))
	}
	g := newGrid(len(t.rows), cols, false)
	marked := &ends{}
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
		isThere := t.count[code] > 0 || t.movingAI && t.translator.met[code]
		if isThere && code != ' ' && meaning <= 1 {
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
func (t *tileText) fill(g *Grid, k *symbolKey, format words.Phrase, marked *ends, spacesAreTiles bool) (padded int, _ *words.Problem) {
	const needsALook = flag | goalMark // an end, or a symbol with no meaning
	tileOf := &t.translator.table
	for code, meaning := range k {
		tileOf[code] = needsALook
		if meaning <= maxPrice {
			tileOf[code] = (max(meaning, 1)-1)<<costShift | min(meaning, open)
		}
	}
	cols := g.Cols
	for r, row := range t.rows {
		line := row.Text[:min(len(row.Text), cols)]
		tiles := g.tiles[g.At(r, 0):g.At(r, cols)]
		// The first and last row show how wide the maze is, so a short one may be cut off and is refused.
		isInner := r > 0 && r < len(t.rows)-1
		if len(line) < cols && spacesAreTiles && t.blanks && isInner && !t.firstVersion {
			line += strings.Repeat(" ", cols-len(line))
			padded = cmp.Or(padded, row.Number)
		}
		special := t.translator.translate(tiles, line)&goalMark != 0
		for c := 0; special && c < len(line); c++ {
			if tiles[c]&goalMark == 0 {
				continue
			}
			tiles[c] = open
			if k[line[c]] == meansNothing {
				if strings.TrimRight(line[c:], " ") == "" {
					break
				}
				symbol := words.Quote(t.symbol(line[c]))
				return 0, words.BadLine(row.Number, unknownSymbol.With(symbol, c+1, formatHint(format)))
			}
			if problem := marked.note(k[line[c]] == meansStart, g.At(r, c), row.Number); problem != nil {
				return 0, problem
			}
		}
		n := inked(row)
		if n > cols || n < cols && (!spacesAreTiles || len(line) < cols) {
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

// formatHint says which symbols a format has.
func formatHint(format words.Phrase) words.Phrase {
	switch format {
	case asPicture, asLetters:
		return pictureHint
	case asMovingAI:
		return mapHint
	}
	return digitsHint
}
