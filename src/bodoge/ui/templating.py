"""Jinja environments, and where a game keeps its templates and static files."""

from collections.abc import Callable, MutableMapping
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path
from typing import Any

from cachetools.func import ttl_cache
from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from bodoge.engine import GameInfo
from bodoge.engine.game import catalog
from bodoge.packs.reading.decoding import CHOICES
from bodoge.ui import pieces
from bodoge.ui.breaking import breakable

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


class _Environment(Environment):
    context_class = _DirectCalls

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own is a ChainMap, which is slow to go through at every include and import."""
        return {**self.globals, **(d or {})}


def folder_of(game: GameInfo) -> Path:
    return Path(str(files(game.package)))


@cache
def environment(*folders: Path) -> Environment:
    """Looks in `folders`, then among the shared templates. Everything is escaped, SVG too."""
    env = _Environment(
        loader=FileSystemLoader([*folders, UI / "templates"], encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.globals.update(
        icon=pieces.icon,
        emblem=pieces.emblem,
        avatar=pieces.avatar,
        bust=pieces.bust,
        count=pieces.count,
        symbol=pieces.symbol,
        breakable=breakable,
        symbols=symbols,
        cover=cover,
        static=static,
        static_files=static_files,
        encodings=CHOICES,
    )
    return env


@cache
def game_environment(game: GameInfo) -> Environment:
    return environment(folder_of(game) / "screen", folder_of(game) / "tools")


@cache
def compile_screen(game: GameInfo) -> None:
    """All of its templates, ahead of need."""
    folder = folder_of(game) / "screen"
    for path in folder.rglob("*.html"):
        with suppress(TemplateError):  # That is for the page that needs it to report.
            game_environment(game).get_template(path.relative_to(folder).as_posix())


@cache
def drawing(path: Path) -> Markup:
    """One of our own SVG files, to put in a page as it is."""
    return Markup(path.read_text(encoding="utf-8") if path.exists() else "")


def cover(game: GameInfo) -> Markup:
    return drawing(folder_of(game) / "cover.svg")


def symbols(game: GameInfo | None) -> Markup:
    own = drawing(folder_of(game) / "screen" / "symbols.svg") if game else Markup()
    return drawing(UI / "templates" / "symbols.svg") + own


def static_folders() -> dict[str, Path]:
    """By their addresses below `static`, the outermost last."""
    parts = ((game, part) for game in catalog().values() for part in ("screen", "tools"))
    own = {f"/games/{game.id}/{part}": folder_of(game) / part / "static" for game, part in parts}
    return {address: path for address, path in own.items() if path.is_dir()} | {"": UI / "static"}


@ttl_cache(ttl=2)
def static() -> str:
    """Where scripts and styles are. It changes when they do, so a browser may keep them."""
    paths = sorted(path for folder in static_folders().values() for path in folder.rglob("*.*"))
    changes = [(path.name, path.stat().st_mtime_ns) for path in paths]
    return f"/static/v/{blake2b(repr(changes).encode(), digest_size=5).hexdigest()}"


def static_files(game: GameInfo | None, suffix: str, part: str = "screen") -> list[str]:
    """The addresses of a game's style sheets or scripts, by name."""
    if game is None:
        return []
    return [f"{static()}/games/{game.id}/{part}/{name}" for name in _names(game, suffix, part)]


@cache
def _names(game: GameInfo, suffix: str, part: str) -> list[str]:
    return sorted(file.name for file in (folder_of(game) / part / "static").glob(f"*{suffix}"))
