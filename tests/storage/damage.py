"""Ways to damage a SQLite file."""

import os
import re
import shlex
import sqlite3
from contextlib import closing

PAGE = 4096


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def spoil_page(path, name):
    """The first page of a table or an index."""
    with closing(sqlite3.connect(path)) as file:
        [(page,)] = file.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    overwrite(path, (page - 1) * PAGE, b"\xff" * PAGE)


def spoil_text(path, text, new):
    overwrite(path, path.read_bytes().index(text), new)


def advised(line):
    """The arguments of the command that a message tells the host to run."""
    return shlex.split(re.search("run: bodoge (.*)", line)[1])


DAMAGE = {
    "header": lambda path: overwrite(path, 0, b"x" * 100),
    "format": lambda path: overwrite(path, 47, b"\x09"),
    "version": lambda path: overwrite(path, 18, b"\x09"),
    "half": lambda path: os.truncate(path, path.stat().st_size // 2),
    "page": lambda path: spoil_page(path, "scenes"),
    "index": lambda path: spoil_page(path, "tables_by_owner"),
    "schema": lambda path: spoil_text(path, b"CREATE TABLE scenes", b"CREATE \xff\xfe"),
    "column": lambda path: spoil_text(path, b"head BLOB", b"heap"),
}
