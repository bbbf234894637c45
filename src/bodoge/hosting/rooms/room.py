"""A table at one moment, for reading. Nothing in it changes, and nothing in it may be changed."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from sys import maxsize
from typing import Any

from bodoge.engine import GameInfo, Match, only, replay, story
from bodoge.engine.game import find_game
from bodoge.hosting.errors import Conflict, Denied
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.record import Line, RoomRecord, Seat
from bodoge.viewing.sights import is_asked, may_talk
from bodoge.viewing.viewer import Sitting


def held_by(visitor: Visitor, seats: Sequence[Seat]) -> list[int]:
    """A browser's own seats or, if it has none, its owner's."""
    for identity in visitor:
        if held := [number for number, seat in enumerate(seats) if identity in seat.holders]:
            return held
    return []


@dataclass(frozen=True, slots=True)
class Summary:
    """A table without its match. `record` has the recap, the outcome and who is awaited."""

    id: str
    updated: float
    record: RoomRecord

    @property
    def game(self) -> GameInfo:
        return find_game(self.record.game)

    @property
    def seats(self) -> list[Seat]:
        return self.record.seats

    @property
    def names(self) -> list[str]:
        """For a `Speaker`, which has words of its own for the empty ones."""
        return [seat.name for seat in self.seats]

    @property
    def finished(self) -> bool:
        return self.record.outcome is not None

    @property
    def open_seats(self) -> list[int]:
        """The seats still to be claimed. Bots wait until there is none."""
        return [number for number, seat in enumerate(self.seats) if seat.is_open]

    @property
    def gathering(self) -> bool:
        """Whether play is yet to start, which it does once every seat is taken and ready."""
        return self.record.gathering and not self.finished

    @property
    def unready_seats(self) -> list[int]:
        """Those of the people whom the waiting room waits for."""
        seats = enumerate(self.seats) if self.gathering else ()
        return [number for number, seat in seats if seat.unready and not seat.bot]

    @property
    def bots(self) -> frozenset[int]:
        """The seats that bots play, those in which one stands in too."""
        return frozenset(number for number, seat in enumerate(self.seats) if seat.bot)

    @property
    def bot_to_move(self) -> str | None:
        waiting = self.record.waiting_for
        if waiting is None or self.open_seats or self.gathering:
            return None
        return self.seats[waiting].bot

    @property
    def awaited(self) -> list[int]:
        """The seats of the people whom a turn, a waiting room, a vote or a friend waits for."""
        waiting = self.record.waiting_for
        seats = set(self.unready_seats)
        for asked in self.asked_seats:
            seats.update({*self.host_seats, *self._teammates} - {asked})
        if not (self.gathering or waiting is None or self.open_seats):
            seats |= {waiting} - self.bots
            seats.update(self.yet_to_give_up(agreed) if (agreed := self.record.giving_up) else ())
        return sorted(seats)

    def is_held_up_by(self, visitor: Visitor) -> bool:
        """Whether other people wait for the visitor to move, to answer, or to fill open seats."""
        mine = set(self.seats_of(visitor))
        if self.gathering and self.open_seats and self.is_owner(visitor):
            return not mine.issuperset(self.ready_seats)
        undecided = any(seat.votes and mine.isdisjoint(seat.votes) for seat in self.seats)
        return bool(mine and self.others(visitor) and (undecided or mine & set(self.awaited)))

    @property
    def asked_seats(self) -> list[int]:
        """Those that someone has asked to have back."""
        return [number for number, seat in enumerate(self.seats) if seat.asker]

    @property
    def _teammates(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.holders and self.game.cooperative]

    def may_let_in(self, visitor: Visitor, seat: int) -> bool:
        """The host, the seat's holder and any teammate may. A rival could let themselves in."""
        mine = set(self.seats_of(visitor))
        return self.is_owner(visitor) or not mine.isdisjoint([seat, *self._teammates])

    def replaces_holder(self, visitor: Visitor, seat: int) -> bool:
        """Whether a browser that the visitor lets in is then the only one with that seat."""
        return self.is_owner(visitor) and seat not in self.seats_of(visitor)

    def asked_of(self, visitor: Visitor) -> list[int]:
        """The `asked_seats` that the visitor may answer for."""
        return [seat for seat in self.asked_seats if self.may_let_in(visitor, seat)]

    @property
    def ready_seats(self) -> list[int]:
        """Those of the people who have said that they are ready."""
        seats = enumerate(self.seats) if self.gathering else ()
        return [n for n, seat in seats if seat.holders and not (seat.unready or seat.bot)]

    def yet_to_give_up(self, agreed: Collection[int]) -> list[int]:
        """Everyone who is playing has a say. The host, whose campaign it is, has one even away."""
        people = {number for number, seat in enumerate(self.seats) if seat.holders and not seat.bot}
        return sorted(people.union(self.host_seats).difference(agreed))

    def seats_of(self, visitor: Visitor) -> list[int]:
        """The seats whose secrets `visitor` may see. A spectator has none."""
        return held_by(visitor, self.seats)

    def is_turn_of(self, visitor: Visitor) -> bool:
        asked = is_asked(self.record.waiting_for, self.seats_of(visitor), self.bots)
        return asked and not self.gathering

    def is_owner(self, visitor: Visitor) -> bool:
        return visitor.owns(self.record.owner)

    @property
    def host_seats(self) -> list[int]:
        return held_by(Visitor(self.record.owner, self.record.owner), self.seats)

    def others(self, visitor: Visitor) -> list[int]:
        """The seats of other people, and those still open."""
        mine = self.seats_of(visitor)
        return [
            number
            for number, seat in enumerate(self.seats)
            if number not in mine and (seat.holders or seat.is_open)
        ]

    def has_shut_out(self, visitor: Visitor) -> bool:
        return visitor.person in self.record.shut_out and not self.seats_of(visitor)

    def admit(self, visitor: Visitor) -> None:
        """Refuses a visitor who may not even watch."""
        if not (
            self.seats_of(visitor) or self.is_owner(visitor) or self.record.settings.spectators
        ):
            raise Denied("shut_out" if self.has_shut_out(visitor) else "private_table")

    def seated(self, visitor: Visitor, seat: int | None = None) -> int:
        """`seat` if the visitor holds it, or by default their first."""
        mine = self.seats_of(visitor)
        if not mine or (seat is not None and seat not in mine):
            raise Denied("not_your_seat")
        return mine[0] if seat is None else seat


