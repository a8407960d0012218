"""Stepgrid's helper for Python 3.8 and later: it prints what a program does, as a trace.

dp = traced("dp", [[0] * m for _ in range(n)])    a container, under a name
watch("best")                                     variables, by name
@calls                                            above a function, for the call tree
say("row", i); mark(dp, i, j, how="good")

It keeps a shadow of each object that it has printed, and prints how the object then differs
from it. It runs none of the program's own code, such as a __repr__ or an __eq__.
It is one file so that it can be pasted.
"""
from __future__ import annotations

import array
import ast
import atexit
import builtins
import codecs
import decimal
import enum
import fractions
import heapq
import inspect
import io
import json
import linecache
import os
import queue
import re
import sys
import threading
import traceback
import warnings
from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import suppress
from functools import partial
from itertools import compress, count, islice
from operator import is_, is_not, ne
from types import BuiltinMethodType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterable, Iterator, NamedTuple

# The limits. The first four are a little under those of the trace format.
_MOST_EVENTS = 4_700_000
_MOST_BYTES = 56_000_000
_MOST_CELLS = 9_500_000
_MOST_OBJECTS = 950_000
_MOST_WORK = 500_000_000  # cells that are compared or moved
_MOST_STATEMENTS = 5_000_000
_LARGEST_TABLE = 4_500_000
_LONGEST_TEXT = 50_000  # in letters, of which one may take 10 bytes of an event's line
_LONGEST_TUPLE = 8  # that is written in place
_LONGEST_KEY = 100  # likewise
_MOST_READS = 64  # in a step


# ---- Printing ----

_PATH = re.compile(r"""(?<=["'])(?:[A-Za-z]:[\\/]|/)[^"'\n]+|(?<![^\s(\[=,])(?:[A-Za-z]:\\[^:"'\n]*\\|[A-Za-z]:/|/)[^\s"':,;()\[\]]+""")
_private_folders = [os.path.expanduser("~")]


def _without_private_folders(text: str) -> str:
    for folder in _private_folders:
        if folder in text and folder.count(os.sep) > 1:
            text = text.replace(folder, "...")
    return text


def _without_folders(text: str, in_code: bool = False) -> str:
    """An absolute path holds the user's name. In code, a slash is mostly no path."""
    def shorten(path: Any) -> str:
        *folders, last = re.split(r"[\\/]+", path[0].strip("\\/"))
        in_home = {"home", "Users"} & {*folders[:3]} or folders[:1] == ["root"]
        is_file = re.search(r"\.[A-Za-z]\w{0,4}$", last) and folders[-1:] not in (["home"], ["Users"])
        is_quoted = text[:path.start()].endswith(("'", '"'))
        if not folders or in_code and not in_home and not (is_file and is_quoted):
            return path[0]
        return ".../" + last if is_file else "..."
    return _PATH.sub(shorten, text)


def _quoted(text: str) -> str:
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    if not text.isprintable():
        text = text.encode("utf-8", "replace").decode()  # half of a surrogate pair has no spelling
        text = "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in text)
    return f'"{text}"'


def _one_line(text: str) -> str:
    return " ".join(text.split())


class _Full(Exception):
    """The trace is at its limit."""


class _Log:
    """Prints events a step at a time, and counts them."""

    def __init__(self) -> None:
        self.out = sys.stdout
        self.waiting: list[str] = []
        self.events = self.bytes = self.cells = self.objects = self.work = self.statements = 0
        self.line = 0
        self.is_begun = False  # the step's own event is written
        self.has_output = False
        self.reads = 0
        self.sentence = ""  # for the next step that does anything

    def next_step(self, line: int) -> None:
        self.flush()
        if self.has_output:
            self.has_output = False
            self.out.flush()  # so that a sudden end loses none of it
        self.count_statement()
        self.line = line
        self.is_begun = False
        self.reads = 0

    def count_statement(self) -> None:
        self.statements += 1
        if self.statements > _MOST_STATEMENTS:
            raise _Full

    def begin(self) -> None:
        if not self.is_begun:
            self.is_begun = True
            self.waiting.append(f"@step {self.line}\n")

    def add(self, event: str, values: int = 0) -> None:
        self.begin()
        if self.sentence:
            self.waiting.append(f"@say {self.sentence}\n")
            self.sentence = ""
        self.waiting.append(f"@{event}\n")
        self.events += values
        if len(self.waiting) > 10_000:
            self.flush()  # a generator may never end its step

    def read(self, place: str) -> None:
        if not place:
            return
        self.reads += 1
        if self.reads <= _MOST_READS:
            self.add("read " + place)
        else:
            self.count_statement()

    def flush(self) -> None:
        if self.waiting:
            text = "".join(self.waiting)
            self.waiting.clear()
            self.count(text)
            self.print(text)

    def count(self, text: str) -> None:
        lines = text.count("\n")
        self.events += lines
        self.bytes += lines + (len(text) if text.isascii() else len(text.encode("utf-8", "replace")))
        if (self.events > _MOST_EVENTS or self.bytes > _MOST_BYTES or self.cells > _MOST_CELLS
                or self.objects > _MOST_OBJECTS or self.work > _MOST_WORK):
            raise _Full

    def print(self, text: str) -> None:
        if not text.isascii():
            encoding = getattr(self.out, "encoding", None) or "utf-8"
            text = text.encode(encoding, "replace").decode(encoding)
        if not getattr(self.out, "closed", False):
            self.out.write(text)
            self.out.flush()


# ---- Objects and their shadows ----

_SCALARS = (int, float, str, bool, type(None))
_NUMBERS = (complex, decimal.Decimal, fractions.Fraction)
_SEQUENCES = (list, deque, tuple, bytearray, bytes, array.array)
_CODE = (FunctionType, BuiltinMethodType, MethodType, ModuleType, partial)


def _is_same(old: Any, new: Any) -> bool:
    if old is new or type(old) is not type(new):
        return old is new
    if type(old) is float:
        return old.hex() == new.hex()  # an array makes a new one at each look
    return type(old) in (int, str) and old == new


def _are_same(old: Iterable[Any], new: Iterable[Any]) -> bool:
    return all(map(is_, old, new))


def _are_small_integers(values: list[Any]) -> bool:
    """A long list of them, which is the usual kind, can be compared and spelt without a call for each."""
    return set(map(type, values)) == {int} and max(map(int.bit_length, values)) <= 64


def _is_own(kind: type) -> bool:
    """Says whether the program has defined a class. A shadow would put off a __del__."""
    return getattr(kind, "__module__", "") == "__main__" and not hasattr(kind, "__del__")


def _fields(record: Any) -> dict[str, Any]:
    if issubclass(type(record), type):
        return {name: value for name, value in vars(record).items() if name[0] != "_" and not hasattr(type(value), "__get__")}
    fields = {}
    for kind in reversed(type(record).__mro__):
        for name, member in vars(kind).items() if "__slots__" in vars(kind) else ():
            if inspect.ismemberdescriptor(member):
                try:
                    fields[name] = member.__get__(record)
                except AttributeError:
                    pass  # it is not set yet
    if type(record).__dictoffset__:
        fields.update(object.__getattribute__(record, "__dict__"))
    return fields


def _is_code(value: Any) -> bool:
    kind = type(value)
    if kind in _SCALARS:
        return False
    if issubclass(kind, type):
        return not (_is_own(value) and any(type(held) in (list, dict, set) for held in _fields(value).values()))
    return kind in _CODE or kind.__module__ in ("functools", "typing", "__future__", "_io")


class _Shadow:
    """What the trace has said of an object."""

    def __init__(self, name: str, live: Any) -> None:
        self.name = name
        self.live = live
        self.owner = live  # or the Queue that holds it; kept so that its id stays its own
        self.is_sorting = False  # a list looks empty to its sort's key function

    def update(self) -> None:
        raise NotImplementedError

    def contents(self) -> Iterable[Any]:
        raise NotImplementedError


