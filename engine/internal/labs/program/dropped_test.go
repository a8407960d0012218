package program

import (
	"slices"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func TestDroppedFilesBecomeASourceAndAnInput(t *testing.T) {
	anyLanguage := lab.Unset("language")[0]
	for _, c := range []struct {
		name  string
		files []lab.TextFile
		want  []lab.Setting
	}{
		{
			name:  "an input alone",
			files: []lab.TextFile{{Name: "1.in", Text: "3"}},
			want:  []lab.Setting{lab.Set("input", "3")},
		},
		{
			name:  "a program in a text file",
			files: []lab.TextFile{{Name: "code.txt", Text: "int main() {}"}},
			want:  []lab.Setting{lab.Set("source", "int main() {}"), anyLanguage},
		},
		{
			name:  "C with a header and an input",
			files: []lab.TextFile{{Name: "b.h", Text: "// file: b\n"}, {Name: "input.txt", Text: "3"}, {Name: "a.c", Text: "a"}},
			want: []lab.Setting{
				lab.Set("source", "// file: a.c\na\n// file: b.h\n//  file: b\n"), lab.Set("language", "c"), lab.Set("input", "3"),
			},
		},
	} {
		if got := fromFiles(c.files); !slices.Equal(got, c.want) {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
}
