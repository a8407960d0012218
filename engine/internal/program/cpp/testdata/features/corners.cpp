// Small results of the library that are easy to get wrong.
#include <cmath>
#include <complex>
#include <cstdio>
#include <functional>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <optional>
#include <type_traits>
using namespace std;

enum Mask { top = 0x80000000 };

namespace std {
ostream& operator<<(ostream& out, __int128 n) { return out << "wide " << (long)n; }
}

int main() {
    cout << "an operator added to std: " << (__int128)7 << '\n';
    double terms[] = {.1, .2, .3, .4, .5, .6, .7, 1e16, -1e16};
    cout << "reduce adds by fours: " << reduce(terms, terms + 9) << '\n';
    cout << "a complex number's width: " << setw(8) << complex<int>(1, 2) << '\n';
    cout << "beyond a double: " << ldexp(1.0L, 2000) << ' ' << exp(1000.0L) << ' ' << log10(1e4000L) << '\n';
    cout << setprecision(17) << "complex division: " << complex<double>(1, 2) / complex<double>(3, -.7) << '\n';
    cout << "fmax keeps its type: " << fmax(1e18L + 1, 0.0L) - 1e18L << ' ' << fmax(.1f, 0.f) / 3 << '\n';
    int (*none)(int) = nullptr;
    cout << "a function of a null pointer: " << (bool)function<int(int)>(none) << ' ' << nullptr << '\n';
    optional<int> from = 3, to = move(from);
    cout << "an optional that was moved: " << from.has_value() << *to << '\n';
    cout << "an unsigned enum: " << sizeof(Mask) << ' ' << -top << '\n';
    printf("a stray sign: %.1f%\n", 2.5), printf("100%"), puts("");
    cout << "traits: " << is_convertible_v<int, long> << is_convertible<int*, int>::value << is_rvalue_reference_v<int&&>;
    cout << is_lvalue_reference_v<int> << is_reference_v<int&> << is_const_v<const int> << is_void_v<int> << '\n';
}
