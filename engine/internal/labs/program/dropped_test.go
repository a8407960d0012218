package program

import (
	"slices"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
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

func TestAFoldersMapIsNeitherTheInputNorProse(t *testing.T) {
	const code = `int main() { fopen("input.txt", "r"); }`
	settings, problem := fromFolder([]lab.TextFile{{Name: "a.c", Text: code}, {Name: "input.txt", Text: "~~~\n#S#\n~~~"}})
	source := "// file: input.txt\n~~~\n#S#\n~~~\n// file: a.c\n" + code + "\n"
	if problem != nil || !slices.Equal(settings, []lab.Setting{lab.Set("source", source), lab.Set("language", "c")}) {
		t.Fatalf("%+v, %v", settings, problem)
	}
	if read, problem := pasted.Read(source); problem != nil || read.Code != source {
		t.Errorf("it is read as %q, %v", read.Code, problem)
	}
}
