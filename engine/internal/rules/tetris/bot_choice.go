package tetris

import (
	"math"
	"math/bits"
)

// surveyed is what Choose knows of a column before any drop.
type surveyed struct {
	cells               uint64
	fullLeft, fullRight uint64 // rows that are filled in all columns before it, and in it and all after
	height              int

	// Sums over the columns before it. Edges are row transitions, up to the one at its own left.
	heights, wells, edges int
}

// Choose finds the best of Candidates without measuring each. A drop that clears no row changes only
// the columns next to it, so it is scored by that change, and given up once it cannot be the best.
func (b *Bot) Choose(board *Board, brick *Brick) (best Pose, found bool) {
	w := &b.Weights
	before, holeRows := b.surveyBoard(board)
	bestScore, bestX, bestUnder := math.MinInt, 0, 0
	var bestOutline *outline
	var scratch Features
	for i := range brick.outlines {
		o := &brick.outlines[i]
		width, highest := o.width&7, board.Shown-o.height
		bottom0, bottom1, bottom2, bottom3 := o.bottom[0], o.bottom[1], o.bottom[2], o.bottom[3]
		base := before + w[LandingHeight]*(o.height+1)
		for x, last := 1, board.Cols-width+1; x <= last; x++ {
			// The outline lies on near[2] to near[5].
			near := (*[8]surveyed)(b.survey[x-1:])
			under := max(near[2].height-bottom0, near[3].height-bottom1, near[4].height-bottom2, near[5].height-bottom3)
			if under > highest {
				continue
			}
			past := &near[(2+width)&7]
			var score int
			if mayClear := near[2].fullLeft & past.fullRight; mayClear != 0 && o.fills(near, under, mayClear) || !o.solid || under == highest {
				score = b.judge(board, o, x, max(under, 0), &scratch)
			} else {
				holes := width*under + o.bottoms - (past.heights - near[2].heights)
				score = base + 2*w[LandingHeight]*under + w[Holes]*holes
				// At best it fills every well under it, and each of its rows touches both sides.
				wellsAtBest := -w[Wells] * (past.wells - near[2].wells)
				if score+wellsAtBest+2*(w[ColumnTransitions]*min(holes, 1)-w[RowTransitions]*o.height) <= bestScore {
					continue
				}
				shift := under & 63
				c1, c6 := near[1].cells, near[6].cells
				c2, c3 := near[2].cells|o.cells[0]<<shift, near[3].cells|o.cells[1]<<shift
				c4, c5 := near[4].cells|o.cells[2]<<shift, near[5].cells|o.cells[3]<<shift
				edges := bits.OnesCount64(c1^c2) + bits.OnesCount64(c2^c3) + bits.OnesCount64(c3^c4) + bits.OnesCount64(c4^c5) + bits.OnesCount64(c5^c6)
				if score += w[RowTransitions] * (edges - (near[6].edges - near[1].edges)); score+wellsAtBest <= bestScore {
					continue
				}
				if holes > 0 || w[HoleDepth] != 0 {
					score += b.coverCost(o, near, under, holeRows)
				}
				wells := near[1].wells - near[7].wells
				w1, w2, w3 := near[0].cells&c2&^c1, c1&c3&^c2, c2&c4&^c3
				w4, w5, w6 := c3&c5&^c4, c4&c6&^c5, c5&near[7].cells&^c6
				for w1|w2|w3|w4|w5|w6 != 0 {
					wells += bits.OnesCount64(w1) + bits.OnesCount64(w2) + bits.OnesCount64(w3) + bits.OnesCount64(w4) + bits.OnesCount64(w5) + bits.OnesCount64(w6)
					w1, w2, w3, w4, w5, w6 = w1>>1&^c1, w2>>1&^c2, w3>>1&^c3, w4>>1&^c4, w5>>1&^c5, w6>>1&^c6
				}
				score += w[Wells] * wells
			}
			if score > bestScore {
				bestScore, bestOutline, bestX, bestUnder = score, o, x, max(under, 0)
			}
		}
	}
	if bestOutline == nil {
		return Pose{Brick: brick}, false
	}
	return bestOutline.pose(board, brick, bestX, bestUnder), true
}

// surveyBoard returns the score of the board as it stands, and its rows that have holes.
func (b *Bot) surveyBoard(board *Board) (score int, holeRows uint64) {
	columns, survey := board.columns[:board.Cols+8], b.survey[:board.Cols+8]
	fullLeft, fullRight := ^uint64(0), ^uint64(0)
	var heights, wells, edges int
	survey[0].cells, survey[1].cells = columns[0], columns[1]
	left, cells := columns[1], columns[2]
	for i := 2; i < len(columns)-1; i++ {
		s, right := &survey[i], columns[i+1]
		edges += bits.OnesCount64(left ^ cells)
		s.cells, s.fullLeft, s.height, s.heights, s.wells, s.edges = cells, fullLeft, bits.Len64(cells), heights, wells, edges
		fullLeft &= cells
		heights += s.height
		wells += wellSum(left&right, cells)
		left, cells = cells, right
	}
	survey[len(survey)-1] = survey[len(survey)-2]
	for i := board.Cols + 2; i >= 2; i-- {
		fullRight &= columns[i]
		survey[i].fullRight = fullRight
	}
	for _, cells := range columns[2 : board.Cols+2] {
		holeRows |= holesOf(cells)
	}
	var f Features
	return b.measure(columns[1:board.Cols+3], &f), holeRows
}

// fills reports whether a drop completes any of the rows that are filled on both sides of it.
func (o *outline) fills(near *[8]surveyed, under int, rows uint64) bool {
	shift := under & 63
	return rows&(near[2].cells|o.cells[0]<<shift)&(near[3].cells|o.cells[1]<<shift)&
		(near[4].cells|o.cells[2]<<shift)&(near[5].cells|o.cells[3]<<shift) != 0
}

// coverCost is what a drop adds to the features of holes, besides their number.
func (b *Bot) coverCost(o *outline, near *[8]surveyed, under int, holeRows uint64) int {
	var gaps, depth int
	var newHoles uint64
	for i, cells := range o.cells[:o.width] {
		column, floor := &near[(2+i)&7], under+o.bottom[i&3]
		gaps += min(floor-column.height, 1)
		depth += (floor - bits.OnesCount64(column.cells)) * bits.OnesCount64(cells)
		newHoles |= 1<<(floor&63) - 1<<(column.height&63)
	}
	w := &b.Weights
	return 2*gaps*w[ColumnTransitions] + depth*w[HoleDepth] + bits.OnesCount64(newHoles&^holeRows)*w[RowsWithHoles]
}
