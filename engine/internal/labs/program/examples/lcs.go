package examples

// LCS finds a longest common subsequence.
var LCS = Example{
	Source: `#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

int dp[1001][1001];

int main() {
    string a, b;
    cin >> a >> b;
    int n = a.size(), m = b.size();
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (a[i - 1] == b[j - 1]) dp[i][j] = dp[i - 1][j - 1] + 1;
            else dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]);
        }
    }

    string ans = "";
    int i = n, j = m;
    while (i > 0 && j > 0) {
        if (dp[i][j] == dp[i - 1][j]) i--;
        else if (dp[i][j] == dp[i][j - 1]) j--;
        else {
            ans += a[i - 1];
            i--; j--;
        }
    }
    reverse(ans.begin(), ans.end());
    cout << dp[n][m] << "\n" << ans;
}
`,
	Input: `ACAYKP
CAPCAK
`,
}
