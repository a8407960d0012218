// Each round fills a knapsack's table of 40 items by 500 weights.
#include <iostream>
using namespace std;

int best[41][501];

int main() {
    int rounds, sum = 0;
    cin >> rounds;
    for (int j = 0; j <= 500; j++) best[0][j] = 0; // JSCPP does not clear a global array
    for (int turn = 0; turn < rounds; turn++) {
        for (int i = 1; i <= 40; i++) {
            int weight = i * 7 % 31 + 1, worth = (i * 13 + turn) % 50 + 1;
            for (int j = 0; j <= 500; j++) {
                best[i][j] = best[i - 1][j];
                if (j >= weight && best[i - 1][j - weight] + worth > best[i][j])
                    best[i][j] = best[i - 1][j - weight] + worth;
            }
        }
        sum += best[40][500];
    }
    cout << sum << endl;
    return 0;
}
