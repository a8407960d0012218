# show: s string pointers=left+right, last map, best variable
s = "abcab"
last = {}
left = best = 0
for right, letter in enumerate(s):
    if last.get(letter, -1) >= left:
        left = last[letter] + 1
    last[letter] = right
    best = max(best, right - left + 1)
