package main

import (
	"strings"
	"testing"
)

func TestEveryCommandSaysWhatItSkipped(t *testing.T) {
	need(t, "true")
	t.Chdir(t.TempDir())
	write(t, "in.txt", "My private notes\n```\nS..\n.#.\n..G\n```\n")
	write(t, "in.scen", "0 a 3 3 0 0 2 0 2")
	for _, args := range []string{
		"run maze in.txt", "run maze in.txt --json", "run maze in.txt --scen in.scen", "link maze in.txt",
		"export maze in.txt -o -", "export maze in.txt -o out.csv", "mouse in.txt -- true",
	} {
		code, stdout, stderr := stepgrid(t, "", strings.Fields(args)...)
		if code != 0 || !strings.HasPrefix(stderr, "in.txt: ") || strings.Count(stderr, "My private notes") != 1 || strings.Contains(stdout, "private") {
			t.Errorf("%s: exit %d\n%s%s", args, code, stdout, stderr)
		}
	}
}

func TestAQuestionNamesTheFlagsThatAnswerIt(t *testing.T) {
	need(t, "true")
	for _, command := range []string{"run maze -", "link maze -", "export maze - -o -", "mouse - -- true"} {
		code, stdout, stderr := stepgrid(t, "0011\n0011", strings.Fields(command)...)
		if code != 1 || stdout != "" || !strings.Contains(stderr, "\n  --wall 1   ") || !strings.Contains(stderr, "\n  --wall 0   ") {
			t.Errorf("%s: exit %d\n%s%s", command, code, stdout, stderr)
		}
		answered := strings.Replace(command, " -", " --wall 1 -", 1)
		if code, _, stderr := stepgrid(t, "0011\n0011", strings.Fields(answered)...); code != 0 {
			t.Errorf("%s: exit %d, %s", answered, code, stderr)
		}
	}
}

func TestAChangeToALinkDropsWhatItOutdates(t *testing.T) {
	const link = "#lab=maze&algo=bfs&input=0011%0A0011&wall=0&start=0,2&caption=kept"
	_, fresh, _ := stepgrid(t, "S..\n..G", "link", "maze", "-", "--algo", "bfs", "--caption", "kept")
	_, changed, stderr := stepgrid(t, "S..\n..G", "link", link, "-")
	if changed != fresh || !strings.Contains(stderr, "wall") || !strings.Contains(stderr, "start") {
		t.Errorf("%s%swant %s", changed, stderr, fresh)
	}
	_, changed, _ = stepgrid(t, "", "link", link, "--algo", "dfs")
	if !strings.Contains(changed, "wall=0") || !strings.Contains(changed, "start=0,2") {
		t.Errorf("another algorithm dropped the maze's options: %s", changed)
	}
	if code, _, stderr := stepgrid(t, "", "run", "#lab=maze&input=0011%0A0011", "--wall", "1"); code != 0 {
		t.Errorf("a flag cannot answer a link's question: %s", stderr)
	}
}
