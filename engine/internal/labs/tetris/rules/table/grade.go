package table

// grade is how much like a brick something is.
type grade int

const (
	unreadable grade = iota
	scattered
	joined // its blocks hold together by their sides
	tetromino
)

func (r *rotation) grade() grade {
	switch {
	case r.fault != "":
		return unreadable
	case !r.blocks.Joined():
		return scattered
	case len(r.blocks.Tiles()) < len(r.blocks):
		return joined
	}
	return tetromino
}

// gradeOf is the best grade that half of some rotations reach. The others may hold the mistake that the table was pasted to find.
func gradeOf(rotations []*rotation) grade {
	var counts [tetromino + 1]int
	all := 0
	for _, r := range rotations {
		if !r.empty {
			counts[r.grade()]++
			all++
		}
	}
	reached := 0
	for g := tetromino; g > unreadable; g-- {
		reached += counts[g]
		if reached > 0 && 2*reached >= all {
			return g
		}
	}
	return unreadable
}

// evidence weighs how well some rotations bear a form out, in a way that can be added up over a whole text.
func (f *form) evidence(o *outline) (sum int) {
	weights := [...]int{unreadable: 1, scattered: 10, joined: 100, tetromino: 1000}
	all, fitting := 1, 1
	o.each(func(inner *outline) {
		r := inner.rotation
		if r == nil || r.empty {
			return
		}
		g := r.grade()
		all++
		if g > unreadable || r.overfull {
			fitting++
		}
		switch {
		case r.overfull && !r.doubtful, r.doubtful && g == tetromino:
			g = joined
		case g == unreadable && (r.doubtful || f.size == 1), r.doubtful && f.size <= boxSide:
			return // any few small numbers make some blocks
		case r.doubtful || r.zeros || f.size <= boxSide && f != asNibbles && g < tetromino:
			g = min(g, scattered)
		}
		sum += weights[g] * max(inner.node.cells, 1)
	})
	// A few that fit among many that do not are chance.
	return sum*fitting/all*fitting/all + min(sum, 1)
}
