def solution(started, finished):
    running = {}
    for name in started:
        if name in running:
            running[name] += 1
        else:
            running[name] = 1
    for name in finished:
        running[name] -= 1
    for name in running:
        if running[name] > 0:
            return name
