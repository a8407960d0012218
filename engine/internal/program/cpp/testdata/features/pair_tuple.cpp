#include <algorithm>
#include <iostream>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

typedef pair<int, int> pii;

tuple<int, string, double> record() { return {7, "seven", 0.5}; }

optional<int> half(int n) {
    if (n % 2) return nullopt;
    return n / 2;
}

int main() {
    pii zero, a(1, 5), b = {2, 0}, c = make_pair(1, 7);
    SHOW(zero.first + zero.second);
    SHOW(a < b);
    SHOW(a < c);
    SHOW(a >= c);
    SHOW(a == pii(1, 5));
    SHOW(max(a, c).second);
    SHOW(min(a, {0, 9}).second);
    swap(a, b);
    SHOW(a.first);
    swap(a.first, a.second);
    SHOW(get<1>(a));
    pair<long long, double> wide = c;
    SHOW(wide.second / 2);
    pair<string, pii> nested = {"cell", {3, 4}};
    SHOW(nested.second.first);
    pair deduced{'x', 2.5};
    SHOW(deduced.first);
    auto t = record();
    SHOW(get<0>(t));
    get<1>(t) += "!";
    SHOW(get<string>(t));
    int x, y;
    string name;
    tie(x, name, ignore) = t;
    SHOW(name);
    tie(x, y) = c;
    tie(x, y) = make_tuple(y, x + y);
    SHOW(x * 10 + y);
    SHOW(tie(x, y) < tie(y, x));
    SHOW(make_tuple(1, 'b', 0) > make_tuple(1, 'a', 9));
    vector<tuple<int, int, char>> edges = {{2, 1, 'a'}, {1, 3, 'b'}};
    edges.emplace_back(1, 2, 'c');
    sort(edges.begin(), edges.end());
    for (auto& edge : edges) SHOW(get<2>(edge));
    SHOW(exchange(x, 0));
    SHOW(x);
    SHOW(*half(8));
    SHOW(half(7).has_value());
    SHOW(half(7).value_or(-1));
}
