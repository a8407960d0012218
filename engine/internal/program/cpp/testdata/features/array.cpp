#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

array<int, 3> global;

array<int, 3> rotated(array<int, 3> a) { return {a[1], a[2], a[0]}; }

int main() {
    array<int, 3> a = {3, 1, 2}, partial{9};
    print("global", global);
    print("partial", partial);
    SHOW(a.size());
    SHOW(a.empty());
    SHOW(a.at(1));
    SHOW(a.front());
    SHOW(a.back());
    SHOW(get<2>(a));
    SHOW(*a.data());
    auto b = a;
    SHOW(a == b);
    sort(b.begin(), b.end());
    print("sorted copy", b);
    print("original", a);
    SHOW(b < a);
    print("returned", rotated(a));
    b.fill(7);
    a.swap(b);
    print("fill and swap", a);
    array<array<int, 2>, 2> matrix = {{{1, 2}, {3, 4}}};
    matrix[0] = matrix[1];
    matrix[1][0] = 0;
    print("assigned row", matrix[0]);
    vector<array<int, 2>> edges = {{2, 1}, {1, 9}, {1, 3}};
    sort(edges.begin(), edges.end());
    print("least edge", edges[0]);
    map<array<int, 3>, int> seen;
    seen[a]++;
    seen[{7, 7, 7}]++;
    SHOW(seen[a]);
}
