"""The light record by which a game is found, and the catalog of those installed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from types import MappingProxyType, ModuleType
from typing import Any

from msgspec.msgpack import Decoder

from bodoge.engine.errors import SetupError
from bodoge.engine.rules import Rules
from bodoge.engine.settings import unknown
from bodoge.language import Messages, Text, messages


@dataclass(frozen=True)
class GameInfo:
    """A game, as an entry point of the group ``bodoge.games`` names it.

    Its parts are modules of `package`, imported when first needed: ``game`` or ``rules``,
    ``schema``, ``quick``, ``screen``, and optionally ``lesson``, ``encoding`` and ``tools``.
    """

    id: str
    package: str
    title: Text
    players: range
    cooperative: bool = False
    open_hands: bool = False  # Whether the players keep nothing from each other.
    first_seat: int = 0  # Where a newcomer sits.
    order: int = 100  # Its place on the shelf.

    def has(self, part: str) -> bool:
        return find_spec(f"{self.package}.{part}") is not None

    def part(self, part: str) -> ModuleType:
        return import_module(f"{self.package}.{part}")

    @cached_property
    def rules(self) -> Rules[Any, Any]:
        """`RULES`, from ``rules`` in a small game and from ``game`` in one of many chapters."""
        found = self.has("rules") and getattr(self.part("rules"), "RULES", None)
        rules: Rules[Any, Any] = found or self.part("game").RULES
        return rules

    @cached_property
    def state_decoder(self) -> Decoder[Any]:
        return Decoder(self.rules.state)

    @property
    def messages(self) -> Messages:
        return messages(self.package)


@cache
def catalog() -> Mapping[str, GameInfo]:
    """The installed games, by id."""
    games: list[GameInfo] = [point.load() for point in entry_points(group="bodoge.games")]
    games.sort(key=lambda game: (game.order, game.id))
    return MappingProxyType({game.id: game for game in games})


def find_game(game_id: str) -> GameInfo:
    if not isinstance(game_id, str) or game_id not in catalog():
        raise SetupError(unknown("game", game_id, list(catalog())))
    return catalog()[game_id]
