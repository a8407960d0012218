"""Stepgrid's helper for Python 3.8 and later: it prints what a program does, as a trace.

dp = traced("dp", [[0] * m for _ in range(n)])    a list, a list of lists or a deque
watch("best")                                     variables, by name
@calls                                            above a function, for the call tree
say("row", i); mark(dp, i, j, how="good")
"""
from __future__ import annotations
import ast, atexit, inspect, linecache, operator, re, sys, threading, traceback
from collections import defaultdict, deque
from types import FrameType
from typing import Any, Callable, Iterator

_PLAIN, _ROWS, _PILES = (int, bool, float, str, tuple, type(None)), (list, str, tuple), ("stack", "queue")
_EVENT = re.compile(r"\n@(?=\+?(var|array|grid|stack|queue|read|write|fill|push|pop|insert|erase|mark|call|return|miss|crash|line|code|say|trace)( |\n|$))")
_PATH = re.compile(r"""(?<=["'])(?:[A-Za-z]:[\\/]|/)[^"'\n]+|(?<![^\s(\[=,])(?:[A-Za-z]:\\[^:"'\n]*\\|[A-Za-z]:/|/)[^\s"':,;()\[\]]+""")
_out, _file, _lock = sys.stdout, "", threading.RLock()
_tables: dict[str, _Table] = {}
_rows: dict[int, tuple[_Table, int, Any]] = {}  # by id; row -1 is a grid itself
_starts: dict[int, int] = {}  # each line's statement, by its first line
_stores: dict[int, list[tuple[str, bool]]] = defaultdict(list)  # what a line assigns, and whether it always does
_uses: dict[str, set[str]] = defaultdict(set)  # what the source does with each name
_sweeps: set[int] = set()  # lines with a comprehension, which jumps back within its statement
_waiting: dict[str, Any] = {}  # empty lists, until an item shows what they are
_called: set[tuple[str, int]] = set()
_handed: dict[str, set[str]] = defaultdict(set)  # by function, the names that it hands to itself as they are
_trails: dict[str, list[str]] = {}  # by function, the lists that it changes, the most telling first
_watched: set[str] = set()
_locals: dict[str, int] = {}  # names first assigned in a loop, and how many loops deep
_unwound: list[tuple[int, int]] = []  # where an exception has left calls; they return only if it is caught
_missed: Any = None
_now = _shown = (0, 0)  # a line, and a count that tells its runs apart
_events = _size = _drawn = _filled = _statements = 0
_on, _automatic, _reading, _joined, _sorting = True, False, False, False, False


def _print(line: str) -> None:
    global _events, _size
    encoding = getattr(_out, "encoding", None) or "utf-8"
    raw = line.encode(encoding, "replace")
    if not isinstance(sys.stdout, _Output) and not getattr(sys.stdout, "closed", True):
        sys.stdout.flush()
    if not getattr(_out, "closed", False):
        print(raw.decode(encoding), file=_out, flush=True)
    _events, _size = _events + 1, _size + len(raw) + 2


def _without_folders(text: str, in_code: bool = False) -> str:
    """An absolute path holds the user's name. In code, a slash is mostly no path."""
    def shorten(path: Any) -> str:
        *folders, last = re.split(r"[\\/]+", path[0].strip("\\/"))
        in_home = {"home", "Users"} & {*folders[:3]} or folders[:1] == ["root"]
        is_file = re.search(r"\.[A-Za-z]\w{0,4}$", last) and folders[-1:] not in (["home"], ["Users"])
        if not folders or in_code and not in_home and not (is_file and text[:path.start()].endswith(("'", '"'))):
            return path[0]
        return ".../" + last if is_file else "..."
    return _PATH.sub(shorten, text)


def _stop(reason: str, late: bool = False) -> None:
    global _on
    _on = False
    _rows.clear()
    _tables.clear()
    sys.settrace(None)
    sentence = f"@say {reason}, and ends here. The program runs on."
    if late:  # the program is likely to crash first, which says it better
        atexit.register(_print, sentence)
    else:
        _print(sentence)


