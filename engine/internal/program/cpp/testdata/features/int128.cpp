#include <iostream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << text(e) << '\n'

typedef long long ll;
using u128 = unsigned __int128;

string text(__int128 n) {
    if (n < 0) return "-" + text(-n);
    return (n >= 10 ? text(n / 10) : "") + char('0' + n % 10);
}

ll power(ll base, ll exponent, ll modulus) {
    ll result = 1;
    for (; exponent; exponent >>= 1) {
        if (exponent & 1) result = (__int128)result * base % modulus;
        base = __int128_t(base) * base % modulus;
    }
    return result;
}

int main() {
    ll big = 1000000000000000003;
    __int128 square = (__int128)big * big;
    SHOW(square);
    SHOW(-square);
    SHOW(square + big);
    SHOW(big - square);
    SHOW(square / 12345678901234567);
    SHOW(-square / 7);
    SHOW(-square % 7);
    SHOW(square > big);
    SHOW(-square < 0);
    SHOW((ll)square);
    SHOW((__int128)1 << 100);
    SHOW(square >> 64);
    SHOW(-square >> 100);
    SHOW(square & 0xFFFF);
    SHOW((__int128)-1);
    SHOW((__int128)18446744073709551615ULL + 1);
    SHOW(~u128(0) >> 1);
    SHOW((__uint128_t)-1 % 1000000007);
    SHOW(++square);
    SHOW(sizeof(__int128));
    SHOW(power(3, big - 1, big));
    __int128 factorial = 1;
    for (int i = 2; i <= 30; i++) factorial *= i;
    SHOW(factorial);
    cout << "as a double = " << (double)factorial << '\n';
}