class _Sequence(_Shadow):
    def __init__(self, name: str, live: Any, base: Any) -> None:
        super().__init__(name, live)
        self.base = base
        self.held: Any = deque() if base is deque else []
        self.is_heap = False

    def items(self) -> list[Any]:
        return list(self.base.__iter__(self.live))

    def length(self) -> int:
        return self.base.__len__(self.live)

    def item(self, index: int) -> Any:
        return self.base.__getitem__(self.live, index)

    def contents(self) -> Iterable[Any]:
        return self.held

    def declare(self) -> None:
        items = self.items()
        if len(items) > 1 and type(items[0]) in _SCALARS and _are_same(items, items[1:]):
            _log.add(f"new {self.name} list")
            _log.add(f"fill {self.name} {_memory.spell(items[0])} {len(items)}")
        elif len(items) <= 100 and all(type(item) in (int, float, bool) for item in items):
            _log.add(" ".join(["new", self.name, "list", *map(_memory.spell, items)]), len(items))
        else:
            _log.add(f"new {self.name} list")
            _memory.unfilled.append(self)
            return
        self.held.extend(items)
        _log.cells += len(items)

    def become_heap(self) -> None:
        if not self.is_heap:
            self.is_heap = True
            _log.add(f"as {self.name} heap")

    def write(self, index: int, values: list[Any]) -> None:
        spell = repr if len(values) > 100 and _are_small_integers(values) else _memory.spell
        _log.add(f"write {self.name} {index} {' '.join(map(spell, values))}", len(values))

    def insert(self, index: int, value: Any) -> None:
        spelt = _memory.spell(value)
        _log.add(f"push {self.name} {spelt}" if index == len(self.held) else f"insert {self.name} {index} {spelt}")
        _log.work += len(self.held) - index
        _log.cells += 1
        self.held.insert(index, value)

    def erase(self, index: int, is_last: bool = False) -> None:
        _log.add(f"pop {self.name}" if is_last and not self.is_heap else f"erase {self.name} {index}")
        _log.work += index and len(self.held) - index
        del self.held[index]

    def update(self) -> None:
        if self.is_sorting:
            return
        items = self.items()
        _log.work += len(items)
        changed = list(islice(compress(count(), map(is_not, self.held, items)), 1))
        growth = len(items) - len(self.held)
        if abs(growth) == 1:
            self.explain_growth(items, changed[0] if changed else min(len(items), len(self.held)))
        elif growth < 0:
            _log.add(f"cut {self.name} {len(items)}")
        elif not changed and not growth:
            return
        self.overwrite(items)

    def explain_growth(self, items: list[Any], first_changed: int) -> None:
        if len(items) > len(self.held):
            self.insert(len(self.held) if self.is_heap else first_changed, items[first_changed])
        elif self.is_heap and (first_changed < len(items) or not items):
            self.pop_root()
        else:
            self.erase(first_changed, first_changed == len(items))

    def pop_root(self) -> None:
        _log.add(f"pop {self.name}")
        self.held[0] = self.held[-1]
        self.held.pop()

    def sifted(self, function: str) -> None:
        """Compares only the path that a function of heapq has changed."""
        growth = self.length() - len(self.held)
        if function == "heappush" and growth == 1:
            path = [len(self.held)]
            while path[-1]:
                path.append((path[-1] - 1) // 2)
            pushed = next((index for index in reversed(path[1:]) if self.held[index] is not self.item(index)), path[0])
            self.insert(path[0], self.item(pushed))
        elif function == "heappop" and growth == -1:
            self.pop_root()
            path = self.path_down()
        elif function in ("heapreplace", "heappushpop") and growth == 0:
            path = self.path_down()
        else:
            return self.update()
        for index in sorted(path):
            self.refresh(index)

    def path_down(self) -> list[int]:
        """Follows the children that have moved up. Of two that are alike, heapq takes the right one."""
        path = [0] if self.held else []
        for index in path:
            children = [child for child in (2 * index + 2, 2 * index + 1) if child < len(self.held)]
            path += [child for child in children if self.held[child] is self.item(index)][:1]
        return path

    def refresh(self, index: int) -> None:
        item = self.item(index)
        if not _is_same(self.held[index], item):
            self.write(index, [item])
        self.held[index] = item

    def is_quick_at_end(self, cells: int) -> bool:
        """A deque may drop cells as it is extended, and is slow to index far from its ends."""
        return self.base is list or self.base is deque and self.live.maxlen is None and cells < 1000

    def extend(self) -> None:
        start = len(self.held)
        added = [self.item(index) for index in range(start, self.length())]
        if len(added) == 1:
            self.insert(start, added[0])
        elif added:
            self.write(start, added)
            self.held.extend(added)
            _log.cells += len(added)

    def overwrite(self, items: list[Any]) -> None:
        held = list(self.held)
        if _are_small_integers(held) and _are_small_integers(items):
            differs = bytes(map(ne, held, items))
        else:
            differs = bytes(not _is_same(old, new) for old, new in zip(held, items))
        growth = max(len(items) - len(held), 0)
        _log.cells += growth
        for changed in re.finditer(b"\x01+", differs + b"\x01" * growth):
            self.write(changed.start(), items[changed.start():changed.end()])
        self.held = type(self.held)(items)

    def read(self, index: Any) -> str:
        if type(index) not in (int, bool):
            return ""
        return f"{self.name} {index % len(self.held) if -len(self.held) <= index < 0 else int(index)}"

    def stored(self, index: Any) -> None:
        if type(index) is not int or self.length() != len(self.held):
            return self.update()
        index %= len(self.held)
        self.held[index] = self.item(index)
        self.write(index, [self.held[index]])

    def called(self, method: str, arguments: tuple[Any, ...], result: Any = None) -> None:
        """Names the end that a method works on, which a comparison of like values cannot tell."""
        length = len(self.held)
        growth = self.length() - length
        if self.owner is not self.live and method.startswith(("put", "get")):
            method = _queue_method(self.owner, method)
            arguments = ()
        if method in ("heappush", "heappop"):
            self.sifted(method)
        elif growth == 1 and method in ("append", "appendleft"):
            index = length if method == "append" else 0
            self.insert(index, self.item(index))
        elif growth == 1 and method == "insert" and type(arguments[0]) is int:
            index = slice(arguments[0]).indices(length)[1]
            self.insert(index, self.item(index))
        elif growth >= 0 and method in ("extend", "+") and self.is_quick_at_end(growth):
            self.extend()
        elif growth == -1 and method == "popleft":
            self.erase(0)
        elif growth == -1 and method == "pop" and all(type(index) is int for index in arguments):
            index = arguments[0] if arguments else -1
            self.erase(index % length, index == -1)
        else:
            self.update()


def _queue_method(waiting: queue.Queue[Any], method: str) -> str:
    """What a put or a get does to the container inside a Queue."""
    if isinstance(waiting, queue.PriorityQueue):
        put, get = "heappush", "heappop"
    else:
        put, get = "append", "pop" if isinstance(waiting, queue.LifoQueue) else "popleft"
    return put if method.startswith("put") else get


class _Keyed(_Shadow):
    """A map, a set or a record. It holds each key and value under the key's spelling."""

    def __init__(self, name: str, live: Any, kind: str) -> None:
        super().__init__(name, live)
        self.kind = kind
        self.keys: dict[str, Any] = {}
        self.held: dict[str, Any] = {}

    def contents(self) -> Iterable[Any]:
        return [*self.keys.values(), *self.held.values()]

    def declare(self) -> None:
        _log.add(f"new {self.name} {self.kind}")
        _memory.unfilled.append(self)

    def entries(self) -> tuple[list[Any], list[Any]]:
        if self.kind == "set":
            members = list((set if isinstance(self.live, set) else frozenset).__iter__(self.live))
            return members, members
        source = self.live if self.kind == "map" else _fields(self.live)
        base = OrderedDict if isinstance(source, OrderedDict) else dict
        return list(base.keys(source)), list(base.values(source))

    def spell_key(self, key: Any) -> str:
        if self.kind not in ("map", "set"):
            return re.sub(r"\W", "_", str(key))
        if type(key) is tuple and _is_plain(key):
            return "(" + ", ".join(map(_memory.spell, key)) + ")"  # even a long one, so that an equal one finds it
        return _memory.spell(key)

    def put(self, spelt: str, key: Any, value: Any) -> None:
        _log.add(f"push {self.name} {spelt}" if self.kind == "set" else f"write {self.name} {spelt} {_memory.spell(value)}")
        _log.cells += spelt not in self.held
        self.keys.setdefault(spelt, key)
        self.held[spelt] = value

    def erase(self, spelt: str) -> None:
        _log.add(f"erase {self.name} {spelt}")
        del self.keys[spelt], self.held[spelt]

    def update(self) -> None:
        keys, values = self.entries()
        _log.work += 3 * len(keys)
        if len(keys) == len(self.keys):
            if self.kind == "set" and set(map(id, keys)) == set(map(id, self.keys.values())):
                return
            if _are_same(keys, self.keys.values()) and _are_same(values, self.held.values()):
                return
        _log.work += 30 * len(keys)
        now = {self.spell_key(key): (key, value) for key, value in zip(keys, values)}
        if self.kind == "set":
            now = dict(sorted(now.items(), key=lambda entry: (len(entry[0]), entry[0])))
        kept = now if self.kind == "set" else self.still_in_order(now)
        for spelt in [spelt for spelt in self.held if spelt not in kept]:
            self.erase(spelt)
        for spelt, (key, value) in now.items():
            if spelt not in self.held or self.kind != "set" and not _is_same(self.held[spelt], value):
                self.put(spelt, key, value)
            self.keys[spelt] = key
            self.held[spelt] = value

    def still_in_order(self, now: Iterable[str]) -> set[str]:
        """The keys that need not be taken out and put back at the end."""
        kept = set()
        old = iter(self.held)
        for spelt in now:
            if spelt not in old:
                break
            kept.add(spelt)
        return kept

    def read(self, key: Any) -> str:
        """Gives no place for a key that only its own __eq__ could find."""
        spelt = self.spell_key(key)
        is_certain = spelt in self.held or _is_plain(key)
        return f"{self.name} {spelt}" if is_certain else ""

    def growth(self) -> int:
        base = dict if self.kind == "map" else set if isinstance(self.live, set) else frozenset
        return base.__len__(self.live) - len(self.held)

    def stored(self, key: Any) -> None:
        """Only a key of plain values is looked up, as another might run the program's __hash__."""
        spelt = self.spell_key(key)
        if _is_plain(key) and self.growth() == (spelt not in self.held) and dict.__contains__(self.live, key):
            self.put(spelt, key, dict.__getitem__(self.live, key))
        else:
            self.update()

    def merge(self, added: Any) -> None:
        """Looks only at the keys that an update was given."""
        has_keys = self.kind == "set" or type(self.live) is Counter or isinstance(added, dict)
        if not has_keys or type(added) not in (list, tuple, str, set, dict, Counter) or not all(map(_is_plain, added)):
            return self.update()
        keys = {self.spell_key(key): key for key in added}
        if self.growth() != sum(spelt not in self.held for spelt in keys):
            return self.update()
        for spelt, key in keys.items():
            value = key if self.kind == "set" else dict.get(self.live, key)
            if spelt not in self.held or self.kind == "map" and not _is_same(self.held[spelt], value):
                self.put(spelt, key, value)

    def called(self, method: str, arguments: tuple[Any, ...], result: Any = None) -> None:
        if method == "|" and self.kind == "set" or method == "update" and len(arguments) == 1:
            self.merge(arguments[0])
        elif method == "popitem" and result:
            self.used(result[0])
        elif method == "pop" and self.kind == "set":
            self.used(result)
        elif method == "move_to_end" and len(arguments) == 1 and self.spell_key(arguments[0]) in self.held:
            self.erase(self.spell_key(arguments[0]))
            self.stored(arguments[0])
        elif arguments and method in ("get", "setdefault", "add", "pop", "remove", "discard"):
            self.used(arguments[0])
        else:
            self.update()

    def used(self, key: Any) -> None:
        """A method has looked for a key, and may have added or removed it."""
        spelt = self.spell_key(key)
        growth = self.growth()
        if growth == 0:
            _log.read(self.read(key))
        elif growth == 1 and self.kind == "set" and spelt not in self.held:
            self.put(spelt, key, key)
        elif growth == 1 and self.kind == "map":
            self.stored(key)
        elif growth == -1 and spelt in self.held:
            self.erase(spelt)
        else:
            self.update()


def _is_plain(key: Any) -> bool:
    """Says whether a key is a scalar or a tuple of them, whose spelling is as good as its __eq__."""
    if type(key) is not tuple:
        return type(key) in _SCALARS
    if len(key) > _LONGEST_KEY:
        return False
    parts = [inner for part in key for inner in (part if type(part) is tuple and len(part) <= _LONGEST_TUPLE else [part])]
    return all(type(part) in _SCALARS for part in parts)


def _cells_in(value: Any) -> int:
    """Estimates those of a table from its first row."""
    cells = 1
    for _ in range(4):
        if type(value) is not list or not value:
            break
        cells *= len(value)
        value = value[0]
    return cells


class _Memory:
    """The objects that the trace knows, by identity."""

    def __init__(self) -> None:
        self.shadows: dict[int, Any] = {}
        self.unfilled: deque[_Shadow] = deque()  # declared, and yet to be given their contents
        self.size = 0  # what comparing all of them costs

    def find(self, value: Any) -> Any:
        return self.shadows.get(id(value))

    def spell(self, value: Any, depth: int = 0) -> str:
        """Writes a value for an event, and declares the object if it is a new one."""
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() < 14_000 else "<int>"
        if kind is str:
            return _quoted(_without_private_folders(value)) if len(value) <= _LONGEST_TEXT else "<str>"
        if kind in _SCALARS or kind in _NUMBERS:
            return str(value).strip("()")
        if issubclass(kind, enum.Enum):
            return re.sub(r"\W", "_", str(value._name_))
        if issubclass(kind, tuple) and tuple.__len__(value) <= _LONGEST_TUPLE and depth < 4:
            return "(" + ", ".join([self.spell(part, depth + 1) for part in tuple.__iter__(value)]) + ")"
        shadow = self.find(value) or self.adopt(value)
        return shadow.name if shadow else f"<{kind.__name__}>"

    def adopt(self, value: Any) -> Any:
        kind = type(value)
        name = f"#{_log.objects + 1}"
        live = vars(value).get("queue") if issubclass(kind, queue.Queue) else value
        base = next((base for base in _SEQUENCES if issubclass(type(live), base)), None)
        shadow: Any
        if base and _cells_in(live) <= _LARGEST_TABLE:
            shadow = _Sequence(name, live, base)
        elif issubclass(kind, dict):
            shadow = _Keyed(name, live, "map")
        elif issubclass(kind, (set, frozenset)):
            shadow = _Keyed(name, live, "set")
        elif _is_own(kind) and not base or kind is type and not _is_code(value):
            title = (value if kind is type else kind).__name__
            shadow = _Keyed(name, live, title + "_" * (title in ("list", "map", "set")))
        else:
            return None
        _log.objects += 1
        shadow.owner = value
        self.shadows[id(value)] = shadow
        shadow.declare()
        self.size += 20 + len(shadow.held)
        if issubclass(kind, queue.PriorityQueue):
            shadow.become_heap()
        return shadow

    def fill(self) -> None:
        """Gives new objects their contents. A list of work takes a chain of any length."""
        while self.unfilled:
            shadow: Any = self.unfilled.popleft()
            if isinstance(shadow, _Sequence):
                shadow.overwrite(shadow.items())
            else:
                shadow.update()
            self.size += len(shadow.held)

    def sweep(self, roots: list[Any]) -> None:
        """Compares all that can be reached, and forgets the rest."""
        reached: dict[int, Any] = {}
        size = 0
        while roots:
            value = roots.pop()
            shadow = self.find(value)
            if shadow is None and issubclass(type(value), tuple):
                roots += tuple.__iter__(value)
            elif shadow and id(value) not in reached:
                reached[id(value)] = shadow
                shadow.update()
                self.fill()
                size += 20 + len(shadow.held)
                if not set(map(type, shadow.contents())).issubset(_SCALARS):
                    roots += shadow.contents()
        self.shadows = reached
        self.size = size


def _brief(value: Any, depth: int = 0) -> str:
    """Writes a value for people to read."""
    kind = type(value)
    shadow = _memory.find(value)
    if issubclass(kind, (list, tuple, deque, set)):
        base: Any = next(base for base in (list, tuple, deque, set) if issubclass(kind, base))
        length = base.__len__(value)
        if depth > 1 and length:
            return "…"
        ends = list(islice(base.__iter__(value), 8))
        if length > 8:
            last = ends[-3:] if base is set else [base.__getitem__(value, index) for index in (-3, -2, -1)]
            ends = [*ends[:2], "…", *last]
        brackets = "({})" if issubclass(kind, tuple) else "{{{}}}" if issubclass(kind, set) else "[{}]"
        return brackets.format(", ".join(_brief(item, depth + 1) for item in ends))
    if kind is str:
        text = _one_line(_without_private_folders(value)[:200]) or f'"{value[:1].strip()}"'
        return text if len(text) <= 40 else text[:39] + "…"
    if kind is float:
        return f"{value:.10g}"
    if kind in _SCALARS or kind in _NUMBERS or issubclass(kind, enum.Enum):
        return _memory.spell(value)
    if shadow and _is_own(kind):
        label = next((_brief(field) for field in shadow.held.values() if type(field) in (int, float, str)), "")
        return f"{kind.__name__}({label})"
    return kind.__name__


# ---- Following the program ----

class _Template(NamedTuple):
    """An expression, with a {} for each of the values that the program notes as it runs."""
    text: str
    notes: tuple[int, ...] = ()

    def fill(self, noted: dict[int, Any]) -> str:
        if not all(note in noted for note in self.notes):
            return ""
        filled = self.text.format(*[_brief(noted[note]) for note in self.notes])
        filled = re.sub(r"(-[\d.]+) \*\*", r"(\1) **", filled)
        return re.sub(r"\+ -([\d.]+)(?=$|[),\]]| [+-])", r"- \1", filled)


class _Operand(NamedTuple):
    spelling: _Template
    note: int
    is_cell: bool


class _Condition(NamedTuple):
    operands: list[_Operand]
    signs: list[str]


class _Statement:
    def __init__(self, line: int) -> None:
        self.line = line
        self.is_shown = False  # it is a step even if it does nothing
        self.follows_test = False
        self.assigns: list[str] = []
        self.formulas: list[_Template] = []  # by places, and by values


class _Scope:
    """An open call, or the module."""

    def __init__(self, frame: FrameType, is_module: bool = False) -> None:
        self.frame = frame
        self.is_module = is_module
        self.depth = 0 if is_module else None  # among the frames of the trace, once it is one
        self.is_in_tree = False
        self.has_ended = False
        self.starts_thread = False
        self.held: dict[str, Any] = {}
        self.shown: set[str] = set()
        self.hidden: set[str] = set()
        self.arguments: list[Any] = []
        self.result: list[Any] = []
        self.statement = _Statement(0)
        self.noted: dict[int, Any] = {}
        self.suspects: list[Any] = []  # shadows of what the statement may change unseen
        self.augmented: list[tuple[Any, str, Any]] = []  # shadows, each with its operator and operand
        self.test: tuple[_Condition, Any] | None = None
        self.last_sum = ("", "")  # the name that the last statement assigned, and from what

    def update(self, assigned: Iterable[str] = ()) -> None:
        now = self.frame.f_globals if self.is_module else self.frame.f_locals
        if not assigned and len(now) == len(self.held) and _are_same(now.values(), self.held.values()):
            return
        now = dict(now)
        for name, value in now.items():
            if name in assigned or name not in self.held or not _is_same(self.held[name], value):
                self.show(name, value)
        for name in self.shown.difference(now):
            self.show(name, sys)
        self.held = now

    def show(self, name: str, value: Any) -> None:
        is_wanted = name != "_" and not name.startswith(("__", "_sg_")) if _tracer.is_automatic else name in _tracer.watched
        if is_wanted and name not in self.hidden and not _is_code(value):
            if self.announce():
                _log.add(f"write ${self.depth} {name} {_memory.spell(value)}")
                self.shown.add(name)
        elif name in self.shown:
            _log.add(f"erase ${self.depth} {name}")
            self.shown.remove(name)

    def announce(self) -> bool:
        if self.depth is None and self is _tracer.scopes[-1]:
            _tracer.depth += 1
            self.depth = _tracer.depth
            _log.add("enter " + self.frame.f_code.co_name)
        return self.depth is not None

    def roots(self) -> list[Any]:
        return [self.held[name] for name in self.shown if name in self.held]


_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "in": "!in", "!in": "in"}
_HEAP_FUNCTIONS = (heapq.heappush, heapq.heappop, heapq.heapify, heapq.heappushpop, heapq.heapreplace)
_INPUT_FUNCTIONS = (input, os.read)
_PURE_METHODS = ("count", "index", "keys", "values", "items", "copy", "most_common", "empty", "qsize")


