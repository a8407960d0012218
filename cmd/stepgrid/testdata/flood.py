"""A flood-fill mouse that knows only the mms protocol. It writes and paints as it goes."""
from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west


def tell(*words):
    print(*words, flush=True)


def ask(*words):
    tell(*words)
    return input()


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
goals = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls = set()


def beyond(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def exits(cell):
    for side in range(4):
        x, y = beyond(cell, side)
        if 0 <= x < width and 0 <= y < height and frozenset({cell, (x, y)}) not in walls:
            yield side, (x, y)


def flood():
    values, queue = dict.fromkeys(goals, 0), deque(goals)
    while queue:
        cell = queue.popleft()
        for _, other in exits(cell):
            if other not in values:
                values[other] = values[cell] + 1
                queue.append(other)
    return values


here, facing = (0, 0), 0
while here not in goals:
    for turn, question in ((0, "wallFront"), (1, "wallRight"), (3, "wallLeft")):
        side = (facing + turn) % 4
        if ask(question) == "true":
            walls.add(frozenset({here, beyond(here, side)}))
            tell("setWall", *here, "nesw"[side])
    values = flood()
    if here not in values:
        break
    tell("setColor", *here, "G")
    tell("setText", *here, values[here])
    side, here = min(exits(here), key=lambda way: (values[way[1]], way[0] != facing))
    for turn in ([], ["turnRight"], ["turnRight"] * 2, ["turnLeft"])[(side - facing) % 4]:
        ask(turn)
    facing = side
    assert ask("moveForward") == "ack"