def _guarded(work: Callable[..., Any]) -> Callable[..., Any]:
    """One thread traces at a time, and a failure ends the trace but not the program."""
    def guarded(*arguments: Any) -> Any:
        with _lock:
            try:
                return work(*arguments) if _on else None
            except Exception as error:
                return _stop(f"The trace met a {type(error).__name__}", isinstance(error, RecursionError))
    return guarded


def _emit(event: str = "", change: bool = False) -> None:
    global _shown, _reading, _joined
    if _on and (_events > 4.7e6 or _size + len(event) > 56e6 or _drawn > 1e7 or _filled > 1e9 or _statements > 5e6):
        _stop("The trace is at its limit")
    if _on and _now != _shown and (_now[0] != _shown[0] or _reading):
        _print(f"@line {_now[0]}")
    if _on and event:
        _print(("@+" if change and _joined else "@") + event)
    _shown, _reading, _joined = _now, event.startswith("read"), change


def _unwind() -> None:
    global _now
    now = _now
    for _now in _unwound:
        _emit("return")
    _now, _unwound[:] = now, []


def _text(value: Any, depth: int = 0) -> str:
    """Runs none of the program's own code, such as a __repr__."""
    kind = type(value)
    if kind in (tuple, list, _List) and depth < 2 and (len(value) <= 8 or depth == 0 and not isinstance(value[0], list)):
        return ("({})" if kind is tuple else "[{}]").format(", ".join(_items(value, depth + 1)))
    if kind is tuple or kind not in _PLAIN or kind is int and value.bit_length() > 14000:
        return "_"
    return re.sub(r"[\0-\x1f]", " ", value) if kind is str else str(value)


def _items(row: Any, depth: int) -> list[str]:
    return [_text(item, depth) for item in (row if len(row) <= 8 else [*row[:2], "...", *row[-3:]])]


def _label(frame: FrameType, given: list[tuple[str, Any]]) -> str:
    """A call's arguments, less the tables that every call shares. With none left, the list that it builds."""
    function = frame.f_code.co_name
    parts = [_text(value) for name, value in given if type(value) is str or id(value) not in _rows or name not in _handed[function]]
    for name in () if parts else _trails.get(function, ()):
        if type(trail := frame.f_locals.get(name, frame.f_globals.get(name))) in (list, _List):
            return " ".join(_items(trail, 1))
    return ", ".join(parts)


def _word(value: Any) -> str:
    text = _text(value)
    return text if text and " " not in text and '"' not in text else '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


