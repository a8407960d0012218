class Node:
    def __init__(self, key):
        self.key = key
        self.left = None
        self.right = None

def insert(key):
    node = root
    while True:
        if key < node.key:
            if node.left is None:
                node.left = Node(key)
                return
            node = node.left
        else:
            if node.right is None:
                node.right = Node(key)
                return
            node = node.right

def in_order(node):
    if node.left:
        in_order(node.left)
    print(node.key, end=" ")
    if node.right:
        in_order(node.right)

keys = list(map(int, input().split()))
root = Node(keys[0])
for i in range(1, len(keys)):
    insert(keys[i])
in_order(root)
