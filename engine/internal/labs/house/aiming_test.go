package house

import (
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func aimed(aim string) (*aiming, string) {
	settings := []lab.Setting{lab.Set("input", "place floor 0 0 0"), lab.Set("aim", aim)}
	scene, _, _ := lab.Scene{Lab: Lab}.With(settings)
	r, problem := Lab.Open(scene)
	if problem != nil {
		return nil, problem.Message().English()
	}
	r.Advance(lab.End)
	return r.(*aiming), ""
}

func TestAnAimPlacesWhatItsMaskLetsItSee(t *testing.T) {
	for aim, want := range map[string]string{
		"wall from 0 0 1 at 1 3 -2.5":    "place wall 0 2.5 -2.5",
		"wall from (0,0,1) at (2.5,2,1)": "place wall 2.5 2.5 0",
		"floor from 0 0 1 at 1 3 -2.5":   "", // the same ray, but the mask hides wall connectors
		"floor from 1 0 0 at 4 0 0":      "place floor 5 0 0",
		"wall from 0 0 9 at 0 2 2.5":     "", // out of reach
	} {
		a, _ := aimed(aim)
		got := ""
		if a.world.BlockCount() == 2 {
			got = a.actions[1].String()
		}
		if got != want {
			t.Errorf("%s: %q, want %q", aim, got, want)
		}
	}
}

func TestTheRayMeetsTheConnectorWhereItWasAimed(t *testing.T) {
	a, _ := aimed("wall from 0 0 1 at 1 3 -2.5")
	if miss := a.shot.hit.Sub(a.at).Length(); !a.shot.direct || miss > 0.3 {
		t.Errorf("it ends at %v", a.shot.hit)
	}
}

func TestABadAimIsNamed(t *testing.T) {
	for aim, want := range map[string]string{
		"wal from 0 0 0 at 1 1 1": "did you mean wall?",
		"wall at 1 1 1":           "from",
	} {
		if _, got := aimed(aim); !strings.Contains(got, want) {
			t.Errorf("%s: %q, want %q", aim, got, want)
		}
	}
}