class _Table:
    """Keeps a copy of what it has printed of a variable, and finds writes by comparing."""

    def __init__(self, name: str, kind: str) -> None:
        self.name, self.kind, self.grid, self.used, self.age, self.spare = name, kind, kind == "grid", (0, 0), 0, 10**7
        self.stale: set[int] = set()
        self.ids: set[int] = set()

    def row(self, r: int) -> Any:
        return self.data if not self.grid else self.data[r] if isinstance(self.data[r], _ROWS) else ()

    def place(self, r: int, c: int) -> str:
        global _drawn
        used = max(self.used[0], r + 1, 20 * self.grid), max(self.used[1], c + 1, 20)
        _drawn, self.used = _drawn + used[0] * used[1] - self.used[0] * self.used[1], used
        return f"{self.name} {r} {c}" if self.grid else f"{self.name} {c}" if self.kind == "array" else self.name

    def own(self, r: int, row: Any) -> None:
        _rows[id(row)] = self, r, row
        self.ids.add(id(row))

    def declare(self, data: Any, growing: bool = False) -> None:
        global _filled
        again, self.data, size = bool(self.ids), data, ""
        while self.ids:
            if _rows.get(key := self.ids.pop(), (None,))[0] is self:
                del _rows[key]
        rows = [self.row(r) for r in range(len(data) if self.grid else 1)]
        self.cells = sum(map(len, rows))
        self.width = len(rows[0]) if not growing and self.kind not in _PILES and len(set(map(len, rows))) == 1 else 0
        self.seen: list[Any] = [deque() if self.kind == "queue" else [] for _ in rows]
        filling = ""
        if self.width:
            size, last = f" {len(rows)}" * self.grid + f" {self.width}" * (self.kind != "var"), rows[-1][-1]
            if self.kind == "var" and self.name in _locals:
                pass  # it has no value at the start, so its first is a write
            elif (alike := sum(cell is last for row in rows for cell in row)) == self.cells:
                size, self.seen = f"{size} {_word(last)}", [[last] * self.width for _ in rows]
            elif 2 * alike > self.cells and max(len(rows), self.width) > 20:  # so that it can be cropped
                filling, self.seen = f"fill {self.name} {_word(last)}", [[last] * self.width for _ in rows]
        _filled += self.cells
        _emit(f"{self.kind} {self.name}{size}", again)
        if filling:
            _emit(filling, True)
        self.own(-self.grid, data)
        for r, row in enumerate(rows):
            if self.kind in _PILES:
                self.ends(True)
            else:
                self.send(r, row)

    def ends(self, whole: bool) -> None:
        seen, now, piled = self.seen[0], self.data, self.kind in _PILES
        while len(seen) > len(now) or piled and seen and not (
                all(map(operator.is_, seen, now)) if whole else seen[0] is now[0] and seen[-1] is now[len(seen) - 1]):
            _emit(f"pop {self.name}", True)
            del seen[0 if self.kind == "queue" else -1]
        while len(seen) < len(now):
            seen.append(now[len(seen)])
            self.place(0, len(seen) - 1)
            _emit(f"push {self.name} {_word(seen[-1])}", True)

    def send(self, r: int, row: Any) -> None:
        global _events
        seen, values = self.seen[r], []
        self.own(r, row)
        if seen is row or type(seen) is list and len(seen) == len(row) and all(map(operator.is_, seen, row)):
            return
        cells = [*row, *[""] * (len(seen) - len(row))]
        for c in range(len(cells) + 1):
            if c < len(cells) and (c >= len(seen) or cells[c] is not seen[c]):
                values.append(_word(cells[c]))
            elif values:
                _events += len(values) - 1
                self.place(r, c - 1)
                _emit(f"write {self.place(r, c - len(values))} {' '.join(values)}", True)
                values = []
        self.seen[r] = row if type(row) is str else cells[:len(row)]

    def look(self, whole: bool = False) -> None:
        """Whole comparisons are rationed, so that a long run stays linear."""
        stale, self.stale, self.age = self.stale, set(), self.age + 4
        if self.spare > self.cells and (self.cells <= 100 or -1 in stale):
            whole, self.spare = True, self.spare - self.cells - 10 * len(self.seen)
        whole, grown = whole or self.age > self.cells, len(self.data) - len(self.seen if self.grid else self.seen[0])
        if self.grid and grown == 1 and not self.width:
            stale.add(len(self.seen))
            self.seen.append([])
        elif self.grid and grown or self.kind == "array" and abs(grown) > 1:
            return self.declare(self.data, grown == 1)
        elif not self.grid:
            self.ends(whole)
        for r in () if self.kind in _PILES else range(len(self.seen)) if whole else sorted(stale - {-1}):
            if self.grid and self.width and len(self.row(r)) != self.width:
                return self.declare(self.data)
            self.send(r, self.row(r))
        self.age, self.cells = (0, sum(map(len, self.seen)) + 8 * len(self.seen)) if whole else (self.age, self.cells + grown)

    def visit(self, r: int, row: Any, index: Any, wrote: bool) -> None:
        c = index % len(row) if type(index) is int and row else -1
        if self.kind in _PILES:
            if not wrote and self.seen[0] and c == (len(row) - 1 if self.kind == "stack" else 0):
                _emit(f"read {self.name}")
        elif r < 0 or c < 0 or self.grid and (r >= len(self.data) or self.data[r] is not row):
            if wrote:
                self.stale.add(c if r < 0 else -1)
        elif r < len(self.seen) and c < len(self.seen[r]):
            if type(self.seen[r]) is list and (wrote or self.seen[r][c] is not row[c]):
                self.seen[r][c] = row[c]
                _emit(f"write {self.place(r, c)} {_word(row[c])}", True)
            if not wrote:
                _emit(f"read {self.place(r, c)}")


@_guarded
def _visit(row: Any, index: Any, wrote: bool) -> None:
    if found := _rows.get(id(row)):
        found[0].visit(found[1], row, index, wrote)


