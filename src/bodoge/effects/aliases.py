"""One table for each game of what its box and its players call things."""

import re
import unicodedata
from collections.abc import Mapping

NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")  # X is a variable on cards.
ROMAN = {numeral: n for n, numeral in enumerate(NUMERALS, 1)}


def fold(text: str) -> str:
    """Without its case, width, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


# Whole clauses that any game's cards may have, each with the way that our terms put it.
_TURNS_OF_PHRASE = {
    r"(?:for|during) (?:this|the rest of (?:the|this)) (.+)": r"this \1",
    r"until (?:the )?end of (?:the |this )?(.+)": r"until end of \1",
    r"at the (start|end) of (?:the |a |each |every )?(\w+)": r"at \2 \1",
    r"(draw|discard) (\w+) cards?": r"\1 \2",
    r"(draw|discard) (\d+)": r"\1 \2 cards",
    r"カ ー ド を (\d+ 枚 .+)": r"\1",
    r"(.+) (?:gains?|receives?|get|has|have) ([+-]\d.*)": r"\1 gets \2",
}


class Aliases:
    """Other spellings of our words, be they of effects, cells, columns or tables."""

    def __init__(self) -> None:
        self.of: dict[str, list[str]] = {}
        self._clauses: dict[re.Pattern[str], str] = {}
        self.add_clauses(_TURNS_OF_PHRASE)

    def add(self, spellings: Mapping[str, str]) -> None:
        for word, others in spellings.items():
            self.of.setdefault(word, []).extend(each.strip() for each in others.split(","))

    def add_clauses(self, ours: Mapping[str, str]) -> None:
        """Other ways to put a whole clause: each a regular expression, and what it stands for.

        They are tried last, on a clause in lower case whose aliases have become our words.
        """
        self._clauses |= {re.compile(theirs): meant for theirs, meant in ours.items()}

    def rephrased(self, clause: str) -> list[str]:
        matches = ((theirs.fullmatch(clause), meant) for theirs, meant in self._clauses.items())
        return [found.expand(meant) for found, meant in matches if found]

    def with_ours(self, text: str) -> str:
        """With our word after it for each alias that it has."""
        said = f" {' '.join(re.findall(r'[^ ,]+', text.lower()))} "
        ours = (
            word
            for word, others in self.of.items()
            if any(f" {o.lower()} " in said for o in others)
        )
        return " ".join([text, *ours])

    def folded(self, word: str) -> list[str]:
        """The word and its other spellings."""
        return [fold(each) for each in (word, *self.of.get(word, ()))]
