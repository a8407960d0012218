// Each round counts the primes up to 20,000.
#include <iostream>
using namespace std;

bool composite[20001];

int main() {
    int rounds, primes = 0;
    cin >> rounds;
    for (int turn = 0; turn < rounds; turn++) {
        for (int i = 2; i <= 20000; i++) composite[i] = false;
        for (int i = 2; i <= 20000; i++) {
            if (!composite[i]) {
                primes++;
                for (int j = i + i; j <= 20000; j += i) composite[j] = true;
            }
        }
    }
    cout << primes << endl;
    return 0;
}
