"""Reading an effect as people write it, once it has failed to fit the patterns letter for letter.

A term may be written as either of its wordings, with the game's aliases for its words.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NoReturn

from bodoge.effects.aliases import ROMAN, Aliases
from bodoge.effects.compiler import Compiler
from bodoge.effects.grammar import Words, letters, tokens
from bodoge.effects.hints import misfit
from bodoge.effects.matching import SIGNED
from bodoge.effects.patterns import Hole, Pieces, pieces, ways_to_write
from bodoge.effects.steps import Phrase
from bodoge.effects.terms import Term
from bodoge.language import Text

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {word: n for n, word in enumerate(_COUNTS, 1)} | ROMAN | {"a": 1, "an": 1}
_GRAMMAR = ("if", "else", "may", "pay", "either", "or", "and", "not", "for", "each", "repeat")
_WHOLE_CLAUSES = ("verb", "condition", "trigger", "limit", "block", "duration")


class Spellings:
    """All the ways to write a vocabulary's terms. They are worked out once."""

    def __init__(
        self,
        terms: Mapping[str, list[Term]],
        lists: Mapping[str, dict[str, Text]],
        aliases: Aliases,
    ) -> None:
        self._terms, self._lists, self._rephrased = terms, lists, aliases.rephrased
        ways = [pieces(term.pattern) for listed in terms.values() for term in listed]
        own = {word for way in ways for p in way if not isinstance(p, Hole) for word in p}
        own.update(token for words in lists.values() for word in words for token in tokens(word))
        self._own = own.union(_GRAMMAR)
        self.openings = {tokens(term.pattern)[:1] for term in terms.get("verb", ())}
        self._aliases: dict[Words, Words] = {}
        for word, others in aliases.of.items():
            if self._own.issuperset(tokens(word)):
                self._aliases |= {letters(other): tokens(word) for other in others}
        self._longest = max(map(len, self._aliases), default=0)

    @cached_property
    def ways(self) -> dict[str, list[tuple[Term, Pieces]]]:
        return {
            sort: [(term, way) for term in terms for way in ways_to_write(term, self.read)]
            for sort, terms in self._terms.items()
        }

    @cached_property
    def listed(self) -> dict[str, dict[Words, str]]:
        return {
            sort: {
                self.read(spelling): word
                for part in (2, 1, 0)  # A word itself outranks another's name.
                for word, name in reversed(words.items())
                for spelling in [(word, *name)[part]]
            }
            for sort, words in self._lists.items()
        }

    @cached_property
    def known(self) -> list[str]:
        ways = (way for listed in self.ways.values() for _, way in listed)
        worded = {word for way in ways for p in way if not isinstance(p, Hole) for word in p}
        return sorted(self._own.union(worded, _NUMBERS, *self._aliases))

    def read(self, text: str) -> Words:
        return self.respelt(letters(text))

    def rephrased(self, words: Words) -> list[Words]:
        return list(map(self.read, self._rephrased(" ".join(words))))

    def respelt(self, words: Words) -> Words:
        """With our word in place of each alias."""
        found: list[str] = []
        while words:
            sizes = range(min(self._longest, len(words)), 0, -1)
            size = next((size for size in sizes if words[:size] in self._aliases), 0)
            found += self._aliases[words[:size]] if size else words[:1]
            words = words[size or 1 :]
        return tuple(found)


class LooseCompiler(Compiler):
    def __init__(self, exact: Compiler, spellings: Spellings) -> None:
        super().__init__(exact.terms, exact.lists, exact.draft)
        self._exact, self._spellings = exact, spellings

    def _search(self, sort: str, words: Words) -> Phrase | None:
        if phrase := self._exact.find(sort, words):
            return phrase
        search, ours = super()._search, self._spellings.respelt(words)
        if sort not in _WHOLE_CLAUSES:
            phrase = search(sort, ours)
            # A hole for a name takes any word, and "draw a card" is not about someone called Draw.
            is_no_name = ours in self._spellings.openings or "".join(ours).isdigit()
            return None if phrase and phrase.args == ours and is_no_name else phrase
        ways = [*_orders(ours), *self._spellings.rephrased(ours)]
        if sort == "verb" and not {"a", "an"}.isdisjoint(ours):
            ways.append(tuple("one" if word in ("a", "an") else word for word in ours))
        return next(filter(None, (search(sort, way) for way in ways)), None)

    def _ways(self, sort: str) -> Iterable[tuple[Term, Pieces]]:
        return self._spellings.ways.get(sort, ())

    def _listed(self, sort: str, words: Words) -> str | None:
        return super()._listed(sort, words) or self._spellings.listed[sort].get(words)

    def _number(self, word: str, signed: bool) -> int | None:
        return _NUMBERS.get(word) or super()._number(word, signed)

    def _word(self, words: Words) -> str | None:
        is_japanese = all(
            len(word) == 1 and word.isalpha() and not word.isascii() for word in words
        )
        return "".join(words) if is_japanese else super()._word(words)

    def _refuse(self, sorts: Words, words: Words) -> NoReturn:
        raise misfit(self, self._spellings.known, sorts, words)


def _orders(words: Words) -> Iterator[Words]:
    """As written; and if there is just one number, with that, or what it is "per", moved."""
    yield words
    numbers = [at for at, word in enumerate(words) if SIGNED.fullmatch(word)]
    if len(numbers) != 1:
        return
    at = numbers[0]
    before, number, after = words[:at], words[at : at + 1], words[at + 1 :]
    if before:
        yield before[:-1] + number + before[-1:] + after
    if after:
        yield before + after[:1] + number + after[1:]
    for per in range(1, len(after) - 1):
        if after[per] == "per" or after[per : per + 2] == ("for", "each"):
            what = after[per + 1 + (after[per] == "for") :]
            for end in range(len(what), 0, -1):
                yield (*before, *number, "per", *what[:end], *after[:per], *what[end:])
