// Each round makes 57,313 calls.
#include <iostream>
using namespace std;

int fib(int n) {
    if (n < 2) return n;
    return fib(n - 1) + fib(n - 2);
}

int main() {
    int rounds, sum = 0;
    cin >> rounds;
    for (int turn = 0; turn < rounds; turn++) sum += fib(22);
    cout << sum << endl;
    return 0;
}
