# show: a heap root=0 pointers=child+i
a = [4, 10, 3, 5, 1, 8, 7]
def sink(i, end):
    while 2 * i + 1 < end:
        child = 2 * i + 1
        if child + 1 < end and a[child + 1] > a[child]:
            child += 1
        if a[i] >= a[child]:
            return
        a[i], a[child] = a[child], a[i]
        i = child
for start in 2, 1, 0:
    sink(start, 7)
