"""A pack's levels in words, for forms, the waiting room and a campaign's ladder."""

from typing import NamedTuple

from bodoge.language import Language, say
from bodoge.packs import Pack
from bodoge.packs.model.levels import levels_of


class Rung(NamedTuple):
    level: int
    title: str
    rule: str
    """What it adds to the rungs below."""


def ladder_of(pack: Pack, lang: Language) -> list[Rung]:
    """From level 0 up, or nothing for a pack with no levels."""
    rungs = [
        Rung(n, say(lang, "level.title", n=n, name=pack.name_of(row)), pack.text_of(row, lang))
        for n, row in enumerate(levels_of(pack), 1)
    ]
    return [Rung(0, say(lang, "level.none"), say(lang, "level.printed")), *rungs] if rungs else []
