package engine

import (
	"errors"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

func TestALongLineIsRefusedWithItsPlace(t *testing.T) {
	long := strings.Repeat("a, ", text.MaxLine/3+2)
	for _, c := range []struct {
		lab, option, value string
		line               int
	}{
		{"house", "input", "place floor 0 0 0\n" + long, 2},
		{"house", "catalogue", "name,type\n\n" + long, 3},
		{"maze", "mouse", "turnLeft\n" + long, 2},
		{"coins", "notes", "1: a\n" + long, 2},
		{"trace", "input", "@var a\n@say " + long, 2},
		{"maze", "algo", long, 0},
		{"tetris", "queue", long, 0},
	} {
		_, err := Run(t.Context(), Scene{c.lab, map[string]string{c.option: c.value}})
		var bad *Error
		if !errors.As(err, &bad) || bad.Option != c.option || bad.Line != c.line || !strings.Contains(bad.Cause, "1 MiB") {
			t.Errorf("%s of %s: %.200v", c.option, c.lab, err)
		}
	}
}

// A reader that looked ahead from each separator would never end.
func TestAMazesRowMayEndInAMillionSeparators(t *testing.T) {
	for _, separator := range []string{"\t", ","} {
		tail := strings.Repeat(separator, 1_000_000) + "\n"
		result, err := Run(t.Context(), Scene{"maze", map[string]string{"input": tail + "S.." + tail + "##G" + tail}})
		if err != nil || !strings.Contains(string(result.JSON), `"reached"`) {
			t.Errorf("%q: %v %v", separator, result, err)
		}
	}
}

func TestAMazesSymbolsNeverReachItsCSV(t *testing.T) {
	figure, err := Open(t.Context(), Scene{"maze", map[string]string{"input": "=+@-\nS..G", "wall": "=+@-"}})
	if err != nil {
		t.Fatal(err)
	}
	if sheet, err := figure.Export("csv"); err != nil || len(sheet) == 0 || strings.ContainsAny(string(sheet), "=+@-") {
		t.Errorf("%q, %v", sheet, err)
	}
}
