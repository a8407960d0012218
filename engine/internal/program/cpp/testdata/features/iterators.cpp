#include <algorithm>
#include <iostream>
#include <iterator>
#include <list>
#include <set>
#include <sstream>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

struct Countdown {
    struct Iterator {
        int n;
        int operator*() const { return n; }
        Iterator& operator++() { n--; return *this; }
        bool operator!=(const Iterator& other) const { return n != other.n; }
    };
    int from;
    Iterator begin() const { return {from}; }
    Iterator end() const { return {0}; }
};

int main() {
    vector<int> v = {10, 20, 30, 40, 50};
    vector<int>::iterator it = v.begin();
    SHOW(*it++);
    SHOW(*++it);
    SHOW(it[1]);
    SHOW(*(it - 2));
    SHOW(*(1 + it));
    SHOW(it - v.begin());
    SHOW(it < v.end());
    SHOW(v.end()[-1]);
    SHOW(*next(it));
    SHOW(*prev(it, 2));
    *it = 33;
    SHOW(&*it == &v[2]);
    vector<int>::const_iterator reader = it;
    SHOW(v.cend() - reader);
    vector<int>::reverse_iterator back = v.rbegin();
    SHOW(*++back);
    SHOW(*back.base());
    SHOW(v.rend() - back);
    SHOW(*begin(v) + *rbegin(v));
    SHOW(ssize(v) - 6);
    list<int> l(v.rbegin(), v.rend());
    auto walker = l.begin();
    advance(walker, 3);
    SHOW(*walker);
    advance(walker, -1);
    SHOW(distance(walker, l.end()));
    vector<int> out;
    copy(l.begin(), walker, back_inserter(out));
    print("back_inserter", out);
    copy(out.begin(), out.end(), front_inserter(l));
    print("front_inserter", l);
    set<int> s;
    copy(l.begin(), l.end(), inserter(s, s.begin()));
    print("inserter", s);
    cout << "ostream_iterator: ";
    copy(s.rbegin(), s.rend(), ostream_iterator<int>(cout, ","));
    cout << '\n';
    istringstream in("7 8 9");
    print("istream_iterator", vector<int>(istream_iterator<int>(in), istream_iterator<int>()));
    print("own iterator", Countdown{3});
}
