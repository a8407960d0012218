#include <bits/stdc++.h>
using namespace std;

struct Item { int group, number; };
struct ByGroup {
    using is_transparent = void;
    bool operator()(const Item& a, const Item& b) const { return tie(a.group, a.number) < tie(b.group, b.number); }
    bool operator()(const Item& a, int group) const { return a.group < group; }
    bool operator()(int group, const Item& b) const { return group < b.group; }
};

int main() {
    set<int, less<>> s{1, 2, 3};
    set<int> plain{1, 2, 3};
    cout << *s.lower_bound(2.5) << *plain.lower_bound(2.5) << *s.upper_bound(0.5) << s.count(2.5) << s.contains(2.0) << '\n';
    cout << (s.find((1LL << 32) + 1) == s.end()) << s.count(2) << s.erase(2.5) << '\n';
    map<int, char, greater<>> m{{1, 'a'}, {2, 'b'}, {3, 'c'}};
    cout << m.upper_bound(2.5)->second << m.find(3L)->second << (m.equal_range(1.5).first == m.equal_range(1.5).second) << '\n';
    map<string, int, less<>> words{{"one", 1}};
    cout << words.find("one")->second << words.count("two") << words.count(string_view("one")) << '\n';
    set<pair<long long, int>, greater<>> pairs{{1, 2}, {3, 4}};
    cout << pairs.lower_bound({2, 0})->second << pairs.count(make_pair(3LL, 4)) << '\n';
    set<Item, ByGroup> items{{1, 1}, {2, 1}, {2, 2}};
    cout << items.count(2) << items.find(2)->number << '\n';
}
