#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

#define endl '\n'
#define X first
#define Y second
#define pb push_back
#define pii pair<int, int>
#define all(v) (v).begin(), (v).end()
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define SIZE 2 + 3
#define BARE_SQUARE(x) x * x
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define QUOTE(x) #x
#define EXPAND(x) QUOTE(x)
#define JOIN(a, b) a##b
#define REPORT(format, ...) printf(format "\n", ##__VA_ARGS__)
#define SMALLEST(...) min({__VA_ARGS__})
#define SWAP(a, b)     \
    do {               \
        auto kept = a; \
        a = b;         \
        b = kept;      \
    } while (0)
#define LEVEL 2

#if LEVEL > 2
const char* level = "high";
#elif defined(LEVEL) && !defined UNSET && UNSET == 0
const char* level = "middle";
#else
#error no level
#endif

#ifdef LOCAL
#include "debug.h"
#endif
#ifndef debug
#define debug(...)
#endif

#define int long long

signed main() {
    SHOW(sizeof(int));
    SHOW(level);
    SHOW(SIZE * 2);
    SHOW(BARE_SQUARE(1 + 2));
    SHOW(MAX(MAX(1, 5), 3));
    int n = 5, m = 1;
    SHOW(MAX(n++, 0));
    SHOW(n);
    if (n > m) SWAP(n, m);
    else n = 0;
    SHOW(n * 10 + m);
    SHOW(QUOTE(SIZE));
    SHOW(EXPAND(SIZE));
    SHOW(QUOTE(  a   "b\n"  ));
    SHOW("SIZE in a string");
    int JOIN(item, 1) = JOIN(4, 2);
    SHOW(item1);
    REPORT("no arguments");
    REPORT("arguments = %d %s", 1, "two");
    SHOW(SMALLEST(4, 2, 8));
    debug(not even an expression);
    vector<pii> cells;
    rep(i, 0, 2) rep(j, 0, 2) cells.pb({i, j});
    reverse(all(cells));
    cout << "contest shorthands = " << cells[1].X << cells[1].Y << endl;
#undef LEVEL
#define LEVEL 3
    SHOW(LEVEL);
    SHOW(__LINE__);
    SHOW(__func__);
    assert(n == 1);
    static_assert(LEVEL == 3, "the second definition holds");
}
