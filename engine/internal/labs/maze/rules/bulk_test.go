package rules

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

func TestEveryRowAndColumnIsWrittenAsStrconvWritesIt(t *testing.T) {
	for n := range MaxSide {
		out := make([]byte, 5)
		if got := string(out[:putNumber(out, uint64(n), ',')]); got != strconv.Itoa(n)+"," {
			t.Fatalf("%d is written %q", n, got)
		}
	}
}

func TestEightBytesAtATimeIsOneAtATime(t *testing.T) {
	pieces := []string{"#", ".", "#.#..#.##", "..........", "#.##...#..#.####.#....#.#.##.#..#.#", "S", " ", "\n", "\n#", "\r\n", "\r", "\t", "■", "\u00a0", "```", "\x00", "\x01", "\x7f", "\xa3"}
	proptest.Check(t, func(t *rapid.T) {
		for range 20 {
			input := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces[:rapid.IntRange(5, len(pieces)).Draw(t, "kinds")])).Draw(t, "pieces"), "")
			var got, want [256]int
			var by translator
			var met [256]bool
			var translated, plain []byte
			var bits byte
			for _, c := range []byte(input) {
				want[c] += 2
				plain = append(plain, "#."[c%2])
				by.table[c] = c * 3
				met[c] = true
				translated, bits = append(translated, c*3), bits|c*3
			}
			if got := appendPlain([]byte("["), input); string(got) != "["+string(plain) {
				t.Fatalf("%q is spelt %q", input, got)
			}
			all := make([]byte, len(input))
			countBytes(&got, []text.Line{{Text: input}}, 2)
			if got != want || by.translate(all, input) != bits || by.met != met || !slices.Equal(all, translated) {
				t.Fatalf("%q is counted or translated wrongly", input)
			}
		}
	})
}
