package puzzles

import (
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// pasted opens an input, in which three apostrophes stand for a fence.
func pasted(name, version, input string) (*player.Player, *words.Problem) {
	input = strings.ReplaceAll(input, "'''", "```")
	scene, _, problem := lab.NewScene(Labs, []lab.Setting{lab.Set("lab", name), lab.Set("v", version), lab.Set("input", input)})
	if problem != nil {
		return nil, problem
	}
	return player.Open(scene)
}

func TestASampleIsFoundAmongItsOtherText(t *testing.T) {
	const judgesPage = "2294번\n동전 2\n1 초 128 MB\n문제\n동전을 씁니다.\n입력\n첫째 줄에 n, k가 온다. (1 ≤ n ≤ 100)\n출력\n개수를 출력한다.\n" +
		"예제 입력 1 \n2 11\n2\n7\n예제 출력 1 \n3\n출처\n"
	for _, c := range []struct{ lab, input, answer, clean, said string }{
		{"coins", "예제 입력 1 복사\n2 11\n2\n7\n예제 출력 1 복사\n3\n", "3", "2 11\n2\n7", "Lines 1, 5–6 "},
		{"coins", judgesPage, "3", "2 11\n2\n7", "Lines 1–10, 14–16 "},
		{"coins", "[BOJ 2294] 동전 2\n2 11\n2 7", "3", "2 11\n2 7", "Line 1 "},
		{"coins", "With the coins 2, 7 it takes three.\n'''\n2 11\n2 7\n'''\nThe answer is 3", "3", "2 11\n2 7", "Lines 1, 6 "},
		{"downhill", "### Input\r\n'''text\r\n1 2\r\n5 4\r\n'''\r\n### Output\r\n'''\r\n1\r\n'''\r\n", "1", "1 2\r\n5 4", "Lines 1, 6, 8 "},
		{"downhill", "'''\nSample Input 1\n1 2\n5 4\nSample Output 1\n1\n'''", "1", "1 2\n5 4", "Lines 2, 5–6 "},
		{"pinary", "'''\n5\n'''\n**출력**\n'''\n5\n'''", "5", "5", "Lines 4, 6 "},
		{"pinary", "Example 1:\nInput: 6\nOutput: 8", "8", "6", "Lines 1, 3 "},
		{"pinary", "예제입력1\n6\n예제출력1\n8", "8", "6", "Lines 1, 3–4 "},
		{"minmax", "입력값 〉\t\"6 2 8\"\n기댓값 〉\t\"2 8\"", "2 8", `"6 2 8"`, "Line 2 "},
		{"minmax", "6 2 8\nOutput\n-5 40", "2 8", "6 2 8", "Lines 2–3 "},
		{"minmax", "6 2\n8 1", "1 8", "6 2\n8 1", "The 2 lines were read as one"},
		{"parens", "Balanced brackets (Programmers 12909)\n(())\nExpected output: true", "true", "(())", "Lines 1, 3 "},
		{"parens", "((\n))", "true", "((\n))", "The 2 lines were read as one"},
		{"parens", "Input: \"\"\nOutput: true", "true", `""`, "Line 2 "},
	} {
		p, problem := pasted(c.lab, lab.FormatVersion, c.input)
		if problem != nil {
			t.Errorf("%q: %s", c.input, problem.Message().English())
			continue
		}
		got := finish(t, p)
		shared := p.Shared()
		remarks := p.Remarks()
		clean := shared[slices.IndexFunc(shared, func(s lab.Setting) bool { return s.Name == "input" })].Value
		if got.Answer != c.answer || strings.TrimSpace(clean) != c.clean || finish(t, open(t, c.lab, "input", clean)) != got {
			t.Errorf("%q gives %+v, and is shared as %q", c.input, got, clean)
		}
		if len(remarks) != 1 || !strings.HasPrefix(remarks[0].Text.English(), c.said) {
			t.Errorf("%q: the remarks are %q", c.input, remarks)
		}
	}
}

func TestNoDataIsDroppedOrMerged(t *testing.T) {
	for _, c := range []struct{ lab, input, want string }{
		{"minmax", "nums = -99 500\n1 2 3", `Line 1: "nums" is not`},
		{"minmax", "nums: 500\n1 2 3", `Line 1: "nums:" is not`},
		{"minmax", "least -99\n1 2 3", `Line 1: "least" is not`},
		{"minmax", "7 and\n1 2 3", `Line 1: "and" is not`},
		{"minmax", "int nums[] = {4, 5};\n1 2 3", `Line 1: "int" is not`},
		{"minmax", "900\nInput\n1 2 3", `Line 1: "900" stands above`},
		{"minmax", "900\n'''\n1 2 3\n'''", `Line 1: "900" stands outside`},
		{"minmax", "\"6 2 8\"\n\"-5 40\"", "Line 2: a second string starts here, after the one on line 1"},
		{"minmax", "“6 2 8”\t“2 8”", "Line 1: a second string"},
		{"minmax", "\" 6 2 \"\n\n9", "Line 3: a second string"},
		{"parens", "\"((\"\n\"))\"", "Line 2: a second string"},
		{"parens", "\"\"\n\")\"", "Line 2: a second string"},
		{"parens", "text = \"((\"\n()", `Line 1: "t" is not a round bracket`},
		{"pinary", "count=5\n7", `Line 1: "count=5" is not`},
		{"pinary", "예제 입력 1\n3\n예제 출력 1\n2\n예제 입력 2\n4", "Line 5: a second sample starts here, after the one at line 1"},
		{"pinary", "'''\n3\n'''\n'''\n2\n'''", "Line 4: a second code block"},
		{"pinary", "Output\n3", "Line 1: the input ends"},
		{"downhill", "size 1 2\n1 1 7", `Line 1: "size" is not`},
		{"coins", "예제 입력 1\n2 11\n2 l\n예제 출력 1\n3", `Line 3: "l" is not`},
	} {
		if _, problem := pasted(c.lab, lab.FormatVersion, c.input); problem == nil || !strings.HasPrefix(problem.Message().English(), c.want) {
			t.Errorf("%q: got %+v, want %s", c.input, problem, c.want)
		}
	}
}

// The answers and steps are those of the first release.
func TestVersion1OpensAsItsAuthorSawIt(t *testing.T) {
	for _, c := range []struct {
		lab, input, answer string
		steps              int
	}{
		{"minmax", "\"6 2 8\"\n\"-5 40\"", "-5 40", 18},
		{"minmax", "Two samples\n'''\n\"6 2 8\"\n\"-5 40\"\n'''", "-5 40", 18},
		{"minmax", "nums = -99 500\n1 2 3", "1 3", 10},
		{"minmax", "Input: 9\n1 2 3", "1 3", 10},
		{"minmax", "Answer\n1 2 3", "1 3", 10},
		{"parens", "\"((\" \"))\"", "true", 5},
		{"parens", "\"\"\n\"\"", "true", 1},
		{"pinary", "Input\n'''\n6\n'''\nOutput\n'''\n8\n'''", "21", 9},
	} {
		p, problem := pasted(c.lab, "1", c.input)
		if problem != nil {
			t.Errorf("%q: %s", c.input, problem.Message().English())
		} else if got := finish(t, p); got.Answer != c.answer || got.Steps != c.steps {
			t.Errorf("%q: %+v", c.input, got)
		}
	}
}
