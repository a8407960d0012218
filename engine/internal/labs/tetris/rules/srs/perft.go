package srs

// Perft counts the sequences of resting places of a queue of pieces, with full rows cleared.
func (f *Field) Perft(queue []Piece) (count uint64) {
	if len(queue) == 0 {
		return 1
	}
	places := f.RestingPlaces(queue[0])
	if len(queue) == 1 {
		return uint64(places.Count())
	}
	places.Each(queue[0], func(p Pose) {
		next := *f
		next.Lock(p)
		count += next.Perft(queue[1:])
	})
	return count
}

// After lists the fields that a piece can leave, one for each resting place.
func (f *Field) After(piece Piece) (fields []Field) {
	places := f.RestingPlaces(piece)
	places.Each(piece, func(p Pose) {
		fields = append(fields, *f)
		fields[len(fields)-1].Lock(p)
	})
	return fields
}
