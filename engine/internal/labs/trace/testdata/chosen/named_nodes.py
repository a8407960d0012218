# show: roads graph with=waiting, seen on=roads, waiting queue
from collections import deque
roads = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": ["A"]}
seen = {"A"}
waiting = deque("A")
while waiting:
    town = waiting.popleft()
    for other in roads[town]:
        if other not in seen:
            seen.add(other)
            waiting.append(other)
