found, path = [], []


def pick():
    if len(path) == 2:
        return found.append(path[:])
    for i in 1, 2, 3:
        path.append(i)
        pick()
        path.pop()


def total(part):
    half = len(part) // 2
    return total(part[:half]) + total(part[half:]) if half else part[0]


def count(table, i):
    return i < len(table) and 1 + count(table, i + 1)


a = list(range(1, 10))
pick()
print(len(found), total(a), count(a, 0))
