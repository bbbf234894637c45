"""What a table has to tell one person, the most pressing first."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bodoge.hosting import Room, Visitor
from bodoge.hosting.rooms.record import Happening, Line
from bodoge.hosting.rooms.stand_ins import yet_to_agree

AWAY_AFTER = 5  # Seconds. Reloading a page is not leaving.


class Action(NamedTuple):
    """A button labelled by a message. It posts to `path` under the table, or is a link to it."""

    label: str
    path: str
    is_link: bool = False


class Notice(NamedTuple):
    """Its message is ``notice.<key>``. One with no action goes by itself."""

    key: str
    icon: str
    values: dict[str, Any]
    actions: Sequence[Action] = ()
    after: int = 0
    """The seconds that it must have held before it is shown."""


def notices(room: Room, visitor: Visitor, online: set[int]) -> Iterator[Notice]:
    mine, others = room.seats_of(visitor), room.others(visitor)
    if room.finished:
        if room.record.next and mine:
            go = Action("notice.join", f"/tables/{room.record.next}", is_link=True)
            yield Notice("next_run" if room.record.campaign else "rematch", "play", {}, [go])
        return
    for seat in mine:
        if room.seats[seat].stood_in:
            back = Action("seats.take_back", f"seats/{seat}/take-back")
            yield Notice("stood_in", "bot", {"seat": seat}, [back])
    away = [seat for seat in others if room.seats[seat].holders and seat not in online | room.bots]
    away.sort(key=lambda seat: (not room.seats[seat].votes, seat != room.record.waiting_for))
    for seat in away:
        yield _absence(room, seat, mine, online)


def _absence(room: Room, seat: int, mine: list[int], online: set[int]) -> Notice:
    votes, at = room.seats[seat].votes, f"seats/{seat}/"
    values: dict[str, Any] = {"seat": seat}
    if mine and mine[0] in votes:
        awaited = yet_to_agree(room, seat, online)
        withdraw = Action("notice.withdraw", at + "take-back")
        return Notice(
            "voted" if awaited else "carried", "bot", values | {"seats": awaited}, [withdraw]
        )
    if mine and votes:
        answers = [Action("notice.agree", at + "hand-over"), Action("notice.wait", at + "wait")]
        return Notice("vote", "bot", values, answers)
    if mine and seat == room.record.waiting_for:
        call = Action("notice.call_bot", at + "hand-over")
        return Notice("awaited", "clock", values, [call], AWAY_AFTER)
    return Notice("away", "users", values, after=AWAY_AFTER)


def talk(room: Room) -> list[Line | Happening]:
    """Chat and what befell the seats, oldest first."""
    lines: list[Line | Happening] = [*room.chat, *room.record.happenings]
    return sorted(lines, key=lambda line: line.time)
