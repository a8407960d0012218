"""Runs a program unchanged under sys.settrace, and writes what CPython holds after some of its statements.

    python3 oracle.py PROGRAM.py REPORT.json < INPUT

It shares nothing with the helper. A sample is named by its line, and by how often that line has run.
"""
from __future__ import annotations

import array
import ast
import atexit
import enum
import inspect
import json
import numbers
import queue
import sys
import threading
from collections import Counter, deque
from types import FrameType, ModuleType
from typing import Any

FIRST_TURNS = 40  # of a line, which are all sampled
MOST_CELLS = 400_000  # in all samples but the last
SAMPLED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Delete, ast.If)

path, report_path = sys.argv[1:]
with open(path, encoding="utf-8-sig") as file:
    tree = ast.parse(file.read(), path)

starts: dict[int, int] = {}  # for each line, the first of its statement
unsampled: set[int] = set()  # lines that may be several steps
turns: Counter[int] = Counter()
samples: list[dict[str, Any]] = []
open_frames: list[FrameType] = []
running: dict[FrameType, tuple[int, int]] = {}  # each frame's statement, and its turn
cells = 0


def study() -> None:
    decorated = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.decorator_list}
    for node in ast.walk(tree):
        if not isinstance(node, (ast.stmt, ast.ExceptHandler)):
            continue
        head = node.test if isinstance(node, ast.If) else node
        last = head.lineno if isinstance(getattr(head, "body", None), list) else head.end_lineno
        names = {getattr(part, "id", getattr(part, "attr", "")) for part in ast.walk(head)}
        is_constant = isinstance(head.value if isinstance(head, ast.Expr) else head, ast.Constant)
        if not isinstance(node, SAMPLED) or is_constant or names & decorated:
            unsampled.add(node.lineno)
        for line in range(node.lineno, last + 1):
            if line in starts:
                unsampled.update((starts[line], node.lineno))
            starts[line] = node.lineno


class Snapshot:
    """A value is {"text": ...}, {"string": ...}, {"object": its index} or {"other": its type}."""

    def __init__(self) -> None:
        self.indexes: dict[int, int] = {}
        self.found: list[Any] = []

    def value(self, value: Any) -> dict[str, Any]:
        global cells
        cells += 1
        if isinstance(value, enum.Enum):
            return {"text": value.name}
        if value is None or isinstance(value, numbers.Number):
            is_huge = isinstance(value, int) and abs(value) > 10**4000
            return {"other": "int"} if is_huge else {"text": str(value).strip("()")}
        if isinstance(value, str):
            return {"string": value}
        containers = (list, tuple, deque, bytes, bytearray, array.array, dict, set, frozenset, queue.Queue)
        if not isinstance(value, containers) and getattr(value if isinstance(value, type) else type(value), "__module__") != "__main__":
            return {"other": type(value).__name__}
        if id(value) not in self.indexes:
            self.indexes[id(value)] = len(self.found)
            self.found.append(value)
        return {"object": self.indexes[id(value)]}

    def keyed(self, shape: str, name: str, entries: Any) -> dict[str, Any]:
        return {"shape": shape, "type": name, "keys": [*map(self.value, entries)], "values": [*map(self.value, entries.values())]}

    def object(self, value: Any) -> dict[str, Any]:
        if isinstance(value, dict):
            return self.keyed("map", "", value)
        if isinstance(value, (set, frozenset)):
            return self.keyed("set", "", {member: member for member in value})
        if isinstance(value, type):
            fields = {name: field for name, field in vars(value).items() if name[0] != "_" and not hasattr(field, "__get__")}
            return self.keyed("class", value.__name__, fields)
        if isinstance(value, (list, tuple, deque, bytes, bytearray, array.array, queue.Queue)):
            shape = "tuple" if isinstance(value, tuple) else "list"
            return {"shape": shape, "values": [*map(self.value, getattr(value, "queue", value))]}
        slots = {name: getattr(value, name) for name in getattr(value, "__slots__", ()) if hasattr(value, name)}
        return self.keyed("record", type(value).__name__, {**slots, **getattr(value, "__dict__", {})})

    def frame(self, function: str, variables: Any, borrowed: tuple[str, ...] = ()) -> dict[str, Any]:
        named = {name: self.value(value) for name, value in variables.items() if name != "_" and not name.startswith("__")}
        return {"function": function, "variables": named, "borrowed": borrowed}

    def take(self, line: int, turn: int) -> None:
        frames = [self.frame("", vars(module))]
        frames += [self.frame(frame.f_code.co_name, frame.f_locals, frame.f_code.co_freevars) for frame in open_frames]
        objects = [self.object(value) for value in self.found]  # which grows meanwhile
        samples.append({"line": line, "turn": turn, "frames": frames, "objects": objects})


def finish_statement(frame: FrameType) -> None:
    line, turn = running.pop(frame, (0, 0))
    is_due = turn <= FIRST_TURNS and cells < MOST_CELLS / 2 or turn & (turn - 1) == 0 and cells < MOST_CELLS
    # While heapq or a sort compares, a trace shows the list as it was before.
    is_comparing = frame.f_code.co_name == "__lt__"
    if line and line not in unsampled and is_due and not is_comparing:
        Snapshot().take(line, turn)


def follow_call(frame: FrameType, event: str, argument: Any) -> Any:
    code = frame.f_code
    is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_flags & inspect.CO_GENERATOR and code.co_name[0] != "<"
    if code.co_filename != path or not is_function and code.co_name != "<module>":
        return None
    unsampled.update(running[caller][0] for caller in (open_frames or list(running))[-1:] if caller in running)
    if is_function:
        open_frames.append(frame)
    return follow_line


def follow_line(frame: FrameType, event: str, argument: Any) -> Any:
    if event == "line":
        line = starts.get(frame.f_lineno, 0)
        if line != running.get(frame, (0, 0))[0]:
            finish_statement(frame)
            turns[line] += 1
            running[frame] = (line, turns[line])
    elif event == "return":
        # The step of a function's last statement also closes its frame.
        if open_frames and open_frames[-1] is frame:
            open_frames.pop()
            running.pop(frame, None)
        else:
            finish_statement(frame)
    elif event == "exception":
        unsampled.add(running.get(frame, (0, 0))[0])
    return follow_line


def call_solution() -> None:
    """Calls a judge's function, if nothing else has. The input has its arguments."""
    solution = getattr(module, "solution", None)
    if inspect.isfunction(solution) and not any(turns[node.lineno] for node in bodies_of("solution")):
        arguments = eval("[" + ",".join(sys.stdin.read().strip().splitlines()) + "]", {"true": True, "false": False})
        print(json.dumps(solution(*arguments), ensure_ascii=False, separators=(",", ":")))


def bodies_of(name: str) -> list[ast.stmt]:
    return [node for function in tree.body if isinstance(function, ast.FunctionDef) and function.name == name for node in function.body]


def report() -> None:
    sys.settrace(None)
    kept = [sample for sample in samples if sample["line"] not in unsampled]
    Snapshot().take(0, 0)
    counts = {line: count for line, count in turns.items() if line and line not in unsampled}
    with open(report_path, "w", encoding="utf-8") as file:
        file.write(json.dumps({"turns": counts, "samples": kept, "last": samples[-1]}))


study()
atexit.register(report)
oracle = sys.modules["__main__"]  # kept alive
module = sys.modules["__main__"] = ModuleType("__main__")
module.__file__ = path
threading.settrace(follow_call)
sys.settrace(follow_call)
exec(compile(tree, path, "exec", dont_inherit=True), vars(module))
call_solution()
