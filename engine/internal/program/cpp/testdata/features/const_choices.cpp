#include <bits/stdc++.h>
using namespace std;

struct Item {
    int kind() { return 0; }
    int kind() const { return 1; }
    operator int() { return 2; }
    operator int() const { return 3; }
};
template <class T> void point(T*) { cout << "changeable "; }
template <class T> void point(const T*) { cout << "const "; }

enum Letter : char { yes = 'y' };
void take(int) { cout << "int "; }
void take(char) { cout << "char "; }
void nothing() {}

int main() {
    const list<Item> linked(1);
    const deque<Item> queued(1);
    const map<int, Item> mapped{{1, Item()}};
    const optional<Item> maybe = Item();
    vector<Item> free(1);
    for (auto& x : linked) cout << x.kind();
    for (auto& x : queued) cout << x.kind();
    for (auto& [key, x] : mapped) cout << x.kind();
    for (auto& x : {Item()}) cout << x.kind();
    for (auto& x : free) cout << x.kind();
    cout << mapped.at(1).kind() << maybe->kind() << free.cbegin()->kind() << free.begin()->kind() << '\n';

    const Item fixed;
    int a = fixed, b = free[0];
    cout << a << b << fixed + 0 << free[0] + 0 << '\n';
    const int c = 1;
    point(&a), point(&c), take(yes);
    void (*function)() = nothing;
    cout << yes << function << '\n';
}