def _guarded(work: Callable[..., Any]) -> Callable[..., Any]:
    """One thread is followed at a time, and a failure ends the trace but not the program."""
    def guarded(tracer: _Tracer, *arguments: Any) -> Any:
        with tracer.lock:
            if tracer.thread != threading.get_ident():
                return None
            try:
                return work(tracer, *arguments)
            except Exception as error:
                return tracer.stop(error)
            except BaseException:
                tracer.switch_off()
                raise
    return guarded


class _Tracer:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.main_thread = threading.get_ident()
        self.thread: int | None = self.main_thread  # None once the trace is over
        self.file = ""
        self.is_automatic = False
        self.is_rewritten = False
        self.ends_at_limit = False
        self.has_read_input = False
        self.last_words = ""
        self.scopes: list[_Scope] = []
        self.depth = 0
        self.entered = 0
        self.closures: list[_Scope] = []  # whose variables an inner function may assign
        self.left: dict[str, list[Any]] = {}  # by function, the objects in its last call's variables
        self.named: dict[str, Any] = {}
        self.watched: set[str] = set()
        self.chosen_calls: set[Any] = set()
        self.last_place: tuple[str, Any] = ("", None)
        self.allowance = 3_000_000  # cells that sweeps may compare

    def switch_off(self) -> None:
        self.thread = None
        _log.waiting.clear()
        _memory.shadows.clear()
        if not self.is_rewritten:
            sys.settrace(None)

    def stop(self, error: Exception) -> None:
        self.switch_off()
        reason = "" if isinstance(error, _Full) else f" The helper met a {type(error).__name__}."
        self.last_words = f"@stop{reason}\n"
        if self.ends_at_limit and not reason:
            _log.print(self.last_words + "@end\n")
            os._exit(0)

    # Steps.

    @_guarded
    def step(self, statement: _Statement) -> None:
        self.settle(True)
        scope = self.close_ended()
        scope.statement = statement
        scope.noted = {}
        _log.next_step(statement.line)
        if statement.is_shown and self.is_automatic:
            _log.begin()
            if statement.follows_test:
                _log.waiting.append("@because\n")

    def settle(self, is_finished: bool) -> None:
        """Prints what has changed since the last time."""
        scope = self.scopes[-1]
        is_finished = is_finished and not scope.has_ended
        for shadow, sign, operand in scope.augmented:
            shadow.called(sign, (operand,))
        for shadow in scope.suspects:
            shadow.update()
        scope.update(scope.statement.assigns if is_finished else ())
        for outer in self.closures if scope.frame.f_code.co_freevars else ():
            outer.update()
        if not scope.is_module:
            self.scopes[0].update()
        _memory.fill()
        if is_finished:
            scope.suspects.clear()
            scope.augmented.clear()
            if _log.is_begun or self.is_automatic:
                self.explain(scope)
        # The hooks miss a change that a library makes deep inside an object. Sweeps are rationed, so that a run stays linear.
        self.allowance += 25
        if self.allowance > _memory.size + 20 * len(self.scopes):
            self.sweep()

    def sweep(self) -> None:
        roots = [root for scope in self.scopes for root in scope.roots()]
        _memory.sweep([*roots, *self.named.values(), *[root for left in self.left.values() for root in left]])
        self.allowance -= _memory.size + 20 * len(self.scopes) + 200

    def explain(self, scope: _Scope) -> None:
        if scope.test:
            self.print_test(scope, *scope.test)
            _memory.fill()
        formulas = [formula.fill(scope.noted) for formula in scope.statement.formulas]
        if formulas and all(formulas):
            _log.add("from " + " = ".join(dict.fromkeys(formulas)))
        scope.test = None
        scope.last_sum = ("".join(scope.statement.assigns), formulas[-1] if formulas else "")

    def print_test(self, scope: _Scope, condition: _Condition, outcome: Any) -> None:
        """Prints the comparison that decided, turned so that it is true."""
        operands = [operand for operand in condition.operands if operand.note in scope.noted]
        if not operands or condition.signs and (len(operands) < 2 or type(outcome) is not bool):
            return
        deciding = operands[-2:]
        parts = []
        for operand in deciding:
            value = scope.noted[operand.note]
            spelling = operand.spelling.fill(scope.noted)
            if spelling == scope.last_sum[0] and " " in scope.last_sum[1] and any(other.is_cell for other in deciding):
                spelling = scope.last_sum[1]
            is_known = _memory.find(value) or _is_plain(value) or issubclass(type(value), enum.Enum)
            if not is_known or type(value) is str and len(value) > 200:
                return
            parts.append(f"{_quoted(spelling)} {_memory.spell(value)}")
        sign = condition.signs[len(operands) - 2] if condition.signs else ""
        _log.add("test " + f" {sign if outcome is True else _OPPOSITES.get(sign)} ".join(parts))

    # Calls.

    def enter(self, frame: FrameType) -> _Scope | None:
        with self.lock:
            # A program may run in a thread, for a deeper stack.
            takes_over = self.thread == self.main_thread != threading.get_ident()
            if takes_over:
                self.thread = threading.get_ident()
            scope = self.open(frame)
            if scope:
                scope.starts_thread = takes_over
            return scope

    @_guarded
    def open(self, frame: FrameType) -> _Scope:
        self.settle(False)
        caller = self.close_ended()
        code = frame.f_code
        follows_test = caller.statement.follows_test and _log.is_begun and _log.line == caller.statement.line
        scope = _Scope(frame)
        scope.hidden = set(code.co_freevars) & _study.kept_outside
        scope.statement = _Statement(_study.headings.get(code.co_firstlineno, code.co_firstlineno))
        _log.next_step(scope.statement.line)
        self.entered += 1
        if code in self.chosen_calls or self.is_automatic and code.co_name in _study.recursive:
            scope.is_in_tree = True
            _log.add(f"call {code.co_name}({self.label(scope, caller)})")
        self.scopes.append(scope)
        if _study.nonlocals.intersection(code.co_cellvars):
            self.closures.append(scope)
        if self.is_automatic:
            scope.announce()
            if follows_test:
                _log.add("because")
        scope.update()
        return scope

    def label(self, scope: _Scope, caller: _Scope) -> str:
        """A call's arguments, less the tables that every call shares. With none left, the list that it builds."""
        code = scope.frame.f_code
        given = scope.frame.f_locals
        names = [name for name in code.co_varnames[:code.co_argcount + code.co_kwonlyargcount] if name != "self"]
        handed_on = _study.handed_on[code.co_name]
        parts = [_brief(given.get(name)) for name in names if type(given.get(name)) in _SCALARS or name not in handed_on]
        for name in () if parts else _study.built[code.co_name]:
            built = given.get(name, scope.frame.f_globals.get(name))
            if issubclass(type(built), list):
                return _brief(built)[1:-1].replace(", ", " ")
        return ", ".join(parts)

    def leave(self, scope: _Scope, has_raised: bool) -> None:
        """A call that an exception leaves stays open, so that a crash is shown in its place."""
        with self.lock:
            self.finish_call(has_raised)
            scope.has_ended = True
            if not has_raised:
                self.close_calls()
            if scope.starts_thread and self.thread is not None:
                self.thread = self.main_thread

    @_guarded
    def finish_call(self, has_raised: bool) -> None:
        self.settle(not has_raised)

    @_guarded
    def close_calls(self) -> None:
        caller = self.close_ended()
        _log.next_step(caller.statement.line)

    def close_ended(self) -> _Scope:
        while self.scopes[-1].has_ended:
            scope = self.scopes.pop()
            results = [value for value in scope.result if value is not None]
            if self.closures and self.closures[-1] is scope:
                self.closures.pop()
            if scope.is_in_tree:
                _log.add(" ".join(["return", *map(_brief, results)]))
            if scope.depth is not None:
                _log.add(" ".join(["leave", *map(_memory.spell, results)]))
                _memory.fill()
                self.depth -= 1
                self.left[scope.frame.f_code.co_name] = [root for root in scope.roots() if _memory.find(root) or type(root) is tuple]
        return self.scopes[-1]

    @_guarded
    def recall(self, name: str, arguments: list[Any], result: Any) -> None:
        """A call that a cache has answered."""
        self.settle(False)
        _log.next_step(self.scopes[-1].statement.line)
        _log.add(f"call {name}({', '.join(map(_brief, arguments))})")
        _log.add("recall " + _brief(result))
        _log.next_step(self.scopes[-1].statement.line)

    # What expressions do.

    def place_of(self, container: Any, index: Any, name: str) -> str:
        """A text or a tuple has no identity, so it goes by the place that holds it."""
        shadow = _memory.find(container)
        if shadow:
            return shadow.read(index) if shadow.name and getattr(shadow, "kind", "map") in ("map", "set") else ""
        if type(container) not in (str, tuple) or type(index) is not int:
            return ""
        index = index % len(container) if -len(container) <= index < 0 else index
        for scope in (self.scopes[-1], *self.closures[::-1], self.scopes[0]) if name else ():
            if name in scope.shown and scope.held.get(name) is container:
                return f"${scope.depth} {name} {index}"
        place, value = self.last_place
        return f"{place} {index}" if place and value is container and not name else ""

    @_guarded
    def read(self, container: Any, index: Any, value: Any, name: str, goes_on: bool) -> None:
        place = self.place_of(container, index, name)
        shadow = _memory.find(container)
        self.last_place = (place if shadow else "", value)
        is_row = goes_on and (type(value) is str or _memory.find(value))
        if not is_row:
            _log.read(place)
        if isinstance(shadow, _Keyed) and shadow.kind == "map" and shadow.growth():
            shadow.stored(index)  # a defaultdict grows as it is read
            _memory.fill()

    @_guarded
    def stored(self, container: Any, index: Any, value: Any) -> None:
        shadow = _memory.find(container)
        if shadow and getattr(shadow, "kind", "map") == "map":
            shadow.stored(index)
            _memory.fill()

    @_guarded
    def called(self, shadow: Any, method: str, arguments: tuple[Any, ...], result: Any = None) -> None:
        if _memory.find(shadow.owner) is shadow:
            shadow.called(method, arguments, result)
            _memory.fill()

    @_guarded
    def used_as_heap(self, heap: Any, function: str) -> None:
        shadow = _memory.find(heap)
        if isinstance(shadow, _Sequence):
            shadow.become_heap()
            shadow.sifted(function)
            _memory.fill()

    @_guarded
    def suspect(self, value: Any) -> None:
        shadow = _memory.find(value.__self__ if type(value) is BuiltinMethodType else value)
        suspects = self.scopes[-1].suspects
        if shadow and shadow not in suspects[-8:]:
            suspects.append(shadow)

    @_guarded
    def will_augment(self, target: Any, sign: str, operand: Any) -> None:
        shadow = _memory.find(target)
        if shadow and type(target) in (list, deque, set):
            self.scopes[-1].augmented.append((shadow, sign, operand))
        else:
            self.suspect(target)

    @_guarded
    def read_field(self, record: Any, name: str) -> Any:
        shadow = _memory.find(record)
        if not isinstance(shadow, _Keyed) or shadow.kind in ("map", "set") or name not in shadow.held:
            return None
        value = shadow.held[name]
        self.last_place = (shadow.read(name), value)
        if not isinstance(_memory.find(value), _Sequence):
            _log.read(shadow.read(name))
        return value

    @_guarded
    def tested(self, condition: _Condition, outcome: Any) -> None:
        scope = self.scopes[-1]
        scope.test = (condition, outcome)
        if condition.signs in (["in"], ["!in"]):
            key, container = [scope.noted.get(operand.note) for operand in condition.operands]
            shadow = _memory.find(container)
            if isinstance(shadow, _Keyed) and shadow.kind in ("map", "set"):
                _log.read(shadow.read(key))
                _memory.fill()

    @_guarded
    def add(self, event: str) -> None:
        _log.add(event)

    def read_input(self) -> None:
        self.has_read_input = True
        self.add("input")

    @_guarded
    def begin_output(self, text: str) -> None:
        _log.begin()
        _log.flush()
        _log.has_output = True
        _log.count(text + "\n" * (not text.endswith("\n")))

    @_guarded
    def finish(self, has_crashed: bool) -> None:
        if self.scopes:
            self.settle(not has_crashed)
            self.sweep()
        if self.scopes and not has_crashed:
            for scope in self.scopes[1:]:
                scope.has_ended = True
            self.close_ended()
        if _log.sentence:
            _log.add("say")
        _log.flush()


