package main

import (
	"bytes"
	"context"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"github.com/stepgrid/stepgrid/engine"
)

var programFiles = map[string]string{
	"twice.cpp":    "int main() {\n  int n = 0;\n  cin >> n;\n  cout << 2 * n;\n}\n",
	"echo.c":       "int main() { for (int c; (c = getchar()) != EOF;) putchar(c); }",
	"size.c":       `int main() { printf("%zu", sizeof('a')); }`,
	"size.cpp":     `int main() { printf("%zu", sizeof('a')); }`,
	"C#/1260.cpp":  "int main() {\n  int a[2] = {};\n  cout << a[2];\n  return 1 / a[0];\n}\n",
	"typo.cpp":     "int main() {\n  int count = 0;\n  cuont++;\n}\n",
	"valarray.cpp": "int main() {\n  valarray r;\n}\n",
	"headed.cpp":   "// file: other.cpp\nint main() {\n  return 1 / 0;\n}\n",
	"sum.cpp":      "int solution(vector<int> v, int n) { return v[0] + n; }",
	"runaway.c":    "void f() {\n  f();\n}\nint main() { f(); }",
	"huge.cpp":     "int main() {\n  vector<int> v(2000000000);\n}",
	"endless.c":    "int main() { for (;;); }",
	"empty.cpp":    "",
	"three.txt":    "3\n",
	"wrong.txt":    "[1, 2]\n\"x\"\n",
	"maze/main.c":  "int main() {}",
	"notes/a.txt":  "no code",
	"broken/a.cpp": "int main() {}\n",
	"broken/b.cpp": "\r\nint f() {\r\n  return x;\r\n}",

	"game/main.cpp":      "#include \"lib/half.h\"\nint main() {\n  cout << half(8);\n  half(0);\n}",
	"game/lib/half.h":    "// file: half.h\nint half(int n);\n",
	"game/lib/half.cpp":  "#include \"half.h\"\nint half(int n) {\n  return n * n / (2 * n);\n}\n",
	"game/README.md":     "not code",
	"game/unused.h":      "not code",
	"game/passwords.txt": "not code",
	"game/game.exe":      "\x00",
	"game/.old.cpp":      "not code",
	"game/.git/a.cpp":    "not code",
	"game/build/id.c":    "not code",
	"game/x64/Debug/a.h": "not code",
	"other/main.cpp":     "int other;",
}

func amongPrograms(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range programFiles {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		write(t, name, content)
	}
}

