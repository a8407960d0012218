# show: h heap root=1 pointers=i
h = [0]
for value in 7, 4, 9, 2, 6, 1:
    h.append(value)
    i = len(h) - 1
    while i > 1 and h[i] < h[i // 2]:
        h[i], h[i // 2] = h[i // 2], h[i]
        i //= 2
