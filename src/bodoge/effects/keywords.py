"""Keywords that a pack defines: a name, perhaps with a number, that stands for an effect."""

from collections.abc import Iterator
from typing import NamedTuple

from bodoge.effects.aliases import ROMAN, fold
from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import Clause, Words, tokens
from bodoge.effects.matching import NUMBER


class Definition(NamedTuple):
    id: str
    names: tuple[str, ...]
    source: str


class Use(NamedTuple):
    keyword: Definition
    n: int | None

    @property
    def source(self) -> str:
        """The keyword's effect, with the number in place of its x."""
        words = tokens(self.keyword.source)
        if self.n is None and _XS.keys() & words and "number" not in words:
            raise EffectError("effect.keyword_number", word=self.keyword.id)
        return with_x(self.keyword.source, self.n)


Glossary = tuple[Definition, ...]

_XS = {"x": "", "+x": "+", "-x": "-"}


def with_x(source: str, n: int | None) -> str:
    if n is None:
        return source
    return " ".join(f"{_XS[word]}{n}" if word in _XS else word for word in tokens(source))


def use_in(clause: Clause, glossary: Glossary) -> Use | None:
    """The keyword that this clause is, with its number before or after it."""
    if clause.body or not glossary:
        return None
    for name, n in _readings(clause.words):
        for keyword in glossary:
            if fold("".join(name)) in map(fold, (keyword.id, *keyword.names)):
                return Use(keyword, n)
    return None


def _readings(words: Words) -> Iterator[tuple[Words, int | None]]:
    yield words, None
    for number, name in ((words[-1], words[:-1]), (words[0], words[1:])):
        if name and (NUMBER.fullmatch(number) or number in ROMAN):
            yield name, ROMAN.get(number) or int(number)
