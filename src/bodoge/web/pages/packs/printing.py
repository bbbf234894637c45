"""A pack's pieces on pages, which the visitor's own browser prints."""

from collections import Counter
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bodoge.engine import SetupError
from bodoge.language import text_of
from bodoge.printing import choosing
from bodoge.printing.pages import Paper, drawn, pages_of
from bodoge.printing.pieces import Piece
from bodoge.ui.faces import Faces, Printed
from bodoge.web.context import TheLanguage
from bodoge.web.pages.cards import remember
from bodoge.web.pages.packs.held import MOST_NAME, Held, ThePack
from bodoge.web.pages.rendering import TheFields, page, whole_number

router = APIRouter(prefix="/packs/{pack_id}")

Choices = dict[str, tuple[str, list[Piece]]]


@router.get("/print")  # Not async, so that it is given a thread.
def show_pages(request: Request, held: ThePack, fields: TheFields, lang: TheLanguage) -> Response:
    """The field ``cards`` is a deck, as in ``stake:3,library:1``, and ``name`` is its name."""
    b = Printed(held.game, remember(held.pack), lang)
    paper: Paper = "letter" if fields.get("paper") == "letter" else "a4"
    backs, cards = fields.get("backs") != "False", _cards(fields.get("cards", ""))
    choices = _choices(b, held, cards, fields.get("name", "")[:MOST_NAME])
    what = fields.get("what", "")
    what = what if what in choices else next(iter(choices))
    pieces = choices[what][1]
    shown: dict[str, Any] = {
        "held": held,
        "fields": fields,
        "choices": {choice: label for choice, (label, _) in choices.items()},
        "what": what,
        "paper": paper,
        "backs": backs,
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


def _choices(b: Faces, held: Held, cards: Counter[str], name: str) -> Choices:
    """Each with its label. The first is the default."""
    choices: Choices = {}
    if cards:
        choices["cards"] = b.plain("print.deck", name=name), choosing.pieces_of_deck(b, cards)
    if own := choosing.own_pieces(b):
        choices["own"] = b.plain("print.own"), own
    choices["all"] = b.plain("print.all"), choosing.all_pieces(b)
    for table in b.pack.schema.tables:
        if pieces := choosing.pieces_of_table(b, table):
            choices[f"table:{table}"] = held.title_of(table, b.lang), pieces
    for deck, held_cards in choosing.ready_decks(b).items():
        label = b.plain("print.deck", name=b.name(deck))
        choices[f"deck:{deck}"] = label, choosing.pieces_of_deck(b, held_cards)
    return choices
