"""Pictures and a saved object for Tabletop Simulator.

The format is that of https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from hashlib import blake2b
from math import ceil
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from PIL import Image

from bodoge.printing.chromium import opened
from bodoge.printing.document import document
from bodoge.printing.pages import Page, name_of, pages_of
from bodoge.printing.pieces import CARD, Piece
from bodoge.ui.faces import Faces

if TYPE_CHECKING:
    from playwright.sync_api import Page as Tab

# A sheet has at least 2 by 2 cards and at most 10 by 7, and should be under 4096 pixels a side.
ACROSS, DOWN = 10, 7
CARD_SIZE = (400, 559)
DENSITY = CARD_SIZE[0] / (CARD.width / 25.4 * 96)

_BLANK = Image.new("RGB", CARD_SIZE, "white")
_BOX, _CIRCLE = 0, 2
_TILE_MM = 57  # A tile of scale 1 is about this deep, beside a card of 88.

State = dict[str, Any]
Picture = Callable[[], Image.Image]


def sides_of(pieces: list[Piece]) -> list[Page]:
    """Pages that have each face and each back once."""
    faces = [piece._replace(copies=1) for piece in pieces]
    backs = {(piece.back, piece.shape): piece for piece in faces if piece.back}
    reverses = (page._replace(is_back=True) for page in pages_of(backs.values(), backs=False))
    return [*pages_of(faces, backs=False), *reverses]


def exported(
    b: Faces,
    title: str,
    pieces: list[Piece],
    folder: PurePath,
    track: Callable[[list[Page]], Iterable[Page]] = iter,
) -> dict[str, bytes]:
    """Files by name, the saved object last, which looks for the others in `folder`."""
    pages = sides_of(pieces)
    with opened(document(b, title, pages, "a4"), DENSITY) as tab:
        export = Export(b, tab, track(pages), folder)
    return export.files(title, pieces)


class Export:
    """`tab` shows the `pages` that `sides_of` gave."""

    def __init__(self, b: Faces, tab: "Tab", pages: Iterable[Page], folder: PurePath) -> None:
        self._b, self._folder, self._sheets = b, folder, 0
        self._pictures = dict(_photographs(tab, pages))
        self._files: dict[str, bytes] = {}

    def files(self, title: str, pieces: list[Piece]) -> dict[str, bytes]:
        """A pile of cards is a deck. All else is tiles."""
        alike: dict[object, list[Piece]] = {}
        for piece in pieces:
            alike.setdefault((piece.shape, piece.pile or piece.back or piece), []).append(piece)
        piles = [
            [self._deck(pile)]
            if pile[0].shape == CARD
            else [tile for piece in pile for tile in self._tiles(piece)]
            for pile in alike.values()
        ]
        _spread(piles)
        saved = {"SaveName": _plain(title), "ObjectStates": [s for pile in piles for s in pile]}
        text = json.dumps(saved, ensure_ascii=False, indent=1)
        return self._files | {f"{self._b.game.id}.json": text.encode()}

    def _deck(self, pieces: list[Piece]) -> State:
        """It keeps the order of its pieces, though each back needs sheets of its own."""
        sheets: dict[str, State] = {}
        placed: dict[Piece, State] = {}
        for back in dict.fromkeys(piece.back for piece in pieces):
            backed = [piece for piece in pieces if piece.back == back]
            for start in range(0, len(backed), ACROSS * DOWN):
                on_sheet = backed[start : start + ACROSS * DOWN]
                self._sheets += 1
                sheet = {str(self._sheets): self._sheet(on_sheet)}
                sheets |= sheet
                for place, piece in enumerate(on_sheet):
                    placed[piece] = {"CardID": 100 * self._sheets + place, "CustomDeck": sheet}
        cards = [
            self._state("Card", piece) | placed[piece]
            for piece in pieces
            for _ in range(piece.copies)
        ]
        if len(cards) == 1:
            return cards[0]
        first = pieces[0]
        return self._state("DeckCustom", first) | {
            "Nickname": _plain(first.pile or (first.back.label if first.back else "")),
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }

    def _sheet(self, pieces: list[Piece]) -> State:
        across = min(max(len(pieces), 2), ACROSS)
        down, (width, height) = max(ceil(len(pieces) / across), 2), CARD_SIZE
        sheet = Image.new("RGB", (across * width, down * height))
        for place, piece in enumerate(pieces):
            face = self._face(piece).resize(CARD_SIZE)
            sheet.paste(face, (place % across * width, place // across * height))
        return {
            "FaceURL": self._saved(sheet, "cards"),
            "BackURL": self._back(pieces[0]),
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,  # Or the sheet's last place would be taken for that.
            "UniqueBack": False,
        }

    def _tiles(self, piece: Piece) -> Iterator[State]:
        shape, face = piece.shape, self._saved(self._face(piece), "piece")
        tile = {"Type": _CIRCLE if shape.round else _BOX, "Thickness": 0.1, "Stretch": True}
        image = {"ImageURL": face, "ImageSecondaryURL": self._back(piece), "CustomTile": tile}
        scale = round((shape.width if shape.sideways else shape.height) / _TILE_MM, 2)
        # A tile's name shows even while it lies face down.
        hidden = {"Nickname": _plain(piece.back.label)} if piece.back else {}
        for _ in range(piece.copies):
            yield self._state("Custom_Tile", piece, scale) | hidden | {"CustomImage": image}

    def _state(self, kind: str, piece: Piece, scale: float = 1) -> State:
        turn = {"rotX": 0, "rotY": 180, "rotZ": 180 if piece.back else 0}  # With a back, face down.
        size = {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
        return {
            "Name": kind,
            "Nickname": _plain(name_of(self._b, piece)),
            "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
            "Transform": {"posX": 0, "posY": 1, "posZ": 0} | turn | size,
        }

    def _back(self, piece: Piece) -> str:
        picture = self._pictures[piece.back, piece.shape]() if piece.back else _BLANK
        return self._saved(picture, "back")

    def _face(self, piece: Piece) -> Image.Image:
        return self._pictures[piece._replace(copies=1)]()

    def _saved(self, picture: Image.Image, kind: str) -> str:
        """Named by its contents, since the program keeps what it once loaded from an address."""
        data = io.BytesIO()
        picture.save(data, "PNG", compress_level=3)
        name = f"{kind}-{blake2b(data.getvalue(), digest_size=6).hexdigest()}.png"
        self._files[name] = data.getvalue()
        return (self._folder / name).as_uri()


def _photographs(tab: "Tab", pages: Iterable[Page]) -> Iterator[tuple[object, Picture]]:
    """Each face by its piece, and each back by itself and its shape.

    Each is cut out when it is wanted, since a whole box of them would take hundreds of megabytes.
    """

    @lru_cache(maxsize=4)
    def developed(shot: bytes) -> Image.Image:
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def cut(shot: bytes, page: Page, x: int, y: int) -> Image.Image:
        whole = developed(shot)
        width, height = whole.width / page.columns, whole.height / page.rows
        part = whole.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
        return part.rotate(90, expand=True) if page.shape.sideways else part

    for number, page in enumerate(pages):
        shot = tab.locator(".print-grid").nth(number).screenshot()
        for y, row in enumerate(page.grid):
            for x, piece in enumerate(row):
                if piece:
                    key = (piece.back, piece.shape) if page.is_back else piece
                    yield key, partial(cut, shot, page, x, y)


def _spread(piles: list[list[State]], width: float = 44) -> None:
    """In rows, so that none lands on another."""
    x = z = deepest = 0.0
    for pile in piles:
        room = max(3.5, 3 * pile[0]["Transform"]["scaleX"])
        if x + room > width:
            x, z, deepest = 0, z + deepest, 0
        for height, state in enumerate(pile):
            place = {"posX": x + (room - width) / 2, "posY": 1 + height / 5, "posZ": -z - room / 2}
            state["Transform"] |= {axis: round(at, 2) for axis, at in place.items()}
        x, deepest = x + room, max(deepest, room)


def _plain(text: str) -> str:
    """The program reads square brackets as markup."""
    return text.replace("[", "［").replace("]", "］")
