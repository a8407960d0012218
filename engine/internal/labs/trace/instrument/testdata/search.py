from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]


def bfs():
    q = deque([(0, 0)])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    while q:
        y, x = q.popleft()
        for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == "1" and not dist[ny][nx]:
                dist[ny][nx] = dist[y][x] + 1
                q.append((ny, nx))
    return dist[-1][-1]


def solution(s):
    st = []
    for c in s:
        if c == "(":
            st.append(c)
        elif st and st[-1] == "(":
            st.pop()
        else:
            return False
    return not st


print(bfs())
print(int(solution("(())()")), int(solution("(()((")), sep="")
