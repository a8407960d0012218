package views

import "slices"

// gap stands in a window for the cells between its two parts.
const gap = -1

func withGap(before, after []int) []int { return slices.Concat(before, []int{gap}, after) }

// window chooses which of the indexes from first to end to show in so many
// slots. It holds the focus, and the other wanted ones if it can: by splitting
// in two, where they are far apart. It moves by pages, as cells that slid at
// every step could not be followed.
func window(first, end, slots, focus int, wanted []int) []int {
	const fewestToSplit = 5
	focus = max(min(focus, end-1), first)
	low, high := focus, focus
	for _, index := range wanted {
		if index >= first && index < end {
			low, high = min(low, index), max(high, index)
		}
	}
	far := low
	if high-focus > focus-low {
		far = high
	}
	if high-low >= slots && slots >= fewestToSplit {
		farSlots := max(slots/3, 2)
		middle := (far + focus + 1) / 2
		nearSlots := slots - farSlots - 1
		if far < focus {
			return withGap(window(first, middle, farSlots, far, nil), window(middle, end, nearSlots, focus, nil))
		}
		return withGap(window(first, middle, nearSlots, focus, nil), window(middle, end, farSlots, far, nil))
	}
	stride := max(slots/2, 1)
	start := focus/stride*stride - slots/4
	if high-low < slots {
		start = max(min(start, low), high+1-slots)
	}
	start = max(min(start, end-slots), first)
	indexes := make([]int, max(min(slots, end-start), 0))
	for i := range indexes {
		indexes[i] = start + i
	}
	return indexes
}
