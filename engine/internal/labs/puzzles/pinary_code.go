package puzzles

const pinaryCpp = `
#include <cstdio>

long long dp[91];

int main() {
  int n;
  scanf("%d", &n); @start
  dp[1] = 1; @one
  dp[2] = 1; @two
  for (int i = 3; i <= n; i++)
    dp[i] = dp[i - 1] + dp[i - 2]; @add
  printf("%lld\n", dp[n]); @print
}
`

const pinaryPython = `
n = int(input()) @start
dp = [0] * (n + 2)
dp[1] = 1 @one
dp[2] = 1 @two
for i in range(3, n + 1):
  dp[i] = dp[i - 1] + dp[i - 2] @add
print(dp[n]) @print
`

const pinaryGo = `
package main

import "fmt"

var dp [91]int64

func main() {
  var n int
  fmt.Scan(&n) @start
  dp[1] = 1 @one
  dp[2] = 1 @two
  for i := 3; i <= n; i++ {
    dp[i] = dp[i-1] + dp[i-2] @add
  }
  fmt.Println(dp[n]) @print
}
`
