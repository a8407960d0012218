# show: a bars pointers=j
a = [3, 1, 2]
for i in range(2):
    for j in range(2 - i):
        if a[j] > a[j + 1]:
            a[j], a[j + 1] = a[j + 1], a[j]
