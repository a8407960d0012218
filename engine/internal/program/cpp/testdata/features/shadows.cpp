#include <bits/stdc++.h>
using namespace std;

struct Loud {
    int n = 1;
    Loud() {}
    Loud(const Loud& other) : n(other.n) { cout << "copy "; }
};

int main() {
    Loud a;
    auto p = make_unique<int>(5);
    vector<int> v{1, 2};
    cout << [=](int a) { return a + 1; }(1) << '\n';
    cout << [=](const Loud& a) { return a.n; }(a) << '\n';
    cout << [=] { vector<vector<int>> p(3); return p.size(); }() << '\n';
    cout << [=] { int sum = 0; for (int a = 0; a < 3; a++) sum += a; return sum; }() << '\n';
    cout << [=] { { int a = 2; (void)a; } return a.n; }() << '\n';
    cout << [=] { for (int a = 0; a < 3; a++) if (a) {} return a.n; }() << '\n';
    cout << [=] { int sum = 0; for (int v : v) sum += v; return sum; }() << '\n';
}
