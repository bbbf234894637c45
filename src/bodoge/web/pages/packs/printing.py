"""A pack's pieces on pages, which the visitor's own browser prints, or in a download."""

import asyncio
import io
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import PurePath, PurePosixPath, PureWindowsPath
from typing import Any
from zipfile import ZipFile

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import SetupError
from bodoge.engine.game import find_game
from bodoge.language import Language, say, text_of
from bodoge.packs import PackError, stored_pack
from bodoge.packs.writing.reference import table_title
from bodoge.printing import choosing
from bodoge.printing.chromium import has_extra
from bodoge.printing.pages import Paper, drawn, pages_of
from bodoge.printing.pieces import Piece
from bodoge.printing.simulator import exported
from bodoge.ui.faces import Faces, Printed
from bodoge.ui.tools import Upload
from bodoge.vetting.confinement import confined
from bodoge.web.context import TheLanguage
from bodoge.web.pages.cards import remember
from bodoge.web.pages.packs.held import MOST_NAME, Held, ThePack
from bodoge.web.pages.rendering import TheFields, attachment, page, unless_abandoned, whole_number

router = APIRouter(prefix="/packs/{pack_id}")

Choices = dict[str, tuple[str, list[Piece]]]

EXPORT_SECONDS = 600
_EXPORTS = ThreadPoolExecutor(1)  # Each runs a browser.


@router.get("/print")  # Not async, so that it is given a thread.
def show_pages(request: Request, held: ThePack, fields: TheFields, lang: TheLanguage) -> Response:
    """The field ``cards`` is a deck, as in ``stake:3,library:1``, and ``name`` is its name."""
    return _pages(request, held, fields, lang)


@router.post("/print")
async def export(request: Request, held: ThePack, fields: TheFields, lang: TheLanguage) -> Response:
    """For Tabletop Simulator. The field ``folder`` is on the visitor's computer."""
    made: bytes | str = say(lang, "print.simulator.no_folder")
    if folder := _folder(fields.get("folder", "")):
        work = partial(
            confined, _zipped, held.pack.data, fields, lang, folder, seconds=EXPORT_SECONDS
        )
        try:
            made = await unless_abandoned(request, _in_turn(work))
        except PackError as error:
            made = text_of(error)(lang)
    if isinstance(made, bytes):
        return attachment(Upload(f"{held.game.id}-tabletop-simulator.zip", made))
    shown = await asyncio.to_thread(_pages, request, held, fields, lang, made)
    shown.status_code = 422
    return shown


async def _in_turn(work: Callable[[], bytes | str]) -> bytes | str:
    return await asyncio.get_running_loop().run_in_executor(_EXPORTS, work)


def _folder(text: str) -> PurePath | None:
    text = text.strip().strip('"')  # Windows' "Copy as path" adds quotes.
    paths = PureWindowsPath(text), PurePosixPath(text)
    return next((path for path in paths if path.is_absolute()), None)


def _zipped(data: bytes, fields: dict[str, str], lang: Language, folder: PurePath) -> bytes | str:
    """Or why not."""
    pack = stored_pack(data)
    b = Printed(find_game(pack.game), pack, lang)
    choices = _choices(b, fields)
    label, pieces = choices[_what(choices, fields)]
    try:
        choosing.counted(pieces)
        files = exported(b, f"{pack.source.name(lang)}: {label}", pieces, folder)
    except SetupError as error:
        return text_of(error)(lang)
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return zipped.getvalue()


def _pages(
    request: Request, held: Held, fields: dict[str, str], lang: Language, unexported: str = ""
) -> Response:
    b = Printed(held.game, remember(held.pack), lang)
    paper: Paper = "letter" if fields.get("paper") == "letter" else "a4"
    backs, cards = fields.get("backs") != "False", _cards(fields.get("cards", ""))
    choices = _choices(b, fields)
    what = _what(choices, fields)
    pieces = choices[what][1]
    shown: dict[str, Any] = {
        "held": held,
        "fields": fields,
        "choices": {choice: label for choice, (label, _) in choices.items()},
        "what": what,
        "paper": paper,
        "backs": backs,
        "can_export": has_extra(),
        "unexported": unexported,
        "lost": sorted(cards.keys() - {piece.id for piece in pieces}) if what == "cards" else [],
    }
    try:
        total = choosing.counted(pieces)
    except SetupError as error:
        return page(request, "print.html", held.game, refusal=text_of(error)(lang), **shown)
    pages = pages_of(pieces, backs)
    shown |= {"total": total, "pages": pages, "drawn": drawn(b, pages, paper)}
    return page(request, "print.html", held.game, refusal="", **shown)


def _cards(listed: str) -> Counter[str]:
    cards: Counter[str] = Counter()
    for entry in filter(None, listed.split(",")):
        card, _, copies = entry.partition(":")
        cards[card] += whole_number(copies) or 1
    return cards


def _what(choices: Choices, fields: dict[str, str]) -> str:
    what = fields.get("what", "")
    return what if what in choices else next(iter(choices))


def _choices(b: Faces, fields: dict[str, str]) -> Choices:
    """Each with its label. The first is the default."""
    choices: Choices = {}
    if cards := _cards(fields.get("cards", "")):
        name = fields.get("name", "")[:MOST_NAME]
        choices["cards"] = b.plain("print.deck", name=name), choosing.pieces_of_deck(b, cards)
    if own := choosing.own_pieces(b):
        choices["own"] = b.plain("print.own"), own
    choices["all"] = b.plain("print.all"), choosing.all_pieces(b)
    for table in b.pack.schema.tables:
        if pieces := choosing.pieces_of_table(b, table):
            choices[f"table:{table}"] = table_title(b.game, table, b.lang), pieces
    for deck, held_cards in choosing.ready_decks(b).items():
        label = b.plain("print.deck", name=b.name(deck))
        choices[f"deck:{deck}"] = label, choosing.pieces_of_deck(b, held_cards)
    return choices
