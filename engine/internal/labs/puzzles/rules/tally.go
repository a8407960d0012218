package rules

// tally counts the places of each kind in a text, and so can find the nth without a list of them all.
// It goes through the text only as far as it is asked to.
type tally struct {
	length, kinds int
	kindAt        func(at int) int
	before        []int32 // for each block of the text and each kind, how many come before the block
}

const (
	uncounted  = -1 // the kind of every other place
	tallyBlock = 1024
)

func newTally(length, kinds int, kindAt func(at int) int) tally {
	return tally{length: length, kinds: kinds, kindAt: kindAt, before: make([]int32, kinds)}
}

func (t *tally) blocks() int { return len(t.before)/t.kinds - 1 }

// total is how many of a kind have been counted so far.
func (t *tally) total(kind int) int { return int(t.before[t.blocks()*t.kinds+kind]) }

// reach counts at least the places before end.
func (t *tally) reach(end int) {
	for from := t.blocks() * tallyBlock; from < end; from += tallyBlock {
		t.before = append(t.before, t.before[len(t.before)-t.kinds:]...)
		counts := t.before[len(t.before)-t.kinds:]
		for at := from; at < min(from+tallyBlock, t.length); at++ {
			if kind := t.kindAt(at); kind != uncounted {
				counts[kind]++
			}
		}
	}
}

// find is the place of a kind that has n others before it. There must be one.
func (t *tally) find(kind, n int) int {
	for t.total(kind) <= n {
		t.reach(t.blocks()*tallyBlock + 1)
	}
	low, high := 0, t.blocks()
	for low+1 < high {
		middle := (low + high) / 2
		if int(t.before[middle*t.kinds+kind]) <= n {
			low = middle
		} else {
			high = middle
		}
	}
	left := n - int(t.before[low*t.kinds+kind])
	for at := low * tallyBlock; ; at++ {
		if t.kindAt(at) != kind {
			continue
		}
		if left == 0 {
			return at
		}
		left--
	}
}

// countBefore is how many places of a kind come before one.
func (t *tally) countBefore(kind, place int) int {
	t.reach(place)
	block := place / tallyBlock
	n := int(t.before[block*t.kinds+kind])
	for at := block * tallyBlock; at < place; at++ {
		if t.kindAt(at) == kind {
			n++
		}
	}
	return n
}
