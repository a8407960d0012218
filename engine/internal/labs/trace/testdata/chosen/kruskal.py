# show: edges graph, boss forest, total variable
edges = [(1, 0, 1), (2, 1, 2), (3, 0, 2), (7, 2, 3), (9, 1, 3)]
boss = list(range(4))
def find(x):
    while boss[x] != x:
        x = boss[x]
    return x
total = 0
for cost, a, b in edges:
    if find(a) != find(b):
        boss[find(a)] = find(b)
        total += cost
