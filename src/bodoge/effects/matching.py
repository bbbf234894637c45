"""Fitting a clause's words to the patterns of a vocabulary."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NoReturn

from bodoge.effects.counted import COUNT, SIGNED_COUNT, USUAL, phrase_of
from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import Words, tokens
from bodoge.effects.patterns import Hole, Pieces, blank, pieces
from bodoge.effects.steps import Phrase
from bodoge.effects.terms import Term
from bodoge.language import Text

NUMBER = re.compile(r"[0-9]{1,3}")
SIGNED = re.compile(r"[+-]?[0-9]{1,3}")
COUNTED_BY = {COUNT: ("number", "amount"), SIGNED_COUNT: ("signed", "change")}


class Unknown(int):
    """Stands in a hole, and is worded as its `sign`."""

    sign = "…"

    def __format__(self, form: str) -> str:
        return self.sign


class _X(Unknown):
    def __format__(self, form: str) -> str:
        return "-X" if self < 0 else "+X" if "+" in form else "X"


BLANK = Unknown(USUAL)
_XS = {"x": _X(USUAL), "+x": _X(USUAL), "-x": _X(-USUAL)}


class Matcher:
    """In a `draft`, any hole may hold its blank, and a number may be a keyword's ``x``."""

    def __init__(
        self,
        terms: Mapping[str, list[Term]],
        lists: Mapping[str, dict[str, Text]],
        draft: bool = False,
    ) -> None:
        self.terms = terms
        self.lists = lists
        self.draft = draft
        self._known: dict[tuple[str, Words], Phrase | None] = {}

    def find(self, sort: str, words: Words) -> Phrase | None:
        """The first term of that sort which the words spell."""
        key = (sort, words)
        if key not in self._known:
            self._known[key] = None  # A pattern that begins with its own sort must not loop.
            self._known[key] = self._search(sort, words)
        return self._known[key]

    def need(self, sort: str, words: Words, *also: str) -> Phrase:
        return self.find(sort, words) or self._refuse((sort, *also), words)

    def fits(self, sorts: Words, words: Words) -> bool:
        return any(self.find(sort, words) for sort in sorts)

    def _refuse(self, sorts: Words, words: Words) -> NoReturn:
        raise EffectError("effect.unknown", clause=" ".join(words))

    def _search(self, sort: str, words: Words) -> Phrase | None:
        for term, way in self._ways(sort):
            if (filled := self._fit(way, words)) is not None:
                return phrase_of(term, [filled[name] for name, _ in term.holes])
        return None

    def _ways(self, sort: str) -> Iterable[tuple[Term, Pieces]]:
        return ((term, pieces(term.pattern)) for term in self.terms.get(sort, ()))

    def _fit(self, way: Pieces, words: Words) -> dict[str, Any] | None:
        if not way or len(way) > len(words):
            return None if way or words else {}
        first, rest = way[0], way[1:]
        if not isinstance(first, Hole):
            return self._fit(rest, words[1:]) if words[0] in first else None
        for size in range(len(words) - len(rest), 0 if rest else len(words) - 1, -1):
            filled = self._fit(rest, words[size:])
            if filled is not None and (value := self.fill(first.sort, words[:size])) is not None:
                return {first.name: value, **filled}
        return None

    def fill(self, sort: str, words: Words) -> int | str | Phrase | None:
        """What these words are worth in a hole of that sort."""
        if self.draft and words == (blank(sort),):
            return BLANK
        if sort in COUNTED_BY:
            plain, counted = COUNTED_BY[sort]
            number = self.fill(plain, words)
            return self.find(counted, words) if number is None else number
        if sort in self.lists:
            return self._listed(sort, words)
        if sort in self.terms:
            return self.find(sort, words)
        if sort in ("number", "signed"):
            return None if words[1:] else self._number(words[0], sort == "signed")
        if sort == "word" or sort.startswith("@"):
            return self._word(words)
        raise TypeError(f"the vocabulary has no sort {sort!r}")

    def _listed(self, sort: str, words: Words) -> str | None:
        return next((word for word in self.lists[sort] if _spelling(word) == words), None)

    def _number(self, word: str, signed: bool) -> int | None:
        if (SIGNED if signed else NUMBER).fullmatch(word):
            return int(word)
        return _XS.get(word) if self.draft and (signed or word == "x") else None

    def _word(self, words: Words) -> str | None:
        return None if words[1:] else words[0].strip('"') or None


_spelling = cache(tokens)
