"""Fitting a clause's words to the patterns of a vocabulary."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import product
from typing import Any, NamedTuple

from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import Words, tokens
from bodoge.effects.steps import Phrase
from bodoge.effects.terms import Term
from bodoge.language import Text, holes

_NUMBER = re.compile(r"[0-9]{1,3}")
_SIGNED = re.compile(r"[+-]?[0-9]{1,3}")
_COUNTS = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}


class _Hole(NamedTuple):
    name: str
    sort: str


_Piece = frozenset[str] | _Hole  # The spellings of one word, or a hole.


@cache
def _pieces(pattern: str) -> tuple[_Piece, ...]:
    pieces: list[_Piece] = []
    for literal, name, sort in holes(pattern):
        for word in literal.split():
            if word.endswith("(s)"):
                pieces.append(frozenset({word[:-3], f"{word[:-3]}s"}))
            else:
                pieces += [frozenset({token}) for token in tokens(word)]
        if name:
            pieces.append(_Hole(name, sort))
    return tuple(pieces)


def usage(term: Term) -> str:
    """A pattern as authors read it: ``deal <number> to <enemies>``."""
    return "".join(
        literal + (f"<{sort.lstrip('@')}>" if name else "")
        for literal, name, sort in holes(term.pattern)
    )


class Matcher:
    def __init__(self, terms: Mapping[str, list[Term]], lists: Mapping[str, dict[str, Text]]):
        self.terms = terms
        self.lists = lists
        self._known: dict[tuple[str, Words], Phrase | None] = {}

    def find(self, sort: str, words: Words) -> Phrase | None:
        """The first term of that sort which the words spell."""
        key = (sort, words)
        if key not in self._known:
            self._known[key] = None  # A pattern that begins with its own sort must not loop.
            for term in self.terms.get(sort, ()):
                filled = self._fit(_pieces(term.pattern), words)
                if filled is not None:
                    self._known[key] = Phrase(term, tuple(filled[name] for name, _ in term.holes))
                    break
        return self._known[key]

    def need(self, sort: str, words: Words, *also: str) -> Phrase:
        """As `find`, or an error with the word to mend, or the nearest pattern of these sorts."""
        if phrase := self.find(sort, words):
            return phrase
        sorts, clause = (sort, *also), " ".join(words)
        for word, nearest in self._misspelt(sorts, words):
            raise EffectError("effect.word", clause=clause, word=word, nearest=nearest)
        for at, word in enumerate(words):
            if not _SIGNED.fullmatch(word) and self.fits(sorts, words[:at] + words[at + 1 :]):
                raise EffectError("effect.stray", word=word)
        for nearest in self._nearest_forms(sorts, words):
            raise EffectError("effect.form", clause=clause, nearest=nearest)
        raise EffectError("effect.unknown", clause=clause)

    def fits(self, sorts: Words, words: Words) -> bool:
        return any(self.find(sort, words) for sort in sorts)

    def _misspelt(self, sorts: Words, words: Words) -> Iterator[tuple[str, str]]:
        """Unknown words, each with a like one. For a lone slip, only one that mends the clause."""
        known = self._known_words
        unknown = [at for at, word in enumerate(words) if word.isalpha() and word not in known]
        for at in unknown:
            word = words[at]
            like = [_COUNTS[word]] if word in _COUNTS else get_close_matches(word, known, 3, 0.75)
            for nearest in like:
                if unknown[1:] or self.fits(sorts, (*words[:at], nearest, *words[at + 1 :])):
                    yield word, nearest

    def _nearest_forms(self, sorts: Words, words: Words) -> Iterator[str]:
        """The clause with an article that it lacks; else patterns, first those that begin alike."""
        for at, article in product(range(len(words)), ("a", "an", "the")):
            if self.fits(sorts, mended := (*words[:at], article, *words[at:])):
                yield " ".join(mended)
        forms = [usage(term) for sort in sorts for term in self.terms.get(sort, ())]
        alike = [form for form in forms if form.split()[0] == words[0]]
        shape = " ".join("<number>" if word.isdigit() else word for word in words)
        yield from get_close_matches(shape, alike or forms, 1, 0 if alike else 0.3)

    def _fit(self, pieces: tuple[_Piece, ...], words: Words) -> dict[str, Any] | None:
        if not pieces or len(pieces) > len(words):
            return None if pieces or words else {}
        first, rest = pieces[0], pieces[1:]
        if not isinstance(first, _Hole):
            return self._fit(rest, words[1:]) if words[0] in first else None
        for size in range(len(words) - len(rest), 0 if rest else len(words) - 1, -1):
            filled = self._fit(rest, words[size:])
            if filled is not None and (value := self._fill(first.sort, words[:size])) is not None:
                return {first.name: value, **filled}
        return None

    def _fill(self, sort: str, words: Words) -> int | str | Phrase | None:
        if sort in self.lists:
            return next((word for word in self.lists[sort] if _spelling(word) == words), None)
        if sort in self.terms:
            return self.find(sort, words)
        if len(words) > 1:
            return None
        word = words[0]
        if sort in ("number", "signed"):
            return int(word) if (_NUMBER if sort == "number" else _SIGNED).fullmatch(word) else None
        if sort == "word" or sort.startswith("@"):
            return word.strip('"') or None
        raise TypeError(f"the vocabulary has no sort {sort!r}")

    @cached_property
    def _known_words(self) -> list[str]:
        known = {"if", "else", "may", "pay", "either", "or", "and", "not", "for", "each", "repeat"}
        known.update(token for words in self.lists.values() for w in words for token in tokens(w))
        for terms in self.terms.values():
            for term in terms:
                known.update(*(p for p in _pieces(term.pattern) if not isinstance(p, _Hole)))
        return sorted(known)


_spelling = cache(tokens)
