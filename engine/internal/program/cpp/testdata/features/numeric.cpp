#include <functional>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

int main() {
    vector<int> v(5), out(5);
    iota(v.begin(), v.end(), 1);
    print("iota", v);
    SHOW(accumulate(v.begin(), v.end(), 0));
    SHOW(accumulate(v.begin(), v.end(), 0.0) / 2);
    SHOW(accumulate(v.begin(), v.end(), 1, multiplies<int>()));
    SHOW(accumulate(v.begin(), v.end(), 0, bit_xor<>()));
    SHOW(accumulate(v.begin(), v.end(), 0, [](int n, int digit) { return n * 10 + digit; }));
    int large[] = {2000000000, 2000000000};
    SHOW(accumulate(large, large + 2, 0LL));
    double halves[] = {0.5, 1.5, 2.5};
    SHOW(accumulate(halves, halves + 3, 0));
    string words[] = {"a", "b"};
    SHOW(accumulate(words, words + 2, string(">")));
    SHOW(reduce(v.begin(), v.end()));
    SHOW(inner_product(v.begin(), v.end(), v.rbegin(), 0));
    partial_sum(v.begin(), v.end(), out.begin());
    print("partial_sum", out);
    adjacent_difference(out.begin(), out.end(), out.begin());
    print("adjacent_difference", out);
    SHOW(gcd(84, 36));
    SHOW(gcd(-4, 6));
    SHOW(gcd(0, 0));
    SHOW(lcm(4, 6));
    SHOW(lcm(1000000007LL, 998244353));
    SHOW(midpoint(3, 8));
}
