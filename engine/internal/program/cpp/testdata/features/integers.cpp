#include <cstdint>
#include <iostream>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    int a = 17, b = 5;
    SHOW(a + b * 2 - 1);
    SHOW(a - b - 2);
    SHOW(a / b);
    SHOW(-a / b);
    SHOW(a % b);
    SHOW(-a % b);
    SHOW(a % -b);
    SHOW((-a % b + b) % b);
    SHOW(a & b);
    SHOW(a | b);
    SHOW(a ^ b);
    SHOW(~a);
    SHOW(a & -a);
    SHOW(1 << b + 1);
    SHOW(-a >> 1);
    SHOW(a & 3 == 3);
    SHOW(3 < a < 5);
    SHOW(!a);
    SHOW(!!a);
    SHOW(0x1F + 017 + 0b101);
    SHOW(1'000'000'007);
    SHOW(1LL << 40);
    SHOW(1 << 31);
    SHOW(1ULL << 63);
    SHOW(2147483648);
    SHOW(0xFFFFFFFF + 1);
    SHOW(0u - 1);
    SHOW(4000000000u / 3);
    SHOW(4000000000u >> 4);
    SHOW(18446744073709551615ULL % 1000);
    SHOW(18446744073709551615ULL / 7);
    SHOW(9007199254740993LL + 2);
    SHOW(1LL * 999999999 * 999999998 % 1000000007);
    unsigned long long hash = 7;
    for (int i = 0; i < 30; i++) hash = hash * 131 + i;
    SHOW(hash);
    SHOW(a++);
    SHOW(++a);
    SHOW(a--);
    SHOW(--a);
    SHOW(a += 3);
    SHOW(a -= 1);
    SHOW(a *= 4);
    SHOW(a /= 3);
    SHOW(a %= 7);
    SHOW(a <<= 3);
    SHOW(a >>= 1);
    SHOW(a |= 3);
    SHOW(a &= ~1);
    SHOW(a ^= 0xFF);
    SHOW(sizeof(short int));
    SHOW(sizeof(unsigned));
    SHOW(sizeof(long));
    SHOW(sizeof(long long int));
    SHOW(sizeof(size_t));
    SHOW(sizeof(int32_t) + sizeof(uint64_t));
}
