# show: d graph
INF = float("inf")
d = [[0, 4, INF], [INF, 0, 1], [2, INF, 0]]
for k in range(3):
    for i in range(3):
        for j in range(3):
            d[i][j] = min(d[i][j], d[i][k] + d[k][j])
