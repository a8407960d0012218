#include <algorithm>
#include <bit>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    int n = 360;
    long long wide = (1LL << 40) + (1LL << 35);
    SHOW(__builtin_popcount(n));
    SHOW(__builtin_popcount(-1));
    SHOW(__builtin_popcount(wide));
    SHOW(__builtin_popcountl(wide));
    SHOW(__builtin_popcountll(wide));
    SHOW(__builtin_clz(n));
    SHOW(__builtin_clzll(n));
    SHOW(__builtin_ctz(n));
    SHOW(__builtin_ctzll(wide));
    SHOW(__builtin_ffs(n));
    SHOW(__builtin_ffs(0));
    SHOW(__builtin_parity(7));
    SHOW(__builtin_expect(n > 0, 1));
    int result;
    SHOW(__builtin_add_overflow(n, 1, &result));
    SHOW(result);
    SHOW(__builtin_mul_overflow(wide, wide, &wide));
    SHOW(__gcd(n, 84));
    SHOW(__gcd(0LL, 5LL));
    SHOW(__lg(n));
    SHOW(popcount(360u));
    SHOW(countl_zero(360u));
    SHOW(countr_zero(0u));
    SHOW(bit_width(360u));
    SHOW(bit_ceil(360u));
    SHOW(bit_floor(360u));
    SHOW(has_single_bit(64u));
}
