package rules

import (
	"math"
	"strings"
)

// ranked is something being sorted. Its key decides all but the ties of long numerals, which have a text.
type ranked struct {
	key, index int
	text       string
}

// before calls less only for a tie, which saves most of a sort's calls.
func (r *ranked) before(other *ranked, less func(a, b *ranked) bool) bool {
	if r.key != other.key {
		return r.key < other.key
	}
	return less(r, other)
}

// mergeSort is stable, and needs as much room again. The standard sorts would add more to the page's download.
func mergeSort(items, spare []ranked, less func(a, b *ranked) bool) []ranked {
	for run := 1; run < len(items); run *= 2 {
		for start := 0; start < len(items); start += 2 * run {
			middle, end := min(start+run, len(items)), min(start+2*run, len(items))
			left, right, to := start, middle, start
			for ; left < middle && right < end; to++ {
				if items[right].before(&items[left], less) {
					spare[to] = items[right]
					right++
				} else {
					spare[to] = items[left]
					left++
				}
			}
			to += copy(spare[to:], items[left:middle])
			copy(spare[to:], items[right:end])
		}
		items, spare = spare, items
	}
	return items
}

// mergeOrder sorts each stretch of the text as it is read, and merges the stretches as numbers are placed.
type mergeOrder struct {
	*list
	read      int        // the text that is in stretches
	stretches []*stretch // a heap, by their least numbers
	merged    []int32
	scratch   []ranked
}

// stretch is what is left of a sorted part of the list.
type stretch struct {
	least ranked
	rest  []sorted
}

// sorted is a number's place in the text. A small one's key is kept, since reading the text out of order is slow.
type sorted struct{ index, key int32 }

const keyNotKept = math.MinInt32

func keep(r ranked) sorted {
	if r.text != "" || r.key != int(int32(r.key)) {
		return sorted{int32(r.index), keyNotKept}
	}
	return sorted{int32(r.index), int32(r.key)}
}

func (o *mergeOrder) recall(s sorted) ranked {
	if s.key == keyNotKept {
		return o.ranked(int(s.index))
	}
	return ranked{key: int(s.key), index: int(s.index)}
}

func (o *mergeOrder) start(rank int) int {
	o.keepUp(len(o.text), rank+1)
	return int(o.merged[rank])
}

func (o *mergeOrder) keepUp(read, placed int) {
	for o.read < read {
		o.sortStretch()
	}
	if o.merged == nil && placed > 0 {
		o.merged, o.scratch = make([]int32, 0, o.count), nil
		for i := len(o.stretches) / 2; i >= 0; i-- {
			o.sink(i)
		}
	}
	for len(o.merged) < placed {
		o.mergeOne()
	}
}

func (o *mergeOrder) sortStretch() {
	const stretchLength = 1 << 16
	if o.scratch == nil {
		o.scratch = make([]ranked, 0, min(2*o.count, stretchLength))
	}
	items := o.scratch[:0]
	for end := min(o.read+stretchLength, len(o.text)); o.read < end; {
		items = append(items, o.ranked(o.read))
		o.read += strings.IndexByte(o.text[o.read:], ' ') + 1
	}
	count := len(items)
	o.scratch = append(items, items...)
	items = mergeSort(o.scratch[:count], o.scratch[count:], o.less)
	rest := make([]sorted, count-1)
	for i := range rest {
		rest[i] = keep(items[i+1])
	}
	o.stretches = append(o.stretches, &stretch{items[0], rest})
}

func (o *mergeOrder) mergeOne() {
	top := o.stretches[0]
	o.merged = append(o.merged, int32(top.least.index))
	if len(top.rest) > 0 {
		top.least, top.rest = o.recall(top.rest[0]), top.rest[1:]
	} else {
		last := len(o.stretches) - 1
		o.stretches[0], o.stretches[last] = o.stretches[last], nil
		o.stretches = o.stretches[:last]
	}
	o.sink(0)
}

func (o *mergeOrder) sink(at int) {
	heap := o.stretches
	for child := 2*at + 1; child < len(heap); at, child = child, 2*child+1 {
		if child+1 < len(heap) && o.less(&heap[child+1].least, &heap[child].least) {
			child++
		}
		if o.less(&heap[at].least, &heap[child].least) {
			return
		}
		heap[at], heap[child] = heap[child], heap[at]
	}
}

// digitOrder sorts numbers of one digit by counting them. Its kinds are the values from −9 to 9.
type digitOrder struct{ tally }

func newDigitOrder(l *list) *digitOrder {
	const zero, values = 9, 19
	return &digitOrder{newTally(len(l.text), values, func(at int) int {
		switch {
		case !l.startsNumber(at):
			return uncounted
		case l.text[at] == '-':
			return zero - int(l.text[at+1]-'0')
		case l.text[at] == '+':
			return zero + int(l.text[at+1]-'0')
		}
		return zero + int(l.text[at]-'0')
	})}
}

func (o *digitOrder) keepUp(read, _ int) { o.reach(read) }

func (o *digitOrder) start(rank int) int {
	o.reach(o.length)
	kind := 0
	for ; rank >= o.total(kind); kind++ {
		rank -= o.total(kind)
	}
	return o.find(kind, rank)
}
