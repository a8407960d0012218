from collections import deque

columns, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
queue = deque((y, x) for y in range(rows) for x in range(columns) if box[y][x] == 1)

while queue:
    y, x = queue.popleft()
    for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
        ny, nx = y + dy, x + dx
        if 0 <= ny < rows and 0 <= nx < columns and box[ny][nx] == 0:
            box[ny][nx] = box[y][x] + 1
            queue.append((ny, nx))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
