package cpp_test

import "testing"

// A compiled program's output would depend on its buffers, so there is nothing to agree with.
func TestMixingUnsynchronisedStreamsWithCWarns(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]int{
		`cout << 1; printf("2"); cin >> n; scanf("%d", &n);`:           0,
		`ios::sync_with_stdio(false); cin >> n; printf("%d", n);`:      0,
		`scanf("%d", &n); ios::sync_with_stdio(false); cin >> n;`:      0,
		`ios::sync_with_stdio(false); cout << 1; puts("2"); puts("");`: 1,
		`ios::sync_with_stdio(false); getchar(); cin >> n;`:            1,
	} {
		m := sample{source: "int n; int main() {" + body + "}"}.interpret(t, "1 2")
		if len(m.Warnings) != want {
			t.Errorf("%s gives %d warnings, want %d", body, len(m.Warnings), want)
		}
	}
}
