"""Where a name may break on a narrow piece.

Browsers cannot be left to it: some have no dictionary, and some hyphenate no capitalised word.
"""

import re
from functools import lru_cache

from markupsafe import Markup

_LONG_WORD = re.compile(r"([A-Za-z]{10,}[,.:!?]?)")
_SYLLABLE = re.compile(r"([bcdfgpt]r|[bcfgp]l|[cpst]h|qu|[^aeiouy])[aeiouy]", re.IGNORECASE)
_LOANWORD = re.compile(r"[ァ-ー]{6,}")
_MORA = re.compile(r"[^ァィゥェォッャュョンー]")
_TITLED = re.compile(r"[ァ-ー]{3,5}(?=[一-龥]{2,}$)")


def _hyphenated(word: str) -> Markup:
    middle = len(word) // 2
    starts = (syllable.start() for syllable in _SYLLABLE.finditer(word, 3))
    at = min(starts, key=lambda start: abs(start - middle), default=middle)
    return Markup('<span class="long-word">{}&shy;{}</span>').format(word[:at], word[at:])


def _joint(name: str) -> int:
    """Where katakana give way to a title, or the middle of a long word in them. Or else 0."""
    if _LOANWORD.fullmatch(name):
        starts = (mora.start() for mora in _MORA.finditer(name, 2))
        return min(starts, key=lambda start: abs(start - len(name) / 2), default=0)
    titled = _TITLED.match(name)
    return titled.end() if titled else 0


@lru_cache(maxsize=4096)
def breakable(name: str) -> Markup:
    """Between its parts in Japanese, and else once in a word that is too long for its line."""
    if "・" in name:
        return Markup('<span class="parted">{}</span>').format(name)
    if at := _joint(name):
        return Markup('<span class="parted">{}<wbr>{}</span>').format(name[:at], name[at:])
    pieces = enumerate(_LONG_WORD.split(name))
    return Markup().join(_hyphenated(piece) if at % 2 else piece for at, piece in pieces)
