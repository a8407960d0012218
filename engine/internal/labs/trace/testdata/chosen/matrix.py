# show: linked graph, seen on=linked, calls
linked = [[0, 1, 1, 0, 0], [1, 0, 1, 0, 0], [1, 1, 0, 0, 0], [0, 0, 0, 0, 1], [0, 0, 0, 1, 0]]
seen = [False] * 5
def visit(node):
    seen[node] = True
    for other in range(5):
        if linked[node][other] and not seen[other]:
            visit(other)
for start in range(5):
    if not seen[start]:
        visit(start)
