"""The table ``pack``: which game a pack is for, its name, and which pack it extends."""

from typing import NamedTuple

from bodoge.effects.aliases import fold
from bodoge.engine import GameInfo
from bodoge.engine.game import catalog, is_plugin
from bodoge.language import Text
from bodoge.packs.model.cells import CellError, check_cell, read_text, read_whole
from bodoge.packs.model.problems import Findings, Place, nearest, quoted
from bodoge.packs.model.source import FORMAT, About, Grid, about_or_none
from bodoge.packs.reading.headings import header_row, is_notes

MANIFEST = "pack"
NAMES = {"pack": MANIFEST, "パック": MANIFEST}

_HEADINGS = {"key": "key", "キー": "key", "項目": "key", "value": "value", "値": "value"}
_KEYS = {
    "game": ("game", "ゲーム"),
    "format": ("format", "形式"),
    "name": ("name", "nameen", "名前英語"),
    "name_ja": ("nameja", "名前", "名前日本語"),
    "extends": ("extends", "parent", "拡張元"),
    "author": ("author", "作者"),
    "version": ("version", "バージョン", "版"),
    "description": ("description", "descriptionen", "説明英語"),
    "description_ja": ("descriptionja", "説明", "説明日本語"),
}
_SPELLINGS = {spelling: key for key, spellings in _KEYS.items() for spelling in spellings}
WORDS = _HEADINGS | _SPELLINGS


class Manifest(NamedTuple):
    game: GameInfo
    name: Text
    extends: str
    extends_place: Place
    about: About | None


def read_manifest(grid: Grid, findings: Findings) -> Manifest:
    entries = _entries(grid, findings)
    nowhere = (Place(grid.name), "")
    place, written = entries.get("format", (Place(), str(FORMAT)))
    version = read_whole(written)
    if version is None or version < 1:
        findings.report(place, "cell.number", value=quoted(written), least=1, most=FORMAT)
    elif version > FORMAT:
        findings.report(place, "manifest.newer", format=version)
        findings.check()
    place, written = entries.get("game", nowhere)
    # Where names clash, an id beats a title, and bodoge's own game a plug-in.
    ranked = sorted(catalog().values(), key=lambda game: not is_plugin(game.package))
    games = {fold(title): game for game in ranked for title in game.title}
    games |= {fold(game.id): game for game in ranked}
    if not written or fold(written) not in games:
        close = nearest(written, catalog()) if written else ""
        findings.report(place, "manifest.game", all=list(catalog()), nearest=close)
        findings.check()
    said = {key: entries.get(key, nowhere)[1] for key in _KEYS}
    name = Text(said["name"], said["name_ja"]) or Text("Untitled", "無題")
    description = Text(said["description"], said["description_ja"])
    about = about_or_none(said["author"], said["version"], description)
    place, extends = entries.get("extends", nowhere)
    return Manifest(games[fold(written)], name, extends, place, about)


def _entries(grid: Grid, findings: Findings) -> dict[str, tuple[Place, str]]:
    top = header_row(grid, _HEADINGS) or 0
    columns = {_HEADINGS.get(fold(text)): index for index, text in grid.rows.get(top, {}).items()}
    key_column = columns.get("key", min(map(min, filter(None, grid.rows.values())), default=0))
    value_column = columns.get("value", key_column + 1)
    entries: dict[str, tuple[Place, str]] = {}
    for row, cells in sorted(grid.rows.items()):
        written, value = cells.get(key_column, ""), cells.get(value_column, "")
        if row <= top or not value or is_notes(written):
            continue
        key, place = _SPELLINGS.get(fold(written)), Place(grid.name, row)
        if key is None:
            close = nearest(written, _KEYS, 0.5)
            findings.report(place, "manifest.key", key=quoted(written), nearest=close)
        elif key in entries:
            findings.report(place, "manifest.twice", key=key)
        else:
            try:
                check_cell(value)
                entries[key] = (place, read_text(value))
            except CellError as error:
                findings.report(place, error.key, **error.values)
    return entries
