package rules

// Dir counts eighths of a turn counter-clockwise, so that turning is arithmetic.
type Dir uint8

// The directions.
const (
	Up Dir = iota
	UpLeft
	Left
	DownLeft
	Down
	DownRight
	Right
	UpRight
	DirCount
)

// The least turns: with eight directions, and with four.
const (
	Eighth  Dir = 1
	Quarter Dir = 2
)

// Plus is d turned by another direction: Up.Plus(Left) is a quarter turn to the left.
func (d Dir) Plus(turn Dir) Dir { return (d + turn) % DirCount }

// Back is a half turn.
func (d Dir) Back() Dir { return d.Plus(Down) }

// Front is the offset of the tile ahead.
func (d Dir) Front() (rows, cols int) {
	const rise = "\x00\x00\x01\x02\x02\x02\x01\x00" // the row's offset for each Dir, plus one
	return int(rise[d%DirCount]) - 1, int(rise[d.Plus(Right)]) - 1
}
