import sys
from functools import lru_cache

total = 0
log = []


def counter():
    count = 0

    def bump():
        nonlocal count
        count += 1
        return count
    return bump


def subsets(items):
    found = 0
    path = []

    def pick(i, memo={}):
        nonlocal found
        global total
        memo[i] = len(path)
        if i == len(items):
            found += 1
            total += sum(path)
            return
        path.append(items[i])
        pick(i + 1)
        path.pop()
        pick(i + 1)

    def reset():
        nonlocal found
        found = -1
        yield

    pick(0)
    list(reset())
    return found


def evens(limit):
    global total
    for x in range(0, limit, 2):
        log.append(x)
        total += 1
        yield x


@lru_cache(maxsize=None)
def fib(n):
    result = n if n < 2 else fib(n - 1) + fib(n - 2)
    log.append(result)
    return result


def fail(depth, *rest, **options):
    log.append(depth)
    try:
        if depth == 0:
            raise KeyError(depth)
        fail(depth - 1, depth, how="again")
    finally:
        log.pop()
        depth = None


def rename():
    a = 1
    del a
    b = 1
    squares = [b * b for b in range(3)]
    return squares


bump = counter()
bump()
twice = bump()
count = subsets([1, 2])
for x in evens(5):
    total += x
fib(4)
try:
    fail(2)
except KeyError as error:
    caught = error.args
rename()
x = [y := x + 1 for x in range(3)]
note = lambda value: log.append(value)
note(y)
first, *others = log
del first
for i in range(2):
    pass
else:
    i = "done"
print(total, twice, count)
sys.exit()
