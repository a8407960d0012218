class Node:
    def __init__(self, data, next):
        self.data = data
        self.next = next

head = None
for data in reversed(input().split()):
    head = Node(data, head)

prev = None
cur = head
while cur:
    after = cur.next
    cur.next = prev
    prev = cur
    cur = after
head = prev
print(head.data)
