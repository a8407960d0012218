// Joins all the islands of a map by straight bridges, of the least total length. A bridge is at least 2 long.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <queue>
#include <vector>
using namespace std;

struct Bridge {
    int length, from, to;
    bool operator<(const Bridge& other) const { return length < other.length; }
};

const int dy[] = {0, 0, 1, -1};
const int dx[] = {1, -1, 0, 0};

int n, m;
vector<vector<int>> land, island;
vector<Bridge> bridges;
vector<int> parent;

bool inside(int y, int x) {
    return y >= 0 && x >= 0 && y < n && x < m;
}

void flood(int startY, int startX, int label) {
    queue<pair<int, int>> q;
    island[startY][startX] = label;
    q.push({startY, startX});
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (!inside(ny, nx) || !land[ny][nx] || island[ny][nx]) continue;
            island[ny][nx] = label;
            q.push({ny, nx});
        }
    }
}

int labelIslands() {
    int islands = 0;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (land[y][x] && !island[y][x]) flood(y, x, ++islands);
        }
    }
    return islands;
}

void findBridges(int y, int x) {
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d], length = 0;
        while (inside(ny, nx) && !land[ny][nx]) {
            ny += dy[d];
            nx += dx[d];
            length++;
        }
        if (inside(ny, nx) && length >= 2 && island[y][x] < island[ny][nx]) {
            bridges.push_back({length, island[y][x], island[ny][nx]});
        }
    }
}

int root(int a) {
    if (parent[a] == a) return a;
    return parent[a] = root(parent[a]);
}

int join(int islands) {
    parent.resize(islands + 1);
    iota(parent.begin(), parent.end(), 0);
    sort(bridges.begin(), bridges.end());
    int total = 0;
    for (const Bridge& bridge : bridges) {
        int a = root(bridge.from), b = root(bridge.to);
        if (a == b) continue;
        parent[a] = b;
        total += bridge.length;
        islands--;
    }
    return islands == 1 ? total : -1;
}

int main() {
    cin >> n >> m;
    land.assign(n, vector<int>(m));
    island = land;
    for (auto& row : land) {
        for (int& cell : row) cin >> cell;
    }
    int islands = labelIslands();
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (land[y][x]) findBridges(y, x);
        }
    }
    cout << join(islands) << endl;
}
