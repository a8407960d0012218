package rules

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func publishedMap(t *rapid.T) string {
	height := rapid.IntRange(1, 4).Draw(t, "height")
	width := rapid.SampledFrom([]int{2, 3, 8, 33, 75}).Draw(t, "width")
	symbols := rapid.SampledFrom([]string{".@", "......@@@T", ".GS@OTW"}).Draw(t, "symbols")
	lines := []string{"type octile", fmt.Sprint("height ", height), fmt.Sprint("width ", width), "map"}
	for range height {
		row := rapid.SliceOfN(rapid.SampledFrom([]byte(symbols)), width-1, width-1).Draw(t, "row")
		lines = append(lines, "."+string(row))
	}
	ending := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "ending")
	return strings.Join(lines, ending) + rapid.SampledFrom([]string{"", ending}).Draw(t, "last ending")
}

func TestAPublishedMapIsReadInOnePass(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		input := publishedMap(t)
		if strings.Contains(input, "height 1") && !strings.HasSuffix(input, "\n") {
			return // no row shows its line ending
		}
		if readPublishedMap(input) == nil {
			t.Fatalf("%q takes the long way", input)
		}
	})
}

func TestOnePassReadsAMapAsTheGeneralReaderDoes(t *testing.T) {
	damage := []string{"", ".", "@", " ", "\t", "\n", "\r", "\r\n", "\x00", "\x1a", "\ufeff", ",", "#", "1", "//", "■", "\xa3"}
	proptest.Check(t, func(t *rapid.T) {
		for range 20 {
			input := publishedMap(t)
			for range rapid.IntRange(0, 2).Draw(t, "changes") {
				at := rapid.IntRange(0, len(input)).Draw(t, "at")
				end := min(at+rapid.IntRange(0, 1).Draw(t, "cut"), len(input))
				input = input[:at] + rapid.SampledFrom(damage).Draw(t, "damage") + input[end:]
			}
			got, gotProblem := Read(input, Hints{})
			want, wantProblem := readAnyFormat(input, Hints{})
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(gotProblem, wantProblem) {
				t.Fatalf("%q is read as %+v (%v), and otherwise as %+v (%v)", input, got, gotProblem, want, wantProblem)
			}
		}
	})
}
