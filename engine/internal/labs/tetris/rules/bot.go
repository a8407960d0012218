package rules

import "math/bits"

// The features of a drop. All but the first two describe the board after full rows have gone.
const (
	LandingHeight = iota // in half rows
	ErodedCells
	RowTransitions
	ColumnTransitions
	Holes
	Wells
	HoleDepth
	RowsWithHoles
	FeatureCount
)

// Features has a number for each feature.
type Features [FeatureCount]int

// The weights, in thousandths. That of LandingHeight is for half a row.
var (
	Dellacherie = Features{
		LandingHeight:     -500,
		ErodedCells:       1000,
		RowTransitions:    -1000,
		ColumnTransitions: -1000,
		Holes:             -4000,
		Wells:             -1000,
	}
	BCTS = Features{
		LandingHeight:     -6315,
		ErodedCells:       6600,
		RowTransitions:    -9220,
		ColumnTransitions: -19770,
		Holes:             -13080,
		Wells:             -10490,
		HoleDepth:         -1610,
		RowsWithHoles:     -24040,
	}
)

// Bot plays the straight drop with the best weighted sum, and of equals the first.
type Bot struct {
	Weights Features
	survey
	best     choice
	scratch  [64]uint64
	features Features
}

// Candidate is one straight drop, with its score in thousandths.
type Candidate struct {
	Pose     Pose
	Features Features
	Score    int
}

// outline is one distinct rotation, column by column from the left.
type outline struct {
	cells         [5]uint64 // the fifth stands for any column that it is not in
	bottom        [4]int    // rows under each column's lowest block
	bottoms       int       // their sum
	width, height int
	rot           int
	corner        Point // the offset of its bottom left
	solid         bool  // no row or column of it has a gap
	packed
}

func outlinesOf(rotations *Rotations) (outlines []outline) {
	for _, rot := range rotations.Distinct() {
		least, most := rotations[rot].Bounds()
		o := outline{
			width:  most.X - least.X + 1,
			height: most.Y - least.Y + 1,
			rot:    rot,
			corner: Point{least.X, most.Y},
		}
		for _, p := range rotations[rot] {
			o.cells[p.X-least.X] |= 1 << (most.Y - p.Y)
		}
		var left, rows uint64
		runs := 0 // of blocks, down the columns and along the rows
		for i, cells := range o.cells[:4] {
			o.bottom[i] = bits.TrailingZeros64(cells)
			if cells != 0 {
				o.bottoms += o.bottom[i]
			}
			rows |= cells
			runs += bits.OnesCount64(cells&^(cells<<1)) + bits.OnesCount64(cells&^left)
			left = cells
		}
		o.packed = pack(&o.cells)
		fillsRows := rows == 1<<o.height-1
		fillsColumns := o.cells[min(1, o.width-1)] != 0 && o.cells[min(2, o.width-1)] != 0
		o.solid = fillsRows && fillsColumns && runs == o.width+o.height
		outlines = append(outlines, o)
	}
	return outlines
}

// pose has the outline's left at column x, and so many rows under it.
func (o *outline) pose(board *Board, brick *Brick, x, under int) Pose {
	return Pose{brick, o.rot, Point{x - o.corner.X, board.Rows - under - o.corner.Y}}
}

// Candidates lists the drops that fit under the top of the well, before any row clears.
func (b *Bot) Candidates(board *Board, brick *Brick) (all []Candidate) {
	for i := range brick.outlines {
		o := &brick.outlines[i]
		for x := 1; x+o.width-1 <= board.Cols; x++ {
			under := 0
			for i, bottom := range o.bottom {
				under = max(under, bits.Len64(board.columns[x+1+i])-bottom)
			}
			if under+o.height <= board.Shown {
				c := Candidate{Pose: o.pose(board, brick, x, under)}
				c.Score = b.judge(board, o, x, under, &c.Features)
				all = append(all, c)
			}
		}
	}
	return all
}

// judge makes a drop on a copy of the board, and measures that.
func (b *Bot) judge(board *Board, o *outline, x, under int, f *Features) (score int) {
	columns := &b.scratch
	full := ^uint64(0)
	for i := 1; i < board.Cols+3; i++ { // copy would call out of WebAssembly, which takes longer
		columns[i&63] = board.columns[i] | o.cells[min(uint(i-x-1), 4)]<<(under&63)
		if i > 1 && i < board.Cols+2 {
			full &= columns[i&63]
		}
	}
	removeRows(columns[2:board.Cols+2], full)
	own := 0
	for _, cells := range o.cells[:4] {
		own += bits.OnesCount64(cells << (under & 63) & full)
	}
	f[LandingHeight] = 2*under + o.height + 1
	f[ErodedCells] = own * bits.OnesCount64(full)
	return b.measure(columns[1:board.Cols+3], f)
}

// measure counts the features of the columns between two walls, and weighs all of f.
func (b *Bot) measure(columns []uint64, f *Features) (score int) {
	var holeRows uint64
	var rows, cols, holeCount, wells, depth int
	left := columns[0]
	column := columns[1]
	for _, right := range columns[2:] {
		holes := holesOf(column)
		rows += bits.OnesCount64(left ^ column)
		cols += bits.OnesCount64((column ^ (column<<1 | 1)) & columns[0]) // the wall has the well's height
		wells += wellSum(left&right, column)
		holeCount += bits.OnesCount64(holes)
		holeRows |= holes
		if b.Weights[HoleDepth] != 0 {
			depth += holeDepth(column)
		}
		left, column = column, right
	}
	f[RowTransitions] = rows + bits.OnesCount64(left^column)
	f[ColumnTransitions] = cols
	f[Holes] = holeCount
	f[Wells] = wells
	f[HoleDepth] = depth
	f[RowsWithHoles] = bits.OnesCount64(holeRows)
	for i, weight := range &b.Weights {
		score += weight * f[i]
	}
	return score
}

func holesOf(column uint64) uint64 { return (1<<(bits.Len64(column)&63) - 1) &^ column }

// holeDepth counts, for each hole, the blocks above it.
func holeDepth(column uint64) (depth int) {
	for holes := holesOf(column); holes != 0; holes &= holes - 1 {
		depth += bits.OnesCount64(column & -(holes & -holes))
	}
	return depth
}

// wellSum counts each empty cell with both sides filled, and the empty ones straight under it: 1 + 2 + … + depth for a well.
func wellSum(sides, column uint64) (sum int) {
	for cells := sides &^ column; cells != 0; cells = cells >> 1 &^ column {
		sum += bits.OnesCount64(cells)
	}
	return sum
}
