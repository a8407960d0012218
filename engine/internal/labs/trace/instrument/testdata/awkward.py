from __future__ import annotations
import heapq
import io
import sys
from dataclasses import dataclass
from functools import cmp_to_key, lru_cache


@dataclass
class Node:
    cells: list[int]

    def __repr__(self):
        print("shown")
        return "node"


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def orders(rest):
    if not rest:
        yield []
    for i, x in enumerate(rest):
        for tail in orders(rest[:i] + rest[i + 1:]):
            yield [x] + tail


def compare(x, y):
    return y - x


a = [5, 3, 1, 4, 2]
a[0], a[-1] = a[-1], a[0]
a.sort(key=cmp_to_key(compare))
a[1:3] = [7, 8, 9]
del a[0]
shared = [[0] * 2] * 2
shared[0][1] = 1
rows = [[1, 2], [3, 4]]
rows[0], rows[1] = rows[1], rows[0]
rows[0][0] *= 2
adj = [[] for _ in range(3)]
adj[1].append(2)
heap = []
for x in a:
    heapq.heappush(heap, x)
heapq.heappop(heap)
nodes = [Node([1])]
mixed = [1, "two words", None, (1, 2), Node([2]), float("nan")]
old, new = [0, 0], [1, 1]
for _ in range(3):
    old, new = new, old
    new[0] = old[0] + 1
pairs = []
for x in 1, 3:
    pairs.append([x, x + 1])
for pair in pairs[1:]:
    pair[1] += 1
best = 0
best = max([x + y for x, y in pairs])
try:
    a[99] = 1
except IndexError as error:
    print(error)
print(*a, min(a), type(a), shared, fib(10), len(list(orders([1, 2, 3]))), f"{a[0]=}")
sys.stdout.write("""@write is
~~~
""".replace("~", "=") + 'a \\ "line"\n')
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
print("끝")
