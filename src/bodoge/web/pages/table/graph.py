"""A review's graph. It runs along the seat's log, which the game's own turns divide."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from bodoge.bots.findings import Choice, Moment, Review
from bodoge.engine import Match, only
from bodoge.ui.screen import screen_of
from bodoge.ui.speaker import Speaker

WIDTH, HEIGHT = 680, 200
PIN = 40  # Room for a number, as large as a phone draws it.
LABEL = 155  # Likewise for a turn's name.
TOPS = (10, 20, 50, 100)  # Percentages. A long shot's line would lie flat on the full scale.


class Plotted(Protocol):
    @property
    def step(self) -> int: ...
    @property
    def chance(self) -> float: ...


class Turn(NamedTuple):
    entry: int
    x: float
    name: str


class Graph:
    width, height = WIDTH, HEIGHT

    def __init__(self, match: Match, seat: int, say: Speaker, found: Review) -> None:
        # The line falls at a mistake, from what the better move would have kept.
        missed = [Moment(each.step, each.better_chance) for each in found.mistakes]
        self._moments = sorted([*missed, *found.chances], key=lambda each: each.step)
        told, best = found.told, max((each.chance for each in self._moments), default=1)
        self.top = next(top for top in TOPS if 100 * best <= top)
        key, message = screen_of(match.game).turn
        log = match.events(only(seat))
        self._length, self._told, self._before = max(1, len(log)), told, say("review.start")
        starts = [(entry, event[3]) for entry, event in enumerate(log) if event[0] == key]
        self.turns = [
            Turn(entry, self._x(entry), say.say(message, {"turn": count, **values}, "…"))
            for count, (entry, values) in enumerate(starts, 1)
        ]

    def labelled(self) -> list[Turn]:
        """As many turns as there is room to name."""
        named: list[Turn] = []
        for turn in self.turns:
            if turn.x <= WIDTH - LABEL * 0.7 and (not named or turn.x - named[-1].x >= LABEL):
                named.append(turn)
        return named

    def turn_at(self, step: int) -> str:
        begun = [turn.name for turn in self.turns if turn.entry < self._told[step]]
        return begun[-1] if begun else self._before

    def other_turns(self, choice: Choice) -> list[str]:
        """In which the same answer was passed over."""
        turns = dict.fromkeys(map(self.turn_at, choice.steps))
        return [turn for turn in turns if turn != self.turn_at(choice.step)]

    def line(self) -> str:
        return " ".join("{},{}".format(*self._spot(moment)) for moment in self._moments)

    def pins(self, points: Iterable[Plotted]) -> list[tuple[float, float, float]]:
        """Where each point is, and the height of its number."""
        spots = [self._spot(point) for point in points]
        placed: list[tuple[float, float]] = []
        for x, y in spots:
            placed.append(pin_for(x, y, placed))
        return [(*spot, height) for spot, (_, height) in zip(spots, placed, strict=True)]

    def _spot(self, at: Plotted) -> tuple[float, float]:
        return self._x(self._told[at.step]), round(HEIGHT * (1 - 100 * at.chance / self.top), 1)

    def _x(self, entry: int) -> float:
        return round(WIDTH * entry / self._length, 1)


def pin_for(x: float, y: float, others: list[tuple[float, float]]) -> tuple[float, float]:
    """Where a point's number goes: the nearest height that is clear of it and of the others."""
    taken = [y, *(other_y for other_x, other_y in others if abs(x - other_x) < PIN)]
    free = [h for h in range(0, HEIGHT + 1, PIN) if all(abs(h - each) >= PIN for each in taken)]
    return x, min(free, key=lambda height: abs(height - y), default=y)
