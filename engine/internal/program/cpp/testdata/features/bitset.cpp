#include <bitset>
#include <iostream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    bitset<8> b(44), mask("00001111");
    SHOW(b);
    SHOW(b.size());
    SHOW(b.count());
    SHOW(b[2]);
    SHOW(b.test(0));
    SHOW(b.any());
    SHOW(b.none());
    SHOW(b.all());
    SHOW(b & mask);
    SHOW(b | mask);
    SHOW(b ^ mask);
    SHOW(~b);
    SHOW(b << 3);
    SHOW(b >> 3);
    SHOW(b == 44);
    SHOW(b.to_ulong());
    SHOW(b.to_string().substr(2));
    SHOW(b.set(0));
    SHOW(b.set(2, false));
    SHOW(b.reset(3));
    SHOW(b.flip(7));
    b[1] = b[0];
    SHOW(b);
    SHOW(b.flip());
    SHOW(b.set());
    SHOW(b.reset());
    SHOW(bitset<4>(-3));
    SHOW(bitset<64>(string(40, '1')).to_ullong());
    bitset<200> sums = 1;
    for (int weight : {3, 64, 100}) sums |= sums << weight;
    SHOW(sums.count());
    SHOW(sums[167]);
    SHOW((sums >> 100).count());
}
