"""Digests of the secrets that stand for a person: recovery links, and the cookies they gave."""

from typing import Literal
from uuid import uuid4

from sqlalchemy import Connection, delete, func, insert, select

from bodoge.storage.schema import keys

Kind = Literal["cookie", "recovery", "host"]


def person(connection: Connection, digest: str, *kinds: Kind) -> str | None:
    query = select(keys.c.person).where(keys.c.digest == digest, keys.c.kind.in_(kinds))
    found: str | None = connection.scalar(query)
    return found


def add(connection: Connection, kind: Kind, digest: str, person: str) -> None:
    connection.execute(insert(keys), {"digest": digest, "kind": kind, "person": person})


def replace(connection: Connection, kind: Kind, digest: str, person: str) -> None:
    """Make this the person's only key of its kind."""
    connection.execute(delete(keys).where(keys.c.person == person, keys.c.kind == kind))
    add(connection, kind, digest, person)


def count(connection: Connection, kind: Kind, person: str, but: str = "") -> int:
    theirs = keys.c.person == person, keys.c.kind == kind, keys.c.digest != but
    return connection.execute(select(func.count()).where(*theirs)).scalar_one()


def revoke(connection: Connection, person: str, but: str) -> None:
    """Ends their recovery link, and every cookie but one that a link gave."""
    theirs = keys.c.person == person, keys.c.kind != "host", keys.c.digest != but
    connection.execute(delete(keys).where(*theirs))


def try_writing(connection: Connection) -> None:
    """A write that reaches the disk and leaves nothing."""
    digest = f"trial-{uuid4()}"
    add(connection, "cookie", digest, "")
    connection.execute(delete(keys).where(keys.c.digest == digest))
