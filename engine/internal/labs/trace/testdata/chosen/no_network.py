# show: ways array pointers=i, cheapest array pointers=n, total variable
ways = [1, 2, 3, 4]
dx = [0, 1, 0, -1]
cheapest = list(range(6))
total = 0
for i in range(4):
    total += ways[i] * dx[i]
for n in range(2, 6):
    cheapest[n] = min(cheapest[n], cheapest[n - 2] + 1)
