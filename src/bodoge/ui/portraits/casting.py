"""Settling what a look leaves open. The same seed always settles it the same way."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from bodoge.ui.portraits.kit import Part, colours, parts, slots
from bodoge.ui.portraits.looks import Look

T = TypeVar("T")

_FULL = 3  # A look of so many entries gets no extras, such as glasses, that it did not ask for.
_USUAL = {
    "backdrop": "disc,diamond,rays,arch,burst",
    "hair-paint": "black,black,black,chestnut,chestnut,ginger,blond,wine",
    "glow": "amber,cyan,lime",
}
_GROUNDS = (
    *("red", "wine", "rose", "orange", "amber", "lime", "green"),
    *("teal", "sky", "blue", "navy", "violet", "lilac"),
)
_TOO_DARK = 660  # The channels of the skin and the ground together.


class Likeness(NamedTuple):
    parts: dict[str, Part]  # By slot.
    paints: dict[str, str]
    tilt: int


def pick(seed: str, what: str, options: Sequence[T]) -> T:
    """The option that hashes highest, so that a longer list changes few faces."""

    def rank(index: int) -> bytes:
        option = options[index]
        return blake2b(f"{seed}/{what}/{option}/{options[:index].count(option)}".encode()).digest()

    return options[max(range(len(options)), key=rank)]


def head_for(who: str, kinds: Sequence[str]) -> str:
    """A head that a word of the id names, or else one of the first kind that the kit knows."""
    heads = {part.name.en: part.listed("kinds") for part in slots()["head"]}
    if named := [word for word in who.split("-") if word in heads]:
        return named[-1]
    for kind in (*kinds, "person"):
        if fitting := [name for name, its in heads.items() if kind == name or kind in its]:
            return pick(who, "head", fitting)
    raise AssertionError("The kit has people.")


def cast(seed: str, look: Look) -> Likeness:
    named = look.parts
    head = parts()[named.setdefault("head", head_for(seed, ()))]

    def fill(what: str) -> str:
        options = head.facts.get(what, _USUAL.get(what, "")).split(",")
        return "" if "" in options and len(look.entries) >= _FULL else pick(seed, what, options)

    names = {slot: named[slot] if slot in named else fill(slot) for slot in slots()}
    worn = {slot: parts()[name] for slot, name in names.items() if name}
    paints = {
        s: pick(seed, s, part.listed("own")) for s, part in worn.items() if "own" in part.facts
    }
    paints |= {"skin": fill("skin"), "hair": fill("hair-paint"), "glow": fill("glow")}
    paints |= look.paints
    seen = [paints[each] for each in ("hat", "hair") if each in worn]
    paints.setdefault("ground", pick(seed, "ground", _grounds(paints["skin"], seen)))
    return Likeness(worn, paints, pick(seed, "tilt", (-5, -3, 0, 3, 5)))


def _grounds(skin: str, worn: list[str]) -> list[str]:
    """Those against which a figure of these colours stands out."""
    rgb = {name: colour.rgb for name, colour in colours().items()}
    hues = [rgb_to_hsv(*rgb[name])[0] for name in (skin, *worn)]

    def distance(ground: str) -> float:
        return min(abs((rgb_to_hsv(*rgb[ground])[0] - hue + 0.5) % 1 - 0.5) for hue in hues)

    unlike = sorted(_GROUNDS, key=distance)[4:]
    return [each for each in unlike if sum(rgb[each] + rgb[skin]) > _TOO_DARK] or ["amber"]
