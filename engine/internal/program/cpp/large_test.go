package cpp

import (
	"flag"
	"strconv"
	"strings"
	"testing"
)

var largeSize = flag.Int("size", 4<<10, "the bytes of each large source, up to MaxSource")

// A shape makes a source of any size. Each «part» is repeated, with $ for the count so far and @ for the one after it.
var shapes = map[string]string{
	"brackets":            `int a = «(»1«)»;`,
	"braces":              `int main() «{»«}»`,
	"open quotes":         `«"\»`,
	"open braces":         `int main() { «{}» {`,
	"templates":           `«vector<»int«>» v; int main() {}`,
	"template values":     `template <int n> struct A { enum { v = n }; }; int x = «A<»1«>::v»; int main() {}`,
	"template parameters": `template <«class T$ = int, »class U = int> struct A {}; A<> a; int main() {}`,
	"instances":           `template <int n> int f() { return n; } int main() { «f<$>();» }`,
	"specializations":     `template <int n> struct A {}; «template <> struct A<$> {};» «A<$> a$;» int main() {}`,
	"outside members":     `template <class T> struct A {}; template <class T> «A<» int A::f() {}`,
	"failed candidates":   `«int name$;» template <class T> auto f(T t) -> decltype(t + missing); void f(...); template <int> struct A {}; int main() { «f((A<$>*)0);» }`,
	"macro chain":         "«#define M$ M@\n»int M0; int main() {}",
	"macro calls":         "#define F(x) x\nint a = «F(»1«)»;",
	"macro doubling":      "«#define M$ M@ M@\n»M0",
	"macro parameters":    "#define F(«p$,»q) «q »\nF(«,»)",
	"macro pasting":       "#define M a«## »b\n«M »",
	"copies of a text":    "#define S \"«x»\"\nauto s = «S »; int main() {}",
	"conditions":          "«#if 1\n»«#endif\n»#if «1+»1\n#endif\nint main() {}",
	"files":               "«// file: $.h\n»// file: main.c\n«#include \"$.h\"\n»int main() { «__LINE__;» }",
	"included comment":    "// file: a.h\n/*«x»*/\n// file: main.c\n«#include \"a.h\"\n»int main() {}",
	"file name":           "// file: «x»\nauto s = «__FILE__ »; int main() {}",
	"name":                `int «x»; int main() { «y»; }`,
	"digits":              `long double x = 1.«7»L, y = 1e«9»L; int main() {}`,
	"long characters":     `int main() { «'ab';» }`,
	"else ifs":            `int main() { int a = -1; «if (a == $) a++; else »a--; }`,
	"ifs":                 `int main() { «if (1) »; }`,
	"cases":               `int main() { switch (1) { «int a$;» «case $:»; } }`,
	"labels":              `int main() { «int a$;» «L$: a$ = 1; goto L0;» }`,
	"commas":              `int main() { int a; «a,»a; }`,
	"sum":                 `int main() { int a = 0; return «a+»a; }`,
	"constant sum":        `int main() { return «1-»1; }`,
	"assignments":         `int main() { int a; «a=»1; }`,
	"choices":             `int main() { int a = 0; return «a?a:»a; }`,
	"negations":           `int main() { return «!»1; }`,
	"outputs":             `int main() { cout «<<1»; }`,
	"pointers":            `int «*»p; int main() {}`,
	"dimensions":          `int a«[1]»; int main() {}`,
	"typedefs":            `typedef int T0; «typedef T$* T@;» int main() {}`,
	"operator":            `int operator «a »;`,
	"statements":          `int main() { int a = 0; «a++;» }`,
	"empty statements":    `int main() { «;» }`,
	"printing":            `int main() { «cout<<1;» }`,
	"list":                `int a[] = {«1,»}; int main() {}`,
	"vector":              `vector<int> v = {«1,»}; int main() {}`,
	"list of strings":     `vector<string> v = {«"",»}; int main() {}`,
	"list of lists":       `vector<vector<pair<int, int>>> v = {«{{1,2}},»}; int main() {}`,
	"arguments":           `int main() { printf(""«,1»); }`,
	"parameters":          `void f(«int,»int) {} int main() { «f;» }`,
	"default argument":    `void f(const char* s = "«x»") {} int main() { «f();» }`,
	"globals":             `«int a$;» int main() {}`,
	"locals":              `int main() { «int a$;» }`,
	"returns":             `int main() { «string s$; if (rand()) return 0;» }`,
	"temporaries":         `int main() { try { «string("a").size();» } catch (...) {} }`,
	"functions":           `int f0() { return 0; } «int f@() { return f$(); }» int main() { f0(); }`,
	"overloads":           `«struct A$; void f(A$*, int);» void f() {} int main() { «f();» }`,
	"lambdas":             `int main() { «[]{};» }`,
	"captures":            `int main() { «int a$ = 0;» [&] { «a$++;» }; }`,
	"structs":             `«struct{}a$;» int main() {}`,
	"fields":              `struct A { «int a$;» }; A a[] = {«{},»}; int main() {}`,
	"bases":               `struct A0 {}; «struct A@ : A$ {};» int main() {}`,
	"virtuals":            `struct A { «virtual void f$() {}» }; «struct B$ : A {};» int main() {}`,
	"methods":             `struct Solution { «void f$() {}» };`,
	"namespaces":          `namespace «a::»a { «int a$;» } int main() {}`,
	"used namespaces":     `«namespace n$ {} using namespace n$;» int main() { «rand();» }`,
	"constant loops":      `constexpr int f() { while (true) {} } «const int a$ = f();» int main() {}`,
}

func sourceOfShape(shape string, size int) string {
	var source strings.Builder
	repeated := 0
	for _, piece := range strings.Split(shape, "«")[1:] {
		part, _, _ := strings.Cut(piece, "»")
		repeated += len(numbered(part, size/16))
	}
	for piece := range strings.SplitSeq(shape, "«") {
		part, rest, isRepeated := strings.Cut(piece, "»")
		if !isRepeated {
			source.WriteString(piece)
			continue
		}
		for i := range (size - len(shape)) / repeated {
			source.WriteString(numbered(part, i))
		}
		source.WriteString(rest)
	}
	return source.String()
}

func numbered(part string, i int) string {
	return strings.ReplaceAll(strings.ReplaceAll(part, "$", strconv.Itoa(i)), "@", strconv.Itoa(i+1))
}

// With -size=1048576 -v, this shows the time of each at the limit.
func TestDeepAndLongSourcesAreRefusedOrRun(t *testing.T) {
	for name, shape := range shapes {
		t.Run(name, func(t *testing.T) { sample{source: sourceOfShape(shape, *largeSize)}.survive(t) })
	}
}

func TestLongProgramsOfPlainShapesRun(t *testing.T) {
	for name, size := range map[string]int{"list": 200_000, "else ifs": 50_000, "functions": 100_000, "globals": 50_000, "locals": 50_000} {
		t.Run(name, func(t *testing.T) { sample{source: sourceOfShape(shapes[name], size)}.finish(t) })
	}
}
