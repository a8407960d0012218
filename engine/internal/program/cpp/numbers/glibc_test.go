package numbers

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/toolchain"
)

// oracle reads a function's name and two long doubles. It prints the function of them, and of them as doubles.
const oracle = `#include <math.h>
#include <stdio.h>
#include <string.h>
union Long { long double x; struct { unsigned long low; unsigned short high; }; };
union Short { double x; unsigned long bits; };
#define CASE(f, wide, narrow) if (!strcmp(name, #f)) l.x = wide, s.x = narrow;
#define ONE(f) CASE(f, f##l(a.x), f((double)a.x))
#define TWO(f) CASE(f, f##l(a.x, b.x), f((double)a.x, (double)b.x))
#define OPERATOR(sign) CASE(sign, a.x sign b.x, 0)
int main() {
  char name[16];
  Long a, b, l;
  Short s;
  while (scanf("%s %lu %hu %lu %hu", name, &a.low, &a.high, &b.low, &b.high) == 5) {
    OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(/) TWO(pow) TWO(atan2) TWO(hypot) TWO(fmod)
    ONE(sqrt) ONE(cbrt) ONE(fabs) ONE(floor) ONE(ceil) ONE(trunc) ONE(round) ONE(rint)
    ONE(exp) ONE(exp2) ONE(expm1) ONE(log) ONE(log2) ONE(log10) ONE(log1p)
    ONE(sin) ONE(cos) ONE(tan) ONE(asin) ONE(acos) ONE(atan) ONE(sinh) ONE(cosh) ONE(tanh)
    printf("%lu %u %lu\n", l.low, l.high, s.bits);
  }
}`

type trial struct {
	name  string
	x, y  Extended
	long  Wide // as glibc has it
	short uint64
}

func randomExtended(r *rand.Rand) Extended {
	switch r.IntN(5) {
	case 0:
		return FromFloat(float64(r.IntN(81)-20) / 2)
	case 1:
		return FromFloat([]float64{0, 1, -1, 2, 10, 1000, 1e15, 1e-15, math.Inf(1), math.Inf(-1)}[r.IntN(10)])
	}
	return Wide{r.Uint64() | 1<<63, uint64(bias-8+r.IntN(17)) | r.Uint64()&signBit}.Extended()
}

func askGlibc(t *testing.T, names string) (trials []trial) {
	t.Helper()
	const each = 500
	r := rand.New(rand.NewPCG(1, 0))
	var input strings.Builder
	for name := range strings.FieldsSeq(names) {
		for range each {
			x, y := randomExtended(r), randomExtended(r)
			trials = append(trials, trial{name: name, x: x, y: y})
			fmt.Fprintln(&input, name, x.Pack().Low, x.Pack().High, y.Pack().Low, y.Pack().High)
		}
	}
	run := exec.CommandContext(t.Context(), toolchain.Cpp(t, []string{"g++"}, oracle, ""))
	run.Stdin = strings.NewReader(input.String())
	output, err := run.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.SplitN(string(output), "\n", len(trials)) {
		if _, err := fmt.Sscan(line, &trials[i].long.Low, &trials[i].long.High, &trials[i].short); err != nil {
			t.Fatal(err)
		}
	}
	return trials
}

// checkLong allows an error of so many units in the last place.
func (c trial) checkLong(t *testing.T, result Extended, units int64) {
	t.Helper()
	got, want := result.Pack(), c.long.Extended()
	if result.isNaN() && want.isNaN() {
		return
	}
	if distance := int64(got.Low - c.long.Low); got.High != c.long.High || max(distance, -distance) > units {
		t.Errorf("%s of the long doubles %v and %v is %v, want %v", c.name, c.x, c.y, result, want)
	}
}

func (c trial) checkFunction(t *testing.T, units int64) {
	t.Helper()
	c.checkLong(t, c.x.Apply(c.name, c.y), units)
	x, y := c.x.Float(false), c.y.Float(false)
	got, want := Function(c.name)(x, y), math.Float64frombits(c.short)
	if math.IsNaN(got) && math.IsNaN(want) {
		return
	}
	if distance := int64(math.Float64bits(got) - c.short); math.Signbit(got) != math.Signbit(want) || max(distance, -distance) > units {
		t.Errorf("%s of %v and %v is %v, want %v", c.name, x, y, got, want)
	}
}

func TestLongDoubleArithmeticIsTheX87s(t *testing.T) {
	for _, c := range askGlibc(t, "+ - * /") {
		c.checkLong(t, c.x.Operate(c.name[0], c.y), 0)
	}
}

func TestExactFunctionsAreGlibcs(t *testing.T) {
	for _, c := range askGlibc(t, "sqrt fabs floor ceil trunc round rint fmod") {
		c.checkFunction(t, 0)
	}
}

// Ours are rounded correctly, and glibc's are only near that.
func TestRoundedFunctionsAreNearGlibcs(t *testing.T) {
	for _, c := range askGlibc(t, "pow exp exp2 log log2 sin cos tan asin acos atan atan2 hypot") {
		c.checkFunction(t, 1)
	}
	for _, c := range askGlibc(t, "cbrt expm1 log10 log1p sinh cosh tanh") {
		c.checkFunction(t, 3)
	}
}