# ---- The hooks that a rewritten program calls ----

def _note(note: int, value: Any) -> Any:
    _tracer.scopes[-1].noted[note] = value
    return value


def _step(number: int) -> bool:
    _tracer.step(_study.statements[number])
    return True


def _turns(number: int, iterable: Iterable[Any]) -> Iterator[Any]:
    statement = _study.statements[number]
    for item in iterable:
        _tracer.scopes[-1].statement = statement
        yield item
        _tracer.step(_study.statements[number + 1])


def _walk(iterable: Any, name: str) -> Iterable[Any]:
    """Reports each cell as a loop comes to it."""
    if issubclass(type(iterable), io.IOBase):
        return (_tracer.read_input() or line for line in iterable)
    is_items = type(iterable) is type({}.items())
    container = _tracer.last_place[1] if is_items else iterable
    shadow = _memory.find(container)
    if not shadow and type(container) not in (str, tuple) or is_items and not issubclass(type(container), dict):
        return iterable
    holder = _tracer.last_place

    def cells() -> Iterator[Any]:
        for index, item in enumerate(iterable):
            key = item[0] if is_items else item if isinstance(shadow, _Keyed) else index
            _tracer.last_place = holder
            _tracer.read(container, key, item, name, False)
            yield item
    return cells()


class _Subscripted:
    """Stands in for a container during one subscript, so that the container stays a plain one."""
    __slots__ = ("container", "note", "name", "goes_on", "holder")

    def __init__(self, container: Any, note: int, name: str, goes_on: bool) -> None:
        self.container = container
        self.note = note
        self.name = name
        self.goes_on = goes_on
        self.holder = _tracer.last_place  # of a text or a tuple, before the index reads other cells

    def __getitem__(self, index: Any) -> Any:
        _note(self.note + 1, index)
        _tracer.last_place = self.holder
        try:
            value = self.container[index]
        except LookupError:
            _tracer.read(self.container, index, None, self.name, False)
            raise
        _tracer.read(self.container, index, value, self.name, self.goes_on)
        return _note(self.note, value)

    def __setitem__(self, index: Any, value: Any) -> None:
        try:
            self.container[index] = value
        except IndexError:
            _tracer.read(self.container, index, None, self.name, False)
            raise
        _tracer.stored(self.container, index, value)
        if _tracer.scopes[-1].noted.get(self.note) is value:
            _tracer.suspect(value)  # += changes a list in place

    def __delitem__(self, index: Any) -> None:
        del self.container[index]
        shadow = _memory.find(self.container)
        if shadow and type(self.container).__module__ != "__main__":
            _tracer.called(shadow, "pop", (index,))


