"""Baddies of one name in a battle are told apart by the lane markers on their chips."""

from itertools import takewhile

from bodoge.games.too_many_bones.screen.stage import View
from bodoge.kit import Board, Marked


def told_apart(board: Board, number: int, told: View) -> View:
    """The values of an event in this entry's battle. They are the same object if none is marked."""
    keys = {"source": told.get("by"), "unit" if "unit" in told else "card": _subject(told)}
    marked = {
        name: Marked(told[name], f"#{key[1:]}")
        for name, key in keys.items()
        if key and key[0] == "b" and name in told and _has_namesake(board, number, told[name])
    }
    return {**told, **marked} if marked else told


def _subject(told: View) -> str:
    return str(told.get("at") or told.get("by", ""))


def _has_namesake(board: Board, number: int, card: str) -> bool:
    events = board.sight.events
    start = next((n for n in range(number, -1, -1) if events[n][0] == "battle"), -1)
    battle = takewhile(lambda event: event[0] != "battle", events[start + 1 :])
    return [event[3]["card"] for event in battle if event[0] == "enters"].count(card) > 1
