package rules

import (
	"math"
	"math/bits"
)

// A triple is three neighbouring columns in one word, each in a lane whose top bit stays clear.
const (
	lane     = 21
	laneTops = 1<<(lane-1) | 1<<(2*lane-1) | 1<<(3*lane-1)
)

// surveyed is what Choose knows of a column before any drop.
type surveyed struct {
	triple         uint64 // it and the two after it
	height         int
	heights, wells int // sums over the columns before it
}

// survey is what Choose knows of a board.
type survey struct {
	columns     [64 + 8]surveyed // so many that a masked index needs no check
	score       int
	holeRows    uint64
	lacking     uint64 // the rows with one, two and three empty cells, as a triple
	lackingFour uint64
}

// packed is an outline as Choose lays it on a window of eight columns, in which it starts at the third.
type packed struct {
	triples [6]uint64 // its cells, for the triple that starts at each column
	sides   [2]uint64 // the cells next to it, for those that start at the second and the fifth
	rows    uint64    // by their number of cells, to match lacking
}

func pack(cells *[5]uint64) (p packed) {
	var window [9]uint64
	copy(window[2:], cells[:])
	for i := range 3 * len(p.triples) {
		p.triples[i/3] |= window[i/3+i%3] << (i % 3 * lane)
	}
	for i := range 6 {
		p.sides[i/3] |= (window[i] | window[i+2]) &^ window[i+1] << (i % 3 * lane)
	}
	for row := range 4 {
		if count := cells[0]>>row&1 + cells[1]>>row&1 + cells[2]>>row&1 + cells[3]>>row&1; count > 0 {
			p.rows |= 1 << row << ((count - 1) % 3 * lane)
		}
	}
	return p
}

// Choose finds the best of Candidates without measuring each. A drop that clears no row changes only
// the columns next to it, so it is scored by that change, and given up once it cannot be the best.
func (b *Bot) Choose(board *Board, brick *Brick) (best Pose, found bool) {
	if !b.surveyBoard(board) {
		return b.choosePlainly(board, brick)
	}
	b.best.score = math.MinInt
	for i := range brick.outlines {
		b.tryOutline(board, &brick.outlines[i], i)
	}
	if b.best.score == math.MinInt {
		return Pose{Brick: brick}, false
	}
	return brick.outlines[b.best.outline].pose(board, brick, b.best.x, b.best.under), true
}

func (b *Bot) choosePlainly(board *Board, brick *Brick) (Pose, bool) {
	best := Candidate{Pose: Pose{Brick: brick}, Score: math.MinInt}
	for _, c := range b.Candidates(board, brick) {
		if c.Score > best.Score {
			best = c
		}
	}
	return best.Pose, best.Score != math.MinInt
}

// choice is the best drop so far.
type choice struct{ score, outline, x, under int }

// tryOutline has one branch for most drops, as branches are what is slow in WebAssembly.
func (b *Bot) tryOutline(board *Board, o *outline, index int) {
	w := &b.Weights
	width := o.width & 7
	highest := board.Shown - o.height
	lacking := b.lacking
	if width == 4 && o.height == 1 {
		lacking = b.lackingFour
	}
	if !o.solid {
		highest = min(highest, 0) // so that all are judged
	}
	base := b.score + w[LandingHeight]*(o.height+1) + 2*w[RowTransitions]*o.height
	for x, last := 1, board.Cols-width+1; x <= last; x++ {
		near := (*[8]surveyed)(b.columns[(x-1)&63:])
		past := &near[(2+width)&7]
		under := max(
			near[2].height-o.bottom[0],
			near[3].height-o.bottom[1],
			near[4].height-o.bottom[2],
			near[5].height-o.bottom[3],
			0,
		)
		shift := under & 63
		holes := width*under + o.bottoms - (past.heights - near[2].heights)
		touching := bits.OnesCount64(near[1].triple&(o.sides[0]<<shift)) +
			bits.OnesCount64(near[4].triple&(o.sides[1]<<shift))
		score := base + 2*(w[LandingHeight]*under-w[RowTransitions]*touching) + w[Holes]*holes
		// At best it fills every well under it, and its holes lie in one gap.
		atBest := score - w[Wells]*(past.wells-near[2].wells) + 2*w[ColumnTransitions]*min(holes, 1)
		clearsRows := lacking & (o.rows << shift)
		reachesTop := uint64(highest-1-under) >> 63 // the sign bit
		switch {
		case clearsRows|reachesTop != 0:
			if under+o.height > board.Shown {
				continue
			}
			score = b.judge(board, o, x, under, &b.features)
		case atBest <= b.best.score:
			continue
		default:
			score += w[Wells] * (o.wellsAround(near, shift) - (near[7].wells - near[1].wells))
			if holes|w[HoleDepth] != 0 && score > b.best.score {
				score += b.coverCost(o, near, under)
			}
		}
		if score > b.best.score {
			b.best = choice{score: score, outline: index, x: x, under: under}
		}
	}
}

