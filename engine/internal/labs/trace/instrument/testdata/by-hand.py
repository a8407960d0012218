import sys
from collections import deque
from functools import lru_cache
from stepgrid import calls, mark, say, traced, watch

sys.setrecursionlimit(3100)
print("start", end=" ")
a = traced("a", list(map(int, sys.stdin.readline().split())))
dp = traced("dp", [[0] * 3 for _ in range(2)])
todo = traced("todo", deque())
opened = traced("opened", [], "stack")
best = 0
watch("best")


@calls
@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


@calls
def down(n):
    return n and down(n - 1)


a.sort()
a[0], a[-1] = a[-1], a[0]
a[1:3] = [8, 9]
a.append(a.pop() + 1)
dp[-1][2] = dp[0][0] + min(a)
dp[0] = [7, 7, 7]
for x in a:
    best = max(best, x)
    todo.append((x, 0))
    opened.append(x)
todo.popleft()
opened.pop()
say("the best is", best)
mark(dp, 1, -1, how="good")
mark(a, 99)
print(*a, a[:2], todo[0], fib(10), down(3000))
