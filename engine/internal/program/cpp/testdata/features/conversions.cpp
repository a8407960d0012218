#include <cstdint>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int half(int n) { return n / 2; }
int truncated(double x) { return x; }
bool nonzero(int n) { return n; }

int main() {
    SHOW((int)3.99);
    SHOW(int(-3.99));
    SHOW(static_cast<long long>(1e18));
    SHOW((int)1e9 + 7);
    SHOW((double)7 / 2);
    SHOW((double)(7 / 2));
    SHOW((unsigned long long)1e19);
    SHOW((double)18446744073709551615ULL);
    SHOW((int)(float)16777217);
    SHOW((int)5000000000LL);
    SHOW((short)70000);
    SHOW((unsigned)-1);
    SHOW((unsigned long long)-1);
    SHOW((long long)4294967295u);
    SHOW((int)(char)200);
    SHOW((int)(unsigned char)-1);
    SHOW((bool)256);
    SHOW((bool)0.1);
    SHOW(true + true);
    SHOW('a' + 1);
    SHOW(char('a' + 1));
    SHOW('7' - '0');
    SHOW(+'A');
    SHOW(uint8_t(65));
    SHOW(-1 < 1u);
    SHOW(-1LL < 1u);
    SHOW(-7 / 2u);
    SHOW(true ? 'a' : 'b');
    SHOW(true ? 1 : 2.5);
    SHOW((true ? 1 : 2.5) / 2);
    SHOW(half(9.9));
    SHOW(truncated(-2.7));
    SHOW(nonzero(-5));
    int n = 7;
    SHOW(n *= 1.5);
    SHOW(n -= 0.5);
    char letter = 'a';
    SHOW(letter += 2);
    SHOW(letter ^= 32);
    unsigned char byte = 250;
    SHOW(byte + 10);
    SHOW(+(byte += 10));
    short small = 32767;
    SHOW(++small);
    bool flag = false;
    SHOW(flag |= 4);
    SHOW(sizeof(letter + letter));
    SHOW(sizeof(n + 1LL));
    SHOW(sizeof 'a');
    vector<int> empty;
    SHOW(empty.size() - 1);
    SHOW((int)empty.size() - 1);
    SHOW(-1 < empty.size());
    int position = string("abc").find('z');
    SHOW(position);
}
