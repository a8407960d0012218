package examples

// UnionFind joins sets.
var UnionFind = Example{
	Source: `#include <iostream>
using namespace std;

int parent[1000001];

int Find(int x) {
    if (parent[x] == x) return x;
    return parent[x] = Find(parent[x]);
}

void Union(int a, int b) {
    a = Find(a);
    b = Find(b);
    if (a != b) parent[b] = a;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i <= n; i++) parent[i] = i;
    while (m--) {
        int op, a, b;
        cin >> op >> a >> b;
        if (op == 0) Union(a, b);
        else cout << (Find(a) == Find(b) ? "YES" : "NO") << '\n';
    }
}
`,
	Input: `7 8
0 1 3
1 1 7
0 7 6
1 7 1
0 3 7
0 4 2
0 1 1
1 1 6
`,
}
