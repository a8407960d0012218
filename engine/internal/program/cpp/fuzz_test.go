package cpp

import (
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/library"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

func FuzzPreprocess(f *testing.F) {
	for _, source := range []string{
		"#define F(a, ...) a##a #a G(, ##__VA_ARGS__)\n#define G(x...) F(x)\nF(1, 2) G() __LINE__ __FILE__",
		"#if defined(A) || (1 << 2) / 0 ? 'a' : -1\n#elif '\n#else\n#error no\n#endif",
		"#if '\n#endif",
		"// file: a.h\n#pragma once\n#include \"a.h\"\n// file: b.c\n#include \"A.H\"\n#include <map>\n#undef x",
		"R\"x(raw)x\" u8\"\\x41\\u00e9\\777\\\n\" '\\'' 1'000 0x1p-2 /* open",
	} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		result, problem := preprocess.Run(SplitFiles(source, "main"), preprocess.Settings{IsHeader: library.IsHeader})
		if problem != nil && problem.Line < 1 {
			t.Errorf("%q has no line", problem.Cause)
		}
		for _, made := range result.Tokens {
			isLiteral := made.Kind == token.String || made.Kind == token.Character
			if isLiteral && len(token.Unquote(made.Text)) > 2*len(made.Text) {
				t.Errorf("%s stands for more bytes than it can", made.Text)
			}
		}
	})
}

// hostile programs forge pointers, overwrite the library's objects, give natives the worst that they can,
// and declare what no compiler allows.
var hostile = []string{
	`int main() { map<int, string> m{{1, "a"}}; memset(&m, 1, sizeof m); m[2] = "b"; }`,
	`int main() { set<int> s{1, 2}; auto it = s.begin(); memset((char*)&*it - 32, 0, 32); s.erase(2); }`,
	`int main() { deque<int> d(3); ((long*)&d)[1] = -1; d.push_front(1); }`,
	`int main() { memset(&cout, 0x7f, 16); cout << 1.5; memset(&cin, -1, 24); int n; cin >> n; }`,
	`int main() { cout.width(LONG_MIN); cout.precision(LONG_MIN); cout << "a" << 1.5L; }`,
	`int main() { for (long tag = 0; tag < 99; tag++) if (tag > 1) *(char*)(tag << 32) = 1; }`,
	`int main() { for (long f = 1; ; f++) ((void (*)(long, long, long))f)(-1, -1, -1); cout << string(); }`,
	`struct A { virtual void f() {} }; int main() { A a, *p = &a; memset(p, 9, 8); p->f(); }`,
	`struct A { int _what[0]; }; int main() { throw A(); }`,
	`int main() { printf("%*d%.*f%n", INT_MIN, 1, INT_MAX, 1.0); }`,
	`int main() { fgetc((FILE*)99); }`,
	`int main() { free(realloc(calloc(-1, -1), -1)); }`,
	`virtual void f() {} int main() { f(); }`,
	`struct A { friend A& operator=(const A&) = default; }; int main() { A a; operator=(a); }`,
	`template <class T> struct A { string s; typedef ~A(); }; A<int> a; int main() {}`,
	`template <class T> int v; template <class T> void v<T>::f() {} int main() { return v<int>; }`,
	`struct strcmp { strcmp(const char*) {} string s; }; int main() { struct strcmp a("x"); a = "y"; }`,
	`void std::exit(int) {} int main() {}`,
	`int main() { int a[1]; _resize(a, 99); _note(9, a, a); }`,
}

func FuzzCompileAndRun(f *testing.F) {
	for _, source := range hostile {
		f.Add(source, "", false)
	}
	for _, s := range samplesIn(f, "testdata/features") {
		if s.isC || s.input != "" {
			f.Add(s.source, s.input, s.isC)
		}
	}
	f.Fuzz(func(t *testing.T, source, input string, isC bool) {
		sample{source: source, input: input, isC: isC}.survive(t)
	})
}

// Whatever the reader of arguments accepts, the library must be able to take.
func FuzzArguments(f *testing.F) {
	const source = `int solution(vector<vector<int>> grid, vector<string> names, char c, bool b, double d, char* s) { return 0; }`
	program, problem := sample{source: source}.compile()
	if problem != nil {
		f.Fatal(problem.Cause.English())
	}
	f.Add(`[[1,2],[]], ["a\"", '\x41'], "c", true, 1.5e3, “text”`)
	f.Add("grid = {{1}}\r\nnames = []\r\n'c' | 0 | -1 | \"\"")
	f.Add(`[[99999999999], ["\`)
	f.Fuzz(func(t *testing.T, text string) {
		input, refusal := program.Input(text)
		if refusal != nil {
			return
		}
		m := vm.New(program.Program.Program, input, 1)
		if m.Run(endless, endless); m.Status != vm.Finished || len(m.Warnings) > 0 {
			t.Errorf("%q ends with %q and %d warnings", input, m.Ending.Sentence, len(m.Warnings))
		}
	})
}
