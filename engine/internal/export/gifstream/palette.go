package gifstream

import (
	"cmp"
	"maps"
	"slices"
)

// colour is red, green, blue and alpha, from the lowest byte up.
type colour uint32

func (c colour) distance(other colour) (squared int) {
	for shift := 0; shift < 24; shift += 8 {
		d := int(c>>shift&0xff) - int(other>>shift&0xff)
		squared += d * d
	}
	return squared
}

// quantise keeps the colours of flat areas exact, and gives smoothed edges only
// a few shades: those are what would make the file large. Indices start at 1.
func quantise(counts map[colour]int) (palette []colour, indexOf map[colour]byte) {
	const mostColours, nearEnough = 255, 3 * 20 * 20
	const leastFlat = 100 // pixels of one colour
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b colour) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	nearest := func(c colour) (index, distance int) {
		distance = 1 << 30
		for i, candidate := range palette {
			if d := c.distance(candidate); d < distance {
				index, distance = i, d
			}
		}
		return index, distance
	}
	for _, c := range colours {
		_, distance := nearest(c)
		flat := counts[c] >= leastFlat && len(palette) < mostColours/2
		if len(palette) < mostColours && (flat || distance > nearEnough) {
			palette = append(palette, c)
		}
	}
	indexOf = make(map[colour]byte, len(colours))
	for _, c := range colours {
		index, _ := nearest(c)
		indexOf[c] = byte(index + 1)
	}
	return palette, indexOf
}
