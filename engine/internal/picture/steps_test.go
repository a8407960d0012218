package picture

import (
	"slices"
	"testing"
)

func TestStepsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, list := range []string{"1,3-5,end", "1 3-5 end", " 1, 3 - 5, end, ", "1，3～5、END", "1\t3 ~ 5 9"} {
		if steps, problem := sheetSteps(list, 9, nil); problem != nil || !slices.Equal(steps, []int{1, 3, 4, 5, 9}) {
			t.Errorf("%q gives %v, %v", list, steps, problem)
		}
	}
}