func TestRunningAProgram(t *testing.T) {
	amongPrograms(t)
	write(t, "long.cpp", strings.Repeat("\n", maxSource+1))
	write(t, "half1.h", strings.Repeat("\n", maxSource/2))
	write(t, "half2.h", strings.Repeat("\n", maxSource/2))
	for _, c := range []struct {
		args, stdin string
		code        int
		stdout      string
		stderr      []string // how each line starts
	}{
		{args: "run twice.cpp three.txt", stdin: "5", stdout: "6"},
		{args: "run program three.txt --source twice.cpp", stdout: "6"},
		{args: "run twice.cpp --input 4", stdin: "5", stdout: "8"},
		{args: "run twice.cpp -", stdin: "5", stdout: "10"},
		{args: "run twice.cpp", stdin: "5", stdout: "10"},
		{args: "run twice.cpp", stdout: "0"},
		{args: "run program three.txt --source -", stdin: programFiles["twice.cpp"], stdout: "6"},
		{args: "run program --source main(){puts(\"hi\");} --language c", stdout: "hi\n"},
		{args: "run echo.c", stdin: "Title\r\n```\r\n 1 \r\n```", stdout: "Title\n```\n 1 \n```"},
		{args: "run size.c", stdout: "4"},
		{args: "run size.cpp", stdout: "1"},
		{args: "run size.c --language cpp", stdout: "1"},
		{args: "run sum.cpp", stdin: "[1, 2], 3", stdout: "4\n"},
		{args: "run ./maze"},

		{args: "run C#/1260.cpp", stdout: "0", stderr: []string{"C#/1260.cpp:3: a[2] reads at index 2", "C#/1260.cpp:4: 1 / a[0] divides 1 by zero."}},
		{args: "run headed.cpp --lang ko", stderr: []string{"headed.cpp:3: 1 / 0: 1을 0으로"}},
		{args: "run game", stdout: "4", stderr: []string{"game/lib/half.cpp:3: "}},
		{args: "run game/main.cpp --source game/lib --source game/main.cpp", stdout: "4", stderr: []string{"game/lib/half.cpp:3: "}},
		{args: "run runaway.c", stderr: []string{"runaway.c:2: f() would be the 1,000,001st open call"}},
		{args: "run huge.cpp", stderr: []string{"huge.cpp:2: With vector<int> v(2000000000)"}},

		{args: "run typo.cpp", code: 1, stderr: []string{"typo.cpp:3: cuont has not been declared; did you mean count?"}},
		{args: "link valarray.cpp", code: 1, stderr: []string{"valarray.cpp:2: valarray is not supported"}},
		{args: "export broken -o -", code: 1, stderr: []string{"broken/b.cpp:3: x has not been declared"}},
		{args: "run empty.cpp", code: 1, stderr: []string{"empty.cpp:1: the program has no function main"}},
		{args: "run sum.cpp wrong.txt", code: 1, stderr: []string{"wrong.txt:2: the argument n needs int"}},
		{args: "run sum.cpp", stdin: "7", code: 1, stderr: []string{"<stdin>:1: the argument v needs"}},
		{args: "run sum.cpp", code: 1, stderr: []string{"sum.cpp: solution needs its argument v in the input"}},
		{args: "run 1000.cpp", code: 1, stderr: []string{"1000.cpp: no such file"}},
		{args: "run notes", code: 1, stderr: []string{"notes: this folder has no .c,"}},
		{args: "run .", code: 1, stderr: []string{".: this folder holds several programs, each with a main: C#/1260.cpp, "}},
		{args: "run long.cpp", code: 1, stderr: []string{"long.cpp: the file is longer than the limit of 1 MiB"}},
		{args: "run half1.h --source half2.h --source absent.h", code: 1, stderr: []string{"half2.h: with this file, the code is longer"}},
		{args: "run game --source other/main.cpp", code: 1, stderr: []string{"other/main.cpp: game/main.cpp has the same name"}},

		{args: "run twice.cpp size.cpp", code: 2, stderr: []string{"size.cpp stands where the program's input goes"}},
		{args: "run program twice.cpp", code: 2, stderr: []string{"twice.cpp stands where the program's input goes"}},
		{args: "run program - --source -", code: 2, stderr: []string{"standard input can hold the code or its input"}},
		{args: "run twice.cpp --sorce a", code: 2, stderr: []string{"unknown option --sorce for program; did you mean --source?"}},
		{args: "run trace --source size.c --source size.cpp", code: 2, stderr: []string{"--source: trace takes only one"}},
		{args: "run a.py", code: 2, stderr: []string{"run runs only C and C++"}},
	} {
		code, stdout, stderr := stepgrid(t, c.stdin, strings.Fields(c.args)...)
		lines := strings.FieldsFunc(filepath.ToSlash(stderr), func(r rune) bool { return r == '\n' })
		isRight := code == c.code && stdout == c.stdout && len(lines) == len(c.stderr)
		for i, start := range c.stderr {
			isRight = isRight && strings.HasPrefix(lines[i], start)
		}
		if !isRight {
			t.Errorf("stepgrid %s: exit %d, %q, %q\nwant exit %d, %q, %q", c.args, code, stdout, stderr, c.code, c.stdout, c.stderr)
		}
	}
}

func TestAProgramsJSONNamesTheRealFile(t *testing.T) {
	amongPrograms(t)
	for path, places := range map[string][]string{
		"C#/1260.cpp": {`zero.","file":"1260.cpp","line":4},"warnings":`, `gets 0.","file":"1260.cpp","line":3}]`},
		"headed.cpp":  {`"file":"headed.cpp","line":3}`},
		"game":        {`"file":"lib/half.cpp","line":3}`},
	} {
		code, stdout, stderr := stepgrid(t, "", "run", path, "--json")
		for _, place := range places {
			if code != 0 || stderr != "" || !strings.Contains(stdout, place) {
				t.Errorf("%s: exit %d, %s%s lacks %s", path, code, stdout, stderr, place)
			}
		}
	}
}

func TestAFoldersLinkHoldsOnlyItsCodeUnderRelativeNames(t *testing.T) {
	amongPrograms(t)
	folder, _ := filepath.Abs("game")
	_ = os.Symlink(filepath.Join(folder, "..", "typo.cpp"), "game/linked.cpp") // Windows may not allow one
	_, link, stderr := stepgrid(t, "", "link", folder)
	scene, err := engine.ParseLink(strings.TrimSpace(link))
	want := "// file: lib/half.cpp\n" + programFiles["game/lib/half.cpp"] +
		"// file: lib/half.h\n//  file: half.h\nint half(int n);\n" +
		"// file: main.cpp\n" + programFiles["game/main.cpp"]
	if got := strings.TrimSpace(scene.Options["source"]); err != nil || got != want {
		t.Fatalf("%v %s\n%s", err, stderr, got)
	}
	if _, stdout, stderr := stepgrid(t, "", "run", strings.TrimSpace(link)); stdout != "4" || !strings.HasPrefix(stderr, "lib/half.cpp:3: ") {
		t.Errorf("its link gives %q, %q", stdout, stderr)
	}
}

