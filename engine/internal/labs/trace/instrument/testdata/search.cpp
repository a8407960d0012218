#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

int n, m;
string maze[10];
int unused;

int bfs() {
    queue<pair<int, int>> q;
    vector<vector<bool>> visited(n, vector<bool>(m, false));
    vector<vector<int>> dist(n, vector<int>(m));
    q.push({0, 0});
    visited[0][0] = true;
    dist[0][0] = 1;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (pair<int, int> d : {make_pair(0, 1), make_pair(1, 0), make_pair(0, -1), make_pair(-1, 0)}) {
            int ny = y + d.first, nx = x + d.second;
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            else if (visited[ny][nx] || maze[ny][nx] == '0') continue;
            visited[ny][nx] = true;
            dist[ny][nx] = dist[y][x] + 1;
            q.emplace(ny, nx);
        }
    }
    return dist[n - 1][m - 1];
}

bool solution(string s) {
    stack<char> st;
    for (char c : s)
        if (c == '(') st.push(c);
        else if (!st.empty() && st.top() == '(') st.pop();
        else return false;
    return st.empty();
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> maze[i];
    cout << bfs() << '\n';
    cout << solution("(())()") << solution("(()((") << '\n';
}
