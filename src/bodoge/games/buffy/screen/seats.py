"""How a seat and its characters are known on the page."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from bodoge.games.buffy import town
from bodoge.kit import Board

HUES = ("blue", "pink", "green", "orange")
BADGES = tuple(
    Markup('<span class="badge s{}">{}</span>').format(seat, letter)
    for seat, letter in enumerate("ABCD")
)
ICONS = {"butt-kicking": "fist", "smarts": "book", "weirdness": "weird", "charm": "charm"}

Who = Mapping[str, Any]  # One of the view's characters.


def find(board: Board, seat: int | None, person: str) -> Who | None:
    characters = board.view["characters"]
    return next(
        (who for who in characters if who["person"] == person and who["seat"] == seat), None
    )


def named(board: Board, seat: int | None, person: str) -> Who:
    """A character that is known to be in play."""
    who = find(board, seat, person)
    assert who is not None
    return who


def place_name(board: Board, space: str) -> str:
    """What the town writes on a space: its location's name, or else its code."""
    location = board.view["spaces"][space]["location"]
    return board.name(location) if location else board.plain(f"space.{space}")


def tires(board: Board, who: Who, space: str) -> bool:
    """BV-90"""
    home = town.HOME_OF.get(space)
    is_away = home not in (None, who["seat"]) and board.view["players"][home]["playing"]
    return who["space"] == town.PARK and is_away
