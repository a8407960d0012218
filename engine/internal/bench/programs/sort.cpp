// Sorts random numbers, and prints a hash that depends on their order.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> numbers;
    unsigned seed = 1, digest = 0;
    for (int i = 0; i < n; i++) {
        seed = seed * 1103515245 + 12345;
        numbers.push_back(seed >> 8);
    }
    sort(numbers.begin(), numbers.end());
    for (int number : numbers) digest = digest * 31 + number;
    cout << digest << endl;
}