def _field(record: Any, name: str, note: int, is_read: bool, is_written: bool) -> Any:
    if is_read and _memory.find(record):
        value = _note(note, _tracer.read_field(record, name))
        if is_written:
            _tracer.suspect(value)
    if is_written or name == "__dict__":
        _tracer.suspect(record)
    return record


def _suspect(value: Any) -> Any:
    if type(value) not in _SCALARS:
        _tracer.suspect(value)
    return value


def _augment(sign: str, target: Any, operand: Any) -> Any:
    """Comes just before an operator such as += changes a variable."""
    if type(target) not in _SCALARS:
        _tracer.will_augment(target, sign, operand)
    return operand


def _test(number: int, outcome: Any) -> Any:
    _tracer.tested(_study.conditions[number], outcome)
    return outcome


def _result(value: Any) -> Any:
    if _tracer.thread == threading.get_ident():
        next(scope for scope in reversed(_tracer.scopes) if not scope.has_ended).result = [value]
    return value


def _call_method(shadow: Any, method: Any, /, *arguments: Any, **options: Any) -> Any:
    shadow.is_sorting = method.__name__ == "sort" or issubclass(type(shadow.owner), queue.PriorityQueue)
    name = ""  # after a failure, all is compared
    result = None
    try:
        result = method(*arguments, **options)
        name = "" if options and method.__name__ != "popitem" else method.__name__
        return result
    finally:
        shadow.is_sorting = False
        _tracer.called(shadow, name, arguments, result)


def _call_heapq(function: Any, *arguments: Any) -> Any:
    if not arguments:
        return function()
    shadow = _memory.find(arguments[0])
    if shadow:
        shadow.is_sorting = True  # a class's __lt__ would see it half sifted
    try:
        return function(*arguments)
    finally:
        if shadow:
            shadow.is_sorting = False
        _tracer.used_as_heap(arguments[0], function.__name__)


def _callee(function: Any) -> Any:
    kind = type(function)
    if kind not in (BuiltinMethodType, MethodType):
        return function
    owner = function.__self__
    name = getattr(function, "__name__", "")
    if function is io.open:
        return _open
    if function in _INPUT_FUNCTIONS or issubclass(type(owner), io.IOBase) and name.startswith("read"):
        _tracer.read_input()
    elif function is os.write:
        return _write_to_descriptor
    elif kind is BuiltinMethodType and function in _HEAP_FUNCTIONS:
        return partial(_call_heapq, function)
    shadow = _memory.find(owner)
    if name == "items":
        _tracer.last_place = ("", owner)
    if not shadow or name in _PURE_METHODS or kind is MethodType and function.__module__ == "__main__":
        return function
    if isinstance(shadow, _Keyed) and shadow.kind not in ("map", "set"):
        _tracer.suspect(owner)
        return function
    return partial(_call_method, shadow, function)


def _before_cache() -> int:
    return _tracer.entered


def _after_cache(entered: int, name: str, notes: tuple[int, ...], result: Any) -> Any:
    if _tracer.entered == entered and _tracer.is_automatic:
        _tracer.recall(name, [_tracer.scopes[-1].noted.get(note) for note in notes], result)
    return result


class _Call:
    """Holds a function's body."""

    def __enter__(self) -> None:
        if len(_tracer.scopes) > _recursion_limit and _tracer.thread is not None:
            raise RecursionError("maximum recursion depth exceeded")
        self.scope = _tracer.enter(sys._getframe(1))

    def __exit__(self, kind: Any, error: Any, frames: Any) -> None:
        if self.scope:
            _tracer.leave(self.scope, kind is not None)


_HOOKS: dict[str, Any] = {
    "_sg" + hook.__name__.lower(): hook
    for hook in (_note, _step, _turns, _walk, _Subscripted, _field, _suspect, _augment, _test, _result, _callee,
                 _before_cache, _after_cache, _Call)
}


# ---- Studying and rewriting the source ----

_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
          ast.Is: "==", ast.IsNot: "!=", ast.In: "in", ast.NotIn: "!in"}
_OPERATORS = {ast.BitOr: ("|", 1), ast.BitXor: ("^", 2), ast.BitAnd: ("&", 3), ast.LShift: ("<<", 4), ast.RShift: (">>", 4),
              ast.Add: ("+", 5), ast.Sub: ("-", 5), ast.Mult: ("*", 6), ast.Div: ("/", 6), ast.FloorDiv: ("//", 6),
              ast.Mod: ("%", 6), ast.MatMult: ("@", 6), ast.Pow: ("**", 7)}