@_guarded
def _miss(row: Any, index: Any = None) -> None:
    global _missed
    if (found := _rows.get(id(row))) and (index is None or type(index) is int):
        table, r, _ = found
        place = table.name + f" {r}" * (table.grid and r >= 0) + f" {index}" * (index is not None and (bool(row) or table.kind not in _PILES))
        if _missed != (_missed := (_now, place)):
            _emit("miss " + place)


def _use(value: Any, method: str = "") -> Any:
    global _sorting
    if found := _rows.get(id(value)):
        table, r, _ = found
        _sorting = _sorting or method == "sort"  # a list looks empty to its sort's key function
        if method in ("pop", "popleft") and not value and not table.grid:
            _miss(value)
        if table.grid and r >= 0 or method not in ("append", "popleft", "pop", "count", "index"):
            table.stale.add(r if table.grid and r < len(table.data) else -1)
    return value


def _settle(whole: bool = False) -> None:
    global _joined
    for name in [name for name, value in _waiting.items() if value] if _waiting else ():
        _bind(name, _waiting[name])
    for table in list(_tables.values()):
        table.look(whole)
    _joined = False


def _bind(name: str, value: Any, sure: bool = True, kind: str = "") -> None:
    uses, first = _uses[name], value[0] if isinstance(value, (list, deque)) and value else None
    growing = name in _waiting and _waiting.pop(name) is value
    if kind or type(value) is str and "[]" in uses:
        kind = kind or "array"
    elif not isinstance(value, (list, deque)):
        kind, value = "var" * (name in _watched and type(value) in _PLAIN), [value]
    elif "popleft" in uses and not uses & {"pop", "appendleft", "rotate"} or "pop(0)" in uses:
        kind = "queue"
    elif "pop" in uses and not uses & {"[]", "popleft", "appendleft", "sort"}:
        kind = "stack"
    elif not value and name not in _tables:
        _waiting[name] = value
    elif not value:
        kind = _tables[name].kind if _tables[name].kind != "var" else ""
    elif isinstance(first, list) or "[][]" in uses and isinstance(first, _ROWS):
        kind = "grid" * (not first or not isinstance(first[0], list))
    else:
        kind = "array" * (type(first) in _PLAIN)
    while name in _tables and _tables[name].kind != kind:
        name += "'"
    table = _tables.get(name)
    if table and kind == "var" and (sure or table.data[0] is not value[0]):
        table.data[0] = value[0]
        table.visit(0, table.data, 0, True)
    elif table and table.data is value:
        table.stale.add(-1)
    elif table and kind != "var":
        table.declare(value)
    elif _on and kind and not table and len(_tables) < 100 and id(value) not in _rows:
        _tables[name] = table = _Table(name, kind)
        table.declare(value, growing)


def _enter(frame: FrameType, event: str = "", argument: Any = None) -> Any:
    return _follow(frame, event) if frame.f_code.co_filename == _file else None


@_guarded
def _follow(frame: FrameType, event: str) -> Any:
    """Makes the trace function that takes a frame from statement to statement."""
    code, caller, line, position = frame.f_code, _now, 0 if event else frame.f_lineno, frame.f_lasti
    if _sorting or code.co_name[0] == "<" and code.co_name != "<module>":
        return None
    shown = bool(event) and (code.co_name, code.co_firstlineno) in _called and not inspect.CO_GENERATOR & code.co_flags
    given = [(name, frame.f_locals.get(name)) for name in code.co_varnames[:code.co_argcount] if name != "self"]
    raised = False
    _settle()
    if shown:
        _emit(f"call {code.co_name}({_label(frame, given)})")
    for name, value in given * (_automatic and not shown):
        if isinstance(value, (list, str)) and id(value) not in _rows:
            _bind(name, value)

    @_guarded
    def step(frame: FrameType, event: str, result: Any) -> Any:
        global _now, _statements, _sorting
        nonlocal line, position, raised
        start, onward, position = _starts.get(frame.f_lineno, frame.f_lineno), frame.f_lasti > position, frame.f_lasti
        if event == "line" and start == line and (onward or frame.f_lineno in _sweeps):
            return step
        if _unwound and event == "line":
            _unwind()
        for name, sure in _stores.get(line, ()) if event != "exception" else ():
            if name in _watched or _automatic and "skip" not in _uses[name]:
                _bind(name, frame.f_locals.get(name, frame.f_globals.get(name, step)), sure)
        _sorting, line, _statements = False, start * (event == "line"), _statements + 1
        _settle()
        if event == "return" and shown and raised and result is None:
            _unwound.append(_now)
        elif event == "return" and shown:
            _emit("return" if result is None else f"return {_word(result)}")
        _now, raised = caller if event == "return" else (start, _statements), event == "exception"
        if _statements > 5e6:
            _emit()
        return step
    return step


