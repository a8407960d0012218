// The longest common subsequence of two random texts, in a table of 16 MB.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int dp[2001][2001];

int main() {
    int n;
    cin >> n;
    string a, b;
    unsigned seed = 1;
    for (int i = 0; i < n; i++) {
        seed = seed * 1103515245 + 12345;
        a += 'a' + (seed >> 16) % 4;
        b += 'a' + (seed >> 24) % 4;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (a[i - 1] == b[j - 1]) dp[i][j] = dp[i - 1][j - 1] + 1;
            else dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]);
        }
    }
    cout << dp[n][n] << endl;
}
