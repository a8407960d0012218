package project

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
)

// folder has each file's text by its name.
type folder map[string]string

const (
	unread = "\x00"
	aMain  = "int main() {}\n"
)

func (f folder) files() (files []File) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		files = append(files, File{Name: name, Text: strings.TrimPrefix(f[name], unread), IsUnread: f[name] == unread})
	}
	return files
}

// outcome is the kept names, or the refusal.
func (f folder) outcome() string {
	source, refusal := Choose(f.files())
	var names []string
	for _, file := range source.Files {
		names = append(names, file.Name)
	}
	return strings.Join(names, " ") + refusal.English()
}

func vcxproj(items string) string {
	return `<Project><ItemDefinitionGroup><ClCompile><SDLCheck>true</SDLCheck></ClCompile></ItemDefinitionGroup>
	<ItemGroup>` + items + `<ClInclude Include="unused.h" /><Text Include="notes.txt" /></ItemGroup></Project>`
}

func TestWhatIsKeptOfAFolder(t *testing.T) {
	for _, c := range []struct {
		name, want string
		folder     folder
	}{
		{name: "a project's own sources, without the folders above", want: "R&D (2).cpp main.cpp src/Map.cpp", folder: folder{
			"kim/Game.sln": "", "kim/Game/Game.vcxproj.user": "", "kim/Game/notes.txt": "", "kim/Game/unused.h": "", "kim/Game/a.png": unread,
			"kim/Game/Game.vcxproj": vcxproj(`<ClCompile Include="MAIN.cpp" /><ClCompile Include='$(ProjectDir)src\map.cpp'></ClCompile>
				<ClCompile Include="old.cpp"><ExcludedFromBuild Condition="'$(Platform)'=='x64'">true</ExcludedFromBuild></ClCompile>
				<ClCompile Include="R&amp;D %282%29.cpp"><ExcludedFromBuild>false</ExcludedFromBuild></ClCompile>
				<!-- <ClCompile Include="older.cpp" /> -->`),
			"kim/Game/main.cpp": aMain, "kim/Game/src/Map.cpp": "", "kim/Game/R&D (2).cpp": "",
			"kim/Game/old.cpp": aMain, "kim/Game/older.cpp": aMain, "kim/Game/copy/main.cpp": aMain,
		}},
		{name: "a wildcard", want: "a.cpp b/c.cpp", folder: folder{
			"G.vcxproj": vcxproj(`<ClCompile Include="src\**\*.cpp" />`), "src/a.cpp": "", "src/b/c.cpp": "", "src/d.c": "", "e.cpp": "",
		}},
		{name: "headers of headers, however they are spelt", want: "Inc/Board.h Inc/types.h lib/Turbo.h main.c 지도.h", folder: folder{
			"main.c":      "#include \"inc\\BOARD.H\"\r# include <turbo.h>\r#include <string.h>\r#include \"지도.h\"",
			"Inc/Board.h": `#include "types.h"`, "Inc/types.h": `#include "Board.h"`, "lib/Turbo.h": "", "지도.h": "",
			"old/types.h": "other", "String.h": "",
		}},
		{name: "no header that is commented out", want: "c.h main.c", folder: folder{
			"main.c": "// #include \"a.h\"\n#if 0\n#ifdef X\n#endif\n#include \"b.h\"\n#else\n#include \"c.h\"\n#endif", "a.h": "", "b.h": "", "c.h": "",
		}},
		{name: "an included source after its includer", want: "main.cpp list.cpp", folder: folder{"main.cpp": `#include "list.cpp"`, "list.cpp": ""}},
		{name: "no data that only an unused header names", want: "main.c", folder: folder{"main.c": aMain, "a.h": `fopen("a.txt", "r")`, "a.txt": ""}},
		{name: "data beside the project file, not above it", want: "G/a.txt b.txt G/main.c", folder: folder{
			"G/G.vcxproj": vcxproj(`<ClCompile Include="main.c"/>`), "G/main.c": `fopen("a.txt", "r"); f("../b.txt", "c.txt");`,
			"G/a.txt": "1", "a.txt": "2", "b.txt": "", "c.txt": "",
		}},
		{name: "one main, declared elsewhere", want: "a.c b.cpp", folder: folder{
			"a.c": aMain, "b.cpp": "int main(); struct G { void main() {} }; void H::main() {} // int main() {}",
		}},

		{name: "empty", want: "this folder has no .c, .cc, .cpp or .cxx file", folder: folder{"a.h": "", "a.txt": aMain}},
		{
			name: "two projects", want: "this folder holds several projects: A/A.vcxproj, B/B.vcxproj; drop or name the folder of one project",
			folder: folder{"A/A.vcxproj": "", "B/B.vcxproj": ""},
		},
		{
			name: "two mains", want: "this folder holds several programs, each with a main: 1.c, 2.cpp; drop or name the folder of one project, or its files",
			folder: folder{"1.c": "main(void)\n{}", "2.cpp": aMain, "3.c": ""},
		},
		{
			name: "a source outside", want: `G.vcxproj builds ..\a.c, which is not in this folder; drop or name a folder that holds both, or the files themselves`,
			folder: folder{"G.vcxproj": vcxproj(`<ClCompile Include="..\a.c" />`), "a.c": ""},
		},
		{
			name: "a header that is no text", want: "a.h cannot be read as text, or is longer than the limit of 1 MiB; save it as UTF-8, or shorten it",
			folder: folder{"a.c": `#include "a.h"`, "a.h": unread},
		},
		{
			name: "data files of one name", want: "the program may mean a/1.txt or b/1.txt, as files are found without their folders; rename or remove one",
			folder: folder{"a.c": `fopen(x ? "a/1.txt" : "b/1.txt", "r")`, "a/1.txt": "a", "b/1.txt": "b"},
		},
		{
			name: "too much", want: "the program's files are together longer than the limit of 1 MiB; the longest is b.c",
			folder: folder{"a.c": aMain, "b.c": strings.Repeat(" ", cpp.MaxSource)},
		},
	} {
		if got := c.folder.outcome(); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestOnlyTheDataThatTheProgramNamesIsKept(t *testing.T) {
	const lying = "1.txt 20231234.txt Stage01.txt Stage1.txt StageNotes.txt data/level.dat easy.txt map1.txt map2_3.txt mapA.txt " +
		"notes notes.txt old/Stage1.txt old/secret.txt passwords.txt score.txt stage7 지도.txt"
	const opens = "; ifstream in(name);"
	for code, want := range map[string]string{
		`fopen("SCORE.txt", "r")`:                             "score.txt",
		`fopen_s(&f, ".\\data\\level.dat", "rb")`:             "data/level.dat",
		`_wfopen(L"지도.txt", L"r")`:                            "지도.txt",
		`fopen("C:\\Users\\kim\\Game\\data\\level.dat", "r")`: "data/level.dat",
		`fopen("notes", "r")`:                                 "notes",
		`fopen((char*)"score" ".txt", "r+")`:                  "score.txt",
		"#define FILE_NAME \"score.txt\"\nfopen(FILE_NAME)":   "score.txt",
		`char* a[] = {"easy.txt", "1.txt"}` + opens:           "1.txt easy.txt",
		`return "easy.txt"s` + opens:                          "easy.txt",

		`sprintf(name, "Stage%02d.txt", n)` + opens:                                 "Stage01.txt Stage1.txt",
		`sprintf(name, "%d.txt", n)` + opens:                                        "1.txt",
		`sprintf(name, "stage%d", n)` + opens:                                       "stage7",
		`sprintf(name, "map%c.txt", c)` + opens:                                     "map1.txt mapA.txt",
		`sprintf(name, "%s.txt", hard ? "hard" : "easy")` + opens:                   "easy.txt",
		`dir = "./data"; sprintf(name, "%s/level.dat", dir)` + opens:                "data/level.dat",
		`ifstream in("map" + to_string(n + 1) + ".txt")`:                            "map1.txt",
		`ifstream in((std::string("map") + a[i] + ".txt").c_str())`:                 "map1.txt",
		`name = "map" + std::to_string(a) + '_' + f(b) + ".txt"` + opens:            "map2_3.txt",
		`out << "map" << n + 1 << ".txt"` + opens:                                   "map1.txt",
		`name = "map"; name += to_string(n); name += ".txt"` + opens:                "map1.txt",
		`strcpy(s, "map"); itoa(n, t, 10); strcat(s, t); strcat(s, ".txt")` + opens: "map1.txt",
		`stem = "map"; name = stem + to_string(n) + ".txt"` + opens:                 "map1.txt",

		"#include <fstream>\nputs(\"score.txt\");":                 "",
		`/* "notes.txt" */ fopen(name, "r") // "passwords.txt"`:    "",
		`puts("see notes.txt"); puts("notes")` + opens:             "",
		`printf("%s", s); printf("%s.%s", "notes", "txt")` + opens: "",
		`cin >> name; ifstream in(name + ".txt")`:                  "",
		`fopen("secret.txt", "r")`:                                 "",
		`fopen("score.txt", "w"); fopen_s(&f, "notes.txt", "a")`:   "",
		`ofstream out("score.txt")` + opens:                        "",
	} {
		f := folder{"main.cpp": code}
		for name := range strings.FieldsSeq(lying) {
			f[name] = name
		}
		if got := strings.TrimSpace(strings.TrimSuffix(f.outcome(), "main.cpp")); got != want {
			t.Errorf("%s\nkeeps %q, want %q", code, got, want)
		}
	}
}

func TestDataStandsFirstAndKeepsItsExactText(t *testing.T) {
	source := Join(folder{"a.c": "a\n  // file: x\n", "b.txt": "1\r\n2\r\n", "c.txt": "3", "d.txt": ""}.files())
	want := "// file: b.txt\n1\n2\n\n// file: c.txt\n3\n// file: d.txt\n\n// file: a.c\na\n  //  file: x\n"
	if source.Text != want {
		t.Errorf("%q", source.Text)
	}
	if file, line := source.Locate(11); file.Name != "a.c" || line != 2 {
		t.Errorf("the last line is %s:%d", file.Name, line)
	}
}

func TestALooseFileIsTheInputUnlessItIsTheProgramsData(t *testing.T) {
	for _, c := range []struct{ code, file, want string }{
		{code: `cin >> n`, file: "sample.txt", want: "sample.txt"},
		{code: `freopen("sample.txt", "r", stdin)`, file: "sample.txt", want: "sample.txt"},
		{code: `ifstream in("input.txt")`, file: "input.txt", want: "input.txt"},
		{code: `ifstream in("cube.inp")`, file: "cube.inp", want: "cube.inp"},
		{code: `ifstream in("maps/map" + to_string(n) + ".txt")`, file: "Map1.txt"},
	} {
		if input, _, _ := TakeInput(folder{"a.cpp": c.code, c.file: "1"}.files()); input.Name != c.want {
			t.Errorf("%s: the input is %q", c.code, input.Name)
		}
	}
}

func FuzzChoose(f *testing.F) {
	f.Add("#include \"a.h\"\nint main() { fopen((\"m%d\" + s + \".txt\").c_str(), \"r\"); }", `<ClCompile Include="a.c"/>`)
	f.Fuzz(func(t *testing.T, code, project string) {
		got := folder{"a.c": code, "a.vcxproj": project, "a.h": "", "m1.txt": "", "diary-of-kim.txt": ""}.outcome()
		if strings.Contains(got, "diary-of-kim") && !strings.Contains(strings.ToLower(code+project), "diary") {
			t.Error(got)
		}
	})
}
