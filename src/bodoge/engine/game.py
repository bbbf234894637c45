"""The light record by which a game is found, and the catalog of those installed."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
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
    ``schema``, ``quick``, ``screen``, and optionally ``lesson``, ``encoding``, ``trials``
    and ``tools``.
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


_broken: set[str] = set()  # The packages of games whose record loads, but not their parts.


@cache
def catalog() -> Mapping[str, GameInfo]:
    """The installed games, by id. One that cannot be loaded is skipped with a warning."""
    found: dict[str, GameInfo] = {}
    points = entry_points(group="bodoge.games")
    for point in sorted(points, key=lambda point: (is_plugin(point.value), point.value)):
        try:
            game = _record(point)
        except (Exception, SystemExit) as error:
            _warn(point.name, point.value, f"{type(error).__name__}: {error}")
            continue
        if game.id in found:
            taken = f"the id {game.id!r} already belongs to {found[game.id].package}"
            _warn(point.name, point.value, taken)
        elif game.package not in _broken:
            found[game.id] = game
    games = sorted(found.values(), key=lambda game: (game.order, game.id))
    return MappingProxyType({game.id: game for game in games})


def is_plugin(module: str) -> bool:
    return not module.startswith("bodoge.")


@contextmanager
def skipped_if_broken(game: GameInfo) -> Iterator[None]:
    """For work done on every game: a plug-in that fails at it leaves the catalog."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if not is_plugin(game.package):
            raise
        _warn(game.id, game.package, f"{type(error).__name__}: {error}")
        _broken.add(game.package)
        catalog.cache_clear()


def _record(point: EntryPoint) -> GameInfo:
    game = point.load()
    if not isinstance(game, GameInfo):
        raise TypeError(f"it is a {type(game).__name__}, not a GameInfo")
    kinds = {"id": str, "package": str, "title": Text, "players": range, "order": int}
    for name, kind in kinds.items():
        value = getattr(game, name)
        if not isinstance(value, kind):
            raise TypeError(f"GameInfo.{name} must be of type {kind.__name__}, not {value!r}")
        if not value and kind is not int:
            raise ValueError(f"GameInfo.{name} is empty")
    import_module(game.package)
    return game


@cache
def _warn(name: str, source: str, cause: str) -> None:
    import multiprocessing

    if multiprocessing.parent_process() is None:  # Every worker finds the same again.
        logging.getLogger("bodoge").warning("Skipped the game %r (%s): %s", name, source, cause)


def find_game(game_id: str) -> GameInfo:
    if not isinstance(game_id, str) or game_id not in catalog():
        raise SetupError(unknown("game", game_id, list(catalog())))
    return catalog()[game_id]
