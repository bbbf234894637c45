"""Which of a pack's pieces to print."""

from collections.abc import Mapping
from typing import Any

from bodoge.engine import SetupError
from bodoge.language import worded
from bodoge.packs import Named, starter_pack
from bodoge.packs.building.outdated import outdated_rows
from bodoge.packs.ownership import own_rows
from bodoge.printing.pieces import Back, Piece
from bodoge.ui.faces import Faces

MOST_PIECES = 2000


def all_pieces(b: Faces) -> list[Piece]:
    """Those that the game lists, then a plain card for each named row that is on none of them."""
    listed: list[Piece] = [*_printed(b, "pieces")]
    shown = {row for piece in listed for row in piece.shows}
    listed += (
        Piece(row.id, Back(b.game.title(b.lang)), getattr(row, "copies", 1))
        for row in b.pack.rows.values()
        if isinstance(row, Named) and row.id not in shown
    )
    return [piece for piece in listed if piece.copies]


def own_pieces(b: Faces) -> list[Piece]:
    """Those with a row that the starter pack has not, or without one that it has."""
    starter = Faces(b.game, starter_pack(b.game), b.lang)
    own, outdated = set(own_rows(b.pack)), outdated_rows(b.pack, starter.pack)
    before = {(piece.id, piece.name, piece.macro): piece.shows for piece in all_pieces(starter)}

    def is_own(piece: Piece) -> bool:
        was = before.get((piece.id, piece.name, piece.macro), ())
        return bool(piece.shows & own or set(was).symmetric_difference(piece.shows) - outdated)

    return list(filter(is_own, all_pieces(b)))


def pieces_of_table(b: Faces, table: str) -> list[Piece]:
    rows = {cells["id"] for cells in b.pack.source.tables.get(table, ())}
    return [piece for piece in all_pieces(b) if piece.shows & rows]


def ready_decks(b: Faces) -> dict[str, Mapping[str, int]]:
    """Each deck that is a row of the pack, with its copies of each card."""
    return dict(_printed(b, "decks"))


def pieces_of_deck(b: Faces, cards: Mapping[str, int]) -> list[Piece]:
    held = {piece.id: piece for piece in all_pieces(b) if piece.id and cards.get(piece.id)}
    return [piece._replace(copies=cards[card]) for card, piece in held.items()]


def counted(pieces: list[Piece]) -> int:
    """With their copies. Raises `SetupError` if that is none, or too many for a browser."""
    total = sum(piece.copies for piece in pieces)
    if not total:
        raise SetupError(worded("print.nothing"))
    if total > MOST_PIECES:
        raise SetupError(worded("print.too_many", n=total, most=MOST_PIECES))
    return total


def _printed(b: Faces, function: str) -> Any:
    has_any = b.game.has("screen") and b.game.has("screen.printed")
    found = getattr(b.game.part("screen.printed"), function, None) if has_any else None
    return found(b) if found else ()
