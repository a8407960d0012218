# show: a array pointers=low, sums tree root=1
a = [5, 3, 8, 6]
sums = [0] * 16
def build(node, low, high):
    if low == high:
        sums[node] = a[low]
    else:
        mid = (low + high) // 2
        sums[node] = build(node * 2, low, mid) + build(node * 2 + 1, mid + 1, high)
    return sums[node]
build(1, 0, 3)
