package rules

import (
	"math"
	"math/bits"
	"slices"
	"strings"
)

// ranked is something being sorted. Its key decides all but the ties of long numerals, which have a text.
type ranked struct {
	key, index int
	text       string
}

// placeBits is enough for the place of any number in a stretch.
const placeBits = 16

// sortedPlaces lists the places of some items, the least item's first. It reuses the room of places.
//
// Plain ints sort several times as fast as anything with a comparison of its own. So each item is
// first an int, with its key's leading bits above its place, and only the ties are compared in full.
func (l *list) sortedPlaces(items []ranked, places []int) []int {
	const keyBits, placeMask = 63 - placeBits, 1<<placeBits - 1
	low, high := math.MaxInt, math.MinInt
	for i := range items {
		low, high = min(low, items[i].key), max(high, items[i].key)
	}
	droppedBits := max(bits.Len(uint(high-low))-keyBits, 0)
	places = places[:0]
	for i := range items {
		leading := int(uint(items[i].key-low) >> droppedBits)
		places = append(places, leading<<placeBits|i)
	}
	slices.Sort(places)

	compare := func(a, b int) int {
		if l.less(&items[a], &items[b]) {
			return -1
		}
		return 1
	}
	for first, end := 0, 0; first < len(places); first = end {
		leading := places[first] >> placeBits
		for ; end < len(places) && places[end]>>placeBits == leading; end++ {
			places[end] &= placeMask
		}
		if end-first > 1 {
			slices.SortFunc(places[first:end], compare)
		}
	}
	return places
}

// mergeOrder sorts each stretch of the text as it is read, and merges the stretches as numbers are placed.
type mergeOrder struct {
	*list
	read      int        // the text that is in stretches
	stretches []*stretch // a heap, by their least numbers
	merged    []int32
	// Room for sorting one stretch.
	items  []ranked
	places []int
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
		o.merged = make([]int32, 0, o.count)
		o.items, o.places = nil, nil
		for i := len(o.stretches) / 2; i >= 0; i-- {
			o.sink(i)
		}
	}
	for len(o.merged) < placed {
		o.mergeOne()
	}
}

func (o *mergeOrder) sortStretch() {
	const stretchLength = 1 << placeBits // characters, of which a number takes at least two
	if o.items == nil {
		room := min(o.count, stretchLength/2)
		o.items = make([]ranked, 0, room)
		o.places = make([]int, 0, room)
	}
	items := o.items[:0]
	for end := min(o.read+stretchLength, len(o.text)); o.read < end; {
		items = append(items, o.ranked(o.read))
		o.read += strings.IndexByte(o.text[o.read:], ' ') + 1
	}
	places := o.sortedPlaces(items, o.places)
	rest := make([]sorted, len(places)-1)
	for i, place := range places[1:] {
		rest[i] = keep(items[place])
	}
	o.stretches = append(o.stretches, &stretch{items[places[0]], rest})
}

func (o *mergeOrder) mergeOne() {
	top := o.stretches[0]
	o.merged = append(o.merged, int32(top.least.index))
	if len(top.rest) > 0 {
		top.least = o.recall(top.rest[0])
		top.rest = top.rest[1:]
	} else {
		last := len(o.stretches) - 1
		o.stretches[0] = o.stretches[last]
		o.stretches[last] = nil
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
