"""Reading round the damaged pages of a SQLite file, so that the rest can still be listed."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Column, Connection, Row, Select, exc, select

from bodoge.storage.files import is_damage

_AT_ONCE = 500


def readable(connection: Connection, query: Select[Any], key: Column[str]) -> Iterator[Row[Any]]:
    """Whatever can be read of a query without conditions. It needs only the index of `key`."""

    def among(keys: Sequence[str]) -> Sequence[Row[Any]]:
        try:
            return connection.execute(query.where(key.in_(keys))).all()
        except exc.DBAPIError as error:
            if not is_damage(error.orig or error):
                raise
        half = len(keys) // 2
        return [*among(keys[:half]), *among(keys[half:])] if half else []

    keys = connection.scalars(select(key).distinct().order_by(key)).all()
    for start in range(0, len(keys), _AT_ONCE):
        yield from among(keys[start : start + _AT_ONCE])
