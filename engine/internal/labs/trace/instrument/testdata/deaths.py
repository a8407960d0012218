import threading

how, s, grid, st = input(), [1, 2, 3, 4], [[0, 0], [0, 0]], []


def fall(n):
    if n == 0:
        if how in ("index", "again", "caught"):
            return s[4]
        if how == "cell":
            grid[1][-3] = 1
        if how == "pop":
            st.pop()
        return 1 / n
    print(n)
    return fall(n - 1)


if how in ("again", "caught"):
    try:
        fall(1)
    except IndexError:
        if how == "again":
            # The traceback has both errors.
            raise ValueError("two\nlines")
        print(how)
elif how == "thread":
    threading.Thread(target=fall, args=(1,)).start()
else:
    fall(1)
