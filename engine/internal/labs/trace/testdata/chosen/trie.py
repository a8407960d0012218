# show: trie tree, word string
trie = {}
for word in "tea", "ten", "to":
    node = trie
    for letter in word:
        node = node.setdefault(letter, {})
