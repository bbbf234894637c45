"""The parts and colours, read from the files beside this one.

Every part lies on one grid of 64 by 64: the centre line at x 32, the crown at y 12, the eyes at 29,
the mouth at 40 and the shoulders at 50. A portrait holds one part for each `data-slot`. A part's
groups each name the `data-layer` they are painted in; `data-hides` lists the layers it covers, and
`data-own` the colours that chance may give it. A shape's class is its paint (skin, hair, glow,
ground, own or a colour) and perhaps a tone. One with a stroke-width is a line.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from bodoge.language import Text

_HERE = Path(__file__).parent
_FILES = ("heads", "features", "dress", "scenery")
_SHARED_PAINTS = {"head": "skin", "eyes": "glow", "backdrop": "ground"}
_SHARED_PAINTS |= dict.fromkeys(("hair", "beard", "brows"), "hair")


class Shape(NamedTuple):
    layer: str
    tag: str
    paint: str  # Its slot's name in place of "own".
    tone: str
    width: float  # Of a line; 0 of an area.
    geometry: str


class Part(NamedTuple):
    name: Text
    slot: str
    facts: Mapping[str, str]
    shapes: tuple[Shape, ...]

    @property
    def paint(self) -> str:
        """What a colour before its name colours."""
        return _SHARED_PAINTS.get(self.slot, self.slot)

    @property
    def takes_colour(self) -> bool:
        return any(shape.paint == self.paint for shape in self.shapes)

    def listed(self, fact: str) -> list[str]:
        return self.facts.get(fact, "").split(",")


class Colour(NamedTuple):
    name: Text
    rgb: bytes


@cache
def parts() -> dict[str, Part]:
    files = (ElementTree.fromstring((_HERE / f"{name}.svg").read_bytes()) for name in _FILES)
    return {part.name.en: part for file in files for part in map(_part, file)}


@cache
def slots() -> dict[str, list[Part]]:
    found: dict[str, list[Part]] = {}
    for part in parts().values():
        found.setdefault(part.slot, []).append(part)
    return found


@cache
def colours() -> dict[str, Colour]:
    table = tomllib.loads((_HERE / "colours.toml").read_text(encoding="utf-8"))
    return {en: Colour(Text(en, ja), bytes.fromhex(rgb)) for en, (rgb, ja) in table.items()}


@cache
def stamp() -> str:
    """It changes when a portrait could, so a browser may keep them."""
    files = sorted(_HERE.glob("*.*"))
    return blake2b(b"".join(file.read_bytes() for file in files), digest_size=4).hexdigest()


def _part(symbol: ElementTree.Element) -> Part:
    facts = {key.removeprefix("data-"): value for key, value in symbol.items()}
    slot = facts["slot"]
    shapes = (_shape(slot, group.attrib["data-layer"], each) for group in symbol for each in group)
    return Part(Text(facts["id"].replace("-", " "), facts["ja"]), slot, facts, tuple(shapes))


def _shape(slot: str, layer: str, element: ElementTree.Element) -> Shape:
    rest = dict(element.attrib)
    paint, _, tone = rest.pop("class").partition(" ")
    width = float(rest.pop("stroke-width", 0))
    geometry = " ".join(f'{key}="{value}"' for key, value in rest.items())
    tag = element.tag.partition("}")[2]
    return Shape(layer, tag, slot if paint == "own" else paint, tone, width, geometry)
