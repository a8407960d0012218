// Which copies and moves the containers make, as a class that reports them shows.
#include <iostream>
#include <list>
#include <map>
#include <set>
#include <vector>
using namespace std;

struct Copied {
    int n;
    Copied(int n = 0) : n(n) { cout << " new" << n; }
    Copied(const Copied& other) : n(other.n) { cout << " copy" << n; }
    Copied& operator=(const Copied& other) { return cout << " assign" << (n = other.n), *this; }
    ~Copied() { cout << " end" << n; }
    bool operator<(const Copied& other) const { return n < other.n; }
};

struct Moved : Copied {
    Moved(int n = 0) : Copied(n) {}
    Moved(const Moved&) = default;
    Moved(Moved&& other) noexcept : Copied(-other.n) {}
    Moved& operator=(const Moved&) = default;
    Moved& operator=(Moved&& other) { return cout << " take" << (n = other.n), *this; }
};

#define SHOW(...) cout << #__VA_ARGS__ << ':', __VA_ARGS__, cout << '\n'

template <class T> void useVector() {
    vector<T> v, w;
    T item(9);
    SHOW(v.emplace_back(1), v.emplace_back(2), v.push_back(item));
    SHOW(v.insert(v.begin(), item));
    SHOW(v.insert(v.begin() + 1, T(5)));
    SHOW(v.erase(v.begin() + 2));
    SHOW(w.resize(2), w.resize(5));
    SHOW(w = v);
    SHOW(w.assign(2, item));
}

int main() {
    useVector<Copied>();
    useVector<Moved>();
    Copied item(1);
    list<Copied> l;
    set<Copied> s;
    map<int, Copied> m;
    SHOW(l.push_back(item), l.resize(2));
    SHOW(s.insert(item), s.insert(item), s.emplace(3), s.emplace(2));
    SHOW(m.try_emplace(1, 4), m.try_emplace(1, 5));
    SHOW(s.clear());
}
