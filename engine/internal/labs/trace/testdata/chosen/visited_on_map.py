# show: land grid colours=map with=stack, seen on=land, stack stack
land = ["..#.", ".##.", "...."]
seen = [[False] * 4 for _ in range(3)]
stack = [(0, 0)]
while stack:
    r, c = stack.pop()
    seen[r][c] = True
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < 3 and 0 <= nc < 4 and land[nr][nc] == "." and not seen[nr][nc]:
            stack.append((nr, nc))
