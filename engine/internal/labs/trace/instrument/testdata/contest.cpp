#include <bits/stdc++.h>
#define X first
#define Y second
#define pb push_back
#define rep(i,a,b) for(int i=a;i<b;++i)
#define sz(x) ((int)(x).size())
#define MAX(a,b) ((a)>(b)?(a):(b))
#define ll long long
#define pii pair<int,int>
#define fastio cin.tie(0)->sync_with_stdio(0)
using namespace std;
const ll MOD = 1e9+7; constexpr int MX = 1<<4;
vector<pii> g[MX]; vector<vector<ll>> tri; array<int,3> ar; deque<int> dq; set<int> ss; bitset<8> bs;
vector<string> grid = {"ab", "cde"}; string t = "abc", words[2] = {"x y", "z"};
ll d[MX], ans = -1; double pr[3]; bool vis[MX]; vector<int> par(5, -1), e;
queue<tuple<int,int,int>> tq; stack<pair<int,string>> sp; vector<tuple<int,int>> vt; vector<pair<int,pii>> edges;
int find(int x) { return par[x] < 0 ? x : par[x] = find(par[x]); }
string rev(string s) { if (s.empty()) return ""; return rev(s.substr(1)) + s[0]; }
vector<int> build(int n) { if (!n) return {}; auto v = build(n-1); v.pb(n); return v; }
void go(vector<int>& cur, int k = 0) { if (k == 2) { for (auto x : cur) cout << x; cout << ' '; return; } rep(i,0,2) { cur.pb(i); go(cur, k+1); cur.pop_back(); } }
template<typename T> void chmax(T& a, const T& b) { if (a < b) a = b; }
ostream& operator<<(ostream& o, const pii& p) { return o << p.X << p.Y; }
auto half(int n) -> int { return n < 2 ? n : half(n/2); }
bool isv(int i) { vector<bool> b(3, true); return b[i]; }
int main() {
  fastio;
  rep(i,0,4) g[i].pb({i+1, 2}), g[i+1].emplace_back(i, 2);
  fill(d, d+MX, MOD); d[0] = 0;
  priority_queue<pii, vector<pii>, greater<pii>> pq; pq.push({0,0});
  while (sz(pq)) { auto [c, u] = pq.top(); pq.pop(); if (vis[u]) continue; vis[u] = 1;
    for (auto [v, w] : g[u]) if (d[v] > c + w) { d[v] = c + w; pq.push({d[v], v}); chmax(ans, d[v]); } }
  tri.push_back({1}); rep(i,1,4) { tri.pb(vector<ll>(i+1, 1)); rep(j,1,i) tri[i][j] = (tri[i-1][j-1] + tri[i-1][j]) % MOD; }
  par[1] = 0; par[2] = 1; cout << find(2) << rev(t) << sz(build(3)) << g[1][0] << g[1][0].X << half(9) << isv(1);
  vector<int> cur; go(cur);
  grid[0][1] = 'Z'; t[0] = 'q'; t += "xy"; t.pop_back(); reverse(t.begin(), t.end()); swap(words[0], words[1]);
  if (int k = sz(t); k > 2) cout << t[k-1];
  auto dfs = [&](auto&& self, int u) -> int { return u ? self(self, u-1) + d[u] : 0; };
  cout << dfs(dfs, 3) << MAX(d[1], d[2]);
  vector<vector<int>> m(2, vector<int>(2)), m2 = m; m2[0][0] = 1; m = m2; m.swap(m2); m.clear(); m.resize(3); m[2].resize(2, 5); m[2].clear();
  vector<int> a{3,1,2}, b(a.begin(), a.end()), c(a); a.erase(a.begin()); a.insert(a.begin(), 9); a.back() = 4; b = move(c); c.clear();
  for (vector<int>::iterator it = a.begin(); it != a.end(); ++it) *it += 1;
  for (const auto& row : tri) { for (ll x : row) cout << x; }
  do { cout << b[0]; } while (next_permutation(b.begin(), b.end()));
  sp.push({1, "a b"}); sp.top().X++; edges.pb({1,{2,3}}); edges[0].Y.X = 7; tq.push({1,2,3}); dq.push_front(1); ar[0] = bs[1];
  stack<int> s1, s2; s1.push(1); s1.push(2); s2 = s1; s1 = stack<int>(); swap(s1, s2);
  int n = 2; int vla[n][n]; vla[1][1] = 3; int* heap = new int[n]; heap[0] = vla[1][1]; int** h2 = new int*[n](); delete[] heap; delete[] h2;
  string line; istringstream in("p q"); while (in >> line) cout << line[0]; pr[0] = nan(""); pr[1] = pr[0];
  for (int tc = 0; tc < 2; tc++) { vector<int> a(tc+1, 1); int sum = 0; sum += a[0]; cout << sum; }
  cout << ans << grid[0] << words[0] << sp.top().X << (a[0] & a[1]) << a[0]*a[1] << -a[0] << '\n';
  exit(0);
}
