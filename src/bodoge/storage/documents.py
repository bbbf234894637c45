"""Stored documents: campaigns, decks and packs, each with an owner and a version."""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, func, insert, select, update

from bodoge.storage.large import large
from bodoge.storage.salvage import readable
from bodoge.storage.schema import documents

_RECEIPT = "uploaded table"
_ENTRIES = select(*(column for column in documents.c if column.name != "data"))


@dataclass(frozen=True, slots=True)
class Entry:
    """A document as a list shows it, without its contents."""

    id: str
    owner: str
    kind: str
    game: str
    name: str
    version: int
    updated: float
    note: bytes
    """Whatever a list needs to know about the contents."""


@dataclass(frozen=True, slots=True)
class Document(Entry):
    data: bytes


def receipt(table: str, owner: str, game: str, size: int) -> Document:
    """Stands for an uploaded table in its owner's `usage`, and is removed with the table."""
    return Document(table, owner, _RECEIPT, game, "", 1, time.time(), size.to_bytes(8), b"")


@large
def create(connection: Connection, document: Document) -> None:
    connection.execute(insert(documents), asdict(document))


@large
def change(connection: Connection, old: Entry, /, **values: object) -> Document | None:
    """Set some columns. None means that the document has changed since `old` was read."""
    same = documents.c.id == old.id, documents.c.version == old.version
    values |= {"version": old.version + 1, "updated": time.time()}
    # Values that are built into a statement stay in SQLAlchemy's cache of statements.
    if not connection.execute(update(documents).where(*same), values).rowcount:
        return None
    return load(connection, old.id)


@large
def load(connection: Connection, document: str, *, lock: bool = False) -> Document | None:
    query = select(documents).where(documents.c.id == document)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return None if row is None else Document(**row._asdict())


def listing(
    connection: Connection, owners: Collection[str], kind: str, game: str | None
) -> list[Entry]:
    query = _ENTRIES.where(documents.c.owner.in_(owners), documents.c.kind == kind)
    if game is not None:
        query = query.where(documents.c.game == game)
    rows = connection.execute(query.order_by(documents.c.updated.desc()))
    return [Entry(**row._asdict()) for row in rows]


@large
def salvaged(
    connection: Connection, owners: Collection[str], kind: str, game: str | None
) -> list[Entry]:
    """As much of `listing` as a damaged file allows."""
    found = (Entry(**row._asdict()) for row in readable(connection, _ENTRIES, documents.c.id))
    theirs = (e for e in found if e.owner in owners and e.kind == kind and game in (None, e.game))
    return sorted(theirs, key=lambda entry: -entry.updated)


def entries(connection: Connection, ids: Collection[str], kind: str) -> list[Entry]:
    rows = connection.execute(_ENTRIES.where(documents.c.id.in_(ids), documents.c.kind == kind))
    return [Entry(**row._asdict()) for row in rows]


def usage(connection: Connection, owner: str) -> tuple[int, int]:
    """How many documents an owner has, and their size in bytes."""
    totals = select(
        func.count(), func.sum(func.length(documents.c.data) + func.length(documents.c.note))
    )
    count, size = connection.execute(totals.where(documents.c.owner == owner)).one()
    receipts = listing(connection, [owner], _RECEIPT, None)
    return count, (size or 0) + sum(int.from_bytes(each.note) for each in receipts)


@large
def remove(connection: Connection, document: Entry) -> None:
    connection.execute(delete(documents).where(documents.c.id == document.id))
