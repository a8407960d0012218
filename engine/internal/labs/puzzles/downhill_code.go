package puzzles

const downhillCpp = `
#include <cstdio>
#include <cstring>

int R, C, h[501][501];
long long dp[501][501];
int dy[] = {0, 1, 0, -1};
int dx[] = {1, 0, -1, 0};

long long dfs(int y, int x) {
  if (y == R - 1 && x == C - 1)
    return 1; @goal
  if (dp[y][x] != -1)
    return dp[y][x]; @memo
  dp[y][x] = 0; @zero
  for (int d = 0; d < 4; d++) {
    int ny = y + dy[d], nx = x + dx[d];
    if (ny < 0 || ny >= R || @edge
        nx < 0 || nx >= C) continue;
    if (h[ny][nx] < h[y][x]) @lower
      dp[y][x] += dfs(ny, nx); @call
  }
  return dp[y][x]; @return
}

int main() {
  scanf("%d %d", &R, &C);
  for (int y = 0; y < R; y++)
    for (int x = 0; x < C; x++)
      scanf("%d", &h[y][x]);
  memset(dp, -1, sizeof dp); @start
  printf("%lld\n", dfs(0, 0)); @print @first
}
`

const downhillPython = `
import sys
sys.setrecursionlimit(10**6)
WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)

def dfs(y, x):
  if y == R - 1 and x == C - 1:
    return 1 @goal
  if dp[y][x] != -1:
    return dp[y][x] @memo
  dp[y][x] = 0 @zero
  for dy, dx in WAYS:
    ny, nx = y + dy, x + dx
    if (ny < 0 or ny >= R or @edge
        nx < 0 or nx >= C):
      continue
    if h[ny][nx] < h[y][x]: @lower
      dp[y][x] += dfs(ny, nx) @call
  return dp[y][x] @return

numbers = map(int, sys.stdin.read().split())
R, C = next(numbers), next(numbers)
h = [[0] * 501 for _ in range(R)]
for y in range(R):
  for x in range(C):
    h[y][x] = next(numbers)
dp = [[-1] * 501 for _ in range(R)] @start
print(dfs(0, 0)) @print @first
`

const downhillGo = goHead + `
var R, C int
var h, dp [501][501]int64
var dy = [4]int{0, 1, 0, -1}
var dx = [4]int{1, 0, -1, 0}

func dfs(y, x int) int64 {
  if y == R-1 && x == C-1 {
    return 1 @goal
  }
  if dp[y][x] != -1 {
    return dp[y][x] @memo
  }
  dp[y][x] = 0 @zero
  for d := range 4 {
    ny, nx := y+dy[d], x+dx[d]
    if ny < 0 || ny >= R || @edge
      nx < 0 || nx >= C {
      continue
    }
    if h[ny][nx] < h[y][x] { @lower
      dp[y][x] += dfs(ny, nx) @call
    }
  }
  return dp[y][x] @return
}

func main() {
  in := bufio.NewReader(os.Stdin)
  fmt.Fscan(in, &R, &C)
  for y := range R {
    for x := range C {
      fmt.Fscan(in, &h[y][x])
      dp[y][x] = -1 @start
    }
  }
  fmt.Println(dfs(0, 0)) @print @first
}
`
