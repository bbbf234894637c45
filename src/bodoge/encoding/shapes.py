"""What each value of a view becomes in a fixed row of numbers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import product
from types import ModuleType
from typing import Any

from bodoge.engine import Option, OptionKind

# Writes a value into a row of zeros. It is never called for None.
Writer = Callable[[Any, Any], None]


def plain(module: ModuleType) -> list[Option]:
    """The options that a module defines outright, which are those without arguments."""
    return [value for value in vars(module).values() if isinstance(value, Option)]


def every(kind: OptionKind, *domains: Iterable[Any]) -> list[Option]:
    """An option of that kind for each combination of arguments."""
    return [kind[args[0] if len(args) == 1 else args] for args in product(*domains)]


class Shape(ABC):
    """What one value becomes. None, and whatever does not fit, leaves zeros."""

    size: int

    @abstractmethod
    def writer(self, at: int) -> Writer:
        """The writer for this shape's cells, which start at index `at`."""

    @abstractmethod
    def names(self, path: str) -> Iterator[str]:
        """What each cell means."""

    @abstractmethod
    def misfits(self, value: Any, path: str) -> Iterator[str]:
        """What the writer would leave out, for tests."""


class Number(Shape):
    """A number, or a truth as 0 or 1."""

    size = 1

    def writer(self, at: int) -> Writer:
        def write(value: float, row: Any) -> None:
            row[at] = value

        return write

    def names(self, path: str) -> Iterator[str]:
        yield path

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, int | float | None):
            yield f"{path}: {value!r} is no number"


class Length(Number):
    """How many items a list has."""

    def writer(self, at: int) -> Writer:
        def write(value: list[Any], row: Any) -> None:
            row[at] = len(value)

        return write

    def names(self, path: str) -> Iterator[str]:
        yield f"len({path})"

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        yield from ()


NUMBER = Number()
LENGTH = Length()


class OneOf(Shape):
    """A 1 in the cell of the value."""

    def __init__(self, *groups: Iterable[Hashable]) -> None:
        self.values = list(dict.fromkeys(value for group in groups for value in group))
        self.size = len(self.values)

    def writer(self, at: int) -> Writer:
        cells = {value: cell for cell, value in enumerate(self.values, at)}

        def write(value: Hashable, row: Any) -> None:
            if value in cells:
                row[cells[value]] = 1

        return write

    def names(self, path: str) -> Iterator[str]:
        return (f"{path}={value}" for value in self.values)

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        if value not in (None, "") and value not in self.values:
            yield f"{path}: {value!r} has no cell"


class Counts(OneOf):
    """How often each value is in a list, or under `key` in a list of dicts.

    List None among the values to count the cards that lie face down.
    """

    def __init__(self, *groups: Iterable[Hashable], key: str | None = None) -> None:
        super().__init__(*groups)
        self.key = key

    def writer(self, at: int) -> Writer:
        cells, key = {value: cell for cell, value in enumerate(self.values, at)}, self.key

        def write(items: list[Any], row: Any) -> None:
            for item in items:
                cell = cells.get(item if key is None or item is None else item[key])
                if cell is not None:
                    row[cell] += 1

        return write

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        for item in value or ():
            yield from super().misfits(item[self.key] if self.key and item else item, path)


class Fields(Shape):
    """A dict, with a shape for each key. `SKIP` marks a key that adds nothing."""

    def __init__(self, shapes: Mapping[str, Shape] | None = None, /, **more: Shape) -> None:
        self.shapes = {**(shapes or {}), **more}
        self.size = sum(shape.size for shape in self.shapes.values())

    def writer(self, at: int) -> Writer:
        numbers, writers = {}, {}
        for key, shape in self.shapes.items():
            if shape is NUMBER:
                numbers[key] = at
            elif shape.size:
                writers[key] = shape.writer(at)
            at += shape.size

        def write(fields: dict[str, Any], row: Any) -> None:
            for key, value in fields.items():
                if key in numbers:  # Most are, and this spares them a call.
                    if value:
                        row[numbers[key]] = value
                elif (value or value == 0) and key in writers:
                    writers[key](value, row)

        return write

    def names(self, path: str) -> Iterator[str]:
        for key, shape in self.shapes.items():
            yield from shape.names(f"{path}.{key}" if path else key)

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        for key, item in (value or {}).items():
            if key in self.shapes:
                yield from self.shapes[key].misfits(item, f"{path}.{key}")
            else:
                yield f"{path}.{key}: no shape for {item!r}"


class Slots(Shape):
    """A list of at most `count` items, each in cells of its own. `last` keeps the newest."""

    def __init__(self, count: int, shape: Shape, last: bool = False) -> None:
        self.count, self.shape, self.last = count, shape, last
        self.size = count * shape.size

    def writer(self, at: int) -> Writer:
        writers = [self.shape.writer(at + slot * self.shape.size) for slot in range(self.count)]
        last = self.last

        def write(items: list[Any], row: Any) -> None:
            for writer, item in zip(writers, reversed(items) if last else items, strict=False):
                if item or item == 0:
                    writer(item, row)

        return write

    def names(self, path: str) -> Iterator[str]:
        for slot in range(self.count):
            yield from self.shape.names(f"{path}[{-1 - slot if self.last else slot}]")

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        if len(value or ()) > self.count and not self.last:
            yield f"{path}: more than {self.count} items"
        for item in value or ():
            yield from self.shape.misfits(item, f"{path}[]")


class Both(Shape):
    """One value seen in several ways."""

    def __init__(self, *shapes: Shape) -> None:
        self.shapes = shapes
        self.size = sum(shape.size for shape in shapes)

    def writer(self, at: int) -> Writer:
        writers = []
        for shape in self.shapes:
            writers.append(shape.writer(at))
            at += shape.size

        def write(value: Any, row: Any) -> None:
            for writer in writers:
                writer(value, row)

        return write

    def names(self, path: str) -> Iterator[str]:
        for shape in self.shapes:
            yield from shape.names(path)

    def misfits(self, value: Any, path: str) -> Iterator[str]:
        for shape in self.shapes:
            yield from shape.misfits(value, path)


SKIP = Both()


def amounts(*groups: Iterable[str]) -> Fields:
    """A dict of numbers."""
    return Fields({key: NUMBER for group in groups for key in group})
