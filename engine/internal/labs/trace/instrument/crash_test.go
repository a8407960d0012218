package instrument_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestACppCrashIsShownAsOne(t *testing.T) {
	t.Parallel()
	source := read(t, "testdata/deaths.cpp")
	original := build(t, "a.cpp", source)
	traced := build(t, "a.cpp", rewrite(t, source).Text)
	for input, want := range map[string]string{
		"top":     "@line 16|@miss st|@line 16|@crash SIGSEGV",
		"row":     "@line 17|@miss rows 900000000|@line 17|@crash SIGSEGV",
		"abort":   "@line 18|@crash SIGABRT",
		"throw":   "@line 19|@crash two lines",
		"number":  "@line 20|@crash std::terminate",
		"before":  "@line 21|@miss pipe 1 -1",
		"nothing": "",
	} {
		before, after := original(input), traced(input)
		if before.status != after.status || before.errors != after.errors {
			t.Errorf("%s: it ends with %s %q, want %s %q", input, after.status, after.errors, before.status, before.errors)
		}
		p := play(t, after.output)
		p.check(t, before.output, nil)
		if p.Complete == before.failed {
			t.Errorf("%s: complete is %v after %s", input, p.Complete, before.status)
		}
		contains(t, after.output, want)
		if want == "" && strings.Contains(after.output, "@miss") {
			t.Errorf("a string's closing 0 is taken for a miss:\n%s", after.output)
		}
	}
}

func TestAPythonCrashIsShownAsOne(t *testing.T) {
	t.Parallel()
	source := read(t, "testdata/deaths.py")
	frames := regexp.MustCompile(`line \d+, in \S+|(?m)^\w+Error.*`)
	for input, want := range map[string]string{
		"index":  "@read #1 4|@step 9|@crash IndexError: list index out of range",
		"cell":   "@read #5 -3|@step 11|@crash IndexError: list assignment index out of range",
		"pop":    "@step 13|@because|@step 13|@crash IndexError: pop from empty list",
		"again":  "@step 25|@because|@step 25|@crash ValueError: two lines",
		"thread": "@step 14|@crash ZeroDivisionError: division by zero",
		"caught": "@step 9|@because|@read #1 4|@return|@leave|@return|@leave|@step 23",
	} {
		before := run(t, "a.py", source, input)
		after := run(t, "a.py", rewrite(t, source).Text, input)
		if before.status != after.status || !slices.Equal(frames.FindAllString(before.errors, -1), frames.FindAllString(after.errors, -1)) {
			t.Errorf("%s: it ends with %s\n%s\nwant %s\n%s", input, after.status, after.errors, before.status, before.errors)
		}
		p := play(t, after.output)
		p.check(t, before.output, nil)
		if p.Complete != (before.errors == "") {
			t.Errorf("%s: complete is %v after %q", input, p.Complete, before.errors)
		}
		contains(t, after.output, want)
	}
}

func TestEndlessRecursionInPythonIsACrash(t *testing.T) {
	t.Parallel()
	trace := run(t, "a.py", rewrite(t, "def f(n):\n    return f(n + 1)\nprint(f(0))").Text, "").output
	if !strings.Contains(trace, "@step 2\n@crash RecursionError") || strings.Contains(trace, "@stop") {
		t.Errorf("the trace ends with %s", trace[max(len(trace)-300, 0):])
	}
}
