#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int cost, to;
    bool operator<(const Edge& other) const { return tie(cost, to) < tie(other.cost, other.to); }
};
template <class T> const int* pass(T&& value) {
    const int& kept = forward<T>(value);
    return &kept;
}

int main() {
    vector<Edge> edges{{2, 2}, {1, 3}, {2, 1}};
    sort(edges.begin(), edges.end());
    for (Edge e : edges) cout << e.cost << e.to << ' ';
    int n = 1;
    const int& seen = n;
    auto tied = tie(n, seen);
    pair<int, const int&> both(0, seen);
    auto wrapped = cref(n);
    n = 5;
    cout << get<1>(tied) << both.second << wrapped.get() << (pass(seen) == &n) << '\n';
}
