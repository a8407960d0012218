// An argument that is itself a part of what the call changes.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

template <class C> void show(const char* label, const C& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

struct Cell {
    int value;
    void visit() { cout << "changeable\n"; }
    void visit() const { cout << "const\n"; }
};

int main() {
    vector<int> v = {1, 5, 2, 5, 3};
    v.erase(remove(v.begin(), v.end(), *max_element(v.begin(), v.end())), v.end());
    show("remove of an item", v);
    v = {3, 1, 3, 2, 3};
    erase(v, v[0]);
    show("erase of an item", v);
    string s = "abab";
    replace(s.begin(), s.end(), s[0], 'x');
    show("replace of an item", s);
    int a = 5, b = 3;
    tie(a, b) = minmax(a, b);
    cout << "tie of minmax: " << a << ' ' << b << '\n';

    int row[4] = {1, 2, 3, 4};
    move(row, row + 3, row + 1);
    show("move onto itself", row);
    copy_backward(row + 1, row + 4, row + 3);
    show("copy_backward onto itself", row);
    Cell cells[4] = {{1}, {2}, {3}, {4}};
    copy(cells, cells + 3, cells + 1);
    cout << "copy of structs onto themselves: " << cells[3].value << '\n';
    s = move(s), v = move(v);
    cout << "moved to themselves: " << s.size() << ' ' << v.size() << '\n';
    vector<int> never;
    reverse(never.begin(), never.end());
    v = {1, 2, 3, 4};
    v.insert(v.begin(), v.back()), v.assign(3, v[0]);
    show("insert and assign of an item", v);
    cout << "an iterator and a fraction: " << v.end() - 1.5 - v.begin() << '\n';

    deque<int> d = {1, 2, 3, 4, 5, 6};
    int& fifth = d[4];
    d.erase(d.begin());
    cout << "after erasing a deque's first: " << fifth;
    d.insert(d.begin(), 7), d.insert(d.begin(), 8);
    cout << ' ' << fifth << '\n';

    const vector<Cell> fixed(1);
    fixed[0].visit();
    for (auto& cell : fixed) cell.visit();
    const vector<bool> flags(1, true);
    auto flag = flags[0];
    flag = false;
    cout << "a copy from a const vector<bool>: " << flag << flags[0] << '\n';
    for (int n = 1; n < 3; n++) {
        vector<int> lists[n];
        lists[n - 1].push_back(n);
        show("a varying array of vectors", lists[n - 1]);
    }
}
