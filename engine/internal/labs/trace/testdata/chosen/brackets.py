# show: text string pointers=i, opened stack
text = "(()())"
opened = []
for i in range(len(text)):
    if text[i] == "(":
        opened.append(i)
    else:
        opened.pop()
