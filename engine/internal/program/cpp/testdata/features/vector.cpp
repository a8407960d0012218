#include <algorithm>
#include <iostream>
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

#define AFTER(e) e, print(#e, v)

int main() {
    vector<int> v;
    SHOW(v.empty());
    for (int i = 1; i <= 5; i++) {
        v.push_back(i);
        cout << "capacity at size " << v.size() << " = " << v.capacity() << '\n';
    }
    SHOW(v[1]);
    SHOW(v.at(2));
    SHOW(v.front());
    SHOW(v.back());
    SHOW(v.data()[3]);
    AFTER(v.pop_back());
    AFTER(v.emplace_back(9));
    AFTER(v.back()++);
    AFTER(v.insert(v.begin() + 1, 7));
    AFTER(v.insert(v.end(), 2, 0));
    AFTER(v.insert(v.begin(), {5, 6}));
    AFTER(v.erase(v.begin()));
    AFTER(v.erase(v.begin() + 1, v.end() - 3));
    SHOW(*v.erase(v.begin()));
    SHOW(*v.emplace(v.begin(), 4));
    AFTER(v.resize(2));
    AFTER(v.resize(3));
    AFTER(v.resize(5, -1));
    AFTER(v.push_back(v[0]));
    AFTER(erase(v, -1));
    AFTER(erase_if(v, [](int n) { return n > 5; }));
    AFTER(v.assign(3, 8));
    int raw[] = {1, 2, 3};
    AFTER(v.assign(raw, raw + 3));
    vector<int> copy = v, part(v.begin() + 1, v.end());
    SHOW(copy == v);
    copy[0] = 0;
    SHOW(v[0]);
    SHOW(copy < v);
    AFTER(v.insert(v.end(), part.begin(), part.end()));
    AFTER(v.swap(part));
    AFTER(v = move(copy));
    AFTER(v.reserve(100));
    AFTER(v.clear());
    SHOW(v.capacity());
    vector<int>().swap(v);
    SHOW(v.capacity());
    vector<vector<int>> grid(2, vector<int>(3));
    grid[0][1] = 5;
    SHOW(grid[1][1]);
    grid.push_back({7});
    grid.emplace_back(2, 6);
    grid.resize(5, grid[0]);
    for (auto& row : grid) print("row", row);
    vector<int> adjacent[3];
    adjacent[1].push_back(2);
    SHOW(adjacent[0].size() + adjacent[1].size());
    vector<string> words(2, "ab");
    words[1] += 'c';
    print("strings", words);
}
