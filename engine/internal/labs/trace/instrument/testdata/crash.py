a = [0] * 3


def fall(n):
    a[n] = n + 1
    fall(n + 1)


print(1, end="")
fall(0)
