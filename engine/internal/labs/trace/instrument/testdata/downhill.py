import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline

dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]

def dfs(x, y):
    """내리막길의 수를 센다"""
    if x == m - 1 and y == n - 1:
        return 1
    if dp[x][y] == -1:
        dp[x][y] = 0
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < m and 0 <= ny < n and board[nx][ny] < board[x][y]:
                dp[x][y] += dfs(nx, ny)
    return dp[x][y]

m, n = map(int, input().split())
board = []
for _ in range(m):
    board.append(list(map(int, input().split())))
dp = [[-1] * n for _ in range(m)]
print("경로:", end=" ")
print(dfs(0, 0))
