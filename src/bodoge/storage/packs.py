"""The packs that tables are played with, each stored once."""

from sqlalchemy import Connection, delete, exists, select

from bodoge.storage.connect import insert_if_new
from bodoge.storage.large import large
from bodoge.storage.schema import packs, tables


def keep(connection: Connection, digest: str, data: bytes) -> None:
    if not connection.scalar(select(exists().where(packs.c.digest == digest))):
        connection.execute(insert_if_new(connection, packs), {"digest": digest, "data": data})


def load(connection: Connection, digest: str) -> bytes:
    data: bytes = connection.execute(
        select(packs.c.data).where(packs.c.digest == digest)
    ).scalar_one()
    return data


def drop_if_unused(connection: Connection, digest: str) -> None:
    used = exists().where(tables.c.pack == digest)
    connection.execute(delete(packs).where(packs.c.digest == digest, ~used))


@large
def find(connection: Connection, digest: str) -> bytes | None:
    data: bytes | None = connection.scalar(select(packs.c.data).where(packs.c.digest == digest))
    return data
