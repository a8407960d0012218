package rules

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheEarlierDesignsGoWrongWhereThePostSays(t *testing.T) {
	const two = "place floor 0 0 0; place floor 5 0 0;"
	// Over the sea a floor offers four floors and four walls. Two share an edge, and each fills a slot of the other.
	for script, want := range map[string]string{
		"place floor 0 0 0": "8 0 0, 8 0 0, 8 0 0",
		// Both keep a connector on the shared edge, and the table also makes one inside the first floor.
		two: "14 1 0, 15 2 0, 13 0 0",
		// The carried connector in the hole was destroyed. The table's are left hanging round it, and it has none in the hole.
		two + "remove 5 0 0": "7 0 1, 15 8 1, 8 0 0",
	} {
		actions, _ := stock.ReadScript(strings.ReplaceAll(script, ";", "\n"), Action{})
		sketch := NewSketch(Options{Sea: true}, Stock{})
		for _, a := range actions {
			sketch.Apply(a)
		}
		var got []string
		for design := range DesignCount {
			got = append(got, fmt.Sprint(sketch.Faults(design)))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: all, spare and missing are %q, want %q", script, got, want)
		}
	}
}
