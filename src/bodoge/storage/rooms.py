"""Stored tables. Each write compares the table's version, so of two racing writes one wins."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from bodoge.storage import notices, packs
from bodoge.storage.connect import insert_if_new
from bodoge.storage.large import large
from bodoge.storage.salvage import readable
from bodoge.storage.schema import chat, documents, guests, moves, scenes, tables

CHAT_KEPT = 200


class Move(NamedTuple):
    decision: str
    step: int
    seat: int
    option: str


class Stored(NamedTuple):
    """All that is needed to open a table, but for its pack."""

    version: int
    updated: float
    pack: str
    record: bytes
    head: bytes
    scenes: Sequence[bytes]
    chat: Sequence[bytes]


class Listed(NamedTuple):
    id: str
    updated: float
    game: str
    owner: str
    record: bytes


@dataclass(slots=True)
class Write:
    """One step in a table's life, which takes it to `version`."""

    id: str
    version: int
    finished: bool
    updated: float
    lease: float | None
    record: bytes
    head: bytes
    first_scene: int
    scenes: Sequence[bytes] = ()
    """The scenes from `first_scene` on."""
    rewound_to: int | None = None
    """After an undo, the step from which moves are forgotten, along with later scenes."""
    move: Move | None = None
    chat: bytes | None = None
    guests: Collection[str] = ()
    """People to whose list of tables this one is added."""


# The statements of a move are built once: building one costs more than running it.
_ADVANCE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("expected")
)
_ADD_SCENE = insert(scenes)
_ADD_MOVE = insert(moves)
_LISTED = select(*(tables.c[name] for name in Listed._fields))
_VERSION = select(tables.c.version).where(tables.c.id == bindparam("table"))


def create(connection: Connection, write: Write, game: str, owner: str, pack: str) -> None:
    fixed = {"id": write.id, "game": game, "owner": owner, "pack": pack}
    connection.execute(insert(tables), fixed | _columns(write))
    _append(connection, write)


def advance(connection: Connection, write: Write) -> bool:
    """Apply `write`, unless the table has changed since it was read."""
    values = {"table": write.id, "expected": write.version - 1} | _columns(write)
    if not connection.execute(_ADVANCE, values).rowcount:
        return False
    if write.rewound_to is not None:
        later_scenes = scenes.c.table_id == write.id, scenes.c.number >= write.first_scene
        later_moves = moves.c.table_id == write.id, moves.c.step >= write.rewound_to
        connection.execute(delete(scenes).where(*later_scenes))
        connection.execute(delete(moves).where(*later_moves))
    _append(connection, write)
    notices.send(connection, notices.Changed(write.id, write.version))
    return True


def _columns(write: Write) -> dict[str, object]:
    return {
        "version": write.version,
        "finished": write.finished,
        "updated": write.updated,
        "lease": write.lease,
        "record": write.record,
        "head": write.head,
    }


def _append(connection: Connection, write: Write) -> None:
    table = {"table_id": write.id}
    if write.scenes:
        numbered = enumerate(write.scenes, write.first_scene)
        connection.execute(_ADD_SCENE, [{**table, "number": n, "data": d} for n, d in numbered])
    if write.move:
        connection.execute(_ADD_MOVE, table | write.move._asdict())
    if write.chat:
        connection.execute(insert(chat), {**table, "number": write.version, "data": write.chat})
        here = chat.c.table_id == write.id
        kept = select(chat.c.number).where(here).order_by(chat.c.number.desc()).limit(CHAT_KEPT)
        connection.execute(delete(chat).where(here, chat.c.number.not_in(kept)))
    for person in write.guests:
        connection.execute(insert_if_new(connection, guests), table | {"person": person})


def load(connection: Connection, table: str) -> Stored | None:
    row = connection.execute(select(tables).where(tables.c.id == table)).first()
    if row is None:
        return None
    played, said = (
        connection.scalars(
            select(part.c.data).where(part.c.table_id == table).order_by(part.c.number)
        ).all()
        for part in (scenes, chat)
    )
    return Stored(row.version, row.updated, row.pack, row.record, row.head, played, said)


