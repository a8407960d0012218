package main

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

func stepgrid(t *testing.T, stdin string, args ...string) (code int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	code = execute(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return code, out.String(), errs.String()
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "ragged.txt", "###\n#.#\n##\n")
	write(t, "empty.txt", "")
	write(t, "binary", "\x89PNG\x00")
	for _, c := range []struct {
		args, stdin string
		code        int
		want        string // in standard output, or for a failure in standard error
	}{
		{"run maze - --json", "S.G", 0, `{"outcome":"reached","moves":2,"cost":2,"shortest":2,"path":[[0,0],[0,1],[0,2]],"maze":["..."]}` + "\n"},
		{"run --json maze -", "S#G", 0, `"outcome":"unreachable"`},
		{"run maze - --lang ko-KR", "S.G", 0, "S*G\n\n3×1 타일 그림으로 읽었습니다."},
		{"run house empty.txt --json", "", 0, `{"blocks":[],"furniture":[],"connectors":[{"type":"floor","x":0,"y":0,"z":0}],"refused":[]}`},
		{"run house - --sea false", "place floor 0 0 0\n\nremove 5 0 0", 0, "connectors: 12\nrefused:    1\n  line 3: no block stands there"},
		{"run #lab=tetris&queue=O&moves=X --moves 9LX", "", 0, "|OO________|"},
		{"link maze --seed -7 --loop --base https://example.org/s", "", 0, "https://example.org/s/index.html#v=2&lab=maze&seed=-7&loop=true\n"},
		{"export maze -o - --step 3 --image-width 300", "", 0, `width="300"`},
		{"perft ioljs", "", 0, "3497187\n"},
		{"run maze --help", "", 0, "astar, jps (default right-hand)"},

		{"run maze ragged.txt", "", 1, "ragged.txt:3: this row has 2 cells, but the rows above have 3\n"},
		{"link maze ragged.txt", "", 1, "ragged.txt:3: "},
		{"run house -", "\x1b[2J", 1, `<stdin>:1: unknown action "\x1b[2J"`},
		{"run maze empty.txt", "", 1, "empty.txt:1: there is no maze"},
		{"perft IOX", "", 1, `queue: unknown brick "X" in column 3`},
		{"perft IIIIIIIIIII", "", 1, "queue: there are 11 pieces; give from 1 to 10"},
		{"run maze binary", "", 1, "binary: this is not a text file"},
		{"run maze missing.txt", "", 1, "missing.txt: no such file"},
		{"run maze --start 0,0", "", 1, "--start: 0,0 is inside a wall"},
		{"run coins --marks dp[16]", "", 1, `--marks:1: there is no "dp[16]"; did you mean dp[15]?`},
		{"run tetris --moves 3Q", "", 1, `--moves:1: unknown move "Q"`},
		{"run #lab=maze&input.z=AAAA", "", 1, "link: the link is cut off"},
		{"export maze -o no/such/folder.svg", "", 1, "no/such/folder.svg: no such file"},

		{"run maze --alog bfs", "", 2, "unknown option --alog for maze; did you mean --algo?\n"},
		{"perft", "", 2, "usage: stepgrid perft QUEUE"},
		{"run maze --queue I", "", 2, "unknown option --queue for maze"},
		{"run maze --algo bsf", "", 2, `--algo: unknown value "bsf"; did you mean bfs?`},
		{"run maze --size 5000", "", 2, `--size: "5000" is not a size`},
		{"run coins --show dq", "", 2, `--show: unknown part "dq"; did you mean dp?`},
		{"export coins --range 16-99 -o -", "", 2, `--range: "16-99" goes outside the run`},
		{"link coins --excerpt mian", "", 2, `--excerpt: unknown function "mian"; did you mean main?`},
		{"run mase", "", 2, `unknown lab "mase"; did you mean maze?`},
		{"rnu maze --json", "", 2, `unknown command "rnu"; did you mean run?`},
		{"run", "", 2, "usage: stepgrid run LAB"},
		{"export maze", "", 2, "name the file to write"},
		{"link maze --base example.org", "", 2, "--base:"},
		{"site", "", 2, "name the folder"},
		{"serve --adr x", "", 2, "did you mean --addr?"},
	} {
		code, stdout, stderr := stepgrid(t, c.stdin, strings.Fields(c.args)...)
		got, other := stdout, stderr
		if c.code != 0 {
			got, other = stderr, stdout
		}
		if code != c.code || !strings.Contains(got, c.want) || other != "" {
			t.Errorf("stepgrid %s: exit %d\n%s%s\nwant exit %d and %q", c.args, code, stdout, stderr, c.code, c.want)
		}
	}
}

func TestEncodingsReadAlike(t *testing.T) {
	const maze = "예제 입력 1\r\n■□■\r\n■□□\r\n"
	_, want, _ := stepgrid(t, "#.#\n#..", "run", "maze", "-", "--json")
	cp949, _ := korean.EUCKR.NewEncoder().String(maze)
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(maze)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(maze)
	for _, input := range []string{"\ufeff" + maze, cp949, little, big} {
		if _, got, stderr := stepgrid(t, input, "run", "maze", "-", "--json"); got != want || want == "" {
			t.Errorf("%q: %s%s", input, got, stderr)
		}
	}
}
