"""A change to a table. It is made on a copy, which nobody sees until it is on disk."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.msgpack import encode
from sqlalchemy import Connection

from bodoge.engine import Match, journal
from bodoge.engine.story import Beat, Story, told
from bodoge.hosting import metrics
from bodoge.hosting.errors import Fault, HostingError
from bodoge.hosting.rooms.lasting import entrusted
from bodoge.hosting.rooms.record import Happening, Line, RoomRecord, read_record
from bodoge.hosting.rooms.results import cast_of
from bodoge.hosting.rooms.room import Room
from bodoge.hosting.rooms.runs import note_ending
from bodoge.hosting.words import new_id
from bodoge.storage import packs, rooms
from bodoge.ui.telling import RECENT

LEASE = 5.0
"""The seconds past its time that a bot's turn is left to the process that began it."""
RETRY_STUCK = 600.0
MOST_BEATS, MOST_ROLLS = 24, 200
MOST_HAPPENINGS = 30

log = logging.getLogger("bodoge")


@contextmanager
def guarding(room: str) -> Iterator[None]:
    """Keeps a bug in the rules to the table where it happened."""
    try:
        yield
    except HostingError:
        raise
    except Exception as error:
        metrics.FAULTS.inc()
        log.exception("The rules failed at table %s", room)
        raise Fault("rules_fault") from error


class Draft:
    """Edit `record`, and hand any changed copy of the match to `advance`."""

    def __init__(self, before: Room) -> None:
        self.before = before
        self.record = read_record(encode(before.record))
        self.match = before.match
        self.move: rooms.Move | None = None
        self.line: Line | None = None
        self.also: list[Callable[[Connection], object]] = []
        """More work for the same transaction."""
        self._first_scene = journal.count(before.match)
        self._rewound_to: int | None = None

    @classmethod
    def new(cls, record: RoomRecord, match: Match) -> "Draft":
        draft = cls(Room(new_id(), 0, record, 0, match, ()))
        draft._first_scene = 0
        if match.steps:
            draft.record.old_news = max(0, told(match) - RECENT)
        draft.advance(match)
        return draft

    @property
    def is_empty(self) -> bool:
        return self.line is None and self.record == self.before.record

    def advance(self, match: Match) -> None:
        self.match = match
        record = self.record
        record.decision = new_id()
        record.pointing = {}
        record.stuck = False
        record.outcome = match.outcome
        record.recap = match.game.rules.recap(match.table)
        record.cast = None if match.outcome is None else cast_of(match)
        if match.outcome is not None and (keep := note_ending(self.before.id, record, match)):
            self.also.append(keep)

    def tell(self, story: Story) -> None:
        """Adds to the room's story, and lets the oldest of it go."""
        whole = [*self.record.story, *story]
        beats = [at for at, moment in enumerate(whole) if isinstance(moment, Beat)]
        rolls = [at for at, moment in enumerate(whole) if not isinstance(moment, Beat)]
        kept = sorted(beats[-MOST_BEATS:] + rolls[-MOST_ROLLS:])
        self.record.story = tuple(whole[at] for at in kept)

    def announce(self, key: str, seat: int) -> None:
        """Tells everyone at the table what has befallen a seat."""
        happening = Happening(key, seat, time.time(), self.record.seats[seat].name)
        self.record.happenings = [*self.record.happenings, happening][-MOST_HAPPENINGS:]

    def rewind(self, match: Match, scenes_kept: int) -> None:
        """Like `advance`, for a match that shares only its first scenes with the stored one."""
        self._first_scene, self._rewound_to = scenes_kept, match.steps
        self.record.rewinds += 1
        self.record.story = ()
        self.record.followed = [step for step in self.record.followed if step < match.steps]
        for times in self.record.acted.values():
            times[:] = [then for then in times if then < told(match)]
        self.advance(match)

    def finish(self) -> tuple[Room, Callable[[Connection], bool]]:
        """The table as it will be, and a transaction that stores it unless another came first."""
        before, record, match = self.before, self.record, entrusted(self.record, self.match)
        record.waiting_for = None if match.decision is None else match.decision.seat
        said = before.chat if self.line is None else (*before.chat, self.line)[-rooms.CHAT_KEPT :]
        memo = before.memo if self._rewound_to is None else {}
        room = Room(before.id, time.time(), record, before.version + 1, match, said, memo)
        record.called = [seat for seat in record.called if seat in room.awaited]
        seconds = room.talk_limit
        record.talk_ends = (record.talk_ends or room.updated + seconds) if seconds else None
        wait = RETRY_STUCK if record.stuck else record.settings.pace + LEASE
        write = rooms.Write(
            id=room.id,
            version=room.version,
            finished=room.finished,
            updated=room.updated,
            lease=room.updated + wait if room.bot_to_move else None,
            record=encode(record),
            head=journal.head(match),
            first_scene=self._first_scene,
            scenes=journal.scenes(match, self._first_scene),
            rewound_to=self._rewound_to,
            move=self.move,
            chat=None if self.line is None else encode(self.line),
            guests=_guests(record) - (_guests(before.record) if before.version else set()),
        )

        gone = _guests(before.record) - _guests(record)

        def store(connection: Connection) -> bool:
            if not before.version:
                packs.keep(connection, match.pack.digest, match.pack.data)
                rooms.create(connection, write, record.game, record.owner, match.pack.digest)
            elif not rooms.advance(connection, write):
                return False
            for person in gone:
                rooms.remove_guest(connection, room.id, person)
            for work in self.also:
                work(connection)
            return True

        return room, store


def _guests(record: RoomRecord) -> set[str]:
    held = (seat for seat in record.seats if not seat.awaits_link)
    return {holder for seat in held for holder in seat.holders} - {record.owner}
