package program_test

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
)

var svgText = regexp.MustCompile(`>([^<>]+)</(?:text|tspan)>`)

// textsOf lists what a figure writes at each step: in its picture, its legend and its sentence.
func textsOf(t *testing.T, source, input string) (steps []string) {
	t.Helper()
	figure, err := engine.Open(t.Context(), sceneOf(source, input))
	if err != nil {
		t.Fatal(err)
	}
	for step := range figure.Steps() + 1 {
		if err := figure.Seek(t.Context(), step); err != nil {
			t.Fatal(err)
		}
		texts := "|"
		for _, found := range svgText.FindAllStringSubmatch(string(figure.SVG(1400)), -1) {
			texts += html.UnescapeString(found[1]) + "|"
		}
		steps = append(steps, texts)
	}
	return steps
}

func countWith(steps []string, text string) (count int) {
	for _, texts := range steps {
		if strings.Contains(texts, text) {
			count++
		}
	}
	return count
}

func TestAGraphKeepsItsEdgesOnASmallInput(t *testing.T) {
	const source = `
vector<pair<int, int>> adj[20001];
int d[20001];
int main() {
	int n, m;
	cin >> n >> m;
	fill(d, d + n + 1, 1e9);
	while (m--) {
		int u, v, w;
		cin >> u >> v >> w;
		adj[u].push_back({w, v});
	}
	priority_queue<pair<int, int>> pq;
	d[1] = 0;
	pq.push({0, 1});
	while (!pq.empty()) {
		int cur = pq.top().second;
		pq.pop();
		for (auto next : adj[cur]) {
			if (d[next.second] > d[cur] + next.first) {
				d[next.second] = d[cur] + next.first;
				pq.push({-d[next.second], next.second});
			}
		}
	}
}`
	// In each, the last node has no edge of its own, and the weights could pass for nodes.
	for input, lastNode := range map[string]string{"4 4\n1 2 1\n1 3 2\n2 4 3\n3 4 1": "4", "3 2\n1 2 5\n2 3 1": "3"} {
		if views := run(t, source, input).views(); !slices.Contains(views, "adj:graph") {
			t.Errorf("%q is drawn as %v", input, views)
		}
		scene := sceneOf(source, input)
		scene.Options["step"], scene.Options["marks"] = "end", "adj["+lastNode+"]: the goal"
		figure, err := engine.Open(t.Context(), scene)
		if err != nil || !strings.Contains(string(figure.SVG(900)), "the goal") {
			t.Errorf("%q has no node %s: %v", input, lastNode, err)
		}
	}
}

func TestAPairWalksOnItsGrid(t *testing.T) {
	const source = `
#define X first
#define Y second
string board[102];
int dist[102][102], dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
int main() {
	for (int i = 0; i < 3; i++) cin >> board[i];
	queue<pair<int, int>> q;
	q.push({0, 0});
	dist[0][0] = 1;
	while (!q.empty()) {
		auto cur = q.front();
		q.pop();
		for (int d = 0; d < 4; d++) {
			int nx = cur.X + dx[d];
			int ny = cur.Y + dy[d];
			if (nx < 0 || nx > 2 || ny < 0 || ny > 3 || dist[nx][ny] || board[nx][ny] != '1') continue;
			dist[nx][ny] = dist[cur.X][cur.Y] + 1;
			q.push({nx, ny});
		}
	}
}`
	last := slices.Max(textsOf(t, source, "1011\n1010\n1110"))
	for _, key := range []string{"|Wall|", "|Current|", "|Waiting|"} {
		if !strings.Contains(last, key) {
			t.Errorf("the legend lacks %s: %s", key, last)
		}
	}
}

func TestAShortArrayIsCroppedToItsUse(t *testing.T) {
	const source = `
char a[20][20], b[20][20];
int main() {
	for (int i = 0; i < 3; i++) cin >> a[i];
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++) b[i][j] = a[j][i];
	memcpy(a, b, sizeof a);
}`
	steps := textsOf(t, source, ".#.\n.#.\n.#.")
	if last := steps[len(steps)-1]; strings.Count(last, "3×3 of 20×20") != 2 || strings.Contains(last, `\0`) {
		t.Error(last)
	}
}

func TestACommentIsToldOnlyWhereItHolds(t *testing.T) {
	const source = `
int a[] = {1, 3, 4}, evens;
int main() {
	for (int i = 0; i < 3; i++) {
		if (a[i] % 2 == 0) evens++; // Found one
	}
	// cout << evens << endl;
	evens *= 2;
}`
	var told []string
	for _, texts := range textsOf(t, source, "") {
		told = append(told, regexp.MustCompile(`\|(Found one\.|cout).*?becomes|\|Found one\.`).FindAllString(texts, -1)...)
	}
	if len(told) != 1 || !strings.HasSuffix(told[0], "evens becomes") {
		t.Errorf("%q", told)
	}
}

