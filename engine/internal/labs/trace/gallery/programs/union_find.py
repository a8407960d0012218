def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]

n, m = map(int, input().split())
parent = list(range(n + 1))
for _ in range(m):
    kind, a, b = map(int, input().split())
    if kind == 0:
        parent[find(b)] = find(a)
    else:
        print("YES" if find(a) == find(b) else "NO")
