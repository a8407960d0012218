from stepgrid import calls, mark, traced

n = 4
board = [[""] * n for _ in range(n)]
board = traced("board", board)
queens = []


def attacked(r, c):
    for y, x in queens:
        if x == c or abs(x - c) == r - y:
            return board[y][x] == "Q"
    return False


@calls
def place(r):
    if r == n:
        return True
    for c in range(n):
        if attacked(r, c):
            mark(board, r, c, how="bad")
            continue
        board[r][c] = "Q"
        queens.append((r, c))
        if place(r + 1):
            mark(board, r, c, how="good")
            return True
        queens.pop()
        board[r][c] = ""
    mark(board, r, how="none")
    return False


place(0)
print(*(x for _, x in queens))
