package rules

import "slices"

// RowScan is the textbook's way to clear lines: it tests each row from the top down, and moves
// what lies above a full one down over it. Board.lock comes to the same at once.
type RowScan struct {
	Board Board
	Row   int  // in hand; 0 before the first
	Gap   int  // the first empty column of that row; 0 if it is full
	Moved bool // the rows above it have just come down
	Lines int  // cleared so far
}

// NewRowScan starts with a brick locked into a copy of a board.
func NewRowScan(b *Board, pose Pose) *RowScan {
	s := &RowScan{}
	s.Board.copyFrom(b)
	for _, p := range pose.Blocks() {
		s.Board.put(p, pose.Brick.Letter)
	}
	return s
}

// Next tests a row, or clears the one that was found full. It reports false when no row is left.
// The empty rows above the stack are passed over.
func (s *RowScan) Next() bool {
	b := &s.Board
	if s.Row > 0 && s.Gap == 0 && !s.Moved {
		b.removeLines(1 << (b.Rows - s.Row))
		s.Moved = true
		s.Lines++
		return true
	}
	if s.Row == b.Rows {
		return false
	}
	s.Row = max(s.Row, b.Rows-b.Height()) + 1
	s.Moved = false
	s.Gap = slices.Index(b.row(s.Row), EmptySymbol) + 1
	return true
}
