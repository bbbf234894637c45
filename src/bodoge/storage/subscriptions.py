"""The browsers that have asked for Web Push, and the server's key for it."""

import time
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, delete, insert, select

from bodoge.storage.connect import insert_if_new
from bodoge.storage.schema import signing_keys, subscriptions

MOST = 10  # For one person. The oldest go.


def add(connection: Connection, digest: str, person: str, data: bytes) -> None:
    remove(connection, digest)
    row = {"digest": digest, "person": person, "made": time.time(), "data": data}
    connection.execute(insert(subscriptions), row)
    theirs = subscriptions.c.person == person
    newest = select(subscriptions.c.digest).where(theirs).order_by(subscriptions.c.made.desc())
    connection.execute(
        delete(subscriptions).where(theirs, subscriptions.c.digest.not_in(newest.limit(MOST)))
    )


def remove(connection: Connection, digest: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.digest == digest))


def of(connection: Connection, people: Collection[str]) -> Sequence[bytes]:
    query = select(subscriptions.c.data).where(subscriptions.c.person.in_(people))
    return connection.scalars(query).all()


def key(connection: Connection) -> bytes | None:
    found: bytes | None = connection.scalar(select(signing_keys.c.data))
    return found


def keep_key(connection: Connection, new: bytes) -> bytes | None:
    """Returns the key that stands: `new`, unless another process came first."""
    connection.execute(insert_if_new(connection, signing_keys), {"name": "push", "data": new})
    return key(connection)