def _study(source: str) -> ast.Module:
    """Prints the source, and learns its statements, its recursive functions and the names that matter."""
    for text in source.rstrip().split("\n"):
        text = _without_folders(text, in_code=True)
        _print("@code " + text[:500] + "..." * (len(text) > 500))
    tree, callees, counts = ast.parse(source, _file), defaultdict(set), defaultdict(int)  # type: ast.Module, Any, Any
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            for callee in [n.func for n in ast.walk(node) if isinstance(n, ast.Call)]:
                if isinstance(callee, ast.Attribute) and getattr(callee.value, "id", "") == "self":
                    callees[node.name].add(callee.attr)
                elif isinstance(callee, ast.Name):
                    callees[node.name].add(callee.id)
            changed: dict[str, int] = defaultdict(int)
            for n in ast.walk(node):
                if isinstance(n, ast.Call) and getattr(n.func, "id", getattr(n.func, "attr", "")) == node.name:
                    _handed[node.name].update(getattr(a, "id", "") for a in n.args)
                elif isinstance(n, ast.Attribute) and n.attr in ("append", "pop"):
                    changed[getattr(n.value, "id", "")] |= 4 if n.attr == "pop" else 1
                elif isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store):
                    changed[getattr(n.value, "id", "")] |= 2
            _trails[node.name] = sorted(changed, key=changed.__getitem__, reverse=True)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            front = node.func.attr == "pop" and [getattr(a, "value", None) for a in node.args] == [0]
            _uses[getattr(node.func.value, "id", "")].add("pop(0)" if front else node.func.attr)
        elif isinstance(node, ast.comprehension):
            _sweeps.add(node.iter.lineno)
        elif isinstance(node, ast.Subscript) and not any(isinstance(n, (ast.USub, ast.Slice)) for n in ast.walk(node.slice)):
            inner = node.value.value if isinstance(node.value, ast.Subscript) else None
            _uses[getattr(inner or node.value, "id", "")].add("[][]" if inner else "[]")
        elif isinstance(node, ast.For):
            _uses[getattr(node.iter, "id", "")].add("[]")

    telling: list[str] = []

    def walk(node: Any, shared: set[str] | None, loops: tuple[Any, ...]) -> None:
        """In a recursive function, only the shared names can be traced."""
        if isinstance(node, ast.FunctionDef):
            reached, todo = set(), [node.name]  # type: set[str], list[str]
            while todo:
                todo += (more := callees[todo.pop()] - reached)
                reached |= more
            outer = {name for n in node.body if isinstance(n, (ast.Global, ast.Nonlocal)) for name in n.names}
            shared, loops = outer if node.name in reached else None, ()
            if _automatic and shared is not None:
                _called.add((node.name, min([node.lineno, *(n.lineno for n in node.decorator_list)])))
        if isinstance(node, ast.stmt):
            alone, end = node.lineno not in _starts, hasattr(node, "value") and node.end_lineno or node.lineno
            _starts.update(dict.fromkeys(range(node.lineno, end + 1), node.lineno))
        for target in [*getattr(node, "targets", ()), *[getattr(node, "target", None)] * isinstance(node, (ast.AugAssign, ast.AnnAssign, ast.For))]:
            for name in [n.id for n in ast.walk(target) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]:
                counter = isinstance(node, ast.For)
                if name in _watched or not _automatic or not counter and (shared is None or name in shared):
                    _stores[node.lineno].append((name, alone and not counter))
                    if loops and name not in counts:
                        _locals[name] = len(loops)
                    counts[name] += 1
                    # A local of the outer loop or of a while tells one turn from the next. So does a sum.
                    if name in _locals and loops and not re.search("input|stdin", ast.dump(node)) and (
                            len(loops) == 1 or isinstance(loops[-1], ast.While) or len(loops) > _locals[name]):
                        telling.append(name)
                if re.fullmatch(r"d[xyzrcijs]|(dir|mov|delta).*", name, re.I) and isinstance(getattr(node, "value", None), (ast.List, ast.Tuple)):
                    _uses[name].add("skip")
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                walk(child, shared, loops + (node,) * isinstance(node, (ast.For, ast.While)))
    walk(tree, None, ())
    _watched.update(name for name, count in counts.items() if _automatic and count > 1 and name not in _locals)
    _watched.update([name for name in _locals if _automatic and name in telling][:8])
    return tree


