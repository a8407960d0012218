#include <algorithm>
#include <iostream>
#include "stepgrid.h"
using namespace std;

int weight[] = {0, 1, 3, 4, 5};
int value[] = {0, 1, 4, 5, 7};
int dp[101][1001];
SG_WATCH(weight);
SG_WATCH(value);
SG_WATCH(dp);

int main() {
  int n = 4, capacity = 7;
  for (int i = 1; i <= n; i++) {
    int w = weight[i], v = value[i];
    for (int j = 1; j <= capacity; j++) {
      if (j < w)
        dp[i][j] = dp[i-1][j];
      else
        dp[i][j] = max(dp[i-1][j],
                       dp[i-1][j-w] + v);
    }
  }
  cout << dp[n][capacity] << '\n';
}
