// Seeded sequences, as glibc and libstdc++ give them.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

template <typename Items>
void print(const char* label, const Items& items) {
    cout << label << ':';
    for (const auto& item : items) cout << ' ' << item;
    cout << '\n';
}

int main() {
    SHOW(rand());
    SHOW(rand());
    srand(42);
    int first = rand();
    SHOW(first);
    SHOW(rand() % 6 + 1);
    srand(42);
    SHOW(rand() == first);
    mt19937 engine(7);
    SHOW(engine());
    SHOW(engine() % 100);
    mt19937_64 wide(7);
    SHOW(wide());
    uniform_int_distribution<int> die(1, 6);
    vector<int> rolls;
    for (int i = 0; i < 8; i++) rolls.push_back(die(engine));
    print("uniform_int_distribution", rolls);
    uniform_real_distribution<double> unit(0, 1);
    SHOW(unit(engine));
    vector<int> cards = {1, 2, 3, 4, 5, 6, 7};
    shuffle(cards.begin(), cards.end(), engine);
    print("shuffle", cards);
}
