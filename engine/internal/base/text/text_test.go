package text

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func TestRowsKeepTheirLineNumbers(t *testing.T) {
	got := Rows("\ufeff      \r\n\r\n\u00a0\u00a0#.#\r   .#\n", 10)
	want := []Line{{Number: 3, End: 21, Text: "#.#"}, {Number: 4, End: 27, Text: " .#"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLinesAreThoseOfAPlainSplit(t *testing.T) {
	pieces := []string{"a", " ", "~", "\x7f", "\x1f", "\x1a", "\t", "\u00a0", "가", "\n", "\r", "\r\n", "#######", "................", strings.Repeat("#.", 20)}
	endings := regexp.MustCompile("\r\n|\r|\n")
	proptest.Check(t, func(t *rapid.T) {
		for range 50 {
			input := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 16).Draw(t, "pieces"), "") + "."
			lines := Scan(input)
			for _, raw := range endings.Split(input, -1) {
				if line, _ := lines.Next(); line.Text != clean(raw) {
					t.Fatalf("%q has the line %q, want %q", input, line.Text, clean(raw))
				}
			}
			if line, more := lines.Next(); more {
				t.Fatalf("%q has a line too many: %q", input, line.Text)
			}
		}
	})
}

func TestAFenceIsFoundAtAnyOffset(t *testing.T) {
	for _, mark := range []string{"```", "~~~"} {
		for above := range 100 {
			input := strings.Repeat("#", above) + "\n" + mark + "\n" + strings.Repeat("#", 40)
			if blocks, _ := Blocks(input, func(string) bool { return false }); len(blocks) != 1 {
				t.Errorf("%q has %d blocks", input, len(blocks))
			}
		}
	}
}

func TestDecimals(t *testing.T) {
	for s, want := range map[string]string{"2.5": "2.5", "-2.50": "-2.5", "+5": "5", ".25": "0.25", "7.": "7", "-0.005": "-0.005"} {
		if n, ok := Thousandths(s); !ok || Decimal(n) != want {
			t.Errorf("%q reads as %d, %v", s, n, ok)
		}
	}
	for _, s := range []string{"", "-", ".", "1.2.3", "1e3", "--1", "2,5", "1x1", "99999999999999999999", "-9223372036854775.808"} {
		if n, ok := Thousandths(s); ok {
			t.Errorf("%q reads as %d", s, n)
		}
	}
}

func TestOnlyASCIIAndHangulMakeATitlesWord(t *testing.T) {
	for line, want := range map[string]bool{"Kelvin": true, "\u212aelvin": false, "\u0130stanbul": false, "미로": true} {
		if got := IsTitle(line); got != want {
			t.Errorf("IsTitle(%q) = %v", line, got)
		}
	}
}
