import enum
import heapq
from collections import namedtuple
from dataclasses import dataclass, field


class Colour(enum.Enum):
    RED = 1
    BLACK = 2


class Node:
    made = []

    def __init__(self, key):
        self.key = key
        self.left = self.right = None
        self.__colour = Colour.RED
        Node.made.append(self)

    def insert(self, key):
        side = "left" if key < self.key else "right"
        if getattr(self, side) is None:
            setattr(self, side, Node(key))
        else:
            getattr(self, side).insert(key)
        self.__colour = Colour.BLACK

    def __lt__(self, other):
        is_less = self.key < other.key
        return is_less

    def __len__(self):
        print("measured")
        return 1

    def __repr__(self):
        print("shown")
        return "node"


class Link:
    __slots__ = ("value", "next")


class Stack(list):
    def push(self, value):
        super().append(value)
        size = len(self)
        return size


@dataclass
class Bag:
    name: str
    items: list = field(default_factory=list)


root = Node(5)
for key in 2, 8, 3:
    root.insert(key)
root.left, root.right = root.right, root.left
root.left.key += 1
root.__sizeof__()
del root.left.left
vars(root)["extra"] = 1
root.__dict__.update(more=2)
heap = []
for node in Node.made:
    heapq.heappush(heap, node)
heapq.heappop(heap)
heap.sort()
depths = {root: 0, root.left: 1}
chosen = set(Node.made)
chosen.remove(root)

ring = Link()
ring.value = 1
ring.next = ring
stack = Stack()
stack.push(1)
bag = Bag("tools")
bag.items += [ring]
bag.items.append(namedtuple("Point", "x y")(1, 2))
print(root.key, len(stack))