// wellsAround is wellSum after a drop, over the window's second to seventh columns.
func (o *outline) wellsAround(near *[8]surveyed, shift int) (sum int) {
	left := near[1].triple | o.triples[1]<<(shift&63) | laneTops
	right := near[4].triple | o.triples[4]<<(shift&63) | laneTops
	a := (near[0].triple | o.triples[0]<<(shift&63)) & (near[2].triple | o.triples[2]<<(shift&63)) &^ left
	b := (near[3].triple | o.triples[3]<<(shift&63)) & (near[5].triple | o.triples[5]<<(shift&63)) &^ right
	for ; a|b != 0; a, b = a>>1&^left, b>>1&^right {
		sum += bits.OnesCount64(a) + bits.OnesCount64(b)
	}
	return sum
}

// surveyBoard fails for a board that does not fit in lanes, or has a full row.
func (b *Bot) surveyBoard(board *Board) bool {
	columns := board.columns
	w := &b.Weights
	wall := columns[0]
	last := board.Cols + 1
	var heights, wells, edges, flips, holeCount int
	var all, holeRows, one, two, three, four, five uint64 // the rows with at least so many empty cells
	left := wall
	cells := columns[2]
	triple := wall | wall<<lane | cells<<(2*lane)
	b.columns[0].triple = triple
	for i := 2; i <= last; i++ {
		s := &b.columns[i&63]
		right := columns[i+1]
		empty := ^cells
		triple = triple>>lane | right<<(2*lane)
		b.columns[(i-1)&63].triple = triple
		height := bits.Len64(cells)
		s.height = height
		s.heights = heights
		s.wells = wells
		heights += height
		all |= cells
		holes := (1<<(height&63) - 1) & empty
		holeCount += bits.OnesCount64(holes)
		holeRows |= holes
		edges += bits.OnesCount64(left ^ cells)
		flips += bits.OnesCount64((cells ^ (cells<<1 | 1)) & wall)
		five |= four & empty
		four |= three & empty
		three |= two & empty
		two |= one & empty
		one |= empty
		wells += wellSum(left&right, cells)
		left, cells = cells, right
	}
	if board.Shown >= lane || all > wall || one&wall != wall {
		return false
	}
	for i := last; i <= last+5; i++ {
		triple = triple>>lane | wall<<(2*lane)
		b.columns[i&63].triple = triple
		next := &b.columns[(i+1)&63]
		next.height = 0
		next.heights = heights
		next.wells = wells
	}
	depth := 0
	for i := 2; w[HoleDepth] != 0 && i <= last; i++ {
		depth += holeDepth(columns[i])
	}
	b.lacking = one&^two&wall | two&^three&wall<<lane | three&^four&wall<<(2*lane)
	b.lackingFour = four &^ five & wall
	b.holeRows = holeRows
	b.score = w[RowTransitions]*(edges+bits.OnesCount64(left^wall)) +
		w[ColumnTransitions]*flips +
		w[Holes]*holeCount +
		w[Wells]*wells +
		w[HoleDepth]*depth +
		w[RowsWithHoles]*bits.OnesCount64(holeRows)
	return true
}

// coverCost is what a drop adds to the features of holes, besides their number.
func (b *Bot) coverCost(o *outline, near *[8]surveyed, under int) int {
	var gaps, depth int
	var newHoles uint64
	for i, cells := range o.cells[:o.width] {
		column := &near[(2+i)&7]
		floor := under + o.bottom[i&3]
		gaps += min(floor-column.height, 1)
		depth += (floor - bits.OnesCount64(column.triple&(1<<lane-1))) * bits.OnesCount64(cells)
		newHoles |= 1<<(floor&63) - 1<<(column.height&63)
	}
	w := &b.Weights
	newRows := bits.OnesCount64(newHoles &^ b.holeRows)
	return 2*gaps*w[ColumnTransitions] + depth*w[HoleDepth] + newRows*w[RowsWithHoles]
}
