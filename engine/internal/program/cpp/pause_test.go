package cpp

import (
	"strings"
	"testing"
)

// A page can cancel only between two calls of Run. Each of these takes long in few steps, so it must count as work.
func TestSlowStepsCountAsWork(t *testing.T) {
	const steps, work = 1000, 20_000
	for name, source := range map[string]string{
		"a long list":    `int main() { while (true) { char a[] = {` + strings.Repeat("1,", 5000) + `}; } }`,
		"memset":         `char a[1 << 20]; int main() { while (true) memset(a, 1, sizeof a); }`,
		"a large local":  `int main() { while (true) { char a[1 << 20]; } }`,
		"a wide format":  `int main() { while (true) snprintf(nullptr, 0, "%100000d", 1); }`,
		"a tiny number":  `int main() { while (true) snprintf(nullptr, 0, "%Le", 1e-4900L); }`,
		"a long space":   `int main() { stringstream in(string(1 << 16, ' ') + "1 "); int n; while (true) { in.seekg(0); in >> n; } }`,
		"nested members": `template <int n> struct A { A<n - 1> a, b; }; template <> struct A<0> { char c = 1; }; A<16> a; int main() {}`,
	} {
		t.Run(name, func(t *testing.T) {
			m := sample{source: source}.start(t)
			if m.Run(steps, work); m.Work < work {
				t.Errorf("%d steps count as the work %d: %s", m.Steps, m.Work, m.Ending.Sentence.English())
			}
		})
	}
}
