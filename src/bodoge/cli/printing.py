"""`bodoge pack print`."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bodoge.cli.pack import Encoding, note, refuse, warn
from bodoge.cli.plugins import working_game
from bodoge.engine import SetupError
from bodoge.engine.game import catalog
from bodoge.engine.settings import settle
from bodoge.language import Language, say, worded
from bodoge.packs import open_pack, starter_pack
from bodoge.packs.reading.decoding import about_encodings, presumed
from bodoge.packs.reading.files import read_text_file
from bodoge.printing import choosing
from bodoge.printing.pieces import Piece
from bodoge.ui.faces import Faces, Printed

if TYPE_CHECKING:
    from bodoge.printing.pages import Paper


def print_pack(
    path: Annotated[
        Path, typer.Argument(metavar="PACK", help="A pack, or a game's id for its starter.")
    ],
    out: Annotated[Path, typer.Argument(help="A .html or .pdf file, or a folder to export to.")],
    everything: Annotated[bool, typer.Option("--all", help="The starter's rows too.")] = False,
    table: Annotated[str, typer.Option(metavar="NAME", help="All of one table instead.")] = "",
    deck: Annotated[
        str, typer.Option(metavar="FILE", help="A deck list, or a ready deck's id, instead.")
    ] = "",
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    no_backs: Annotated[bool, typer.Option("--no-backs", help="Print on one side.")] = False,
    simulator: Annotated[
        bool, typer.Option("--tabletop-simulator", help="Write its pictures and saved object.")
    ] = False,
    encoding: Encoding = "",
    lang: Annotated[Language, typer.Option(help="The language of the cards and messages.")] = "en",
) -> None:
    """Lay out your own cards, boards and chips at real size, to cut out and play."""
    encoding = presumed(encoding, lang)
    try:
        if everything + bool(table) + bool(deck) > 1:
            raise SetupError(worded("print.one_of"))
        if simulator == (out.suffix.lower() in (".html", ".htm", ".pdf")):
            raise SetupError(worded("print.kind", path=str(out)))
        b = _faces(path, encoding, lang)
        title = b.pack.source.name(lang)
        if deck:
            title, cards = _deck(b, deck, encoding)
            pieces = choosing.pieces_of_deck(b, cards)
        else:
            pieces = _chosen(b, everything, table)
        total = choosing.counted(pieces)
        if simulator:
            warn([say(lang, "print.no_paper")] if no_backs or paper != "a4" else [], lang)
            out = _export(b, title, pieces, out)
        else:
            _write(b, title, pieces, out, paper, not no_backs)
    except SetupError as error:
        refuse(error, lang)
    except OSError as error:
        refuse(SetupError(worded("print.unwritten", path=str(out), why=error.strerror)), lang)
    typer.echo(say(lang, "print.written", n=total, path=out))


def _faces(path: Path, encoding: str, lang: Language) -> Faces:
    is_starter = str(path) in catalog() and not path.exists()
    pack = starter_pack(working_game(str(path))) if is_starter else open_pack(path, encoding)
    note(about_encodings(pack.notices), lang)
    return Printed(working_game(pack.game), pack, lang)


def _chosen(b: Faces, everything: bool, table: str) -> list[Piece]:
    if table and table not in b.pack.schema.tables:
        tables = list(b.pack.schema.tables)
        raise SetupError(worded("print.no_table", name=table, tables=tables))
    if table:
        return choosing.pieces_of_table(b, table)
    if not everything:
        if own := choosing.own_pieces(b):
            return own
        warn([say(b.lang, "print.none_own")], b.lang)
    return choosing.all_pieces(b)


def _deck(b: Faces, given: str, encoding: str) -> tuple[str, Mapping[str, int]]:
    """A deck that breaks a rule is printed, but not one with a line that could not be read."""
    if not b.game.has("decks"):
        raise SetupError(worded("check.no_decks", game=b.game.title))
    file, ready = Path(given), choosing.ready_decks(b)
    if given in ready and not file.exists():
        return b.name(given), ready[given]
    text, notices = read_text_file(file, encoding)
    note(notices, b.lang)
    verdict = b.game.part("decks").check(b.pack, text, settle(b.game.rules.settings, {}), b.lang)
    if unread := [fault for fault in verdict.problems if fault.line or not verdict.deck["cards"]]:
        raise SetupError("\n".join(f"{file.name}: {fault.message}" for fault in unread))
    warn([*verdict.warnings, *(fault.message for fault in verdict.problems)], b.lang)
    return verdict.deck["name"] or file.stem, verdict.deck["cards"]


def _write(
    b: Faces, title: str, pieces: list[Piece], out: Path, paper: "Paper", backs: bool
) -> None:
    from bodoge.printing.chromium import opened, small_print
    from bodoge.printing.document import document
    from bodoge.printing.pages import pages_of

    html = document(b, title, pages_of(pieces, backs), paper)
    data = html.encode("utf-8")
    if out.suffix.lower() == ".pdf":
        with opened(html) as tab:
            warn(small_print(tab), b.lang)
            data = tab.pdf(prefer_css_page_size=True, print_background=True)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)


def _export(b: Faces, title: str, pieces: list[Piece], folder: Path) -> Path:
    from rich.console import Console
    from rich.progress import track

    from bodoge.printing.simulator import exported

    console = Console(stderr=True)
    bar = partial(
        track, description="", console=console, transient=True, disable=not console.is_terminal
    )
    files = exported(b, title, pieces, folder := folder.resolve(), bar)
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder / name
