#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    cout << setprecision(10);
    SHOW(abs(-7) / 2);
    SHOW(abs(-2.5));
    SHOW(abs(-5000000000LL));
    SHOW(llabs(-3));
    SHOW(fabs(-7) / 2);
    SHOW(sqrt(2));
    SHOW((int)sqrt(49));
    SHOW(isnan(sqrt(-1.0)));
    SHOW(cbrt(64));
    SHOW(hypot(3, 4));
    SHOW(pow(2, 10));
    SHOW(pow(2, -2));
    SHOW(pow(-2, 3));
    SHOW(pow(2, 0.5));
    SHOW(pow(10, 12));
    int five = 5, thousand = 1000;
    SHOW((int)pow(five, 3));
    SHOW((long long)pow(five, 22));
    SHOW((int)log10(thousand));
    SHOW(exp(1));
    SHOW(log(10));
    SHOW(log(0.0));
    SHOW(log2(1024));
    SHOW(1 << (int)ceil(log2(thousand)));
    SHOW(floor(-2.5));
    SHOW(ceil(7 / 2));
    SHOW(ceil(7 / 2.0));
    SHOW(ceil(-0.5));
    SHOW(round(2.5));
    SHOW(round(-2.5));
    SHOW(rint(2.5));
    SHOW(trunc(-2.7));
    SHOW(llround(1e15 + 0.5));
    SHOW(fmod(-7.5, 2));
    SHOW(fmax(1, 2.5));
    SHOW(fmin(1, 2.5));
    double whole;
    SHOW(modf(3.25, &whole));
    SHOW(whole);
    SHOW(M_PI);
    SHOW(acos(-1));
    SHOW(sin(M_PI / 6));
    SHOW(cos(1));
    SHOW(tan(1));
    SHOW(asin(0.5));
    SHOW(atan(1) * 4);
    SHOW(atan2(-1, -1));
    SHOW(sqrt(2.0f));
    SHOW(isinf(INFINITY));
}
