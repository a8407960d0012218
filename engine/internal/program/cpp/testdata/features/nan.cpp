#include <bits/stdc++.h>
using namespace std;

struct Reading {
    double value;
    int time;
    auto operator<=>(const Reading&) const = default;
};
struct Log {
    Reading readings[1];
    int count;
    auto operator<=>(const Log&) const = default;
};

template <class T> void compare(const T& a, const T& b) {
    auto order = a <=> b;
    cout << (a < b) << (a <= b) << (a > b) << (a >= b) << (a == b) << (a != b) << ' ';
    cout << (order < 0) << (order <= 0) << (order > 0) << (order >= 0) << (order == 0) << (order != 0);
    cout << (order == partial_ordering::unordered) << (order != partial_ordering::less) << '\n';
}

int main() {
    for (double x : {(double)NAN, 0.0, 1.0, 2.0}) {
        compare(x, 1.0);
        compare(pair(x, 1), pair(1.0, 2));
        compare(pair(1, x), pair(1, 1.0));
        compare(tuple(1, x, 3), tuple(1, 1.0, 3));
        compare(vector<double>{x}, vector<double>{1, 2});
        compare(array<pair<double, int>, 1>{pair(x, 1)}, array<pair<double, int>, 1>{pair(1.0, 1)});
        compare(optional<double>(x), optional<double>(1.0));
        compare(map<int, double>{{1, x}, {2, 0}}, map<int, double>{{1, 1}, {2, 3}});
        compare(set<double>{x}, set<double>{1});
        compare(Reading{x, 1}, Reading{1, 2});
        compare(Log{{{x, 1}}, 1}, Log{{{1, 1}}, 2});
    }
}