func TestAFoldersDataIsFoundInAnyEncodingAndByADecomposedName(t *testing.T) {
	t.Chdir(t.TempDir())
	const code = `int main() { fopen("지도.txt", "r"); }`
	inCP949, _ := korean.EUCKR.NewEncoder().String(code)
	write(t, "main.c", inCP949)
	write(t, norm.NFD.String("지도.txt"), "\xff\xfe\xa0\x25\r\x00\n\x00")
	_, link, stderr := stepgrid(t, "", "link", ".")
	scene, err := engine.ParseLink(strings.TrimSpace(link))
	want := "// file: 지도.txt\n■\n\n// file: main.c\n" + code
	if got := strings.TrimSpace(scene.Options["source"]); err != nil || got != want || scene.Options["language"] != "c" {
		t.Errorf("%v %s\n%v", err, stderr, scene.Options)
	}
}

func TestAFolderOfTooManyFilesIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	for i := range 5001 {
		write(t, strconv.Itoa(i), "")
	}
	if code, _, stderr := stepgrid(t, "", "run", "."); code != 1 || !strings.HasPrefix(stderr, ".: this folder has more than 5,000 files") {
		t.Errorf("exit %d, %s", code, stderr)
	}
}

func TestAProgramSavedOnKoreanWindowsRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	code, _ := korean.EUCKR.NewEncoder().String("// 인사\r\nint main() { string s; cin >> s; cout << \"안녕 \" << s; }\r\n")
	input, _ := korean.EUCKR.NewEncoder().String("감자\r\n")
	write(t, "소스.CPP", code)
	if _, stdout, stderr := stepgrid(t, input, "run", "소스.CPP"); stdout != "안녕 감자" {
		t.Errorf("%q, %q", stdout, stderr)
	}
}

func TestAPipeThatNeverEndsDoesNotHangAProgram(t *testing.T) {
	amongPrograms(t)
	usual := pipePatience
	pipePatience = 300 * time.Millisecond
	t.Cleanup(func() { pipePatience = usual })
	for _, c := range []struct {
		file, sent     string
		code           int
		stdout, stderr string
	}{
		{"size.c", "", 0, "4", ""},
		{"twice.cpp", "", 0, "0", "<stdin>: nothing came in 300ms, so the program has no input; add - to wait for it\n"},
		{"twice.cpp", "1", 1, "", "<stdin>: the input has not ended after 300ms; add - to wait for it\n"},
	} {
		open, writer := io.Pipe()
		var stdout, stderr bytes.Buffer
		code := execute(t.Context(), []string{"run", c.file}, io.MultiReader(strings.NewReader(c.sent), open), &stdout, &stderr)
		_ = writer.Close()
		if code != c.code || stdout.String() != c.stdout || stderr.String() != c.stderr {
			t.Errorf("%s after %q: exit %d, %q, %q", c.file, c.sent, code, &stdout, &stderr)
		}
	}
}

func TestCtrlCEndsAnEndlessProgram(t *testing.T) {
	amongPrograms(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer time.AfterFunc(300*time.Millisecond, cancel).Stop()
	var printed bytes.Buffer
	if code := execute(ctx, []string{"run", "endless.c"}, strings.NewReader(""), &printed, &printed); code != exitInterrupted || printed.Len() > 0 {
		t.Errorf("exit %d, %q", code, &printed)
	}
}

func TestExportingAProgram(t *testing.T) {
	amongPrograms(t)
	exported := func(name string) io.Reader {
		if code, _, stderr := stepgrid(t, "", "export", "twice.cpp", "--input", "617", "--image-width", "300", "-o", name); code != 0 {
			t.Fatal(stderr)
		}
		file, _ := os.ReadFile(name)
		return bytes.NewReader(file)
	}
	if svg, _ := io.ReadAll(exported("a.svg")); !bytes.Contains(svg, []byte("1234")) {
		t.Errorf("the picture lacks the output:\n%s", svg)
	}
	if size, err := png.DecodeConfig(exported("a.png")); err != nil || size.Width != 300 {
		t.Error(size, err)
	}
	if film, err := gif.DecodeAll(exported("a.gif")); err != nil || len(film.Image) < 2 {
		t.Error("no film:", err)
	}
	if err := os.Link("game/main.cpp", "same.svg"); err != nil {
		t.Skip(err)
	}
	if code, _, stderr := stepgrid(t, "", "export", "game", "-o", "same.svg"); code != 1 || !strings.Contains(stderr, "is an input") {
		t.Errorf("over its own source: exit %d, %s", code, stderr)
	}
}
