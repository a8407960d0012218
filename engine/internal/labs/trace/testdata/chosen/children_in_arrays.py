# show: left tree, right on=left, output
left = [1, 3, -1, -1, -1]
right = [2, 4, -1, -1, -1]
def walk(node):
    if node >= 0:
        walk(left[node])
        print(node)
        walk(right[node])
walk(0)