def _start() -> FrameType:
    global _file
    frame = sys._getframe(2)
    above: FrameType | None = frame
    if not _file:
        _file = frame.f_code.co_filename
        _study("".join(linecache.getlines(_file)))
        while above:
            above.f_trace, above = _enter(above), above.f_back
        sys.settrace(_enter)
        threading.settrace(_enter)
    return frame


def _subscript(method: Any, row: Any, index: Any, *value: Any) -> Any:
    try:
        result = method(index, *value)
    except IndexError:
        _miss(row, index)
        raise
    _visit(row, index, bool(value))
    return result


class _Noted:
    """Tells the author's own subscripts and methods from the helper's."""

    def __getitem__(self, index: Any) -> Any:
        get = super().__getitem__  # type: ignore[misc]
        return _subscript(get, self, index) if sys._getframe(1).f_code.co_filename == _file else get(index)

    def __setitem__(self, index: Any, value: Any) -> None:
        put = super().__setitem__  # type: ignore[misc]
        _subscript(put, self, index, value) if sys._getframe(1).f_code.co_filename == _file else put(index, value)

    def __getattribute__(self, name: str) -> Any:
        return object.__getattribute__(self if name[0] == "_" else _use(self, name), name)


_List, _Deque = type("list", (_Noted, list), {}), type("deque", (_Noted, deque), {})


def traced(name: str, data: Any, kind: str = "") -> Any:
    """Returns a copy of a list or deque that is drawn. The kind may be "array", "grid", "stack" or "queue"."""
    _start()
    if isinstance(data, deque):
        data, kind = _Deque(data, data.maxlen), kind or ("" if _uses[name] & {"pop", "appendleft"} else "queue")
    elif isinstance(data, list):
        rows = {id(row): _List(row) for row in data if type(row) is list}
        data = _List(rows.get(id(row), row) for row in data)
    _bind(re.sub(r"[\s\[\]]", "_", name) or "_", data, True, kind * (kind in ("array", "grid", *_PILES) and isinstance(data, _Noted)))
    return data


def watch(*names: str) -> None:
    frame = _start()
    _watched.update(names)
    for name in names:
        _bind(name, frame.f_locals.get(name, frame.f_globals.get(name)))


def calls(function: Any) -> Any:
    _start()
    code = inspect.unwrap(function).__code__
    _called.add((code.co_name, code.co_firstlineno))
    return function


def say(*parts: Any) -> None:
    _start()
    _emit("say " + " ".join(map(_text, parts)))


def mark(data: Any, *index: int, how: str = "note") -> None:
    """How is "good", "bad", "note" or "none". One index of a grid marks its row."""
    global _shown
    _start()
    if _reading:
        _shown = _now  # so that the reads behind a mark are in its step
    try:
        table = _rows[id(data)][0]
        r, *rest = index if table.grid else (0, *index)
        r, columns = range(len(table.seen))[r], range(len(table.seen[r]))
        ("good", "bad", "note", "none").index(how)
        for c in [columns[rest[0]]] if rest else columns:
            _emit(f"mark {table.place(r, c)} {how}", True)
    except (LookupError, TypeError, ValueError):
        _emit("say There is no such cell or mark.")


class _At:
    """Stands in for a traced list during one subscript, so that the list itself stays a plain one."""

    def __init__(self, row: Any) -> None:
        self.row = row

    def __getitem__(self, index: Any) -> Any:
        return _subscript(lambda at: self.row[at], self.row, index)

    def __setitem__(self, index: Any, value: Any) -> None:
        _subscript(lambda at, it: operator.setitem(self.row, at, it), self.row, index, value)

    def __delitem__(self, index: Any) -> None:
        del _use(self.row)[index]


