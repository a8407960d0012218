package srs

import "math/bits"

// usualClear is the tallest perfect clear that is tried, unless the stack is as tall already.
const usualClear = 6

// Placement is one piece of a perfect clear.
type Placement struct {
	Pose
	FromQueue bool // it is the second of the two at hand, so the first is carried on
	cost      int  // the lower, the sooner it is tried
}

// Finder searches for a perfect clear, a little at a time. It tries the lowest first, and places nothing above it.
//
// With hold, a player always has two pieces at hand: one that is carried, and the next of the queue.
type Finder struct {
	Rows  int // of the clear that is being tried
	Tried int // placements

	// Tallest is the most rows that are tried. It may be changed before the search starts.
	Tallest int

	start  Field
	pieces []Piece
	path   []branch
	failed []uint64 // hashes of positions with no clear; a newer one takes an older one's slot
}

type branch struct {
	field   Field
	rows    int
	carried Piece
	hash    uint64
	options []Placement // the last is being tried
}

// NewFinder starts a search. The first of the pieces is carried.
func NewFinder(field Field, pieces []Piece) *Finder {
	return &Finder{
		start:   field,
		pieces:  pieces,
		Rows:    max(field.height(), 1) - 1,
		Tallest: max(field.height()+1, usualClear),
	}
}

// Work tries up to n placements. Once it is done, the solution is nil if there is none.
func (s *Finder) Work(n int) (solution []Placement, done bool) {
	for ; n > 0; n-- {
		if len(s.path) == 0 && !s.tryTaller() {
			return nil, true
		}
		top := &s.path[len(s.path)-1]
		if len(top.options) == 0 {
			s.failed[top.hash%uint64(len(s.failed))] = top.hash
			s.path = s.path[:len(s.path)-1]
			s.giveUpOption()
			continue
		}
		s.Tried++
		option := top.options[len(top.options)-1]
		field := top.field
		carried := top.carried
		rows := top.rows - field.Lock(option.Pose)
		if field == (Field{}) {
			for _, b := range s.path {
				solution = append(solution, b.options[len(b.options)-1])
			}
			return solution, true
		}
		if !option.FromQueue && len(s.path) < len(s.pieces) {
			carried = s.pieces[len(s.path)]
		}
		if !s.enter(&field, rows, carried) {
			s.giveUpOption()
		}
	}
	return nil, false
}

func (s *Finder) giveUpOption() {
	if last := len(s.path) - 1; last >= 0 {
		s.path[last].options = s.path[last].options[:len(s.path[last].options)-1]
	}
}

// tryTaller moves on to the next height that the pieces can fill exactly.
func (s *Finder) tryTaller() bool {
	for s.Rows < s.Tallest {
		s.Rows++
		empty := s.Rows * Width
		for _, column := range s.start {
			empty -= bits.OnesCount64(column)
		}
		if empty%4 == 0 && empty > 0 && empty/4 <= len(s.pieces) {
			s.failed = make([]uint64, 1<<min(2*empty/4+4, 20))
			if s.enter(&s.start, s.Rows, s.pieces[0]) {
				return true
			}
		}
	}
	return false
}

// enter adds a position to the path, unless it is hopeless.
func (s *Finder) enter(field *Field, rows int, carried Piece) bool {
	all := uint64(1)<<rows - 1
	empty := 0
	hash := uint64(rows)<<3 | uint64(carried)
	for x, column := range field {
		empty += rows - bits.OnesCount64(column)
		// No piece can ever cross where each row is filled on one side or the other.
		if empty%4 != 0 && (x == Width-1 || column|field[x+1] == all) {
			return false
		}
		hash = (hash<<29 ^ hash>>35 ^ column) * 0x9e3779b97f4a7c15
	}
	hash ^= hash >> 32
	if s.failed[hash%uint64(len(s.failed))] == hash {
		return false
	}
	depth := len(s.path)
	var options []Placement
	if depth < cap(s.path) {
		options = s.path[:depth+1][depth].options[:0]
	}
	options = field.addOptions(options, rows, carried, false)
	if depth+1 < len(s.pieces) && s.pieces[depth+1] != carried {
		options = field.addOptions(options, rows, s.pieces[depth+1], true)
	}
	s.path = append(s.path, branch{field: *field, rows: rows, carried: carried, hash: hash, options: options})
	return true
}

// addOptions keeps the list in order, with the most promising last: low, and with no gap under it.
func (f *Field) addOptions(options []Placement, rows int, piece Piece, fromQueue bool) []Placement {
	places := f.RestingPlaces(piece)
	places.Each(piece, func(p Pose) {
		option := Placement{Pose: p, FromQueue: fromQueue}
		at := len(options)
		for _, c := range &shapes[piece][p.Turn].cells {
			x, y := p.X+c.X, p.Y+c.Y
			if y >= rows {
				return
			}
			option.cost += y + 3*bits.OnesCount64(^f[x]&(1<<y-1))
		}
		options = append(options, option)
		for ; at > 0 && options[at-1].cost <= option.cost; at-- {
			options[at] = options[at-1]
		}
		options[at] = option
	})
	return options
}
