package cpp_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

var (
	integerTypes = []string{
		"bool", "char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned",
		"long", "unsigned long", "long long", "unsigned long long", "__int128", "unsigned __int128",
	}
	floatingTypes = []string{"float", "double", "long double"}

	integerLiterals = strings.Fields(`0 1 2 3 7 31 127 128 255 256 32767 65535 1000000007 2147483647 2147483648 4294967295 0x80000000
		1u 4294967295u 1L 3UL 16777217 9007199254740993 9223372036854775807 0x8000000000000000 18446744073709551615ULL 'a' '\377' true false`)
	floatingLiterals = strings.Fields("0.0 0.5 0.1 2.5 1e-9 1e18 123456.789 0.1f 3.0f 16777216.0f 1e10f 0.1L 3.0L 1e19L")

	// Each storage has a variable of every type, whose number fills the gap.
	storages = []string{"local%d", "global%d", "cells%d[at]", "record.field%d", "pointer->field%d"}
)

// expressionsPrelude shows a value's size, whether it is signed, and all its bits.
const expressionsPrelude = `#include <stdio.h>
#include <algorithm>
template <class T> void show(int line, T x) {
  printf("%d: %d %d ", line, (int)sizeof x, (T)-1 < 0);
  if (x != x) puts("nan");
  else if ((T)0.5 == 0.5) printf("%.21Lg\n", x + 0.0L); // GCC turns 0.0 - n into -n, so the sign of a zero is not compared
  else printf("%lx %lx\n", (long)((__int128)x >> 64), (long)x);
}
template <class T> T below(T x, double limit) { return x > -1 && x < limit ? x : x < 0 && -x < limit ? -x : 1; }
`

// expressionWriter leaves nothing undefined but signed overflow, which -fwrapv defines.
type expressionWriter struct {
	*rand.Rand
	isConstant bool
	target     string // the integer that is being assigned to, which often stands on the right too
}

func (w expressionWriter) pick(choices []string) string { return choices[w.IntN(len(choices))] }

func (w expressionWriter) word(choices string) string { return w.pick(strings.Fields(choices)) }

func (w expressionWriter) integerPlace() string {
	if w.target != "" && w.IntN(2) == 0 {
		return w.target
	}
	return fmt.Sprintf(w.pick(storages), w.IntN(len(integerTypes)))
}

func (w expressionWriter) floatingPlace() string {
	return fmt.Sprintf(w.pick(storages), len(integerTypes)+w.IntN(len(floatingTypes)))
}

func (w expressionWriter) number(depth int) string {
	if w.IntN(4) == 0 {
		return w.floating(depth)
	}
	return w.integer(depth)
}

// divisor is neither 0 nor −1.
func (w expressionWriter) divisor(depth int) string {
	return "((" + w.integer(depth) + " | 4) & ~1)"
}

func (w expressionWriter) shiftCount(depth int) string { return "(" + w.integer(depth) + " & 31)" }

func (w expressionWriter) integer(depth int) string {
	if depth == 0 && (w.isConstant || w.IntN(4) == 0) {
		return w.pick(integerLiterals)
	}
	if depth == 0 {
		return w.integerPlace()
	}
	depth = max(depth-1-w.IntN(2), 0)
	switch w.IntN(14) {
	case 0:
		return fmt.Sprintf("(%s%s)", w.word("- ~ ! +"), w.integer(depth))
	case 1, 2:
		return fmt.Sprintf("(%s)%s", w.pick(integerTypes), w.integer(depth))
	case 3:
		return fmt.Sprintf("(%s %s %s)", w.integer(depth), w.word("/ %"), w.divisor(depth))
	case 4:
		return fmt.Sprintf("(%s %s %s)", w.integer(depth), w.word("<< >>"), w.shiftCount(depth))
	case 5, 6:
		return fmt.Sprintf("(%s %s %s)", w.number(depth), w.word("< <= > >= == != && ||"), w.number(depth))
	case 7:
		return fmt.Sprintf("(%s ? %s : %s)", w.number(depth), w.integer(depth), w.integer(depth))
	case 8:
		return w.truncated(depth)
	case 9:
		return fmt.Sprintf("(std::%s<%s>(%s, %s))", w.word("min max"), w.pick(integerTypes), w.integer(depth), w.integer(depth))
	case 10:
		return fmt.Sprintf("(%s, %s)", w.number(depth), w.integer(depth))
	}
	return fmt.Sprintf("(%s %s %s)", w.integer(depth), w.word("+ - * + - * & | ^"), w.integer(depth))
}

