#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>
#include <algorithm>
using namespace std;

#define MAX 501
int M, N, map[MAX][MAX], dp[501][501];
int dx[4] = { 0, 0, 1, -1 }, dy[4] = { 1, -1, 0, 0 };

// 내리막길의 수를 센다
int dfs(int x, int y)
{
	if (x == M - 1 && y == N - 1) return 1;
	if (dp[x][y] != -1)
		return dp[x][y];
	dp[x][y] = 0;
	for (int i = 0; i < 4; i++) {
		int nx = x + dx[i], ny = y + dy[i];
		if (nx < 0 || ny < 0 || nx >= M || ny >= N) continue;
		if (map[nx][ny] < map[x][y]) dp[x][y] += dfs(nx, ny);
	}
	return dp[x][y];
}

int main()
{
	scanf("%d %d", &M, &N);
	for (int i = 0; i < M; i++)
		for (int j = 0; j < N; j++)
			scanf("%d", &map[i][j]);
	memset(dp, -1, sizeof(dp));
	printf("경로: ");
	printf("%d\n", min(dfs(0, 0), 1000000000));
	return 0;
}
