"""Pictures and a saved object for Tabletop Simulator.

The format is that of https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

import io
import json
from collections.abc import Iterator
from hashlib import blake2b
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image

from bodoge.printing.pages import Page, name_of, pages_of
from bodoge.printing.pieces import CARD, Piece
from bodoge.ui.faces import Faces

if TYPE_CHECKING:
    from playwright.sync_api import Page as Tab

# A sheet has at least 2 by 2 cards and at most 10 by 7, and should be under 4096 pixels a side.
ACROSS, DOWN = 10, 7
CARD_SIZE = (400, 559)
DENSITY = CARD_SIZE[0] / (CARD.width / 25.4 * 96)

_BOX, _CIRCLE = 0, 2
_TILE_MM = 57  # A tile of scale 1 is about this deep, beside a card of 88.

State = dict[str, Any]


def sides_of(pieces: list[Piece]) -> list[Page]:
    """Pages that have each face and each back once."""
    faces = [piece._replace(copies=1) for piece in pieces]
    backs = {(piece.back, piece.shape): piece for piece in faces if piece.back}
    reverses = (page._replace(is_back=True) for page in pages_of(backs.values(), backs=False))
    return [*pages_of(faces, backs=False), *reverses]


class Export:
    """`tab` shows the `pages` that `sides_of` gave."""

    def __init__(self, b: Faces, tab: "Tab", pages: list[Page], folder: Path) -> None:
        self._b, self._folder, self._sheets = b, folder.resolve(), 0
        self._pictures = dict(_photographs(tab, pages))

    def write(self, title: str, pieces: list[Piece]) -> Path:
        """Cards with one back are a deck. All else is tiles, with copies in a pile."""
        self._folder.mkdir(parents=True, exist_ok=True)
        decks: dict[object, list[Piece]] = {}
        for piece in pieces:
            if piece.shape == CARD:
                decks.setdefault(piece.back, []).append(piece)
        piles = [[self._deck(cards)] for cards in decks.values()]
        piles += (self._tiles(piece) for piece in pieces if piece.shape != CARD)
        _spread(piles)
        saved = {"SaveName": _plain(title), "ObjectStates": [s for pile in piles for s in pile]}
        path = self._folder / f"{self._b.game.id}.json"
        path.write_text(json.dumps(saved, ensure_ascii=False, indent=1), encoding="utf-8")
        return path

    def _deck(self, pieces: list[Piece]) -> State:
        back = pieces[0].back
        reverse = self._pictures[back, CARD] if back else Image.new("RGB", CARD_SIZE, "white")
        back_url = self._saved(reverse, "back")
        sheets: dict[str, State] = {}
        cards: list[State] = []
        for start in range(0, len(pieces), ACROSS * DOWN):
            on_sheet = pieces[start : start + ACROSS * DOWN]
            self._sheets += 1
            sheet = {str(self._sheets): self._sheet(on_sheet) | {"BackURL": back_url}}
            sheets |= sheet
            cards += (
                self._state("Card", piece, CardID=100 * self._sheets + place, CustomDeck=sheet)
                for place, piece in enumerate(on_sheet)
                for _ in range(piece.copies)
            )
        if len(cards) == 1:
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Nickname": _plain(back.label) if back else "",
            "Transform": _transform() | {"rotZ": 180},  # Face down.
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
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,  # Or the sheet's last place would be taken for that.
            "UniqueBack": False,
        }

    def _tiles(self, piece: Piece) -> list[State]:
        shape, face = piece.shape, self._saved(self._face(piece), "piece")
        back = self._saved(self._pictures[piece.back, shape], "back") if piece.back else face
        tile = {"Type": _CIRCLE if shape.round else _BOX, "Thickness": 0.1, "Stretch": True}
        image = {"ImageURL": face, "ImageSecondaryURL": back, "CustomTile": tile}
        scale = round((shape.width if shape.sideways else shape.height) / _TILE_MM, 2)
        return [
            self._state("Custom_Tile", piece, CustomImage=image, Transform=_transform(scale))
            for _ in range(piece.copies)
        ]

    def _state(self, kind: str, piece: Piece, **more: Any) -> State:
        name, white = _plain(name_of(self._b, piece)), {"r": 1, "g": 1, "b": 1}
        state = {"Name": kind, "Nickname": name, "ColorDiffuse": white, "Transform": _transform()}
        return state | more

    def _face(self, piece: Piece) -> Image.Image:
        return self._pictures[piece._replace(copies=1)]

    def _saved(self, picture: Image.Image, kind: str) -> str:
        """Named by its contents, since the program keeps what it once loaded from an address."""
        data = io.BytesIO()
        picture.save(data, "PNG", compress_level=3)
        path = self._folder / f"{kind}-{blake2b(data.getvalue(), digest_size=6).hexdigest()}.png"
        path.write_bytes(data.getvalue())
        return path.as_uri()


def _photographs(tab: "Tab", pages: list[Page]) -> Iterator[tuple[object, Image.Image]]:
    """Each face by its piece, and each back by itself and its shape."""
    for number, page in enumerate(pages):
        shot = tab.locator(".print-grid").nth(number).screenshot()
        whole = Image.open(io.BytesIO(shot)).convert("RGB")
        width, height = whole.width / page.columns, whole.height / page.rows
        for y, row in enumerate(page.grid):
            for x, piece in enumerate(row):
                if piece:
                    cut = whole.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
                    key = (piece.back, piece.shape) if page.is_back else piece
                    yield key, cut.rotate(90, expand=True) if page.shape.sideways else cut


def _transform(scale: float = 1) -> State:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}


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
