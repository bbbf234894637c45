"""The words that can come next in an effect that is being typed."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from bodoge.effects.counted import SIGNED_COUNT
from bodoge.effects.grammar import MOST_WORDS, Words, tokens
from bodoge.effects.matching import COUNTED_BY
from bodoge.effects.patterns import Hole, Pieces, pieces
from bodoge.effects.terms import Term
from bodoge.effects.vocabulary import Vocabulary
from bodoge.language import Text

_HEADINGS = ("trigger", "limit", "block", "duration")
# The grammar's own headings, and the sort that follows each.
_OPENINGS = {"if": "condition", "for each": "each", "repeat": "amount", "pay": "verb"}
_LAST_WORD = re.compile(r"[\w+-]*\Z")


class Next(NamedTuple):
    """Words to add, with the term that they belong to or their name."""

    words: str
    about: Term | Text | None = None
    replaces: int = 0  # The letters already typed of them.


class Completer:
    """`triggers` are those allowed, where not all are; `rows` lists (id, name) in some tables."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        triggers: Collection[str] | None,
        rows: Callable[[str], Iterable[tuple[str, Text]]],
    ) -> None:
        self._terms, self._lists = vocabulary.terms, vocabulary.lists
        self._compiler = vocabulary.compiler()
        self._triggers, self._rows = triggers, rows
        self._known: dict[tuple[str, Words], list[Next]] = {}

    def after(self, text: str) -> list[Next]:
        """First what completes the last word, then what follows it."""
        begun = _LAST_WORD.search(text[-100:])
        typed = begun[0].lower() if begun else ""
        found = list(self._following(text))
        if typed:
            earlier = self._following(text[: -len(typed)])
            longer = [n for n in earlier if n.words.startswith(typed) and n.words != typed]
            found[:0] = [each._replace(replaces=len(typed)) for each in longer]
        firsts: dict[str, Next] = {}
        for each in found:
            firsts.setdefault(each.words, each)
        return list(firsts.values())

    def _following(self, text: str) -> Iterator[Next]:
        ability = re.split(r"[|\n]", text)[-1]
        *earlier, clause = re.split("[;:(,.]", ability)
        words = tokens(clause)
        if len(words) > MOST_WORDS or ")" in words:
            yield Next(";")
            return
        if not earlier:
            yield from self._heading("trigger", words)
            if self._triggers is not None and "" not in self._triggers:
                return
        if not earlier or (not earlier[1:] and self._compiler.find("trigger", tokens(earlier[0]))):
            yield from self._heading("limit", words)
        yield from self._step(words)
        if not words and any(each.split()[:1] == ["either"] for each in earlier):
            yield Next("or:")
        heads = filter(None, map(tokens, earlier))
        if not words and any(h[0] == "if" or self._compiler.find("block", h) for h in heads):
            yield Next("else:")

    def _step(self, words: Words) -> Iterator[Next]:
        if words and self._compiler.find("verb", words):
            yield from (Next(";"), Next("|"))
        yield from self._partial("verb", words)
        if words in (("either",), ("or",), ("else",), ("may",)):
            yield Next(":")
        if words[:1] == ("may",):
            yield from self._step(words[1:])
        for opening, sort in _OPENINGS.items():
            if words[: (size := len(opening.split()))] == tokens(opening):
                yield from self._governed(sort, words[size:])
        if words[:2] == ("next", "time"):
            yield from self._heading("trigger", words[2:])
        if not words:
            yield from map(Next, (*_OPENINGS, "may", "either:"))
            yield from [Next("next time")] * ("duration" in self._terms)
        for sort in ("block", "duration"):
            yield from self._heading(sort, words)

    def _governed(self, sort: str, words: Words) -> Iterator[Next]:
        joints = {"condition": ("and", "or", "not"), "verb": ("and",)}.get(sort, ())
        for at in [0, *(at + 1 for at, word in enumerate(words) if word in joints)]:
            if words[at:] and self._compiler.find(sort, words[at:]):
                yield from map(Next, (":", *joints[:2]))
            yield from self._partial(sort, words[at:])

    def _heading(self, sort: str, words: Words) -> Iterator[Next]:
        if words and self._compiler.find(sort, words):
            yield Next(":")
        yield from self._partial(sort, words)

    def _partial(self, sort: str, words: Words) -> list[Next]:
        """What can follow these words, as the beginning of something of that sort."""
        if (sort, words) not in self._known:
            self._known[sort, words] = []  # A pattern that begins with its own sort must not loop.
            self._known[sort, words] = list(dict.fromkeys(self._search(sort, words)))
        return self._known[sort, words]

    def _search(self, sort: str, words: Words) -> Iterator[Next]:
        if sort in COUNTED_BY:
            for each in COUNTED_BY[sort]:
                yield from self._partial(each, words)
        elif sort in self._lists:
            for word, name in self._lists[sort].items():
                if (own := tokens(word))[: len(words)] == words and own[len(words) :]:
                    yield Next(" ".join(own[len(words) :]), name)
        elif sort in self._terms:
            for term in self._terms[sort]:
                if sort != "trigger" or self._triggers is None or term.name in self._triggers:
                    yield from self._along(term, pieces(term.pattern), words)
        elif sort.startswith("@") and not words:
            yield from (Next(row_id, name) for row_id, name in self._rows(sort[1:]))
        elif sort != "word" and not words:
            is_signed = sort in ("signed", SIGNED_COUNT)
            yield from map(Next, ("+1", "+2", "-1") if is_signed else ("1", "2", "3"))

    def _along(self, term: Term, way: Pieces, words: Words) -> Iterator[Next]:
        if not way:
            return
        first = way[0]
        if isinstance(first, Hole):
            for size in range(1, len(words) + 1):
                if way[1:] and self._compiler.fill(first.sort, words[:size]) is not None:
                    yield from self._along(term, way[1:], words[size:])
            yield from self._partial(first.sort, words)
        elif not words:
            run = _literals(way)
            yield Next(
                " ".join(run) + ":" * (term.sort in _HEADINGS and len(run) == len(way)), term
            )
        elif words[0] in first:
            yield from self._along(term, way[1:], words[1:])


def _literals(way: Pieces) -> Sequence[str]:
    return [max(piece) for piece in takewhile(lambda piece: not isinstance(piece, Hole), way)]
