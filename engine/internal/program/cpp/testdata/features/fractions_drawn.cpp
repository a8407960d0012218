#include <bits/stdc++.h>
using namespace std;

template <class T, class G> void draw() {
    G source(7);
    uniform_real_distribution<T> between(-1, 2.5);
    for (int i = 0; i < 3; i++) cout << between(source) << ' ';
    cout << source() << '\n';
}
template <class T> void draw_from_each() { draw<T, mt19937>(), draw<T, mt19937_64>(), draw<T, minstd_rand>(); }

int main() {
    cout << setprecision(21);
    draw_from_each<float>(), draw_from_each<double>(), draw_from_each<long double>();
}