func TestASolutionsAnswerStaysInThePicture(t *testing.T) {
	const source = `
vector<int> solution(vector<int> row, int k) {
	vector<int> answer;
	int left = 0, sum = 0;
	for (int right = 0; right < row.size(); right++) {
		sum += row[right];
		while (sum > k) sum -= row[left++];
		if (sum == k) answer.push_back(100 + right - left);
	}
	return answer;
}`
	steps := textsOf(t, source, "[1, 2, 3, 4], 5")
	if last := steps[len(steps)-1]; !strings.Contains(last, "|101|") {
		t.Error(last)
	}
	if countWith(steps, "|left|") == 0 || slices.Contains(run(t, source, "[1, 2, 3, 4], 5").views(), "left:variable") {
		t.Error("left is no pointer")
	}
}

func TestALongRecursionEndsWithItsRoot(t *testing.T) {
	scene := sceneOf("int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } int main() { fib(25); }", "")
	scene.Options["step"] = "end"
	figure, err := engine.Open(t.Context(), scene)
	if err != nil {
		t.Fatal(err)
	}
	if picture := string(figure.SVG(900)); !strings.Contains(picture, ">75025<") || !strings.Contains(picture, "of 242785 calls") {
		t.Error("the last picture lacks the result, or the count of calls")
	}
}

func TestTheOpeningTellsOfWhatGoesWrong(t *testing.T) {
	const sum = "int main() { int n, s = 0; cin >> n; while (n--) { int x = 0; cin >> x; s += x; } }"
	for _, c := range []struct{ source, input, want string }{
		{"int main() { cout << 'ab'; }", "", "Line 1: "},
		{sum, "Sample 1\n2\n5 6", `cannot be read`},
		{sum, "3\n5 6", "has run out"},
	} {
		if steps := textsOf(t, c.source, c.input); countWith(steps, c.want) == 0 {
			t.Errorf("with %q, nothing says %q", c.input, c.want)
		}
	}
	for _, source := range []string{"int main() { int x; while (cin >> x) cout << x; }", `int main() { int x; while (scanf("%d", &x) == 1) cout << x; }`} {
		if steps := textsOf(t, source, "1 2"); countWith(steps, "has run out") > 0 {
			t.Errorf("%s reads to the end on purpose", source)
		}
	}
}

func lastPicture(t *testing.T, source, input string) string {
	t.Helper()
	steps := textsOf(t, source, input)
	return steps[len(steps)-1]
}

func TestKruskalsEdgesAreReadByTheirUse(t *testing.T) {
	const source = `
int par[101];
int root(int x) { return par[x] == x ? x : par[x] = root(par[x]); }
int solution(int n, vector<vector<int>> costs) {
	int answer = 0;
	for (int i = 0; i < n; i++) par[i] = i;
	for (int i = 0; i < costs.size(); i++) {
		int a = root(costs[i][0]), b = root(costs[i][1]);
		if (a != b) { par[b] = a; answer += costs[i][2]; }
	}
	return answer;
}`
	// Were the weights taken for ends, these would be two edges between the same nodes, with one label for both.
	last := lastPicture(t, source, "3, [[0,2,1],[1,2,1],[0,1,2]]")
	if !strings.Contains(last, "|Edge taken|") || regexp.MustCompile(`\|\d,\d`).MatchString(last) {
		t.Error(last)
	}
}

func TestParallelEdgesShowEachWeight(t *testing.T) {
	const source = `
vector<pair<int, int>> g[9];
int d[9];
void walk(int u) {
	for (auto e : g[u])
		if (d[e.first] == 0 || d[u] + e.second < d[e.first]) d[e.first] = d[u] + e.second, walk(e.first);
}
int main() {
	for (int u, v, w; cin >> u >> v >> w;) g[u].push_back({v, w});
	walk(1);
}`
	if last := lastPicture(t, source, "1 2 19  1 2 13  2 3 11  1 3 50"); !strings.Contains(last, "|13,19|") {
		t.Error(last)
	}
}

func TestATreeInAnArrayHasOnlyItsOwnNodes(t *testing.T) {
	const heap = `
int h[100], size;
void push(int x) {
	int i = ++size;
	while (i > 1 && h[i / 2] > x) {
		h[i] = h[i / 2];
		i /= 2;
	}
	h[i] = x;
}
int main() {
	for (int x : {79, 78, 77, 76, 75, 73, 72, 71}) push(x);
	size--;
}`
	// The array shows 79, which is in its last cell. The tree no longer does.
	if last := lastPicture(t, heap, ""); strings.Count(last, "|71|") != 2 || strings.Count(last, "|79|") != 1 {
		t.Error(last)
	}
	const segments = `
int tree[400];
int build(int n, int s, int e) { return tree[n] = s == e ? 7 : build(n * 2, s, (s + e) / 2) + build(n * 2 + 1, (s + e) / 2 + 1, e); }
int main() { build(1, 1, 6); cout << tree[1]; }`
	if last := lastPicture(t, segments, ""); strings.Count(strings.ReplaceAll(last, "|", "||"), "|7|") != 6 || strings.Contains(last, "|0|") {
		t.Error(last)
	}
}

func TestSentencesKeepCharactersAndTextsWhole(t *testing.T) {
	const source = `int main() { char s[9]; int v = 0; scanf("%s", s); v = v * 10 + (s[0] - '0'); scanf("%s", s); }`
	steps := textsOf(t, source, "71 next")
	if countWith(steps, "('7' - '0') = 7") == 0 || countWith(steps, `s = "next"`) == 0 {
		t.Error(strings.Join(steps, "\n"))
	}
}
