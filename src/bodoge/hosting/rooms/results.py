"""A person's wins and games, from the finished tables that they sat at."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bodoge.engine import Match
from bodoge.hosting.people import Visitor
from bodoge.hosting.rooms.record import Cast
from bodoge.hosting.rooms.room import Summary
from bodoge.language import Text


@dataclass
class Score:
    wins: int = 0
    games: int = 0


@dataclass
class Results:
    """At one game."""

    total: Score = field(default_factory=Score)
    by_role: dict[Text, Score] = field(default_factory=dict)
    by_level: dict[int, Score] = field(default_factory=dict)


def cast_of(match: Match) -> Cast:
    """In words, since a list of tables loads no pack."""
    report, texts = match.game.rules.report(match.table), match.game.messages.texts

    def names(role: str) -> list[Text]:
        if not role:  # The game ended before the seat had chosen.
            return []
        rows = [match.pack.name_of(part) for part in role.split("+") if part in match.pack.rows]
        return rows or [texts.get(f"role.{role}", Text(role))]

    return Cast(list(map(names, report.roles)), report.level)


def has_won(room: Summary, visitor: Visitor) -> bool | None:
    """None for what does not count: a ready position taken up, or a game against oneself."""
    record = room.record
    if record.outcome is None or (record.options is None and record.run == 1):
        return None
    won = {seat in record.outcome.winners for seat in room.seats_of(visitor)}
    return won.pop() if len(won) == 1 else None


def results_of(rooms: Iterable[Summary], visitor: Visitor) -> dict[str, Results]:
    found: dict[str, Results] = {}
    for room in rooms:
        if (won := has_won(room, visitor)) is None:
            continue
        results, cast = found.setdefault(room.game.id, Results()), room.record.cast or Cast([])
        mine = room.seats_of(visitor)
        roles = {role for seat, each in enumerate(cast.roles) if seat in mine for role in each}
        scores = [results.total, *(results.by_role.setdefault(role, Score()) for role in roles)]
        if cast.level is not None:
            scores.append(results.by_level.setdefault(cast.level, Score()))
        for score in scores:
            score.games += 1
            score.wins += won
    return found
