#include <iostream>
#include <algorithm>
using namespace std;
const int INF = 10001, SIZE = INF;

int smaller(int a, int b) { return a < b ? a : b; }

int main() {
    int n, k, coin[101];
    int dp[SIZE];
    cin >> n >> k;
    int extra[n];
    for (int i = 1; i <= n; i++) cin >> coin[i], extra[i - 1] = coin[i];
    fill(dp, dp + SIZE, INF);
    dp[0] = 0;
    for (int i = 1; i <= n; i++)
        for (int j = coin[i]; j <= k; j++)
            dp[j] = smaller(dp[j], min({dp[j - extra[i - 1]] + 1, INF}));
    if (dp[k] == INF) cout << -1;
    else cout << dp[k];
}
