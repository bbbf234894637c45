"""One table for each game of what its box and its players call things."""

import re
import unicodedata
from collections.abc import Mapping

NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")  # X is a variable on cards.
ROMAN = {numeral: n for n, numeral in enumerate(NUMERALS, 1)}


def fold(text: str) -> str:
    """Without its case, width, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


class Aliases:
    """Other spellings of our words, be they of effects, cells, columns or tables."""

    def __init__(self) -> None:
        self.of: dict[str, list[str]] = {}

    def add(self, spellings: Mapping[str, str]) -> None:
        for word, others in spellings.items():
            self.of.setdefault(word, []).extend(each.strip() for each in others.split(","))

    def folded(self, word: str) -> list[str]:
        """The word and its other spellings."""
        return [fold(each) for each in (word, *self.of.get(word, ()))]
