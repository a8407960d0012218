from collections import Counter, OrderedDict, defaultdict

ages = {"kim": 1, 2: "two", (1, 2): [3]}
ages["lee"] = ages.get("lee", 0) + 1
ages.setdefault("park", []).append(4)
ages[2.0] = "again"
ages[1, 2] += [5]
del ages["kim"]
ages["kim"] = ages.pop("lee")
ages.update(a=1, park=None)
ages.popitem()

graph = defaultdict(list)
for a, b in (1, 2), (1, 3), (2, 3):
    graph[a].append(b)
leaf = graph[3]
nested = defaultdict(lambda: defaultdict(int))
nested["a"]["b"] += 1
sizes = list(map(graph.__getitem__, [7, 8]))

letters = Counter("hello")
letters["z"] += 1
missing = letters["q"]
letters.update("lo")
letters.subtract("h")
letters -= Counter("e")
del letters["nothing"]

recent = OrderedDict.fromkeys("abc")
recent.move_to_end("a")
recent.move_to_end("c", last=False)
recent["b"] = 1
recent.update({"d": 1, "a": 2})
recent.update([("e", 3)])
recent.popitem(last=False)

seen = {1, 2}
seen.add(3)
seen.add(True)
seen.discard(1.0)
seen |= {(0, 1), "x"}
seen -= {2}
seen.update([7, 8])
seen.update([9, 9.0, 7])
seen.pop()
seen.symmetric_difference_update({8, 9})
groups = {frozenset([1, 2]): 1}
groups[frozenset([2, 1])] += 1
states = {tuple(range(9)): 0}
states[tuple(range(9))] += 1

trie = {}
for word in "to", "tea":
    node = trie
    for letter in word:
        node = node.setdefault(letter, {})
    node["$"] = True
squares = {x: {y for y in range(x)} for x in range(3)}
ages.clear()
print(dict(graph), trie)
