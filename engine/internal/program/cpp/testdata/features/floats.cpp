#include <cmath>
#include <cstdio>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    double a = 7.5, b = 2, zero = 0;
    SHOW(a + b);
    SHOW(a - b);
    SHOW(a * b);
    SHOW(a / b);
    SHOW(-a);
    SHOW(++a);
    SHOW(a /= 4);
    SHOW(1.0 / 3);
    SHOW(.5 + 5.);
    SHOW(100000.0);
    SHOW(1000000.0);
    SHOW(1234567.0);
    SHOW(0.0001);
    SHOW(0.00001);
    SHOW(2.5E-3);
    SHOW(1e100);
    SHOW(0.1 + 0.2 == 0.3);
    SHOW(fabs(0.1 + 0.2 - 0.3) < 1e-9);
    SHOW(0.1f == 0.1);
    SHOW(0.5f == 0.5);
    SHOW((int)(4.35 * 100));
    SHOW(-zero);
    SHOW(1 / zero);
    SHOW(-1 / zero);
    SHOW(isnan(zero / zero));
    SHOW(NAN == NAN);
    SHOW(NAN < 1 || NAN >= 1);
    float single = 0;
    double twice = 0;
    for (int i = 0; i < 1000; i++) single += 0.1f, twice += 0.1;
    printf("float sum = %.6f\n", single);
    printf("double sum = %.14f\n", twice);
    printf("0.1 in full = %.20f\n", 0.1);
    float large = 16777216;
    SHOW(large + 1 == large);
    long double wide = 1.5L;
    SHOW(wide * 3 + 1);
    SHOW((long long)(wide * 1000));
    printf("long double third = %.10Lf\n", 1.0L / 3);
    SHOW(sizeof(float));
    SHOW(sizeof(double));
}