def listed(connection: Connection, table: str) -> Listed | None:
    row = connection.execute(_LISTED.where(tables.c.id == table)).first()
    return None if row is None else Listed(*row)


def version(connection: Connection, table: str) -> int | None:
    found: int | None = connection.scalar(_VERSION, {"table": table})
    return found


def versions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    rest = iter(ids)
    while some := list(islice(rest, 500)):
        rows = connection.execute(
            select(tables.c.id, tables.c.version).where(tables.c.id.in_(some))
        )
        found.update((row.id, row.version) for row in rows)
    return found


def find_move(connection: Connection, table: str, decision: str) -> Move | None:
    query = select(moves).where(moves.c.table_id == table, moves.c.decision == decision)
    row = connection.execute(query).first()
    return None if row is None else Move(row.decision, row.step, row.seat, row.option)


def listing(
    connection: Connection,
    games: Sequence[str],
    owner: str,
    person: str,
    finished: bool,
    limit: int,
    before: float,
) -> list[Listed]:
    """The tables of these games that either made, or that `person` joined, latest first."""
    columns = _LISTED.where(tables.c.game.in_(games))
    latest = (
        columns.where(tables.c.finished == finished, tables.c.updated < before)
        .order_by(tables.c.updated.desc())
        .limit(limit)
    )
    joined = select(guests.c.table_id).where(guests.c.person == person)
    # Apart, each condition is read straight from an index.
    conditions = [tables.c.id.in_(joined), *(tables.c.owner == who for who in {owner, person})]
    found = {
        row.id: Listed(*row)
        for condition in conditions
        for row in connection.execute(latest.where(condition))
    }
    return sorted(found.values(), key=lambda row: -row.updated)[:limit]


@large
def salvaged(
    connection: Connection,
    games: Sequence[str],
    owner: str,
    person: str,
    finished: bool,
    limit: int,
    before: float,
) -> list[Listed]:
    """As much of `listing` as a damaged file allows."""
    visits = readable(connection, select(guests), guests.c.table_id)
    joined = {row.table_id for row in visits if row.person == person}
    found = [
        Listed._make(row[:-1])
        for row in readable(connection, _LISTED.add_columns(tables.c.finished), tables.c.id)
        if (row.owner in (owner, person) or row.id in joined)
        and (row.game in games and row.finished == finished and row.updated < before)
    ]
    return sorted(found, key=lambda row: -row.updated)[:limit]


def among(connection: Connection, ids: Collection[str], people: Collection[str]) -> set[str]:
    """Those of these tables that any of the people made or joined."""
    made = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.owner.in_(people))
    joined = select(guests.c.table_id).where(
        guests.c.table_id.in_(ids), guests.c.person.in_(people)
    )
    return set(connection.scalars(made.union(joined)))


def count_running(connection: Connection, owner: str) -> int:
    running = tables.c.owner == owner, tables.c.finished.is_(False)
    return connection.execute(select(func.count()).where(*running)).scalar_one()


@large
def remove(connection: Connection, table: str) -> None:
    pack = connection.scalar(select(tables.c.pack).where(tables.c.id == table))
    if pack is not None:
        connection.execute(delete(tables).where(tables.c.id == table))
        connection.execute(delete(documents).where(documents.c.id == table))  # Its receipt.
        packs.drop_if_unused(connection, pack)
        notices.send(connection, notices.Changed(table, None))


def remove_guest(connection: Connection, table: str, person: str) -> None:
    connection.execute(delete(guests).where(guests.c.table_id == table, guests.c.person == person))


def lapsed_leases(connection: Connection, now: float) -> Sequence[str]:
    """Tables where a bot is to move and no process is seeing to it."""
    query = select(tables.c.id).where(tables.c.lease < now).order_by(tables.c.lease).limit(200)
    return connection.scalars(query).all()


def take_lease(connection: Connection, table: str, now: float, until: float) -> bool:
    lapsed = update(tables).where(tables.c.id == table, tables.c.lease < now)
    return bool(connection.execute(lapsed.values(lease=until)).rowcount)


def end_leases(connection: Connection) -> None:
    connection.execute(update(tables).where(tables.c.lease > 0).values(lease=0))