@dataclass(frozen=True, slots=True)
class Room(Summary):
    """`match` holds every secret: show a visitor only what `seats_of` allows."""

    version: int
    match: Match
    chat: tuple[Line, ...]
    memo: dict[object, Any] = field(default_factory=dict, compare=False)
    """For those who show the table to keep their work in. Later versions share it until undo."""

    def log_length(self, seat: int | None) -> int:
        """Only what is new is counted, so that a late move costs no more than an early one."""
        known: tuple[int, int, int] = self.memo.get(("log", seat), (maxsize, 0, 0))
        version, then, length = known
        if version == self.version:
            return length
        if version > self.version:
            length = len(self.match.events(only(seat)))
        else:
            length += story.seen_since(self.match, then, only(seat))
        self.memo["log", seat] = self.version, story.told(self.match), length
        return length

    def may_talk(self, seat: int | None) -> bool:
        return self.gathering or (self.talk_left != 0 and may_talk(self.match, seat))

    @property
    def talk_limit(self) -> int:
        """The rules' limit holds once play is under way, and only among several people."""
        if self.gathering or self.open_seats or len(self.seats) - len(self.bots) < 2:
            return 0
        return self.game.rules.talk_limit(self.match.table)

    @property
    def talk_left(self) -> float | None:
        """The seconds that a timed discussion still has."""
        ends = self.record.talk_ends
        return None if ends is None else max(0.0, ends - time.time())

    @property
    def orders(self) -> dict[int, list[str]]:
        """The standing orders of the seats that people play."""
        return {number: seat.orders for number, seat in enumerate(self.seats) if not seat.bot}

    @property
    def to_undo(self) -> int:
        """How many answers go back with a person's last own one; 0 if they cannot all."""
        count, steps = 1, self.match.steps
        while steps - count in self.record.followed:
            count += 1
        return count if count <= self.match.undoable else 0

    def may_undo(self, visitor: Visitor, seat: int | None = None) -> bool:
        """A move is its seat's to take back, but not while a bot has that seat.

        Where seats are covered from each other, `seat` is the one that is shown.
        """
        sitting = self.sitting_of(visitor)
        seats = [s for s in sitting.mine if s == seat or not sitting.needs_cover]
        return bool(self.to_undo) and is_asked(self.match.undo_seat, seats, self.bots)

    def may_hint(self, seat: int | None) -> bool:
        return self.record.settings.preferences.hints and self.may_talk(seat)

    def sitting_of(self, visitor: Visitor) -> Sitting:
        record, mine = self.record, self.seats_of(visitor)
        preferences = record.settings.preferences
        acted = dict.fromkeys(mine, record.old_news)
        acted |= {seat: times[-1] for seat, times in record.acted.items() if times}
        lately = record.story, record.rewinds, acted
        return Sitting(self.match, mine, self.bots, preferences, *lately, self.orders)

    def replay(self, step: int) -> Match | replay.Stretch:
        """A finished game as it stood after `step` answers. Its secrets may be shown."""
        if not self.finished:
            raise Conflict("not_over")
        return replay.at(self.match, max(0, step))
