"""Making moves, and reading what came of them."""

from collections.abc import Iterator
from typing import Any

from bodoge import bots
from bodoge.engine import Decision, Match, Option

MOST_DECISIONS = 50_000


def play(match: Match, *moves: Option | str) -> Match:
    """Plays option ids in turn. A wrong one fails with the question that was really open."""
    for move in moves:
        match.play(move)
    return match


def question(match: Match) -> Decision:
    assert match.decision is not None, f"Nothing is asked, for the game is over: {match}"
    return match.decision


def asked(match: Match) -> tuple[int, str]:
    """The seat and the prompt of the open decision."""
    return question(match).seat, question(match).prompt


def offered(match: Match, kind: str | None = None) -> list[str]:
    """The ids of the options on offer, or of those of one kind."""
    return [option.id for option in question(match).options if kind in (None, option.kind)]


def logged(match: Match, key: str, seat: int | None = None) -> list[dict[str, Any]]:
    """The values of each event with that key that the seat (or a spectator) saw."""
    return [entry["values"] for entry in match.log(seat) if entry["key"] == key]


def keys(match: Match, *among: str, seat: int | None = None) -> list[str]:
    """The order of the events with these keys, or of all, that the seat (or a spectator) saw."""
    return [entry["key"] for entry in match.log(seat) if not among or entry["key"] in among]


def quick_choice(match: Match) -> str:
    """The id of the option that the quick bot would take."""
    return bots.bot("quick", seed=1).choose(match).id


def positions(match: Match, bot: str = "random", seed: int = 0) -> Iterator[Match]:
    """Yields the match before each decision, as a bot plays it to the end."""
    player = bots.bot(bot, seed=seed)
    for _ in range(MOST_DECISIONS):
        if match.decision is None:
            return
        yield match
        match.play(player.choose(match))
    raise AssertionError(f"{match} is still running after {MOST_DECISIONS} decisions")


def finish(match: Match, bot: str = "random", seed: int = 0) -> Match:
    """Lets a bot play every seat to the end."""
    for _ in positions(match, bot, seed):
        pass
    return match
