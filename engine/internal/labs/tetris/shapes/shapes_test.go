package shapes

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

func start(t *testing.T, settings ...lab.Setting) *run {
	t.Helper()
	scene, _, _ := lab.Scene{Lab: Lab}.With(settings)
	r, problem := open(scene)
	if problem != nil {
		t.Fatal(problem)
	}
	return r.(*run)
}

func TestTheTextbooksFigures(t *testing.T) {
	var w jsonout.Writer
	w.Object(func() { start(t).Result(&w) })
	var got struct {
		Rotations []int
		Bytes     map[string]int
		Warnings  []string
	}
	if err := json.Unmarshal(w.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	bytes := map[string]int{"int": 896, "short": 448, "char": 224, "nibble": 112, "counted": 924, "no-pivot": 672, "bitmap": 1792, "computed": 224}
	if !reflect.DeepEqual(got.Rotations, []int{2, 1, 2, 2, 4, 4, 4}) || !reflect.DeepEqual(got.Bytes, bytes) || len(got.Warnings) > 0 {
		t.Errorf("%+v", got)
	}
}

func TestOnlyTheFirstFourBricksWobbleAndOnlyWhenComputed(t *testing.T) {
	for _, repr := range table.ReprNames {
		r := start(t, lab.Set("repr", repr))
		for brick := range r.written {
			got := r.wobbles(brick, 0) || r.wobbles(brick, 1) || r.wobbles(brick, 2) || r.wobbles(brick, 3)
			if got != (repr == "computed" && brick <= 3) {
				t.Errorf("%s, brick %d: %v", repr, brick, got)
			}
		}
	}
}

func TestAMirroredRotationIsWarnedOf(t *testing.T) {
	r := start(t, lab.Set("input", "{{0,0,-1,0,0,-1,1,-1},{0,0,-1,0,-1,1,0,-1},{0,0,-1,0,0,-1,1,-1},{0,0,0,1,-1,0,-1,-1}}"))
	if got := r.warnings(); len(got) != 2 || !strings.HasPrefix(got[0].English(), "Brick 0: rotation 1 is not") {
		t.Errorf("%q", got)
	}
}

func TestTheLegendNamesOnlyMarksThatAreDrawn(t *testing.T) {
	for setting, want := range map[lab.Setting]lab.Item{
		lab.Set("repr", "int"):                                      litKey,
		lab.Set("repr", "computed"):                                 writtenKey,
		lab.Set("input", "{{{0,0,1,0,2,0,0,1},{0,0,1,0,0,1,1,1}}}"): wrongTurnKey,
	} {
		if got := start(t, setting).legend(lab.Watch); len(got) > 3 || got[len(got)-1].Label != want.Label {
			t.Errorf("%v gives %v", setting, got)
		}
	}
}
