def quicksort(low, high):
    if low >= high:
        return
    pivot = a[high]
    i = low
    for j in range(low, high):
        if a[j] < pivot:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[high] = a[high], a[i]
    quicksort(low, i - 1)
    quicksort(i + 1, high)

a = list(map(int, input().split()))
quicksort(0, len(a) - 1)
print(*a)
