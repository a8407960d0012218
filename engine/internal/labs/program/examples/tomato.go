package examples

// Tomato searches a grid breadth first.
var Tomato = Example{
	Source: `#include <iostream>
#include <queue>
using namespace std;

int M, N;
int box[1001][1001];
int dx[4] = { 1, -1, 0, 0 };
int dy[4] = { 0, 0, 1, -1 };
queue<pair<int, int>> q;

void bfs() {
    while (!q.empty()) {
        int y = q.front().first;
        int x = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i];
            int nx = x + dx[i];

            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            if (box[ny][nx] != 0) continue;
            box[ny][nx] = box[y][x] + 1;
            q.push({ ny, nx });
        }
    }
}

int main() {
    cin >> M >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> box[i][j];
            if (box[i][j] == 1) q.push({ i, j });
        }
    bfs();
    int ans = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            if (box[i][j] == 0) { cout << -1; return 0; }
            ans = max(ans, box[i][j]);
        }
    cout << ans - 1;
}
`,
	Input: `6 4
1 -1 0 0 0 0
0 -1 0 0 0 0
0 0 0 0 -1 0
0 0 0 0 -1 1
`,
}
