#include <bits/stdc++.h>
using namespace std;

struct Loud {
    int n;
    Loud(int n = 0) : n(n) {}
    Loud(const Loud& o) : n(o.n) { cout << 'c' << n; }
    Loud(Loud&& o) noexcept : n(o.n) { cout << 'm' << n; }
    Loud& operator=(const Loud& o) { return cout << 'C' << (n = o.n), *this; }
    Loud& operator=(Loud&& o) { return cout << 'M' << (n = o.n), *this; }
    ~Loud() { cout << '~'; }
};
struct Fixed { const string name; };
#define SHOW(...) cout << "\n" #__VA_ARGS__ ": ", (void)(__VA_ARGS__)

void optionals(Loud& x) {
    optional<Loud> a = x, b, none;
    SHOW(a = x), SHOW(a = Loud(2)), SHOW(b = a), SHOW(b = a), SHOW(b = move(a)), SHOW(a = none), SHOW(a = x);
    SHOW(b = nullopt), SHOW(a.value_or(x)), SHOW(b.value_or(x)), SHOW(make_optional(x)), SHOW(a = {});
    optional<string> s = make_optional<string>("ab");
    optional<long> n;
    optional deduced = 2.5;
    s = "cd", n = 4;
    cout << *s << n.value_or(0) << *deduced << *make_optional("ef");
}

void lists(Loud& x) {
    list<Loud> one(1), three(3, x);
    Loud* kept = &one.front();
    SHOW(one = three), SHOW(one.assign(2, x)), SHOW(one.assign(4, x)), SHOW(one = {7, 8});
    cout << kept->n;
    SHOW(one = move(three));
}

void vectors(Loud& x) {
    for (int room : {0, 20})
        for (int at : {0, 3, 4}) {
            vector<Loud> v;
            v.reserve(max(room, 4));
            for (int i = 2; i < 6; i++) v.emplace_back(i);
            SHOW(v.insert(v.begin() + at, 2, v[1])), SHOW(v.resize(9, v[0])), SHOW(v.assign(10, x));
            cout << v.capacity();
        }
    cout << vector<Fixed>(2, {"fixed"})[1].name;
}

void tuples(Loud& x) {
    SHOW(make_tuple(x, 1)), SHOW(make_tuple("text", Loud(3)));
    int n = 1;
    auto t = make_tuple(ref(n), cref(x), make_unique<int>(5));
    auto p = make_pair(string("n"), ref(n));
    get<0>(t) += *get<2>(t), p.second *= 2, x.n++;
    cout << n << get<1>(t).n;
}

namespace own {
struct Part { int n; };
void swap(Part& a, Part& b) { cout << "swap" << a.n << b.n, std::swap(a.n, b.n); }
}
struct Longer : pair<own::Part, int> { int more; };

void swaps() {
    pair<own::Part, int> p{{1}, 2}, q{{3}, 4};
    tuple<int, own::Part> t{1, {2}}, u{3, {4}};
    array<pair<int, own::Part>, 2> a{}, b{};
    pair<Loud, int> l, m;
    Longer c{}, d{};
    int x = 1, y = 2;
    auto tx = tie(x), ty = tie(y);
    c.more = 5;
    SHOW(swap(p, q)), SHOW(p.swap(q)), SHOW(swap(t, u)), SHOW(t.swap(u)), SHOW(swap(a, b)), SHOW(a.swap(b));
    SHOW(swap(l, m)), SHOW(swap(c, d)), SHOW(swap(tx, ty));
    cout << p.second << get<0>(t) << d.more << x << y;
}

int main() {
    Loud x(1);
    optionals(x);
    lists(x);
    vectors(x);
    tuples(x);
    swaps();
}
