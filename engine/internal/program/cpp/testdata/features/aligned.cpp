#include <cstdint>
#include <iostream>
using namespace std;

struct Pair { int a, b; };
alignas(64) char buffer[100];
struct Pair both[2] __attribute__((aligned(32)));

template <class T> int misfit() {
    alignas(32) T local[3] = {};
    return (uintptr_t)local % 32;
}
int main() { cout << (uintptr_t)buffer % 64 << (uintptr_t)both % 32 << misfit<char>() << ' ' << sizeof buffer << '\n'; }
