"""Pieces laid out on pages, and drawn."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from bodoge.printing.choosing import all_pieces
from bodoge.printing.pieces import PAGE, Piece, Shape
from bodoge.ui.faces import Faces
from bodoge.ui.templating import environment, game_environment

Paper = Literal["a4", "letter"]

TEMPLATES = Path(__file__).parent / "templates"


class Page(NamedTuple):
    """Pieces of one shape, edge to edge in the middle of the paper."""

    shape: Shape
    pieces: list[Piece]
    is_back: bool = False

    @property
    def columns(self) -> int:
        return int(PAGE.width // self.shape.width)

    @property
    def rows(self) -> int:
        return int(PAGE.height // self.shape.height)

    @property
    def grid(self) -> list[list[Piece | None]]:
        """Backs run from the right, to meet their faces when the paper turns on its long edge."""
        across, room = self.columns, self.columns * self.rows
        places = [*self.pieces, *[None] * room]
        step = -1 if self.is_back else 1
        return [places[start : start + across][::step] for start in range(0, room, across)]


def pages_of(pieces: Iterable[Piece], backs: bool) -> list[Page]:
    """With `backs`, every second page is the reverse of the one before, even if that is blank."""
    fronts = list(_fronts(pieces))
    if not backs or not any(piece.back for page in fronts for piece in page.pieces):
        return fronts
    pages = [side for page in fronts for side in (page, page._replace(is_back=True))]
    return pages if any(piece.back for piece in pages[-1].pieces) else pages[:-1]


def _fronts(pieces: Iterable[Piece]) -> Iterator[Page]:
    by_shape: dict[Shape, list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: piece.back is None):
        by_shape.setdefault(piece.shape, []).extend([piece] * piece.copies)
    for shape, alike in by_shape.items():
        empty = Page(shape, [])
        room = empty.columns * empty.rows
        yield from (Page(shape, alike[at : at + room]) for at in range(0, len(alike), room))


def name_of(b: Faces, piece: Piece) -> str:
    return piece.name or b.name(piece.id)


def face_of(b: Faces, piece: Piece) -> Markup:
    if not piece.macro:
        return Markup(b.face(piece.id))
    macro = getattr(game_environment(b.game).get_template("printed.html").module, piece.macro)
    return Markup(macro(b, *([b.row(piece.id)] if piece.id else []), *piece.args))


def boards_with(b: Faces, rows: list[str]) -> list[Markup]:
    """The maps, boards and sheets that have any of these rows, in their order, for a screen."""
    boards = [piece for piece in all_pieces(b) if piece.is_board]
    found = dict.fromkeys(board for row in rows for board in boards if row in board.shows)
    return [face_of(b, board) for board in found]


def drawn(b: Faces, pages: list[Page], paper: Paper) -> Markup:
    """They need print.css, and print.js to fit each text into its piece."""
    values: dict[str, Any] = {"face_of": face_of, "name_of": name_of, "spare": Page(PAGE, [])}
    template = environment(TEMPLATES).get_template("pages.html")
    return Markup(template.render(values, b=b, pages=pages, paper=paper))
