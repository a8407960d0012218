#include <functional>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

struct Shorter {
    bool operator()(const string& a, const string& b) const { return a.size() < b.size(); }
};

struct Cell {
    int row, column;
    bool operator<(const Cell& o) const { return row != o.row ? row < o.row : column < o.column; }
};

int main() {
    set<int> s = {50, 10, 30, 10};
    print("sorted and distinct", s);
    SHOW(s.insert(20).second);
    SHOW(s.insert(20).second);
    SHOW(*s.emplace(40).first);
    SHOW(s.size());
    SHOW(s.count(30));
    SHOW(s.contains(31));
    SHOW(s.find(31) == s.end());
    SHOW(*s.begin());
    SHOW(*s.rbegin());
    SHOW(*--s.end());
    SHOW(*s.lower_bound(30));
    SHOW(*s.upper_bound(30));
    SHOW(*prev(s.lower_bound(25)));
    SHOW(s.lower_bound(51) == s.end());
    SHOW(s.erase(10));
    SHOW(s.erase(10));
    SHOW(*s.erase(s.begin()));
    auto kept = s.find(40);
    vector<int> more = {45, 35, 5, 60};
    s.insert(more.begin(), more.end());
    SHOW(*++kept);
    for (auto it = s.begin(); it != s.end();) {
        if (*it % 10) s.erase(it++);
        else ++it;
    }
    print("erased while walking", s);
    set<int> copy = s;
    s.erase(s.lower_bound(40), s.upper_bound(50));
    print("erased a range", s);
    SHOW(copy == s);
    SHOW(copy < s);
    set<int, greater<int>> descending(more.begin(), more.end());
    print("descending", descending);
    SHOW(*descending.lower_bound(40));
    print("equivalent keys", set<string, Shorter>{"ccc", "a", "bb", "z"});
    auto lastDigit = [](int a, int b) { return a % 10 < b % 10; };
    print("lambda comparator", set<int, decltype(lastDigit)>({19, 21, 35}, lastDigit));
    set<Cell> cells = {{2, 1}, {1, 5}, {1, 2}};
    SHOW(cells.begin()->column);
    set<pair<int, int>> pairs = {{1, 2}, {3, 4}};
    SHOW(pairs.lower_bound({2, 0})->second);
    set<vector<int>> paths = {{1, 2}, {1}, {1, 2}};
    SHOW(paths.size());
}
