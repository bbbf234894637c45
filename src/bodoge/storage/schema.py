"""The database as it is today. Every change to it needs a migration."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    cast,
)

REVISION = "0002"
"""The newest migration, named here so that an up-to-date server never imports Alembic."""

metadata = MetaData()


class _Bytes(TypeDecorator[bytes]):
    """One wrong bit makes SQLite take bytes for text, and that would fail the whole query."""

    impl = LargeBinary
    cache_ok = True

    def column_expression(self, column: ColumnElement[Any]) -> ColumnElement[bytes]:
        return cast(column, LargeBinary)


def _of_table() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


packs = Table(
    "packs",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("data", _Bytes, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("pack", Text, ForeignKey("packs.digest"), nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    # Set while a bot is to move: the time at which any process may take the turn over.
    Column("lease", Double),
    Column("record", _Bytes, nullable=False),
    Column("head", _Bytes, nullable=False),
    Index("tables_by_owner", "owner", "finished", "updated"),
    Index("tables_by_lease", "lease"),
    Index("tables_by_pack", "pack"),
)

scenes = Table(
    "scenes",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("data", _Bytes, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    _of_table(),
    Column("decision", Text, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("option", Text, nullable=False),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    _of_table(),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("data", _Bytes, nullable=False),
)

guests = Table(
    "guests",
    metadata,
    _of_table(),
    Column("person", Text, primary_key=True),
    Index("guests_by_person", "person"),
)

documents = Table(
    "documents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("updated", Double, nullable=False),
    Column("note", _Bytes, nullable=False),
    Column("data", _Bytes, nullable=False),
    Index("documents_by_owner", "owner", "kind"),
)

keys = Table(
    "keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("person", Text, nullable=False),
    Index("keys_by_person", "person"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("digest", Text, primary_key=True),  # Of its endpoint.
    Column("person", Text, nullable=False),
    Column("made", Double, nullable=False),
    Column("data", _Bytes, nullable=False),
    Index("subscriptions_by_person", "person"),
)

signing_keys = Table(
    "signing_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("data", _Bytes, nullable=False),
)
