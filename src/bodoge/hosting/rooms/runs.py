"""What a campaign remembers of its latest run.

A campaign is a document: its data are the bytes of `Match.campaign`, and its note is a `Run`.
"""

import time
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.msgpack import Decoder, encode
from sqlalchemy import Connection

from bodoge.engine import GameInfo, Match, Message, Record, campaigns
from bodoge.hosting.rooms.record import RoomRecord, Seat, Settings
from bodoge.hosting.words import new_id
from bodoge.storage import documents

CAMPAIGN = "campaign"
MOST_HISTORY = 200


class Played(Record):
    """A run, as its campaign's history has it."""

    number: int
    time: Annotated[int, Meta(ge=0, le=2**34)]
    table: str | None = None
    won: bool | None = None
    place: str = ""
    recap: Message | None = None
    """In place of the last two, where they were not kept."""
    level: int = 0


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
    ended: bool = False
    """Whether no run can follow. A campaign that is `over` may still allow one."""
    party: list[str] = field(default_factory=list)
    next_place: str = ""
    history: Annotated[list[Played], Meta(max_length=MOST_HISTORY)] = field(default_factory=list)
    wins: int = 0
    file: str = ""
    """The digest of the upload that it came from, until another run ends."""


read_run = Decoder(Run).decode


def shared_options(game: GameInfo, options: dict[str, Any]) -> dict[str, Any]:
    """The options that are no seat's own pick."""
    shared = {setting.name for setting in game.rules.settings if setting.seat is None}
    return {name: value for name, value in options.items() if name in shared}


def history_of(run: Run, updated: float) -> list[Played]:
    """A campaign from before histories were kept knows only where its last run stood."""
    return run.history or [Played(run.number, int(updated), run.table, recap=run.recap)]


def note_ending(
    room: str, record: RoomRecord, match: Match, when: float | None = None
) -> Callable[[Connection], None] | None:
    """For a match that ended a run, the work that stores its campaign."""
    game, table = match.game, match.table
    legacy, ended = game.rules.legacy(table), game.rules.carry(table) is None
    if legacy is None or record.daily or (ended and record.campaign is None):
        return None
    campaign = record.campaign = record.campaign or new_id()
    report, options = game.rules.report(table), record.options or {}
    about = record.run, record.seats, record.settings, options, match.pack.digest
    run = Run(*about, record.recap, report.campaign_over, room, ended=ended)
    run.party, run.next_place = list(report.party), report.next_place
    won = bool(match.outcome and match.outcome.winners)
    played = Played(record.run, int(when or time.time()), room, won, report.place)
    played.level = report.level or 0

    def keep(connection: Connection) -> None:
        data = campaigns.write(game, match.pack.data, legacy)  # Not before: it holds the pack.
        old = documents.load(connection, campaign, lock=True)
        if old is None:
            run.first_options = shared_options(game, options) if record.run == 1 else {}
            run.history, run.wins = [played], int(won)
            about = campaign, record.owner, CAMPAIGN, record.game, record.title
            document = documents.Document(*about, 1, time.time(), encode(run), data)
            documents.create(connection, document)
        elif (previous := read_run(old.note)).next == room:
            run.first_options = previous.first_options
            run.history = [*history_of(previous, old.updated), played][-MOST_HISTORY:]
            run.wins = previous.wins + won
            documents.change(connection, old, note=encode(run), data=data)

    return keep