_PURE_FUNCTIONS = frozenset("""len min max sum abs print sorted range enumerate zip reversed list tuple set dict deque str int any all
    isinstance bisect bisect_left bisect_right heappush heappop append appendleft add join deepcopy copy extend get put
    frozenset Counter permutations combinations product accumulate id type""".split())
_JUMPS = (ast.Continue, ast.Break, ast.Return, ast.Raise)


def _called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", getattr(call.func, "attr", ""))


def _is_generator(function: ast.AST) -> bool:
    pending = list(ast.iter_child_nodes(function))
    while pending:
        node = pending.pop()
        if isinstance(node, (ast.Yield, ast.YieldFrom)):
            return True
        if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
            pending += ast.iter_child_nodes(node)
    return False


class _Study:
    """What the source says of the program."""

    def __init__(self) -> None:
        self.statements: list[_Statement] = []
        self.conditions: list[_Condition] = []
        self.starts: dict[int, int] = {}  # for each line, the first of its statement
        self.headings: dict[int, int] = {}  # a function's def line, by its first line
        self.functions: set[str] = set()
        self.other_callables: set[str] = set()  # its classes, and its lambdas that have names
        self.used: set[str] = set()  # the names that are read outside their own definitions
        self.recursive: set[str] = set()
        self.cached: set[str] = set()
        self.nonlocals: set[str] = set()
        self.kept_outside: set[str] = {"__class__"}  # an inner function's view of them would show them twice
        self.handed_on: dict[str, set[str]] = defaultdict(set)  # by function, what it passes to itself as it is
        self.built: dict[str, list[str]] = defaultdict(list)  # by function, the lists that it changes, the most telling first

    def read(self, source: str, file: str) -> ast.Module:
        for line in io.StringIO(source):  # splitlines would also break at a form feed
            line = line.rstrip("\n")
            _log.print(f"@code {_without_folders(line, in_code=True)[:10_000]}\n")
        _log.count(source * 2)
        tree = ast.parse(source, file)
        for top in tree.body:
            names = {node.id for node in ast.walk(top) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
            self.used |= names - {getattr(top, "name", "")}
        callees: dict[str, set[str]] = defaultdict(set)
        for node in ast.walk(tree):
            if isinstance(node, ast.Nonlocal):
                self.nonlocals.update(node.names)
            elif isinstance(node, ast.ClassDef):
                self.other_callables.add(node.name)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.other_callables.update(_assigned(node.targets[0]))
            elif isinstance(node, ast.FunctionDef):
                callees[node.name] |= self.read_function(node)
            if isinstance(node, ast.stmt):
                last = node.lineno if hasattr(node, "body") else node.end_lineno or node.lineno
                self.starts.update(dict.fromkeys(range(node.lineno, last + 1), node.lineno))
        for name in self.functions:
            reached: set[str] = set()
            pending = [name]
            while pending:
                more = callees[pending.pop()] - reached
                reached |= more
                pending += more
            if name in reached and not name.startswith("__"):
                self.recursive.add(name)
        return tree

    def read_function(self, function: ast.FunctionDef) -> set[str]:
        """Returns the functions that it calls."""
        self.functions.add(function.name)
        self.headings[function.lineno] = function.lineno
        for decorator in function.decorator_list:
            self.headings[decorator.lineno] = function.lineno
            if "cache" in ast.dump(decorator):
                self.cached.add(function.name)
        returned = {getattr(node.value, "id", "") for node in function.body if isinstance(node, ast.Return)}
        makes_closure = any(isinstance(node, ast.FunctionDef) and node.name in returned for node in function.body)
        is_method = [argument.arg for argument in function.args.args[:1]] == ["self"]
        callees = set()
        changes: dict[str, int] = defaultdict(int)
        for node in ast.walk(function):
            if isinstance(node, (ast.Name, ast.arg)) and not makes_closure and not isinstance(getattr(node, "ctx", None), ast.Load):
                self.kept_outside.add(getattr(node, "id", getattr(node, "arg", "")))
            if isinstance(node, ast.Call):
                # In def push(self, x), self.items.push(x) is mostly a list's method, and self.left.push(x) is not.
                is_lists = isinstance(node.func, ast.Attribute) and (not is_method or hasattr(deque, node.func.attr) or hasattr(dict, node.func.attr))
                if not is_lists or getattr(getattr(node.func, "value", None), "id", "") == "self":
                    callees.add(_called_name(node))
                if _called_name(node) == function.name:
                    own = [argument.arg for argument in function.args.args[is_method:]]
                    self.handed_on[function.name].update(name for name, given in zip(own, node.args) if getattr(given, "id", "") == name)
            elif isinstance(node, ast.Attribute) and node.attr in ("append", "pop"):
                changes[getattr(node.value, "id", "")] |= 4 if node.attr == "pop" else 1
            elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                changes[getattr(node.value, "id", "")] |= 2
        self.built[function.name] = sorted(changes, key=changes.__getitem__, reverse=True)
        return callees


def _hook(name: str, place: ast.AST, *arguments: Any) -> ast.expr:
    given = [argument if isinstance(argument, ast.AST) else ast.Constant(argument) for argument in arguments]
    return ast.copy_location(ast.Call(ast.Name("_sg_" + name, ast.Load()), given, []), place)


def _joined(text: str, parts: list[_Template]) -> _Template:
    return _Template(text.format(*[part.text for part in parts]), tuple(note for part in parts for note in part.notes))


class _Expressions(ast.NodeTransformer):
    """Puts hooks round the expressions that use containers, and round those whose values a sentence needs."""

    def __init__(self) -> None:
        self.notes = count(0, 2)  # a subscript's index takes the number after its own

    def note_of(self, node: Any) -> int:
        if not hasattr(node, "note"):
            node.note = next(self.notes)
        return node.note

    def value_of(self, node: ast.expr) -> _Template:
        node.is_noted = True  # type: ignore[attr-defined]
        return _Template("{}", (self.note_of(node),))

    def spelling(self, node: ast.expr, by_values: bool, outer_rank: int = 0) -> _Template:
        """Writes dist[nxt] + w as dist[4] + 5, or by values as 2 + 5."""
        if isinstance(node, ast.BinOp):
            sign, rank = _OPERATORS[type(node.op)]
            sides = [self.spelling(node.left, by_values, rank + (sign == "**")), self.spelling(node.right, by_values, rank + 1)]
            return _joined(f"({{}} {sign} {{}})" if rank < outer_rank else f"{{}} {sign} {{}}", sides)
        if isinstance(node, ast.Call) and not node.keywords and not any(isinstance(given, ast.Starred) for given in node.args):
            name = getattr(node.func, "id", "")
            if name in ("min", "max", "abs") and (len(node.args) > 1 or name == "abs"):
                return _joined(f"{name}({', '.join(['{}'] * len(node.args))})", [self.spelling(given, by_values, 0.5) for given in node.args])
            if not by_values and name == "len" and node.args:
                return _joined("len({})", [self.place(node.args[0])])
            if not by_values and name in _study.functions:
                return _joined(f"{name}({', '.join(['{}'] * len(node.args))})", [self.value_of(given) for given in node.args])
        if by_values or outer_rank and isinstance(node, ast.Name):
            return self.value_of(node)
        return self.place(node)

    def place(self, node: ast.expr) -> _Template:
        if isinstance(node, ast.Name):
            return _Template(node.id)
        if isinstance(node, ast.Attribute):
            return _joined("{}." + node.attr, [self.place(node.value)])
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
            return _joined("{}[{}]", [self.place(node.value), _Template("{}", (self.note_of(node) + 1,))])
        return self.value_of(node)

    def condition(self, node: ast.expr) -> None:
        if isinstance(node, ast.BoolOp):
            for value in node.values:
                self.condition(value)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self.condition(node.operand)
        elif not isinstance(node, ast.Constant):
            sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else [node]
            operands = [_Operand(self.spelling(side, False), self.value_of(side).notes[0], isinstance(side, ast.Subscript)) for side in sides]
            node.condition = len(_study.conditions)  # type: ignore[attr-defined]
            _study.conditions.append(_Condition(operands, [_SIGNS[type(sign)] for sign in getattr(node, "ops", ())]))

    def visit(self, node: Any) -> Any:
        rewritten = super().visit(node)
        if getattr(node, "is_noted", False) and not isinstance(node, ast.Subscript):
            rewritten = _hook("note", node, node.note, rewritten)
        if hasattr(node, "condition"):
            rewritten = _hook("test", node, node.condition, rewritten)
        return rewritten

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return node  # its annotation stays as it is

    def visit_Subscript(self, node: Any) -> Any:
        name = getattr(node.value, "id", "")
        if isinstance(node.value, ast.Subscript):
            node.value.goes_on = True  # type: ignore[attr-defined]
        self.generic_visit(node)
        node.value = _hook("subscripted", node, node.value, self.note_of(node), name, hasattr(node, "goes_on"))
        return node

    def visit_Attribute(self, node: Any) -> Any:
        self.generic_visit(node)
        is_loaded = isinstance(node.ctx, ast.Load)
        node.value = _hook("field", node, node.value, node.attr, self.note_of(node), is_loaded or hasattr(node, "is_augmented"), not is_loaded)
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        name = _called_name(node)
        is_cached = name in _study.cached and name in _study.recursive and not any(isinstance(given, ast.Starred) for given in node.args)
        notes = tuple(self.value_of(given).notes[0] for given in node.args) if is_cached else ()
        is_unbound = getattr(getattr(node.func, "value", None), "id", "") in ("list", "deque", "set")  # list.append(a, 1)
        may_change = is_unbound or name not in _PURE_FUNCTIONS and name not in _study.functions | _study.other_callables
        are_places = [isinstance(given, (ast.Name, ast.Subscript, ast.Attribute)) for given in node.args]
        if isinstance(node.func, ast.Attribute) and isinstance(node.func.value, ast.Subscript):
            node.func.value.goes_on = True  # type: ignore[attr-defined]
        self.generic_visit(node)
        node.args = [_hook("suspect", given, given) if may_change and is_place else given for given, is_place in zip(node.args, are_places)]
        node.func = _hook("callee", node, node.func)
        return _hook("after_cache", node, _hook("before_cache", node), name, notes, node) if is_cached else node


class _Statements:
    """Puts a hook before each statement. The body of a generator or a class has none, so it runs within another's step."""

    def __init__(self) -> None:
        self.expressions = _Expressions()

    def add(self, node: ast.stmt, is_shown: bool = False, follows_test: bool = False) -> int:
        statement = _Statement(node.lineno)
        statement.is_shown = is_shown
        statement.follows_test = follows_test
        _study.statements.append(statement)
        return len(_study.statements) - 1

    def block(self, body: list[ast.stmt], has_steps: bool, follows_test: bool = False) -> list[ast.stmt]:
        rewritten = []
        for node in body:
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if is_docstring or isinstance(node, (ast.Global, ast.Nonlocal)) or getattr(node, "module", "") == "__future__":
                rewritten.append(node)
                continue
            is_guard = isinstance(node, ast.If) and not node.orelse and isinstance(node.body[-1], _JUMPS)
            if has_steps:
                is_silent = isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.While, ast.Try))
                number = self.add(node, not is_silent, follows_test and not hasattr(node, "body"))
                rewritten.append(ast.copy_location(ast.Expr(_hook("step", node, number)), node))
                self.describe(node, _study.statements[number])
            self.statement(node, has_steps)
            rewritten.append(node)
            follows_test = is_guard
        return rewritten

    def describe(self, node: Any, statement: _Statement) -> None:
        spell = self.expressions.spelling
        if isinstance(node, (ast.If, ast.While)):
            self.expressions.condition(node.test)
        if not isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return)) or node.value is None:
            return
        targets = getattr(node, "targets", [node.target] if hasattr(node, "target") else [])
        statement.assigns = [name for target in targets for name in _assigned(target)]
        value = node.value
        is_sum = isinstance(value, ast.BinOp) or isinstance(value, ast.Call) and _called_name(value) in ("min", "max", "abs") and len(value.args) > 1
        if any(isinstance(part, (ast.List, ast.ListComp, ast.Slice, ast.Lambda)) for part in ast.walk(node)):
            return
        if isinstance(node, ast.AugAssign):
            sign, rank = _OPERATORS[type(node.op)]
            old = _Template("{}", (self.expressions.note_of(node.target),))
            statement.formulas = [_joined(f"{{}} {sign} {{}}", [old, spell(value, True, rank + 1)])]
        elif is_sum:
            statement.formulas = [spell(value, False), spell(value, True)]
            if len(statement.formulas[0].text) > 48:
                del statement.formulas[0]
        elif isinstance(value, ast.Subscript) and len(targets) == 1 and not isinstance(targets[0], ast.Tuple):
            statement.formulas = [spell(value, False)]

    def statement(self, node: Any, has_steps: bool) -> None:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return self.function(node)
        if isinstance(node, ast.AugAssign):
            node.target.is_augmented = True  # type: ignore[union-attr]
        if isinstance(node, ast.For) and has_steps:
            return self.loop(node)
        is_comparison = any(isinstance(part, ast.Compare) for part in ast.walk(node.test)) if isinstance(node, ast.While) else False
        self.parts(node, has_steps and not isinstance(node, ast.ClassDef), isinstance(node, ast.If) or is_comparison)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            old = _hook("note", node, self.expressions.note_of(node.target), ast.Name(node.target.id, ast.Load()))
            node.value = _hook("augment", node, _OPERATORS[type(node.op)][0], old, node.value)
        elif isinstance(node, ast.While) and has_steps:
            node.test = ast.copy_location(ast.BoolOp(ast.And(), [_hook("step", node, self.add(node, True)), node.test]), node)
        elif isinstance(node, ast.Return) and node.value and has_steps:
            node.value = _hook("result", node, node.value)

    def parts(self, node: Any, has_steps: bool, follows_test: bool) -> None:
        for field, part in ast.iter_fields(node):
            if field in ("annotation", "pattern", "type_params"):
                continue
            if isinstance(part, ast.expr):
                setattr(node, field, self.expressions.visit(part))
            elif isinstance(part, list) and part and isinstance(part[0], ast.stmt):
                setattr(node, field, self.block(part, has_steps, follows_test))
            elif isinstance(part, list) and part and isinstance(part[0], ast.expr):
                setattr(node, field, [self.expressions.visit(item) for item in part])
            elif isinstance(part, list):
                for item in part:
                    if isinstance(item, ast.AST):
                        self.parts(item, has_steps, False)

    def loop(self, node: ast.For) -> None:
        number = self.add(node)
        self.add(node)  # a turn that finds the end assigns nothing
        _study.statements[number].assigns = _assigned(node.target)
        source = node.iter
        is_wrapped = isinstance(source, ast.Call) and getattr(source.func, "id", "") in {"enumerate", "zip"} - _study.functions
        walked = source.args if isinstance(source, ast.Call) and is_wrapped else [source]
        names = [None if isinstance(each, ast.Starred) else getattr(each, "id", "") for each in walked]
        self.parts(node, True, False)
        walked = source.args if isinstance(source, ast.Call) and is_wrapped else [node.iter]
        walked[:] = [each if name is None else _hook("walk", each, each, name) for each, name in zip(walked, names)]
        node.iter = _hook("turns", source, number, node.iter if is_wrapped else walked[0])

    def function(self, node: Any) -> None:
        if isinstance(node, ast.AsyncFunctionDef) or _is_generator(node):
            node.body = self.block(node.body, False)
            return
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        body = self.block(node.body[len(docstring):], True) or [ast.Pass()]
        holder = ast.With([ast.withitem(_hook("call", node), None)], body)
        node.body = [*docstring, ast.copy_location(holder, node)]


