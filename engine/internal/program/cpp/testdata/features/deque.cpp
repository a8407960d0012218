#include <algorithm>
#include <deque>
#include <iostream>
#include <utility>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

#define AFTER(e) e, print(#e, d)

int main() {
    deque<int> d = {2, 3};
    AFTER(d.push_front(1));
    AFTER(d.push_back(4));
    AFTER(d.emplace_front(0));
    SHOW(d.front());
    SHOW(d.back());
    SHOW(d[1]);
    SHOW(d.at(3));
    SHOW(d.end() - d.begin());
    AFTER(d.push_back(d.front()));
    AFTER(d.pop_front());
    AFTER(d.pop_back());
    AFTER(d.insert(d.begin() + 2, 9));
    AFTER(d.erase(d.begin() + 1));
    AFTER(rotate(d.begin(), d.begin() + 1, d.end()));
    AFTER(sort(d.rbegin(), d.rend()));
    AFTER(d.resize(5));
    deque<int> copy = d;
    SHOW(copy == d);
    int& kept = d.front();
    for (int i = 0; i < 1000; i++) d.push_front(-i), d.push_back(i);
    SHOW(kept);
    SHOW(d.size());
    SHOW(d[700]);
    AFTER(d.assign(2, 6));
    AFTER(d.clear());
    SHOW(d.empty());
    deque<pair<int, char>> pairs;
    pairs.emplace_back(1, 'a');
    pairs.push_front({2, 'b'});
    SHOW(pairs[1].second);
}
