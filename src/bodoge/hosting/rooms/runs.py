"""What a campaign remembers of its latest run.

A campaign is a document: its data are the bytes of `Match.campaign`, and its note is a `Run`.
"""

import time
from collections.abc import Callable
from typing import Any

from msgspec import field
from msgspec.msgpack import Decoder, encode
from sqlalchemy import Connection

from bodoge.engine import GameInfo, Match, Message, Record
from bodoge.hosting.rooms.record import RoomRecord, Seat, Settings
from bodoge.hosting.words import new_id
from bodoge.storage import documents

CAMPAIGN = "campaign"


class Run(Record):
    number: int
    seats: list[Seat]
    settings: Settings
    options: dict[str, Any]
    pack: str
    """The digest of the pack it was played with."""
    recap: Message | None = None
    over: bool = False
    """Whether it brought the campaign to its end."""
    table: str | None = None
    next: str | None = None
    """The table of the run that follows, once that has begun."""
    first_options: dict[str, Any] = field(default_factory=dict)
    """What the campaign began with, but for each seat's own picks."""


read_run = Decoder(Run).decode


def shared_options(game: GameInfo, options: dict[str, Any]) -> dict[str, Any]:
    """The options that are no seat's own pick."""
    shared = {setting.name for setting in game.rules.settings if setting.seat is None}
    return {name: value for name, value in options.items() if name in shared}


def note_ending(room: str, record: RoomRecord, match: Match) -> Callable[[Connection], None] | None:
    """For a match that ended a run, the work that stores its campaign."""
    if match.game.rules.carry(match.table) is None:
        return None
    campaign = record.campaign = record.campaign or new_id()
    over = match.game.rules.report(match.table).campaign_over
    options = record.options or {}
    played = record.run, record.seats, record.settings, options, match.pack.digest
    run = Run(*played, record.recap, over, room)

    def keep(connection: Connection) -> None:
        carried = match.campaign  # Not before, as it holds the whole pack.
        assert carried is not None
        old = documents.load(connection, campaign, lock=True)
        if old is None:
            run.first_options = shared_options(match.game, options) if record.run == 1 else {}
            note = encode(run)
            about = campaign, record.owner, CAMPAIGN, record.game, record.title
            documents.create(connection, documents.Document(*about, 1, time.time(), note, carried))
        elif (previous := read_run(old.note)).next == room:
            run.first_options = previous.first_options
            documents.change(connection, old, note=encode(run), data=carried)

    return keep
