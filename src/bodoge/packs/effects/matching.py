"""Fitting a clause's words to the patterns of a vocabulary."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from bodoge.language import Text, holes
from bodoge.packs.effects.errors import EffectError
from bodoge.packs.effects.grammar import Words, tokens
from bodoge.packs.effects.steps import Phrase, Term

_NUMBER = re.compile(r"[0-9]{1,3}")
_SIGNED = re.compile(r"[+-]?[0-9]{1,3}")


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
        """As `find`, or an error with the nearest word, or the nearest pattern of these sorts."""
        if phrase := self.find(sort, words):
            return phrase
        clause = " ".join(words)
        known = self._known_words()
        for word in words:
            if word not in known and word.isalpha():
                for nearest in get_close_matches(word, known, 1, 0.75):
                    raise EffectError("effect.word", clause=clause, word=word, nearest=nearest)
        forms = [usage(term) for each in (sort, *also) for term in self.terms.get(each, ())]
        for nearest in get_close_matches(clause, forms, 1, 0.3):
            raise EffectError("effect.form", clause=clause, nearest=nearest)
        raise EffectError("effect.unknown", clause=clause)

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

    def _known_words(self) -> list[str]:
        known = {"if", "else", "may", "pay", "either", "or", "and", "not", "for", "each", "repeat"}
        known.update(token for words in self.lists.values() for w in words for token in tokens(w))
        for terms in self.terms.values():
            for term in terms:
                known.update(*(p for p in _pieces(term.pattern) if not isinstance(p, _Hole)))
        return sorted(known)


_spelling = cache(tokens)
