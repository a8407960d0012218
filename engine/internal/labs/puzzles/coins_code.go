package puzzles

// The part of each program that the greedy one lacks stands alone.

const coinsCpp = `
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
const int INF = 123456789;

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  vector<int> coins(n);
  for (int& c : coins) scanf("%d", &c);
` + coinsCppTable + `
  vector<int> paid; @greedy
  sort(coins.rbegin(), coins.rend());
  for (int c : coins)
    while (c <= k &&
           dp[k - c] + 1 == dp[k]) {
      paid.push_back(c); @pay
      k -= c;
    }
  printf("%d\n", best == INF ? -1 : best); @print
}
`

const coinsCppTable = `
  vector<int> dp(k + 1, INF); @start
  dp[0] = 0;
  for (int c : coins) @coin
    for (int j = c; j <= k; j++) { @amount
      int withC = dp[j - c] + 1; @with
      dp[j] = min(dp[j], withC); @min
    }
  int best = dp[k];
`

const coinsPython = `
import sys
INF = 123456789
tokens = sys.stdin.read().split()
n, k, *coins = map(int, tokens)
` + coinsPythonTable + `
paid = [] @greedy
for c in sorted(coins, reverse=True):
  while c <= k and dp[k - c] + 1 == dp[k]:
    paid.append(c) @pay
    k -= c
print(-1 if best == INF else best) @print
`

const coinsPythonTable = `
dp = [0] + [INF] * k @start
for c in coins: @coin
  for j in range(c, k + 1): @amount
    with_c = dp[j - c] + 1 @with
    dp[j] = min(dp[j], with_c) @min
best = dp[k]
`

const coinsGo = `
package main

import (
  "fmt"
  "slices"
)

const INF int32 = 123456789

func main() {
  var n, k int
  fmt.Scan(&n, &k)
  coins := make([]int, n)
  for i := range coins {
    fmt.Scan(&coins[i])
  }
` + coinsGoTable + `
  var paid []int @greedy
  slices.Sort(coins)
  slices.Reverse(coins)
  for _, c := range coins {
    for c <= k && dp[k-c]+1 == dp[k] {
      paid = append(paid, c) @pay
      k -= c
    }
  }
  if best == INF {
    best = -1
  }
  fmt.Println(best) @print
}
`

const coinsGoTable = `
  dp := slices.Repeat([]int32{INF}, k+1) @start
  dp[0] = 0
  for _, c := range coins { @coin
    for j := c; j <= k; j++ { @amount
      withC := dp[j-c] + 1 @with
      dp[j] = min(dp[j], withC) @min
    }
  }
  best := dp[k]
`
