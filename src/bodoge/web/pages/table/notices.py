"""What a table has to tell one person, the most pressing first."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bodoge.hosting import Room, Visitor
from bodoge.hosting.rooms.lasting import meant_for
from bodoge.hosting.rooms.record import Happening, Line
from bodoge.hosting.rooms.stand_ins import yet_to_agree

AWAY_AFTER = 5  # Seconds. Reloading a page is not leaving.
QUESTIONS = ("asked", "give_up", "all_give_up", "vote", "stood_in")
WAITS = ("giving_up", "away")  # These offer no way on, so they come last.
DONE_TO_ONE = ("new_device", "seen", "started_without", "downloaded")
STALE = 60  # The seconds of play after which what befell a seat is no longer news.


class Action(NamedTuple):
    """A button labelled by a message. It posts to `path` under the table, or is a link to it."""

    label: str
    path: str
    is_link: bool = False
    confirm: str = ""
    """The message to agree to first, which has the notice's values."""


class Notice(NamedTuple):
    """Its message is ``notice.<key>``. One with no action goes by itself."""

    key: str
    icon: str
    values: dict[str, Any]
    actions: Sequence[Action] = ()
    after: int = 0
    """The seconds that it must have held before it is shown."""

    @property
    def is_question(self) -> bool:
        """Only one notice shows at a time, and no mere news may cover a question."""
        return self.key in QUESTIONS


def notices(
    room: Room, visitor: Visitor, online: set[int], following: Room | None = None
) -> list[Notice]:
    """`following` is the table's rematch, or its campaign's next game."""
    found = _notices(room, visitor, online, following)
    return sorted(found, key=lambda notice: (not notice.is_question, notice.key in WAITS))


def _notices(
    room: Room, visitor: Visitor, online: set[int], following: Room | None
) -> Iterator[Notice]:
    mine, others = room.seats_of(visitor), room.others(visitor)
    if room.has_shut_out(visitor):
        yield Notice("shut_out", "lock", {}, [Action("frame.home", "/", is_link=True)])
    for seat in room.asked_of(visitor):
        question = let_in_question(room, visitor, seat)
        let_in = Action("notice.let_in", f"seats/{seat}/let-in", confirm=question)
        keep_out = Action("notice.keep_out", f"seats/{seat}/keep-out")
        yield Notice("asked", "users", {"seat": seat}, [let_in, keep_out])
    if room.record.editor and room.is_owner(visitor):
        back = Action("notice.to_editor", room.record.editor, is_link=True)
        yield Notice("trial", "cards", {}, [back])
    if room.finished:
        if following and following.seats_of(visitor) and not following.finished:
            yield _next_game(room, following, mine)
        return
    if room.gathering:  # A seat was opened while this page was up.
        yield Notice(
            "gathering",
            "users",
            {},
            [Action("notice.join", f"/tables/{room.id}/seats", is_link=True)],
        )
        return
    if mine and room.record.giving_up:
        yield _giving_up(room, mine)
    for seat in mine:
        if room.seats[seat].stood_in:
            back = Action("seats.take_back", f"seats/{seat}/take-back")
            yield Notice("stood_in", "bot", {"seat": seat}, [back])
    absent = meant_for(room.match)
    if absent is not None and room.seats[absent].stood_in and room.is_turn_of(visitor):
        yield Notice("entrusted", "users", {"seat": absent})
    away = [seat for seat in others if room.seats[seat].holders and seat not in online | room.bots]
    away.sort(key=lambda seat: (not room.seats[seat].votes, seat != room.record.waiting_for))
    for seat in away:
        yield _absence(room, seat, mine, online)


def let_in_question(room: Room, visitor: Visitor, seat: int) -> str:
    return "notice.really_let_in" if room.replaces_holder(visitor, seat) else "notice.really_add"


def readiness(room: Room, following: Room | None) -> dict[int, bool]:
    """For each seat whose person or bot goes on to the next game, whether they are ready for it."""
    if following is None or not following.gathering:
        return {}
    found = {}
    for number, seat in enumerate(room.seats):
        theirs = [n for n, s in enumerate(following.seats) if set(s.holders) & set(seat.holders)]
        if following.bots.intersection(theirs):  # Ready is what a person says, not their stand-in.
            continue
        if theirs or (not seat.holders and following.bots):
            found[number] = set(theirs).isdisjoint(following.unready_seats)
    return found


def _next_game(room: Room, following: Room, mine: list[int]) -> Notice:
    key = "next_run" if room.record.campaign else "rematch"
    go = Action("notice.join", f"/tables/{following.id}", is_link=True)
    people = {holder for n in following.ready_seats for holder in following.seats[n].holders}
    ready = [n for n, seat in enumerate(room.seats) if people & set(seat.holders) and n not in mine]
    if ready:
        return Notice(f"ready_for_{key}", "play", {"seats": ready}, [go])
    return Notice(key if following.gathering else "begun", "play", {}, [go])


def _giving_up(room: Room, mine: list[int]) -> Notice:
    agreed, play_on = room.record.giving_up, Action("notice.play_on", "play-on")
    awaited = room.yet_to_give_up(agreed)
    if awaited and set(mine).isdisjoint(awaited):
        return Notice("giving_up", "flag", {"seats": awaited}, [play_on])
    answers = [Action("notice.give_up_too", "give-up"), play_on]
    key = "give_up" if awaited else "all_give_up"  # A bot has come in for the undecided.
    return Notice(key, "flag", {"seats": agreed, "n": len(agreed)}, answers)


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
    call = Action("notice.call_bot", at + "hand-over")
    if mine and seat == room.record.waiting_for:
        return Notice("awaited", "clock", values, [call], AWAY_AFTER)
    if mine and room.record.giving_up and seat in room.awaited and seat not in room.host_seats:
        return Notice("cannot_vote", "flag", values, [call], AWAY_AFTER)
    return Notice("away", "users", values, after=AWAY_AFTER)


def talk(room: Room) -> list[Line | Happening]:
    """Chat and what befell the seats, oldest first."""
    lines: list[Line | Happening] = [*room.chat, *room.record.happenings]
    return sorted(lines, key=lambda line: line.time)


def news(room: Room, visitor: Visitor) -> list[Line | Happening]:
    """Of the talk, what the visitor did not do themselves."""
    mine, found = room.seats_of(visitor), []
    for line in talk(room):
        key = line.key if isinstance(line, Happening) else ""
        # A call to give up has a notice of its own, which this one would cover.
        if key in DONE_TO_ONE or (line.seat not in mine and key != "would_give_up"):
            found.append(line)
    return found


def headline(room: Room, visitor: Visitor) -> Line | Happening | None:
    """The latest of the news that is still worth a notice."""
    for line in reversed(news(room, visitor)):
        if isinstance(line, Line) or line.key in DONE_TO_ONE or line.time > room.updated - STALE:
            return line
    return None
