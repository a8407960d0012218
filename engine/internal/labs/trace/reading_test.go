package trace

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// openWith takes names and values in turn.
func openWith(pairs ...string) (*player.Player, *words.Problem) {
	settings := []lab.Setting{lab.Set("lab", "trace")}
	for i := 0; i < len(pairs); i += 2 {
		settings = append(settings, lab.Set(pairs[i], pairs[i+1]))
	}
	scene, _, problem := lab.NewScene([]*lab.Lab{Lab}, settings)
	if problem != nil {
		return nil, problem
	}
	return player.Open(scene)
}

func mustOpen(t *testing.T, pairs ...string) *player.Player {
	t.Helper()
	p, problem := openWith(pairs...)
	if problem != nil {
		t.Fatalf("%s\n%q", problem.Message().English(), pairs)
	}
	return p
}

func remarks(p *player.Player) (all string) {
	for _, remark := range p.Remarks() {
		all += remark.Option + ": " + remark.Text.English() + "\n"
	}
	return all
}

// shared is what a link carries, once that has been found to show the same at every step.
func shared(t *testing.T, p *player.Player) string {
	t.Helper()
	want := result(p)
	var pairs []string
	for _, setting := range p.Shared()[1:] {
		pairs = append(pairs, setting.Name, setting.Value)
	}
	reopened := mustOpen(t, pairs...)
	if got := result(reopened); got != want || strings.Contains(remarks(reopened), "skipped") {
		t.Errorf("the link gives %s and says %q, where its author had %s", got, remarks(reopened), want)
	}
	for step := range p.Status().Length + 1 {
		if !reflect.DeepEqual(at(p, step), at(reopened, step)) {
			t.Errorf("step %d differs in %q", step, pairs)
		}
	}
	return strings.Join(pairs, " ")
}

const (
	events   = "@var x 0\n@write x 3\n"
	printsX3 = `{"output":"3\n","values":{"x":3},"steps":3,"complete":true}`
)

func TestATerminalsLinesAreSkippedAndNotShared(t *testing.T) {
	for name, c := range map[string]struct{ above, below string }{
		"bash":                {"minsu@pc:~/boj$ ./a.out\n", "\nminsu@pc:~/boj$ "},
		"no line ending":      {"minsu@pc:~/boj$ ./a.out\n", "minsu@pc:~/boj$ ls\na.out\n"},
		"only the last":       {"", "minsu@pc:~/boj$ "},
		"conda":               {"(base) minsu@pc:~$ python3 a.py\n", "\n(base) minsu@pc:~$\n"},
		"colours":             {"\x1b[32mminsu@pc\x1b[0m:~$ ./a\n", "\x1b[32mminsu@pc\x1b[0m:~$ "},
		"Fedora":              {"[minsu@pc boj]$ ./a\n", "\n[minsu@pc boj]$ "},
		"zsh":                 {"minsu@MacBook-Pro boj % ./a\n", "\nminsu@MacBook-Pro boj % "},
		"an older Mac":        {"MacBook:boj minsu$ ./a\n", "\nMacBook:boj minsu$ "},
		"oh-my-zsh":           {"➜  minsu ./a\n", "\n➜  minsu git:(main) "},
		"Git Bash":            {"minsu@PC MINGW64 ~/boj (main)\n$ ./a\n", "\n\nminsu@PC MINGW64 ~/boj (main)\n$"},
		"PowerShell":          {"PS C:\\Users\\minsu> .\\a.exe\r\n", "\r\nPS C:\\Users\\minsu> "},
		"cmd":                 {"C:\\Users\\minsu>a.exe\r\n", "\r\nC:\\Users\\minsu>"},
		"Visual Studio":       {"", "\nC:\\Users\\minsu\\a.exe (process 12) exited with code 0.\nPress any key to close this window . . ."},
		"Visual Studio, 한국어":  {"", "\nC:\\Users\\minsu\\a.exe(프로세스 12개)이(가) 종료되었습니다(코드: 0개).\n이 창을 닫으려면 아무 키나 누르세요..."},
		"a post":              {"minsu의 풀이 결과입니다.\n\n```text\n", "\n```\n\n감사합니다. minsu"},
		"a post with a block": {"minsu:\n```python\n@calls\ndef f(): pass\n```\nprints\n```\n", "\n```\n"},
	} {
		for _, trace := range []string{events + "3", "@trace 1\n" + events + "3", "@trace 2\n" + events + "3@end\n"} {
			p := mustOpen(t, "input", c.above+trace+c.below)
			if got := result(p); got != printsX3 || !strings.Contains(remarks(p), "skipped") {
				t.Errorf("%s, %.8s: it gives %s and says %q", name, trace, got, remarks(p))
			}
			if link := shared(t, p); strings.Contains(link, "minsu") {
				t.Errorf("%s: the link carries %q", name, link)
			}
		}
	}
}