def _assigned(target: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(target) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


# ---- Running a whole solution ----

def _arguments(text: str) -> list[Any]:
    """Reads them as judges print them: by lines, commas or tabs, and perhaps with their names."""
    class Words(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> Any:
            known = {"true": True, "false": False, "null": None}
            return ast.Constant(known[node.id]) if node.id in known else node

    pieces = re.findall(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+\s*=|[\w.+-]+|\S""", text)
    values = [piece for piece in pieces if not re.fullmatch(r"\w+\s*=", piece)]
    spaced = [piece + "," * (piece not in "[{(,:" and following not in "]}),:") for piece, following in zip(values, [*values[1:], ","])]
    return ast.literal_eval(Words().visit(ast.parse("[" + "".join(spaced) + "]", mode="eval")))


def _uncalled_solution(names: dict[str, Any]) -> Any:
    """Finds the function that a judge would call, if the program leaves that to the judge."""
    if _tracer.has_read_input or _study.used & {"solution", "Solution"}:
        return None
    if inspect.isfunction(inspect.unwrap(names.get("solution"))):
        return names["solution"]
    members = vars(names["Solution"]) if isinstance(names.get("Solution"), type) else {}
    methods = {name: member.__code__ for name, member in members.items() if name[0] != "_" and inspect.isfunction(member)}
    for name in methods:
        if not any(name in code.co_names for other, code in methods.items() if other != name):
            return getattr(names["Solution"](), name)
    return None


def _call_solution(function: Any) -> None:
    """The input has its arguments."""
    line = inspect.unwrap(function).__code__.co_firstlineno
    signature = inspect.signature(function)
    try:
        arguments = _arguments(sys.stdin.read()) if signature.parameters else []
        signature.bind(*arguments)
    except (SyntaxError, ValueError, TypeError):
        _refuse(line, f"the input must be the arguments of {function.__name__}{signature}, such as [1, 2], \"text\", 3")
    result = function(*arguments)
    _tracer.step(_Statement(line))
    if result is not None or signature.parameters:
        print(json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=_brief))


def _refuse(line: int, cause: str) -> None:
    """Tells the command that there is no trace to keep."""
    _log.print(f"@refuse {line} {_one_line(cause)}\n")
    os._exit(1)


def _syntax_error(source: str) -> SyntaxError | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they come again
        try:
            compile(source, _tracer.file, "exec", dont_inherit=True)
        except SyntaxError as error:
            return error
    return None


def run_command(source: str, automatic: bool, as_saved: str = "") -> None:
    """Runs the solution that sys.argv names. Its source is tidied, which is only wanted if Python refuses it as saved."""
    del sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    _private_folders.extend([sys.path[0], os.getcwd()])
    _private_folders.sort(key=len, reverse=True)
    _log.out = open(os.dup(1), "w", encoding="utf-8", newline="\n")  # the program may close the original
    _tracer.file = os.path.basename(sys.argv[0])
    _tracer.ends_at_limit = True
    if as_saved and not _syntax_error(as_saved):
        source = as_saved
    error = _syntax_error(source)
    if error:
        _refuse(error.lineno or 1, f"{type(error).__name__}: {error.msg}")
    run(source, automatic)
    function = _uncalled_solution(vars(sys.modules["__main__"]))
    if function:
        _call_solution(function)


def run(source: str, automatic: bool = True) -> None:
    """Runs a whole solution. If automatic, it follows every variable."""
    _tracer.file = _tracer.file or "<solution>"
    _tracer.is_automatic = automatic
    _tracer.is_rewritten = True
    linecache.cache[_tracer.file] = len(source), None, list(io.StringIO(source)), _tracer.file
    _log.print("@auto\n" * automatic)
    tree = _study.read(source, _tracer.file)
    tree.body = _Statements().block(tree.body, True)
    code = compile(ast.fix_missing_locations(tree), _tracer.file, "exec", dont_inherit=True)
    module = ModuleType("__main__")
    module.__file__ = sys.argv[0]
    vars(builtins).update(_HOOKS)
    sys.modules["stepgrid"] = sys.modules[__name__]
    sys.modules["__main__"] = module
    exec("import sys; __frame__ = sys._getframe(); del sys", vars(module))
    _tracer.scopes.append(_Scope(vars(module).pop("__frame__"), is_module=True))
    exec(code, vars(module))


# ---- Added by hand ----

def _follow(frame: FrameType, event: str = "call", argument: Any = None) -> Any:
    """Follows a program that is not rewritten, through sys.settrace."""
    code = frame.f_code
    is_statements = not code.co_name.startswith("<") and code.co_flags & inspect.CO_OPTIMIZED
    if code.co_filename != _tracer.file or not is_statements or code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE):
        return None
    return partial(_follow_lines, _tracer.enter(frame))


def _follow_lines(scope: _Scope | None, frame: FrameType, event: str, argument: Any) -> Any:
    if scope and event == "line":
        scope.result = [None]
        _tracer.step(_Statement(_study.starts.get(frame.f_lineno, frame.f_lineno)))
    elif scope and event == "exception":
        scope.result = []
    elif scope and event == "return" and not scope.is_module:
        has_raised = not scope.result
        scope.result = [argument]
        _tracer.leave(scope, has_raised)
    return frame.f_trace


def _start() -> FrameType:
    frame = sys._getframe(2)
    if _tracer.file:
        return frame
    _tracer.file = frame.f_code.co_filename
    _study.read("".join(linecache.getlines(_tracer.file)), _tracer.file)
    own = [outer for outer, _ in traceback.walk_stack(frame) if outer.f_code.co_filename == _tracer.file]
    _tracer.scopes.append(_Scope(own[-1], is_module=True))
    for outer in reversed(own):
        scope = _tracer.scopes[0] if outer is own[-1] else _tracer.enter(outer)
        outer.f_trace = partial(_follow_lines, scope)
    _tracer.step(_Statement(frame.f_lineno))
    sys.settrace(_follow)
    threading.settrace(_follow)
    return frame


class _Noted:
    """A container that reports the author's own subscripts and methods."""

    def __getitem__(self, index: Any) -> Any:
        value = super().__getitem__(index)  # type: ignore[misc]
        if sys._getframe(1).f_code.co_filename == _tracer.file:
            _tracer.read(self, index, value, "", True if isinstance(value, list) else False)
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)  # type: ignore[misc]
        _tracer.stored(self, index, value)

    def __getattribute__(self, name: str) -> Any:
        member = object.__getattribute__(self, name)
        return member if name[0] == "_" else _callee(member)


_List = type("list", (_Noted, list), {"__module__": "builtins"})
_Deque = type("deque", (_Noted, deque), {"__module__": "collections"})


def traced(name: str, data: Any, kind: str = "") -> Any:
    """Returns a copy of a list or deque that is drawn. The kind may be any view's, such as "grid", "stack" or "heap"."""
    _start()
    make_list, make_deque = (list, deque) if _tracer.is_rewritten else (_List, _Deque)
    if isinstance(data, deque):
        data = make_deque(data, data.maxlen)
    elif isinstance(data, list):
        rows = {id(row): make_list(row) for row in data if type(row) is list}
        data = make_list(rows.get(id(row), row) for row in data)
    _name(_tracer, re.sub(r'[\s\[\]"(),]', "_", name) or "_", data, kind)
    return data


@_guarded
def _name(tracer: _Tracer, name: str, data: Any, kind: str) -> None:
    tracer.named[name] = data
    _log.add(f"write $0 {name} {_memory.spell(data)}")
    _memory.fill()
    shadow = _memory.find(data)
    if shadow and kind == "heap" and isinstance(shadow, _Sequence):
        shadow.become_heap()
    elif shadow and kind in "array bars grid stack queue map set graph tree forest".split():
        _log.add(f"as {shadow.name} {kind}")


def watch(*names: str) -> None:
    _start()
    _tracer.watched.update(names)
    for scope in _tracer.scopes:
        for name in names:
            scope.held.pop(name, None)


def calls(function: Any) -> Any:
    _start()
    _tracer.chosen_calls.add(inspect.unwrap(function).__code__)
    return function


def say(*parts: Any) -> None:
    _start()
    if _log.sentence:
        _tracer.add("say")
    _log.sentence = _one_line(" ".join(part if type(part) is str else _brief(part) for part in parts))[:2000]


def mark(data: Any, *index: int, how: str = "note") -> None:
    """How is "good", "bad", "note" or "none". One index of a grid marks its row."""
    _start()
    if _tracer.thread is None:
        return
    try:
        ("good", "bad", "note", "none").index(how)
        shadow = _memory.find(data)
        row = _memory.find(shadow.held[index[0]]) if isinstance(shadow, _Sequence) else None
        cells = index
        if isinstance(row, _Sequence):
            shadow, cells = row, index[1:] or range(len(row.held))
        elif len(index) != 1:
            raise LookupError
        for cell in cells:
            shadow.held[cell if isinstance(shadow, _Sequence) else shadow.spell_key(cell)]
            _tracer.add(f"mark {shadow.read(cell)} {how}")
    except (AttributeError, LookupError, TypeError, ValueError):
        _tracer.add("say There is no such cell or mark.")


# ---- The program's output, and its end ----

def _print_output(text: str) -> None:
    """Gives the program's output its step. A text with an @ is quoted, as it could pass for an event."""
    with _tracer.lock:
        _tracer.begin_output(text)
        if "@" not in text:
            _log.out.write(text)
            return
        for start in range(0, len(text), _LONGEST_TEXT):
            _log.out.write(f"@print {_quoted(text[start:start + _LONGEST_TEXT])}\n")


class _Bytes(io.RawIOBase):
    """Stands in for sys.stdout.buffer."""

    def __init__(self) -> None:
        self.decoder = codecs.getincrementaldecoder(getattr(_log.out, "encoding", None) or "utf-8")("replace")

    def write(self, data: Any) -> int:
        _print_output(self.decoder.decode(bytes(data)))
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass  # the trace still needs it


class _Output:
    """Stands in for sys.stdout."""

    def __init__(self) -> None:
        self.buffer = _Bytes()

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        _print_output(text)
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def detach(self) -> _Bytes:
        return self.buffer

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(_log.out, name)


def _open(*arguments: Any, **options: Any) -> Any:
    """Stands in for open, which short solutions call with 0 for the input and 1 for the output."""
    file, mode = [*arguments, None, None][:2]
    if type(file) is not int or file != 1:
        if mode in (None, "r", "rb", "rt"):
            _tracer.read_input()
        return io.open(*arguments, **options)
    if "b" in (mode or options.get("mode", "")):
        return _output.buffer
    return io.TextIOWrapper(_output.buffer, _output.encoding, newline="\n", write_through=True)


def _write_to_descriptor(descriptor: int, data: bytes) -> int:
    return _output.buffer.write(data) if descriptor == 1 else os.write(descriptor, data)


def _flush_output() -> None:
    """Python would flush a stream that the program has put in place only after the trace's end."""
    for stream in sys.stdout, sys.__stdout__:
        with suppress(AttributeError, OSError, ValueError):
            stream.flush()


def _crash(kind: Any, error: Any, frames: Any, thread: Any = None) -> None:
    """Ends the trace at the author's failing line, and prints the traceback without the helper's frames."""
    if thread and kind is SystemExit:
        return
    if _tracer.thread is not None:
        _tracer.thread = threading.get_ident()
    _tracer.finish(True)
    _tracer.switch_off()
    _tracer.last_words = ""
    report = traceback.TracebackException(kind, error, frames)
    lines = [frame.lineno for frame in report.stack if frame.filename == _tracer.file]
    if kind is RecursionError and lines and lines[-1] in _study.headings.values():
        lines.pop()  # the call that is one too many has not begun
    if not lines and isinstance(error, SyntaxError):
        lines = [error.lineno]
        report.stack[:] = []
    parts = [report]
    for part in parts:
        part.stack[:] = [frame for frame in part.stack if frame.filename != _crash.__code__.co_filename]
        parts += filter(None, (part.__cause__, part.__context__))
    reason = f"{kind.__name__}: {_one_line(_without_folders(str(report)))[:200]}".rstrip(": ")
    _log.print(f"@step {lines and lines[-1] or 0}\n@crash {reason}\n")
    heading = f"Exception in thread {thread.name}:\n" if thread else ""
    print(heading, *map(_without_folders, report.format()), sep="", end="", file=sys.stderr)


def _end() -> None:
    _tracer.finish(False)
    _tracer.switch_off()
    _flush_output()
    _log.print(_tracer.last_words + "@end\n")  # what a terminal prints after this is not part of the trace


def _set_recursion_limit(depth: int) -> None:
    global _recursion_limit
    _real_set_recursion_limit(min(depth + 60, 2**31 - 1))  # room for the helper's own calls
    _recursion_limit = depth


_log = _Log()
_memory = _Memory()
_tracer = _Tracer()
_study = _Study()
_recursion_limit = sys.getrecursionlimit()
_real_set_recursion_limit = sys.setrecursionlimit
_set_recursion_limit(_recursion_limit)
sys.setrecursionlimit = _set_recursion_limit
_output = sys.stdout = _Output()
sys.excepthook = _crash
threading.excepthook = lambda failure: _crash(*failure)
atexit.register(_end)
_log.print("@trace 2\n")
