# show: names map
names = {}
for name in "b", "a", "b":
    names[name] = names.get(name, 0) + 1
names = sorted(names)
names = len(names)
