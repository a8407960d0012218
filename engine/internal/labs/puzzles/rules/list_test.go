package rules

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
)

// The text is long enough for several stretches, and for many blocks of a tally.
func TestALongListIsCutAndSortedAsTheLibraryDoes(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	var input strings.Builder
	for input.Len() < 140_000 {
		input.WriteString([]string{"", "", "-", "+", "0", "99999999999999999999", "-99999999999999999999"}[chance.IntN(7)])
		input.WriteString(strconv.Itoa(chance.IntN(300)) + " ")
	}
	numerals, _ := ReadNumerals(input.String())
	for pitfall, pattern := range map[string]string{"": `\S+`, StringSort: `\S+`, SingleDigit: `[-+]?\d`} {
		type number struct {
			index, start, end int
			value             *big.Int
		}
		var want []number
		for i, at := range regexp.MustCompile(pattern).FindAllStringIndex(numerals.Text, -1) {
			value, _ := new(big.Int).SetString(numerals.Text[at[0]:at[1]], 10)
			want = append(want, number{i, at[0], at[1], value})
		}
		slices.SortStableFunc(want, func(a, b number) int {
			if pitfall == StringSort {
				return cmp.Compare(numerals.Text[a.start:a.end], numerals.Text[b.start:b.end])
			}
			return a.value.Cmp(b.value)
		})
		p := NewMinMax(numerals, pitfall)
		placed := len(want) / 2
		machine.Begin(p)
		p.Run(len(numerals.Text) + placed)
		for rank := 0; rank < len(want); rank += 7 {
			n := want[rank]
			if p.Sorted.Value(rank) != n.start || p.source(rank) != n.index || p.Numbers.Value(n.index) != n.start || p.IsPlaced(n.index) != (rank < placed) {
				t.Fatalf("%q: rank %d has the number at %d, not %+v", pitfall, rank, p.Sorted.Value(rank), n)
			}
		}
		if left := p.Run(math.MaxInt32); placed+left != len(want) {
			t.Errorf("%q: %d numbers, not %d", pitfall, placed+left, len(want))
		}
	}
}

// Beside keys so far apart, near ones share their leading bits.
func TestNumbersThatDifferOnlyInTheirLastBitsAreSorted(t *testing.T) {
	numerals, _ := ReadNumerals("9223372036854775807 3 1 -9223372036854775808 2 9223372036854775806 1")
	p := NewMinMax(numerals, "")
	agree(t, p, "-9223372036854775808 9223372036854775807")
	for rank, want := range []int{3, 2, 6, 4, 1, 5, 0} {
		if got := p.source(rank); got != want {
			t.Errorf("rank %d has number %d, not %d", rank, got, want)
		}
	}
}

func TestMinMaxStandsAlikeAfterARushAndAfterSingleMoves(t *testing.T) {
	numerals, _ := ReadNumerals("10 -9876 +203 4")
	single := NewMinMax(numerals, "")
	machine.Begin(single)
	for step := 1; single.Run(1) == 1; step++ {
		rushed := NewMinMax(numerals, "")
		machine.Begin(rushed)
		if made := rushed.Run(step); made != step || rushed.m.Step != single.m.Step || rushed.Done != single.Done {
			t.Fatalf("%d moves make %d, and take %d characters", step, made, rushed.Done)
		}
		for i, got := range rushed.m.Tables {
			want := single.m.Tables[i]
			if got.Extent != want.Extent || !slices.Equal(got.Cells, want.Cells) || !slices.Equal(got.Steps, want.Steps) {
				t.Errorf("%s differs at step %d", got.Name, step)
			}
		}
	}
}

func TestACellOfMinMaxKnowsTheStepThatWroteIt(t *testing.T) {
	numerals, _ := ReadNumerals("10 -9 +203 4")
	for _, pitfall := range []string{"", SingleDigit} {
		p := NewMinMax(numerals, pitfall)
		machine.Begin(p)
		for step, kept, placed := 1, 0, 0; p.Run(1) == 1; step++ {
			if p.Numbers.End > kept && p.KeptAt(kept) != step || p.Sorted.End > placed && p.PlacedAt(placed) != step {
				t.Errorf("%q: what step %d wrote names another", pitfall, step)
			}
			kept = p.Numbers.End
			placed = p.Sorted.End
		}
	}
}

// At this rate, the largest input and its pitfall take under 300 MB.
func TestMinMaxTakesAFewBytesANumber(t *testing.T) {
	const count = 400_000
	numerals, _ := ReadNumerals(strings.Repeat("12345 -9876 ", count/2))
	for _, pitfall := range []string{"", SingleDigit, StringSort} {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		p := NewMinMax(numerals, pitfall)
		machine.NewStepper(p).Advance(math.MaxInt32)
		runtime.GC()
		runtime.ReadMemStats(&after)
		if held := int(after.HeapAlloc) - int(before.HeapAlloc); held > 10*count || p.Outcome().Answer == "" {
			t.Errorf("%q holds %d bytes for %d numbers", pitfall, held, count)
		}
	}
}