func TestAllRoundAHelpersTraceIsSkipped(t *testing.T) {
	p := mustOpen(t, "input", "minsu's own prompt\n4 5\n@trace 2\n"+events+"me@pc:~$ ls\n@end\nminsu@endeavour")
	if got := result(p); !strings.Contains(got, `"output":"me@pc:~$ ls\n"`) || !strings.HasPrefix(remarks(p), "input: Lines 1–2, 8 are not part") {
		t.Error(got, remarks(p))
	}
	if link := shared(t, p); strings.Contains(link, "minsu") {
		t.Error(link)
	}
}

func TestAProgramsOwnOutputIsNotSkipped(t *testing.T) {
	for _, output := range []string{"~~~\n~~~", "$", "#.@.$ #", "me@example.org", "1 @ 2 > 0", "cost: 5 $", "/home/user/Pictures", "a\n```\nb"} {
		p := mustOpen(t, "input", "@trace 1\n"+events+output+"\n")
		if got := result(p); !strings.Contains(got, fmt.Sprintf("%q", output+"\n")) || remarks(p) != "" {
			t.Errorf("%q gives %s and says %q", output, got, remarks(p))
		}
	}
	p := mustOpen(t, "input", "me@pc:~$ ls\n"+events+"/home/me/a.txt\n", "verbatim", "true")
	if got := result(p); !strings.Contains(got, `"output":"me@pc:~$ ls\n/home/me/a.txt\n"`) {
		t.Error(got)
	}
}

func TestTextsThatAreNotOneRunAreRefused(t *testing.T) {
	for _, c := range []struct{ option, text, want string }{
		{"input", "@trace 1\n" + events + "@trace 1\n" + events, "Line 4: the trace of another run"},
		{"input", "$ ./a\n" + events + "$ ./a\n" + events, "Line 5: this event stands after line 4"},
		{"input", "```\n" + events + "```\n```\n" + events + "```", "Line 6: this event stands after line 4"},
		{"input", "@trace 2\n@end\n" + events, "Line 3: this event stands after line 2"},
		{"input", "me@pc:~$ ./a\n\n@trace 1\n@write y 1\n", `Line 4: "y" has not been declared`},
		{"input", "@trace 1 @var x\n", `Line 1: "@var" is left over`},
		{"input", "@trace 3\n", "Line 1: this trace is of a newer format than 2"},
		{"source", "/home/minsu/1753.py", `source: "/home/minsu/1753.py" is a file's name`},
		{"source", "[BOJ] 1520, 내리막.CPP", "source: \"[BOJ]"},
		{"source", "```\nprint(1)\n```\n```\nprint(2)\n```", "source: Line 4: a second code block"},
		{"source", "#include <cstdio>\n```\nint main() {}\n```", `source: Line 1: "#include <cstdio>" stands outside`},
	} {
		if _, problem := openWith(c.option, c.text); problem == nil || !strings.HasPrefix(problem.Message().English(), c.want) {
			t.Errorf("%q: got %+v, want %s", c.text, problem, c.want)
		}
	}
}

func TestNoAbsolutePathIsShared(t *testing.T) {
	p := mustOpen(t, "source", `f = open("C:\\Users\\minsu\\in.txt")`+"\nprint('d:\\n', 4 /2/1)", "input", `@trace 1
@code f = open("C:\\Users\\minsu\\in.txt")
@code print('d:\n', 4 /2/1)
@var x /a/b
a.out: /home/minsu/a.cpp:5: int main(): Assertion failed
@line 1
@crash FileNotFoundError: No such file or directory: '/srv/minsu kim/in.txt'
  File "/opt/minsu/traced.py", line 1, in <module>
`)
	if got := at(p, lab.End); !strings.HasSuffix(got.Sentence.English(), "directory: '.../in.txt'") || got.Code[0].Text != `f = open(".../in.txt")`+"\nprint('d:\\n', 4 /2/1)" {
		t.Errorf("it shows %q and %q", got.Sentence, got.Code[0].Text)
	}
	if link := shared(t, p); strings.Contains(link, "minsu") || !strings.Contains(link, "@var x /a/b") || !strings.Contains(link, "source f = ") {
		t.Error(link)
	}
	if got := remarks(p); !strings.Contains(got, "source: Line 1 has an absolute") || !strings.Contains(got, "input: Line 2 and 3 more have") {
		t.Error(got)
	}
}

