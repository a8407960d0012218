// A long double has a 64-bit significand, so it holds every long long exactly.
#include <cmath>
#include <cstdio>
#include <iomanip>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

typedef long double ld;

int main() {
    ld a = 2.5, b = 4;
    SHOW(a + b);
    SHOW(a / b);
    SHOW(a < b);
    SHOW((int)-a);
    SHOW(fabsl(-a));
    SHOW(floorl(a));
    SHOW(powl(b, 3));
    SHOW(sqrtl(2));
    SHOW(sizeof(long double));
    long long big = 999999999999999999;
    SHOW((long long)(double)big);
    SHOW((long long)(ld)big);
    SHOW((long long)sqrt((double)big));
    SHOW((long long)sqrtl(big));
    SHOW(1e18L + 1 > 1e18L);
    SHOW(0.1L == 0.1);
    printf("%%.3Lf = %.3Lf\n", a);
    printf("%%.0Lf of a large value = %.0Lf\n", (ld)big);
    cout << "fixed third = " << fixed << setprecision(18) << 1.0L / 3 << '\n';
}
