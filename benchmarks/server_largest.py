"""Packs and files near the largest that a server takes."""

from random import Random

from msgspec import Raw, msgpack

import bodoge
from bodoge.engine import journal
from bodoge.engine.seal import seal, unseal
from bodoge.kit.testing.playing import finish
from bodoge.packs.model.limits import MB
from tests.packs.sheets import csv_text, picture, starter

ROWS = 19_900


def names(count, seed=0):
    random = Random(seed)
    sounds = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
    words = ["".join(random.choices(sounds, k=3)).title() for _ in range(3 * count)]
    return [" ".join(words[n::count]) for n in range(count)]


def extending(game, name):
    return {"pack.csv": f"key,value\ngame,{game}\nname,{name}\nextends,starter\n".encode()}


def many_rows(name):
    """The files of a pack for Buffy."""
    rows = [["id", "name", "timing", "effect"]]
    rows += [
        [f"own-{n}", title, "resource", f"draw {n % 3 + 1}"] for n, title in enumerate(names(ROWS))
    ]
    return extending("buffy", name) | {"actions.csv": csv_text(rows).encode()}


def many_pictures(name, size):
    """The files of a pack for Dead Cells, with a picture that does not compress on each card."""
    pack, random = starter("dead-cells"), Random(name)
    ids = [row.id for row in pack.rows.values() if hasattr(row, "picture")]
    files = {f"{row}.png": picture() + random.randbytes(size * MB // len(ids)) for row in ids}
    return extending("dead-cells", name) | files


def empty_lists(count):
    return Raw(b"\xdd" + count.to_bytes(4) + b"\x90" * count)


def with_events(match, events):
    """The save of a match whose first scene told these instead."""
    save = unseal("save", match.save(), journal.Save)
    save.scenes[0] = Raw(msgpack.encode(msgpack.decode(save.scenes[0]) | {"events": events}))
    return seal("save", save)


def long_game(lines=19_900):
    """The save of a finished game, its log filled up with its own lines."""
    match = finish(bodoge.new_match("buffy", 4, seed=1), "quick")
    told = match.events()
    return with_events(match, [told[n % len(told)] for n in range(lines - len(told))])
