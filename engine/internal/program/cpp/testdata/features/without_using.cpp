// Without "using namespace std", a bare abs or sqrt is C's alone.
#include <cmath>
#include <cstdlib>
#include <iostream>

int main() {
    std::ios::sync_with_stdio;
    double fraction = -2.5;
    long long large = -5000000000;
    float single = 2;
    std::cout << abs(fraction) << ' ' << std::abs(fraction) << '\n';
    std::cout << abs(large) << ' ' << std::abs(large) << '\n';
    std::cout << sizeof sqrt(single) << ' ' << sizeof std::sqrt(single) << '\n';
    std::cout << sizeof fmax(single, single) << ' ' << sizeof std::fmax(single, single) << '\n';
}
