# show: board grid colours=map transposed, output
board = [[0] * 6 for _ in range(3)]
board[0][5] = board[1][5] = board[1][4] = 1
for y in range(6):
    for x in range(3):
        print(board[x][y], end="")
