package engine

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/program"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/library"
)

func programOf(source string) Scene { return Scene{"program", map[string]string{"source": source}} }

// nameList sorts names into a paragraph of short lines.
func nameList(names []string) string {
	const width = 130
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	var list, line string
	for _, name := range names {
		if len(line)+len(name) > width {
			list, line = list+line+"\n", ""
		}
		line = strings.TrimSpace(line + " `" + name + "`")
	}
	return list + line + "\n"
}

func TestTheManualListsWhatAProgramMayUse(t *testing.T) {
	var macros []string
	onLinux := regexp.MustCompile(`(?s)#ifdef _WIN32.*?#else`).ReplaceAllString(library.Macros(false), "")
	for _, found := range regexp.MustCompile(`(?m)^#define (\w+)`).FindAllStringSubmatch(onLinux, -1) {
		macros = append(macros, found[1])
	}
	for page, lang := range map[string]words.Lang{"program.md": words.English, "program.ko.md": words.Korean} {
		checkGenerated(t, page, "options", optionTable(program.Lab.Options, lang))
		checkGenerated(t, page, "library", nameList(cpp.LibraryNames()))
		checkGenerated(t, page, "macros", nameList(macros))
		checkGenerated(t, page, "lacking", nameList(strings.Fields(library.Lacking)))
	}
	for _, page := range []string{"console.md", "console.ko.md"} {
		checkGenerated(t, page, "windows", nameList(cpp.WindowsNames()))
	}
}

// Links name steps by number, so the manual's definition must hold for good. Step 0 enters main, and the last is the end.
func TestAProgramsStepsAreThoseThatTheManualDefines(t *testing.T) {
	for source, want := range map[string]int{
		"int main() {}":                2,
		"int main() { return 0; }":     2,
		"int main() { exit(0); }":      1,
		"int main() { int a = 1, b; }": 3,
		"int g = 1; int main() { ; static int a = 1; using T = int; }":     2,
		"int main() { if (0) {} else if (int a = 0) {} else {} }":          4,
		"int main() { if constexpr (true) {} }":                            2,
		"int main() { for (int i = 0; i < 2; i++); }":                      8,
		"int main() { for (;;) break; }":                                   4,
		"int main() { do continue; while (0); }":                           4,
		"int main() { switch (1) { case 1: goto end; } end:; }":            4,
		"int main() { for (int x : {1, 2}); }":                             5,
		"int main() { try { throw 1; } catch (int) {} }":                   3,
		"void f() {} int main() { f(); }":                                  5,
		"int main() { [] {}(); }":                                          5,
		"int f() { return 1; } int g = f(); int main() {}":                 4,
		"struct S { int a; S() : a(1) {} }; int main() { S s; }":           5,
		"int main() { vector<int> v{3, 1, 2}; sort(v.begin(), v.end()); }": 4,
		"int main() { int zero = 0; zero = 1 / zero; cout << \"never\"; }": 2,
	} {
		figure, err := Open(t.Context(), programOf(source))
		if err != nil {
			t.Fatal(source, err)
		}
		if figure.Steps() != want {
			t.Errorf("%s: its last step is %d, not %d", source, figure.Steps(), want)
		}
	}
}

func TestAProgramsMistakesHaveTheirPlaces(t *testing.T) {
	result, err := Run(t.Context(), programOf("// file: a.h\nint a[1];\n// file: b.cpp\n#include \"a.h\"\nint main() {\n  int x = a[1];\n  a[2] = x;\n}"))
	if err != nil || len(result.Warnings) != 1 || result.Ending == nil {
		t.Fatalf("%+v, %v", result, err)
	}
	if warning := result.Warnings[0]; warning.Line != 6 || !strings.HasPrefix(warning.Error(), "b.cpp:3: a[1] reads") {
		t.Errorf("%+v", *warning)
	}
	if !strings.HasPrefix(result.Ending.Error(), "b.cpp:4: a[2] writes") {
		t.Error(result.Ending)
	}
	var bad *Error
	if _, err := Run(t.Context(), programOf("int main() {\n  return x;\n}")); !errors.As(err, &bad) || bad.Line != 2 || bad.Column != 10 {
		t.Errorf("%#v", err)
	}
}

func TestAnEndlessProgramStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
	defer cancel()
	if _, err := Run(ctx, programOf("int main() { for (;;); }")); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}
