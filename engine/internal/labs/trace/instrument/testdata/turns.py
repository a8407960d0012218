trees, ages = [20, 15, 10, 17], None
lo, hi = 0, 20
while lo <= hi:
    mid = (lo + hi) // 2
    total = 0
    for x in trees:
        cut = max(x - mid, 0)
        total += cut
    if total >= 7:
        lo = mid + 1
    else:
        hi = mid - 1
ages = {}
seen = set()
meetings = []
for _ in range(2):
    a, b = map(int, input().split())
    meetings.append([a, b])
for start, end in meetings:
    print(hi, end - start)
