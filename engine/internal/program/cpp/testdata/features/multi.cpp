#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

int main() {
    multiset<int> s = {5, 1, 5, 3, 5, 3};
    print("multiset", s);
    SHOW(s.size());
    SHOW(s.count(5));
    SHOW(*s.insert(4));
    SHOW(distance(s.begin(), s.lower_bound(3)));
    SHOW(distance(s.begin(), s.upper_bound(3)));
    s.erase(s.find(5));
    print("erase by iterator", s);
    SHOW(s.erase(3));
    print("erase by key", s);
    s.erase(prev(s.end()));
    s.erase(s.begin());
    print("erase both ends", s);
    print("descending", multiset<int, greater<>>{1, 2, 1});
    multimap<int, string> m;
    m.insert({2, "first"});
    m.insert(make_pair(1, "only"));
    m.emplace(2, "second");
    m.emplace(3, "last");
    m.insert({2, "another"});
    for (auto& entry : m) cout << "entry " << entry.first << " = " << entry.second << '\n';
    SHOW(m.count(2));
    auto range = m.equal_range(2);
    SHOW(range.first->second);
    SHOW(range.second->second);
    SHOW(m.erase(range.first)->second);
    SHOW(m.erase(2));
    SHOW(m.size());
}
