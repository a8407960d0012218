package export

import (
	"slices"
	"testing"
)

func TestStepsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, list := range []string{"1,3-5,end", "1 3-5 end", " 1, 3 - 5, end, ", "1，3～5、END", "1\t3 ~ 5 9"} {
		if steps, problem := sheetSteps(list, span{0, 9}, nil, nil, nil); problem != nil || !slices.Equal(steps, []int{1, 3, 4, 5, 9}) {
			t.Errorf("%q gives %v, %v", list, steps, problem)
		}
	}
}

func TestASheetSkipsNoStepOfAShortRun(t *testing.T) {
	for length, want := range map[int][]int{7: {0, 1, 2, 3, 4, 5, 6, 7}, 10: {0, 2, 4, 6, 8, 10}} {
		if steps, _ := sheetSteps("auto", span{0, length}, selection{{0, length}}, nil, nil); !slices.Equal(steps, want) {
			t.Errorf("a run of %d gives %v", length, steps)
		}
	}
}
