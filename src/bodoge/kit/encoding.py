"""The shapes with which a game's ``encoding.py`` turns a view into a fixed row of numbers.

That module has `VERSION` and three functions of the pack's content: ``actions``, every option
that can be offered; ``view``, the shape of a view; and ``asked``, the shape of a decision's
values. Only the view and the seat's own decision are read, so no secret can get in. It may
add ``bare_view(table, seat)``: the view without parts that are slow to make and are skipped.
"""

from bodoge.encoding.shapes import (
    LENGTH,
    NUMBER,
    SKIP,
    Both,
    Counts,
    Fields,
    OneOf,
    Shape,
    Slots,
    amounts,
    every,
    plain,
)

__all__ = [
    "LENGTH",
    "NUMBER",
    "SKIP",
    "Both",
    "Counts",
    "Fields",
    "OneOf",
    "Shape",
    "Slots",
    "amounts",
    "every",
    "plain",
]
