import heapq

INF = 10**9
n, m, start = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, weight = map(int, input().split())
    graph[a].append((b, weight))

dist = [INF] * (n + 1)
dist[start] = 0
heap = [(0, start)]
while heap:
    d, now = heapq.heappop(heap)
    if d > dist[now]:
        continue
    for to, weight in graph[now]:
        if d + weight < dist[to]:
            dist[to] = d + weight
            heapq.heappush(heap, (dist[to], to))
print(*dist[1:])