func TestASourceIsFoundInProse(t *testing.T) {
	const code = "import sys\nx = 3"
	p := mustOpen(t, "source", "# [백준] minsu의 풀이\ndp[i] = x 를 씁니다.\n```python\n"+code+"\n```\nminsu 드림", "input", "@line 2\n"+events)
	if got := at(p, 1).Code[0]; got.Text != code || got.Current != 2 || !strings.HasPrefix(remarks(p), "source: Lines 1–2, 7 are not part") {
		t.Error(got, remarks(p))
	}
	if link := shared(t, p); strings.Contains(link, "minsu") {
		t.Error(link)
	}
	if help := authorsFiles("풀이\n```cpp\n#include <cstdio>\nint main() {\n```")[0].Help.English(); !strings.HasPrefix(help, "Line 4: ") {
		t.Error(help)
	}
	const sea = "x = \"\"\"\n~~~\n```\n\"\"\"\nprint(x)"
	if got := at(mustOpen(t, "source", sea, "input", events), 1).Code[0].Text; got != sea {
		t.Errorf("a fence in a string is lost: %q", got)
	}
}

func TestATraceIsNotShownAgainstAnotherProgramInSilence(t *testing.T) {
	for input, want := range map[string]string{
		"@code x = 4\n" + events: "source: The output is of other code",
		"@line 9\n" + events:     "source: The output seems to be another program's: it runs line 9",
		"@var y 0\n":             "source: The output seems to be another program's: this code has none",
	} {
		p := mustOpen(t, "source", "x = 3", "input", input)
		if !strings.HasPrefix(remarks(p), want) || at(p, 0).Tools != nil {
			t.Errorf("%q says %q", input, remarks(p))
		}
		if link := shared(t, p); strings.Contains(input, "@code") == strings.Contains(link, "x = 3") {
			t.Errorf("a link carries a source only if it is shown, but has %q", link)
		}
	}
	p := mustOpen(t, "source", "x = 3", "input", events, "notes", "1: mine", "verbatim", "true")
	if problem := p.Write("source", "print(4)", false); problem != nil || fmt.Sprint(p.Dropped()) != "[input verbatim notes]" {
		t.Errorf("another solution drops %v, with %v", p.Dropped(), problem)
	}
}

// The right values are what the first release printed.
func TestFirstVersionLinksShowWhatTheyDid(t *testing.T) {
	for input, want := range map[string]string{
		"me@pc:~$ ./a\n@trace 1\n" + events + "3me@pc:~$ ":  `{"output":"me@pc:~$ ./a\n3me@pc:~$\n","values":{"x":3},"steps":4,"complete":true}`,
		"see\n```\n" + events + "```\n":                     "{\"output\":\"see\\n```\\n```\\n\"," + `"values":{"x":3},"steps":4,"complete":true}`,
		"```\n" + events + "```\nand\n```\n" + events:       `{"output":"and\n","values":{"x":3},"steps":5,"complete":true}`,
		"@trace 1\n" + events + "@trace 1 again\n" + events: `{"output":"","values":{"x":3},"steps":4,"complete":true}`,
		"@trace 1\n" + events + "@@X\n@insert it\n@end\n":   `{"output":"@X\n@insert it\n@end\n","values":{"x":3},"steps":3,"complete":true}`,
		"@minsu wrote this\n" + events + "3\n":              printsX3,
	} {
		p := mustOpen(t, "v", "1", "input", input)
		if got := result(p); got != want {
			t.Errorf("%q gives %s", input, got)
		}
		shared(t, p)
	}
	for source, want := range map[string]string{"mine:\n```\nx = 3\n```\n```\ny\n```": "mine:\nx = 3\ny", "/home/me/a.py": strings.TrimSpace(events)} {
		if got := at(mustOpen(t, "v", "1", "source", source, "input", events), 0).Code[0].Text; got != want {
			t.Errorf("%q shows %q", source, got)
		}
	}
}
