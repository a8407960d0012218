import sys, threading
from collections import deque, defaultdict
from itertools import permutations
from copy import deepcopy
from bisect import insort
print_ = sys.stdout.write
class S:
    def __init__(self): self.t = [0]*4
    def f(self, n): return 0 if n == 0 else self.f(n-1) + self.t[0]
def solution(numbers, target):
    answer = 0
    def dfs(i, s, path=[]):
        nonlocal answer
        if i == len(numbers):
            if s == target: answer += 1
            return
        dfs(i+1, s+numbers[i]); dfs(i+1, s-numbers[i])
    dfs(0, 0)
    return answer
def main():
    global total
    d = deque(range(5)); d.rotate(2); d.appendleft(9); d.pop(); d.popleft()
    g = defaultdict(list); g[1].append(2)
    cube = [[[0]*2 for _ in range(2)] for _ in range(2)]; cube[1][1][1] = 3
    b = [list("가나"), list("cd")]; c = deepcopy(b); c[0][0] = "x"; b = list(zip(*b)); b = [list(r) for r in b]; b[0][1] = " "
    q = [1,2,3]
    while q: x = q.pop(0)
    t = []
    for v in (3,1,2): insort(t, v)
    t.reverse(); t.clear(); t.extend("abc"); t = "".join(t); t = 5
    arr = []
    for i in range(3): arr.append((i, -i))
    arr.sort(key=lambda p: p[1]); total = arr[0][0]
    big = [10**5000]; big[0] += 1
    words = ["ab", "c"]; words[0] = words[0][1] + '"'
    gr = [[1],[2]]; gr.pop(); gr.insert(0,[5,6]); gr[0] = 3; gr[1][0] = 8; gr.clear()
    print_(f"{list(d)} {S().f(2)} {solution([1,1,1],1)} {b} {total}\n")
    try: print(1/0)
    except ZeroDivisionError: pass
    finally: print("f")
    sys.exit()
threading.Thread(target=main).start()
