package instrument_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/instrument"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/printed"
)

const smallCpp = "#include <cstdio>\nint a[3];\nint main() {\n\ta[1] = 2; // 둘\n}\n"

func TestBadSourcesNameTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct {
		name, source string
		line         int
		cause        string
	}{
		{"nothing", " \n", 0, "does not look like"},
		{"Java", "import java.util.*;\npublic class Main {}", 0, "does not look like"},
		{"too long", strings.Repeat("print(1)\n", 30_000), 0, "at most 200 KB"},
		{"CP949", "a = 1\nprint('\xb0\xa1')", 2, "not UTF-8"},
		{"a trace", printed.Queens, 0, "a program's output"},
		{"C++ again", rewrite(t, smallCpp).Text, 0, "already inside"},
		{"Python again", rewrite(t, "print(1)").Text, 0, "already inside"},
		{"no main", "#include <string>\nint solution(int n) { return n; }", 0, "no main"},
		{"never called", "import sys\ndef solution(n):\n    return solution(n - 1)\n# solution(3)", 2, "nothing calls solution"},
		{"cut off", "\n#include <cstdio>\nint main() {\n  if (1) {\n", 4, `"{" has no matching`},
		{"too deep", "int main()\n" + strings.Repeat("{", 50_000) + strings.Repeat("}", 50_000), 2, "nested at most"},
	} {
		_, p := instrument.Rewrite(c.source)
		if p == nil || p.Option != "source" || p.Line != c.line || !strings.Contains(p.Cause.English(), c.cause) {
			t.Errorf("%s: got %+v, want line %d: %s", c.name, p, c.line, c.cause)
		}
	}
}

func TestASourceIsTakenAsPeoplePasteIt(t *testing.T) {
	for source, language := range map[string]string{smallCpp: "C++", "if 1:\n    print('# 둘')\n": "Python"} {
		for name, pasted := range map[string]string{
			"CRLF and a BOM":  "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"),
			"no-break spaces": strings.ReplaceAll(source, " ", "\u00a0"),
			"indented":        "  " + strings.ReplaceAll(source, "\n", "\n  "),
		} {
			if instrument.Language(pasted) != language || rewrite(t, pasted).Text != rewrite(t, source).Text {
				t.Errorf("%s with %s is rewritten otherwise", language, name)
			}
		}
	}
}

func TestOddSourcesAtTheLimitAreQuick(t *testing.T) {
	for _, part := range []string{"a<", "a[0]=1,", "f();", "x=[&],", "int b;", "if(a)a++;else ", "case 1:", "a::", "* ", "int b,", "}void g(){g();"} {
		start := time.Now()
		_, _ = instrument.Rewrite("#include <x>\nint a[1];int main(){" + strings.Repeat(part, 190_000/len(part)) + ";}")
		if took := time.Since(start); took > 3*time.Second {
			t.Errorf("%q repeated took %v", part, took)
		}
	}
}

func rewrittenOrRefused(t *testing.T, source string) {
	if rewritten, problem := instrument.Rewrite(source); (problem == nil) == (rewritten.Text == "") {
		t.Fatalf("%q gave %q and %v", source, rewritten.Text, problem)
	}
}

func TestAGlobalStructuredBindingIsLeftAlone(t *testing.T) {
	const binding = "auto [a, b] = make();"
	if !strings.Contains(rewrite(t, "#include <iostream>\n"+binding+"\nint main() {}").Text, "\n"+binding+"\n") {
		t.Error("the binding was changed")
	}
}

func TestASourceWithAWordLeftOutIsRewrittenOrRefused(t *testing.T) {
	t.Parallel()
	for _, c := range corpus {
		fields := strings.Split(read(t, filepath.Join("testdata", c.file)), " ")
		for i := range fields {
			rewrittenOrRefused(t, strings.Join(slices.Concat(fields[:i], fields[i+1:]), " "))
		}
	}
}

func FuzzRewrite(f *testing.F) {
	for _, c := range corpus {
		f.Add(read(f, filepath.Join("testdata", c.file)))
	}
	f.Fuzz(rewrittenOrRefused)
}
