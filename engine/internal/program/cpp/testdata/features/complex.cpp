#include <bits/stdc++.h>
using namespace std;

int main() {
    using C = complex<double>;
    for (C z : {C(3, 4), C(-4, 0), C(-4, -0.0), C(0, 2), C(2, 0), C(-1, -2), C(0.6, 0.8), C(1, 1e-9), C(0, 0)}) {
        cout << sqrt(z) << exp(z) << log(z) << pow(z, 2) << pow(z, 5) << pow(z, 2.0) << pow(z, 3L);
        cout << pow(z, C(0.5, 1)) << pow(2, z) << pow(-2.0, z) << '\n';
    }
    complex<float> f(1, 2);
    cout << pow(C(1, 2), -3) << sqrt(f) << log(f) << pow(f, 2) << pow(f, 0.5f) << sizeof pow(f, 0.5) << sizeof pow(f, 2);
    cout << sqrt(complex<long double>(1, 2)) << pow(2, 3) << '\n';
    for (string text : {"(1,2) ( 3 , 4 ) (5) 6", "(1;2)", "(1,2]", "(1,", "x"}) {
        istringstream in(text);
        C z(9, 9);
        while (in >> z) cout << z;
        cout << ' ' << z << in.eof() << '\n';
    }
}
