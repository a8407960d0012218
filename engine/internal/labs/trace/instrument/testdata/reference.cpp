#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define all(v) v.begin(), v.end()
#define FOR(v, n) for (int v = 0; v < (n); v++)
#define FASTIO ios::sync_with_stdio(false); cin.tie(nullptr);
#define SHOW(x) cout << #x << " = " << x << endl
using namespace std;
typedef vector<int> vi;
using board = vector<vi>;

board memo;
vi v;
int calls;

int choose(int n, int k) {
    calls++;
    if (k == 0 || k == n) return 1;
    int& ret = memo[n][k];
    if (ret != -1) return ret;
    ret = 0;
    ret += choose(n - 1, k - 1);
    ret += choose(n - 1, k);
    return ret;
}

signed main() {
    FASTIO
    int n, k;
    cin >> n >> k;
    memo.assign(n + 1, vi(k + 1, -1));
    cout << "C = " << choose(n, k) << endl;
    FOR(i, 4) v.push_back(choose(n, k) * i % 7);
    sort(all(v), [](int a, int b) { return a > b; });
    SHOW(v[0]);
    FOR(v, 2) { cout << v << ' '; }
    for (auto& x : v) x *= 2;
    for (int x : v) cout << x << ' ';
    cout << endl;
}
