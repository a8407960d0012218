package views

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func TestAWindowHoldsTheCellWrittenAndTheCellRead(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		first := rapid.IntRange(0, 9).Draw(t, "first")
		end := first + rapid.IntRange(1, 200).Draw(t, "length")
		slots := rapid.IntRange(1, 30).Draw(t, "slots")
		focus := rapid.IntRange(first, end-1).Draw(t, "focus")
		read := rapid.IntRange(first, end-1).Draw(t, "read")
		got := window(first, end, slots, focus, []int{read})
		cells := slices.DeleteFunc(slices.Clone(got), func(i int) bool { return i == gap })
		if len(got) > slots || !slices.Contains(got, focus) || slots >= 5 && !slices.Contains(got, read) ||
			!slices.IsSorted(cells) || len(slices.Compact(cells)) < len(got)-1 || cells[0] < first || slices.Max(cells) >= end {
			t.Fatal(got)
		}
	})
}

func TestLongNumbersAreCutToAPowerOfTen(t *testing.T) {
	for s, want := range map[string]string{
		"987654321": "9.8e8", "1000000000": "1e9", "-2147483648": "-2.1e9", "1.23456e600": "1.2e600", "1234": "1234", "eleventy": "eleventy", "3.14159": "3.14159",
	} {
		if got := scientific(s, 1); got != want {
			t.Errorf("%s: got %s, want %s", s, got, want)
		}
	}
}
