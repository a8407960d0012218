# show: a array pointers=low+high+mid
a = [2, 3, 5, 7, 11, 13, 17]
low, high = 0, 6
while low <= high:
    mid = (low + high) // 2
    if a[mid] < 11:
        low = mid + 1
    else:
        high = mid - 1
