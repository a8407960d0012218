#include "stepgrid.h"
#include <algorithm>
#include <cstring>
#include <map>
#include <queue>
#include <stack>
using namespace std;
using stepgrid::Traced;

Traced<int[501][501]> dp("dp");
Traced<int[6]> a("a");
Traced<long long[3]> big("big", {1LL << 40, 2LL});
Traced<int[2][2][2]> cube("cube");
Traced<map<int, int>> counts("counts");
int best;
SG_WATCH(best);

int paths(int r, int c) {
    SG_CALL(r, c);
    int& ret = dp[r][c];
    if (ret != -1) return SG_RESULT(ret);
    ret = r == 0 && c == 0;
    if (r > 0) ret += paths(r - 1, c);
    if (c > 0) ret += paths(r, c - 1);
    return SG_RESULT(ret);
}

void twice(int* cells, int n) { for (int i = 0; i < n; i++) cells[i] *= 2; }
int corner(int grid[][501]) { return grid[2][2]; }
size_t count(const vector<vector<int>>& rows) { return rows.size(); }

int main() {
    static_assert(sizeof(dp) == sizeof(int[501][501]), "memset needs the true size");
    memset(dp, -1, sizeof(dp));
    printf("%d ", paths(2, 2));
    printf("%d\n", corner(dp));

    for (int i = 0; i < 3; i++) cin >> a[i];
    for (int i = 3; i < 6; i++) if (scanf("%d", &a[i]) != 1) return 1;
    sort(a, a + 6);
    swap(a[0], a[5]);
    twice(a, 2);
    best = max({a[0], a[1], 3}) + std::min(a[2], 100);
    for (int x : a) printf("%d ", x);
    printf("%d\n", a[3]);
    big[2] = big[0] + big[1];
    cube[1][1][1] = counts[4] = 2;

    Traced<vector<vector<int>>> table("table", 2, vector<int>(3, 7));
    table[1][2] = table[0][0] + int(count(table));
    fill(table[0].begin(), table[0].end(), 1);
    Traced<vector<bool>> seen("seen", 3);
    seen[1] = true;
    Traced<vector<string>> names("names");
    names.push_back("a \"b\"");
    names.push_back("");
    Traced<vector<double>> halves("halves", {0.5, 1.5});
    Traced<stack<char>> open("open");
    open.push('(');
    open.push('[');
    cout << open.top() << endl;
    open.pop();
    Traced<queue<pair<int, int>>> todo("todo");
    todo.push({1, 2});
    todo.emplace(3, 4);
    todo.pop();
    sg_say("front: ", todo.front().first);
    sg_mark("good", dp, 2, 2);
    sg_mark("bad", a, 6);
}
