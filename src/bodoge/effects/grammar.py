"""The punctuation of effects, which is the same in every game and means nothing by itself.

    effect  = steps ("|" steps)*          a line break is a "|" too
    steps   = step (";" step)*
    step    = "(" steps ")" | clause | clause ":" steps
    clause  = a run of words, numbers and "quoted text"

As in Python, a colon governs all that follows it, up to a closing bracket, a "|", or an
``else:`` or ``or:`` that belongs to a clause further out.
"""

import re
import unicodedata
from typing import NamedTuple

from bodoge.effects.errors import EffectError

MOST_CHARACTERS = 2000
MOST_WORDS = 48
MOST_NESTING = 12

Words = tuple[str, ...]

_PUNCTUATION = frozenset("|;:()")
_TOKEN = re.compile(r'"[^"]*"|[+-]?\w+(?:[-\'./]\w+)*|[<>!]=|\S')
_PLAIN_SIGNS = str.maketrans("“”„‘’−–—‐、\n", '"""\'\'----,|')
_JAPANESE_SIGNS = str.maketrans("「」。", '"".')
_QUOTED = re.compile(r'("[^"]*")')
JAPANESE = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff]")
_BESIDE_JAPANESE = re.compile(f"(?<={JAPANESE.pattern}) | (?={JAPANESE.pattern})")


class Clause(NamedTuple):
    """Words, the steps after their colon, and the ``else:`` or ``or:`` clauses that follow.

    Brackets are a clause with no words.
    """

    words: Words
    body: tuple["Clause", ...] = ()
    others: tuple["Clause", ...] = ()

    def __str__(self) -> str:
        said, body = " ".join(self.words), "; ".join(map(str, self.body))
        if not body:
            return said
        text = "; ".join([f"{said}: {body}" if said else body, *map(str, self.others)])
        return f"({text})" if not said else text


def tokens(text: str) -> Words:
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS)
    return tuple(word if word[0] == '"' else word.lower() for word in _TOKEN.findall(plain))


def letters(text: str) -> Words:
    """Tokens, but Japanese a character at a time, since it has no spaces between its words."""
    plain = unicodedata.normalize("NFKC", text).translate(_JAPANESE_SIGNS)
    parts = _QUOTED.split(plain.translate(_PLAIN_SIGNS))
    parts[::2] = [JAPANESE.sub(r" \g<0> ", part) for part in parts[::2]]
    return tokens(" ".join(parts))


def spoken(words: Words) -> str:
    """Words as they were written, for a message."""
    return _BESIDE_JAPANESE.sub("", " ".join(words)).replace(" ,", ",")


def tidy(text: str) -> str:
    """The same effect in plain signs and single spaces, on one line."""
    lines = (line.strip() for line in text.splitlines())
    joined = " | ".join(filter(None, lines))
    return " ".join(unicodedata.normalize("NFKC", joined).translate(_PLAIN_SIGNS).split())


def parse(words: Words) -> list[tuple[Clause, ...]]:
    """The steps of each ability."""
    return _Parser(words).abilities()


class _Parser:
    def __init__(self, words: Words) -> None:
        self.left = ["", "", *reversed(words)]  # Empty strings mark the end.

    def abilities(self) -> list[tuple[Clause, ...]]:
        found = []
        while self.left[-1]:
            if self.accept("|"):
                continue
            found.append(self.steps(0))
            if self.left[-1] not in ("|", ""):
                raise EffectError("effect.stray", word=self.left[-1])
        return found

    def steps(self, depth: int) -> tuple[Clause, ...]:
        if depth > MOST_NESTING:
            raise EffectError("effect.deep", most=MOST_NESTING)
        found = [self.step(depth)]
        while self.accept(";"):
            if self.left[-1] in ("", "|", ")") or self.at("else") or self.at("or"):
                break
            found.append(self.step(depth))
        return tuple(found)

    def step(self, depth: int) -> Clause:
        if self.accept("("):
            body = self.steps(depth + 1)
            if not self.accept(")"):
                raise EffectError("effect.unclosed")
            return Clause((), body)
        words = self.words()
        if not self.accept(":"):
            return Clause(words)
        body = self.steps(depth + 1)
        follower = "or" if words[-1] == "either" else "else"
        others: list[Clause] = []
        while self.at(follower) and _takes(words, follower) and (follower == "or" or not others):
            del self.left[-2:]
            others.append(Clause((follower,), self.steps(depth + 1)))
        return Clause(words, body, tuple(others))

    def words(self) -> Words:
        words = []
        while self.left[-1] and self.left[-1] not in _PUNCTUATION:
            words.append(self.left.pop())
        if not words:
            raise EffectError("effect.stray" if self.left[-1] else "effect.cut", word=self.left[-1])
        if len(words) > MOST_WORDS:
            raise EffectError("effect.wordy", most=MOST_WORDS)
        return tuple(words)

    def at(self, keyword: str) -> bool:
        return self.left[-2:] == [":", keyword]

    def accept(self, sign: str) -> bool:
        return self.left[-1] == sign and bool(self.left.pop())


def _takes(words: Words, follower: str) -> bool:
    """An ``else:`` skips the clauses that can have none, to reach one further out."""
    return follower == "or" or not (
        words[0] in ("pay", "may", "repeat") or words[:2] == ("for", "each")
    )
