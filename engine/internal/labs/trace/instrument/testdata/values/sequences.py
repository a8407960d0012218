import array
import bisect
import heapq
import queue
import random
from collections import deque

a = [5, 3, 1, 4, 2]
b = a
b += [9]
a[1:3] = [7, 8, 9]
a[::2] = [0] * len(a[::2])
del a[0], b[1:3]
a.insert(-1, 6)
a.insert(99, 6)
a.remove(6)
a.extend(x * 2 for x in range(3))
a.extend(a)
a.sort(key=lambda x: -x)
a.reverse()
a *= 2
a[True] = 1000
bisect.insort(a, 5)
random.Random(1).shuffle(a)
list.append(a, 1.5)
push = a.append
push("text")
list(map(a.append, "ab"))
[a.pop(0) for _ in range(2)]
a.clear()

shared = [[0] * 2] * 2
shared[0][1] = 1
cube = [[[0] * 2 for _ in range(2)] for _ in range(2)]
cube[1][0], cube[0][1] = cube[0][1], cube[1][0]
cube[1][0] += [3]
for row in cube[0]:
    row.append(row)
pair = ([], (1, [2]))
pair[1][1].append(pair[0])
pair[0].append(tuple(range(12)))

ring = deque(range(5), maxlen=6)
ring.rotate(2)
ring.appendleft(9)
ring.append(8)
ring.extendleft([1, 1])
ring.extend([2, 2])
ring.popleft()
ring[-1] = None
del ring[1]

heap = []
numbers = random.Random(2)
for _ in range(20):
    heapq.heappush(heap, numbers.randrange(4))
heapq.heapreplace(heap, 3)
heapq.heappushpop(heap, 2)
heapq.heappushpop(heap, -1)
heap.pop()
heap.append(0)
heapq.heapify(heap)
while heap:
    least = heapq.heappop(heap)

for waiting in queue.Queue(), queue.LifoQueue(), queue.PriorityQueue():
    for x in 3, 1, 2, 1:
        waiting.put((x, "job"))
    first = waiting.get()

long = list(range(1000, 1150))
long[::40] = [0] * 4
long[3:] = [True] * 120
long = None
flags = bytearray(3)
flags[1] = 200
reals = array.array("d", [0.5, 1e300])
reals[0] = -0.0
reals.append(float("inf"))
odd = ["", " ", 'a "b" \\', "(1, 2)", "#1", "<x>", "한글\n\t", "@say x", 10**30, float("nan"), True, 1j, (), (1,), b"ab"]
print(len(odd), shared, list(ring))