// truncated converts a floating number that is sure to fit.
func (w expressionWriter) truncated(depth int) string {
	return fmt.Sprintf(w.pick([]string{
		"(bool)%s", "(char)below(%s, 127)", "(unsigned short)below(%s, 65535)", "(int)-below(%s, 2e9)", "(unsigned)below(%s, 4e9)",
		"(long)-below(%s, 9e18)", "(unsigned long)below(%s, 1.8e19)", "(__int128)-below(%s, 1e38)", "(unsigned __int128)below(%s, 3e38)",
	}), w.floating(depth))
}

func (w expressionWriter) floating(depth int) string {
	if depth == 0 && (w.isConstant || w.IntN(4) == 0) {
		return w.pick(floatingLiterals)
	}
	if depth == 0 {
		return w.floatingPlace()
	}
	depth--
	switch w.IntN(6) {
	case 0:
		return fmt.Sprintf("(-%s)", w.floating(depth))
	case 1:
		return fmt.Sprintf("(%s)%s", w.pick(floatingTypes), w.number(depth))
	case 2:
		return fmt.Sprintf("(%s ? %s : %s)", w.number(depth), w.floating(depth), w.number(depth))
	case 3:
		return fmt.Sprintf("(%s %s %s)", w.number(depth), w.word("+ - * /"), w.floating(depth))
	}
	return fmt.Sprintf("(%s %s %s)", w.floating(depth), w.word("+ - * /"), w.number(depth))
}

// change is an expression that assigns to one place.
func (w expressionWriter) change(depth int) string {
	w.target = w.integerPlace()
	switch w.IntN(7) {
	case 0:
		return fmt.Sprintf("%s %s %s", w.floatingPlace(), w.word("= += -= *= /="), w.number(depth))
	case 1:
		return fmt.Sprintf("%s %s %s", w.target, w.word("/= %="), w.divisor(depth))
	case 2:
		return fmt.Sprintf("%s %s %s", w.target, w.word("<<= >>="), w.shiftCount(depth))
	case 3:
		notBool := 1 + w.IntN(len(integerTypes)+len(floatingTypes)-1)
		return fmt.Sprintf(w.word("++%s --%s %s++ %s--"), fmt.Sprintf(w.pick(storages), notBool))
	}
	return fmt.Sprintf("%s %s %s", w.target, w.word("= = = += -= *= &= |= ^="), w.integer(depth))
}

func (w expressionWriter) declarations() (lines []string) {
	var fields, globals, locals, values []string
	for i, name := range append(integerTypes[:len(integerTypes):len(integerTypes)], floatingTypes...) {
		fields = append(fields, fmt.Sprintf("%s field%d;", name, i))
		globals = append(globals, fmt.Sprintf("%s global%d, cells%[2]d[3];", name, i))
		locals = append(locals, fmt.Sprintf("%s local%d;", name, i))
		for _, storage := range storages {
			values = append(values, fmt.Sprintf(storage+" = (long)%#x >> %d;", i, w.Uint64(), w.IntN(64)))
		}
	}
	return []string{
		"struct Record { " + strings.Join(fields, " ") + " };",
		strings.Join(globals, " "),
		"int main() { int at = 1; Record record, *pointer = new Record;",
		strings.Join(locals, " "),
		strings.Join(values, " "),
	}
}

// randomExpressions gives the lines of a program, each of which prints its index.
func randomExpressions(seed int) []string {
	const count, depth = 1500, 4
	variable := expressionWriter{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
	constant := expressionWriter{Rand: variable.Rand, isConstant: true}
	kinds := []func(int) string{constant.number, variable.number, variable.change}
	lines := append([]string{expressionsPrelude}, variable.declarations()...)
	for i := range count {
		lines = append(lines, fmt.Sprintf("show(%d, %s);", len(lines), kinds[i%len(kinds)](1+variable.IntN(depth))))
	}
	return append(lines, "}")
}

func TestRandomExpressionsAgreeWithGCC(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		lines := randomExpressions(seed)
		program := sample{source: strings.Join(lines, "\n")}
		got := strings.Split(string(program.interpret(t, "").Output), "\n")
		for i, want := range strings.Split(program.gccOutput(t, "", "-fwrapv"), "\n") {
			if got[i] != want {
				number, _, _ := strings.Cut(want, ":")
				index, _ := strconv.Atoi(number)
				t.Errorf("seed %d: %s prints %q, want %q", seed, lines[index], got[i], want)
				break
			}
		}
	}
}
