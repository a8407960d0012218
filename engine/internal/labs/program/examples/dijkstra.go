package examples

// Dijkstra finds shortest paths with a heap.
var Dijkstra = Example{
	Source: `#include <iostream>
#include <vector>
#include <queue>
#define INF 987654321
using namespace std;

int V, E, K;
vector<pair<int, int>> graph[20001];
int dist[20001];

void dijkstra(int start) {
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<pair<int, int>>> pq;
    dist[start] = 0;
    pq.push({ 0, start });
    while (!pq.empty()) {
        int cost = pq.top().first;
        int cur = pq.top().second;
        pq.pop();
        if (dist[cur] < cost) continue;
        for (int i = 0; i < graph[cur].size(); i++) {
            int next = graph[cur][i].first;
            int nCost = cost + graph[cur][i].second;
            if (nCost < dist[next]) {
                dist[next] = nCost;
                pq.push({ nCost, next });
            }
        }
    }
}

int main() {
    cin >> V >> E >> K;
    for (int i = 0; i < E; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({ v, w });
    }
    for (int i = 1; i <= V; i++) dist[i] = INF;
    dijkstra(K);
    for (int i = 1; i <= V; i++) {
        if (dist[i] == INF) cout << "INF\n";
        else cout << dist[i] << "\n";
    }
}
`,
	Input: `5 6
1
5 1 1
1 2 2
1 3 3
2 3 4
2 4 5
3 4 6
`,
}