@_guarded
def _visit_row(grid: Any, r: int) -> None:
    table, place, _ = _rows.get(id(grid), (None, 0, None))
    if table and place < 0:
        for c in range(len(table.row(r))):
            table.visit(r, table.row(r), c, False)


def _each(row: Any, unpacked: str) -> Iterator[Any]:
    for index, item in enumerate(row):
        _visit(row, index, False)
        if unpacked:
            _visit_row(row, index)
        yield item


def run(source: str, automatic: bool = True) -> None:
    """Runs a whole solution. If automatic, it chooses what to trace."""
    global _file, _automatic
    _file, _automatic, sys.modules["stepgrid"] = "<solution>", automatic, sys.modules[__name__]
    linecache.cache[_file] = len(source), None, source.splitlines(True), _file
    tree = _study(source)

    def through(hook: str, node: Any, *more: str) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name(hook, ast.Load()), [node, *map(ast.Constant, more)], []), node)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Subscript):
            node.value = through("_sg_at", node.value)
        elif isinstance(node, ast.For):
            node.iter = through("_sg_each", node.iter, "unpacked" * isinstance(node.target, (ast.Tuple, ast.List)))
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") not in ("len", "min", "max", "sum", "print"):
            node.args = [through("_sg_use", a) if isinstance(a, (ast.Name, ast.Subscript)) else a for a in node.args]
            if isinstance(node.func, ast.Attribute):
                node.func.value = through("_sg_use", node.func.value, node.func.attr)
    code = compile(ast.fix_missing_locations(tree), _file, "exec", dont_inherit=True)
    hooks = {"_sg_use": _use, "_sg_at": lambda it: _At(it) if id(it) in _rows else it, "_sg_each": lambda it, how: _each(it, how) if id(it) in _rows else it}
    sys.settrace(_enter)
    threading.settrace(_enter)
    exec(code, {"__name__": "__main__", "__file__": sys.argv[0], **hooks})


class _Output:
    """Gives the program's output its line, and keeps it from being taken for events."""
    last = "\n"

    def write(self, text: str) -> int:
        global _events, _size
        with _lock:
            if _now != _shown and not _sorting:
                self.announce()
            _out.write(_EVENT.sub("\n@@", self.last + text)[1:])
            self.last, _events, _size = text[-1:] or self.last, _events + text.count("\n"), _size + len(text)
        return len(text)

    @_guarded
    def announce(self) -> None:
        _settle()
        _emit()

    def detach(self) -> Any:
        return _out.buffer  # the trace still needs it

    def __getattr__(self, name: str) -> Any:
        return getattr(_out, name)


def _crash(kind: Any, error: Any, frames: Any, thread: Any = None) -> None:
    """Ends the trace at the author's failing line, and prints the traceback without the helper's frames."""
    if thread and kind is SystemExit:
        return
    sys.settrace(None)
    atexit.unregister(_print)
    _unwound.clear()
    _finish()
    report = traceback.TracebackException(kind, error, frames)
    lines, parts = [frame.lineno for frame in report.stack if frame.filename == _file], [report]
    if not lines and isinstance(error, SyntaxError):
        lines, report.stack[:] = [error.lineno], []
    for part in parts:
        part.stack[:] = [frame for frame in part.stack if frame.filename != _crash.__code__.co_filename]
        parts += filter(None, (part.__cause__, part.__context__))
    _print(f"@line {lines and lines[-1] or 0}")
    _print(f"@crash {kind.__name__}: {_text(_without_folders(str(report)))[:200]}".rstrip(": "))
    print(f"Exception in thread {thread.name}:\n" if thread else "", *map(_without_folders, report.format()), sep="", end="", file=sys.stderr)


@_guarded
def _finish() -> None:
    _settle(True)
    _unwind()


_print("@trace 2")
atexit.register(lambda: _print("@end"))  # what a terminal prints after this is not part of the trace
atexit.register(_finish)
sys.excepthook, threading.excepthook = _crash, lambda failure: _crash(*failure)
sys.stdout, _limit = _Output(), sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: _limit(min(depth + 50, 2**31 - 1))  # room for the helper's own calls
sys.setrecursionlimit(sys.getrecursionlimit())
