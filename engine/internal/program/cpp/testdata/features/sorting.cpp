// The orders of equal elements are those of libstdc++.
#include <algorithm>
#include <functional>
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

struct Item {
    int key, id;
    bool operator<(const Item& other) const { return key < other.key; }
};

ostream& operator<<(ostream& out, const Item& item) { return out << item.id; }

vector<Item> items(int count, int keys) {
    vector<Item> result;
    for (int i = 0; i < count; i++) result.push_back({(i * i + i / 3) % keys, i});
    return result;
}

bool byLength(string a, string b) { return a.size() != b.size() ? a.size() < b.size() : a < b; }

int main() {
    int a[] = {5, 2, 8, 1, 9, 3};
    sort(a + 1, a + 5);
    print("part of an array", a);
    sort(begin(a), end(a), greater<int>());
    print("greater", a);
    SHOW(is_sorted(a, a + 6));
    sort(a, a + 6, less<>{});
    print("less", a);
    vector<string> words = {"pear", "Fig", "apple", "kiwi", "a"};
    sort(words.begin(), words.end());
    print("strings", words);
    sort(words.begin(), words.end(), byLength);
    print("comparator function", words);
    vector<int> index = {0, 1, 2, 3, 4};
    sort(index.begin(), index.end(), [&](int i, int j) { return words[i] > words[j]; });
    print("indices by a lambda", index);
    vector<Item> v;
    for (int count : {16, 17, 40}) {
        v = items(count, 5);
        sort(v.begin(), v.end());
        print(("ties among " + to_string(count)).c_str(), v);
    }
    v = items(40, 1);
    sort(v.begin(), v.end());
    print("all equal", v);
    v = items(40, 5);
    sort(v.rbegin(), v.rend());
    print("ties through reverse iterators", v);
    v = items(40, 5);
    stable_sort(v.begin(), v.end());
    print("stable_sort", v);
    v = items(20, 5);
    partial_sort(v.begin(), v.begin() + 6, v.end());
    print("partial_sort", vector<Item>(v.begin(), v.begin() + 6));
    v = items(20, 17);
    nth_element(v.begin(), v.begin() + 10, v.end());
    SHOW(v[10].key);
    vector<int> heap = {3, 1, 4, 1, 5, 9, 2, 6};
    make_heap(heap.begin(), heap.end());
    print("make_heap", heap);
    heap.push_back(7);
    push_heap(heap.begin(), heap.end());
    print("push_heap", heap);
    pop_heap(heap.begin(), heap.end());
    print("pop_heap", heap);
    sort_heap(heap.begin(), heap.end() - 1);
    print("sort_heap", heap);
}
