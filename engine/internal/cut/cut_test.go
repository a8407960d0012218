package cut

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func TestRangesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[Span][]string{
		{16, 26}:           {"16-26", " 16 - 26 ", "16~26", "16–26", "16..26", "“16-26”"},
		{16, 16}:           {"16", "16-16"},
		{16, lab.End}:      {"16-", "16-end"},
		{lab.End, lab.End}: {"end"},
	} {
		for _, spelt := range spellings {
			if got, ok := ParseSpan(spelt); !ok || got != want {
				t.Errorf("%q is %v, want %v", spelt, got, want)
			}
		}
	}
	for _, spelt := range []string{"", "26-16", "-3", "1-2-3", "1,2", "1.5", "end-3", "many"} {
		if got, ok := ParseSpan(spelt); ok {
			t.Errorf("%q is taken for %v", spelt, got)
		}
	}
}

const cpp = `#include <vector>
int solve(int n);
// int old() {
static long long *solve(int n)
{
  if (n) { puts("}"); }
  else if (c == '{') return f(n);
  /* } */
}
struct Heap {
  void push(int x) { v.push_back(x); }
};
int Heap::top() const {
  return v[0];
}`

const python = `def outer(a,
          b
):
    """A } in
a text."""

    def inner(): return 1
    return inner  # it's done

print(outer(1, 2))`

const golang = `func (h *heap) push(x int) {
	defer func() {}()
	for _, y := range f(x) {
	}
}
func main() { go run(1) }`

func TestFunctionsAreFoundWithTheirLines(t *testing.T) {
	for code, want := range map[string]string{
		cpp:    "[{solve {4 9}} {push {11 11}} {top {13 15}}]",
		python: "[{outer {1 8}} {inner {7 7}}]",
		golang: "[{push {1 5}} {main {6 6}}]",
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			listing := lab.Listing{Text: strings.ReplaceAll(code, "\n", lineEnd)}
			if got := fmt.Sprint(Functions(listing)); got != want {
				t.Errorf("got %s, want %s, in:\n%s", got, want, code)
			}
		}
	}
}

func TestAnExcerptKeepsItsLineNumbersAndItsCurrentLine(t *testing.T) {
	listing := lab.Listing{Text: cpp, Current: 11}
	lines, _ := readExcerpt("push()").find(listing)
	want := lab.Listing{Text: "void push(int x) { v.push_back(x); }", Current: 1, Skipped: 10}
	if got := excerpted(listing, lines); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := excerpted(listing, Span{1, 2}); got.Current != 0 {
		t.Errorf("line %d is current, though the run is outside the excerpt", got.Current)
	}
}
