n = int(input())
maze = [input() for _ in range(n)]
dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]
y, x, facing = 1, 1, 1
moves = 0
while (y, x) != (n - 2, n - 2):
    facing = (facing + 1) % 4
    while maze[y + dy[facing]][x + dx[facing]] == "#":
        facing = (facing + 3) % 4
    y, x = y + dy[facing], x + dx[facing]
    moves += 1
print(moves)
