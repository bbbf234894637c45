"""Jinja environments, and where a game keeps its templates and static files."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from bodoge.engine import GameInfo
from bodoge.packs.reading.decoding import CHOICES
from bodoge.ui import pieces

UI = Path(__file__).parent


class _DirectCalls(Context):
    """Jinja asks of every call whether it wants the context. Ours never do, and asking is a fifth
    of the time that a board takes."""

    def call(self, function: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
        named.pop("_loop_vars", None)
        named.pop("_block_vars", None)
        if type(function) is Macro:
            return function(self.eval_ctx, *args, **named)
        return function(*args, **named)


def folder_of(game: GameInfo) -> Path:
    return Path(str(files(game.package)))


@cache
def environment(*folders: Path) -> Environment:
    """Looks in `folders`, then among the shared templates. Everything is escaped, SVG too."""
    env = Environment(
        loader=FileSystemLoader([*folders, UI / "templates"], encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.context_class = _DirectCalls
    env.globals.update(
        icon=pieces.icon,
        emblem=pieces.emblem,
        avatar=pieces.avatar,
        count=pieces.count,
        symbol=pieces.symbol,
        symbols=symbols,
        cover=cover,
        static_files=static_files,
        encodings=CHOICES,
    )
    return env


@cache
def game_environment(game: GameInfo) -> Environment:
    return environment(folder_of(game) / "screen", folder_of(game) / "tools")


@cache
def drawing(path: Path) -> Markup:
    """One of our own SVG files, to put in a page as it is."""
    return Markup(path.read_text(encoding="utf-8") if path.exists() else "")


def cover(game: GameInfo) -> Markup:
    return drawing(folder_of(game) / "cover.svg")


def symbols(game: GameInfo | None) -> Markup:
    own = drawing(folder_of(game) / "screen" / "symbols.svg") if game else Markup()
    return drawing(UI / "templates" / "symbols.svg") + own


@cache
def static_files(game: GameInfo | None, suffix: str, part: str = "screen") -> list[str]:
    """The addresses of a game's style sheets or scripts, by name."""
    if game is None:
        return []
    found = sorted((folder_of(game) / part / "static").glob(f"*{suffix}"))
    return [f"/static/games/{game.id}/{part}/{file.name}" for file in found]
