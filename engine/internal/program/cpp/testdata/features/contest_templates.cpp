#include <bits/stdc++.h>
using namespace std;

template <class T, class = void> struct iterable : false_type {};
template <class T> struct iterable<T, void_t<decltype(declval<T>().begin())>> : true_type {};
template <class T, enable_if_t<is_enum<T>::value>* = nullptr> int kind(T) { return 1; }
int kind(double) { return 0; }
enum Side { north };

template <class T> constexpr T infinite = 0;
template <> constexpr int infinite<int> = 1e9;
template <> constexpr long long infinite<long long> = 1LL * infinite<int> * infinite<int>;

template <int modulus> struct Residue {
    int value;
    Residue(int value = 0) : value(value) {}
    Residue& operator+=(int more) & { return value = (value + more) % modulus, *this; }
    static inline vector<Residue> factorials{1};
};
using Numbers = vector<int>;
struct Polynomial : Numbers {
    using Numbers::Numbers;
};

int main() {
    cin.exceptions(cin.failbit);
    cout << iterable<Numbers>::value << iterable<int>::value << kind(north) << kind(1) << is_class_v<Numbers> << '\n';
    cout << infinite<int> << ' ' << infinite<long long> << ' ' << infinite<short> << '\n';
    Residue<7> r(5);
    r += 4;
    cout << r.value << Residue<7>::factorials[0].value << Polynomial(2, 5)[1] << ' ' << Numbers(1e2, 1e9)[99] << '\n';

    multiset<int> bag{1, 1, 2};
    bag.extract(1), bag.extract(3), bag.extract(bag.find(2));
    set<int, function<bool(int, int)>> down(greater<int>{}), up(less<int>{});
    down.swap(up);
    down.insert({4, 5});
    deque<int> line;
    line.assign({6, 7});
    cout << bag.size() << *down.begin() << line[1] << ' ' << bit_width(5u) - 4 << '\n';
}
