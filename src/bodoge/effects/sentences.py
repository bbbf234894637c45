"""From sentences, with their stops and commas, to the grammar's own punctuation."""

from collections.abc import Callable, Iterator, Sequence

from bodoge.effects.compiler import Compiler
from bodoge.effects.grammar import MOST_WORDS, Words, letters

_SIGNS = frozenset(";:()")
_ARROWS = (">", "\u203a", "→")
_SPANS = ("this", "until", "for", "during")  # What a duration begins with.
_THEN = tuple(map(letters, ("and then", "then", "and", "その後", "そして", ",", *_ARROWS)))
_ELSE = tuple(map(letters, ("otherwise", "else", "そうでなければ", "どちらでもなければ")))
_MAY_BEFORE = tuple(map(letters, ("you may", "may")))
_MAY_AFTER = tuple(map(letters, ("ことができる", "こともできる")))
_IF_AFTER = tuple(map(letters, ("なら", "ならば", "場合")))
_EACH_AFTER = (letters("それぞれについて"),)


def punctuated(words: Words, compiler: Compiler, is_step: Callable[[Words], bool]) -> Words:
    """A sentence that begins with a trigger begins an ability. A colon governs only its own."""
    sentences, found = _Sentences(compiler, is_step), list[str]()
    for ability in _split(words, "|"):
        is_open = False
        for number, sentence in enumerate(filter(None, _split(ability, "."))):
            heads, rest = sentences.headings(sentence)
            steps, is_first = sentences.clauses(rest), bool(heads) or not number
            if not is_first and steps[:1] == ("else",):
                found += (";", *steps)
                continue
            found += [")"] * is_open + (["|", *heads] if is_first else [";"])
            is_open = ":" in steps and "." in ability[:-1]
            found += ["("] * is_open + list(steps)
        found += [")"] * is_open
    return tuple(found)


class _Sentences:
    def __init__(self, compiler: Compiler, is_step: Callable[[Words], bool]) -> None:
        self._compiler, self._is_step = compiler, is_step

    def headings(self, words: Words) -> tuple[Words, Words]:
        heads: Words = ()
        for sort in ("trigger", "limit"):
            for at in reversed(_places(words, ",", ":")):  # A trigger may have a comma.
                if _SIGNS.isdisjoint(words[:at]) and self._compiler.find(sort, words[:at]):
                    heads, words = (*heads, *words[:at], ":"), words[at + 1 :]
                    break
        return heads, words

    def clauses(self, words: Words) -> Words:
        found: list[str] = []
        start = 0
        for end in [*(at for at, word in enumerate(words) if word in _SIGNS), len(words)]:
            clause, sign = words[start:end], words[end : end + 1]
            clause = _after(clause, _THEN) or clause
            if sign == (":",):
                found += self._heads(clause)
            else:
                found += self._step(clause) if 0 < len(clause) <= 3 * MOST_WORDS else clause
            found += sign
            start = end + 1
        return tuple(found)

    def _heads(self, words: Words) -> Words:
        """What stands before a colon, which may be ``if c, this turn``."""
        for at in _places(words, ","):
            if head := self._governing(words[:at]):
                return (*head, ":", *self._heads(words[at + 1 :]))
        return _head(words)

    def _governing(self, words: Words) -> Words:
        """These words as a heading, if they are one that a comma may follow."""
        head, compiler = _head(words), self._compiler
        if head[0] == "if":
            return head if head[1:] and compiler.condition(head[1:]) else ()
        if head[:2] == ("for", "each"):
            return head if head[2:] and compiler.find("each", head[2:]) else ()
        is_heading = head == ("else",) or head[:2] == ("next", "time")
        return head if is_heading or compiler.fits(("duration", "block"), head) else ()

    def _step(self, words: Words) -> Words:
        """In the grammar's signs. What cannot be made out is left for a message."""
        if len(words) <= MOST_WORDS and self._is_step(words):
            return words
        for at in _places(words, ","):
            if head := self._governing(words[:at]):
                return (*head, ":", *self._step(words[at + 1 :]))
        for at in range(2, min(MOST_WORDS, len(words))) if words[0] in _SPANS else ():
            if self._compiler.find("duration", words[:at]) and self._is_step(words[at:]):
                return (*words[:at], ":", *words[at:])
        if rest := _after(words, _ELSE):
            return ("else", ":", *self._step(rest))
        if rest := _after(words, _MAY_BEFORE):
            return ("(", "may", ":", *self._step(rest), ")")
        if joined := self._joined(words):
            return joined
        if rest := _before(words, _MAY_AFTER):
            return ("(", "may", ":", *self._step(rest), ")")
        return words

    def _joined(self, words: Words) -> Words:
        """A step, and after it another, an alternative, its condition or its duration."""
        for at in reversed(_places(words, ",", "and", "then", "or", "if", *_SPANS, *_ARROWS)):
            left = _after(words[:at], [("either",)]) or words[:at]
            if words[at : at + 2] == ("for", "each") or not self._is_step(left):
                continue
            if other := _after(words[at:], [("or",), (",", "or")]):
                return ("(", "either", ":", *left, ";", "or", ":", *self._step(other), ")")
            if rest := _after(words[at:], _THEN):
                return (*left, ";", *self._step(rest))
            if head := self._governing(words[at:]):
                return ("(", *head, ":", *left, ")")
        return ()


def _head(words: Words) -> Words:
    if words in _ELSE:
        return ("else",)
    if words in _MAY_BEFORE:
        return ("may",)
    if condition := _before(words, _IF_AFTER):
        return ("if", *condition)
    if group := _before(words, _EACH_AFTER):
        return ("for", "each", *group)
    return words


def _after(words: Words, openings: Sequence[Words]) -> Words:
    """What follows any run of these openings, or nothing if there is none."""
    for opening in openings:
        if words[: len(opening)] == opening:
            rest = words[len(opening) :]
            return _after(rest, openings) or rest
    return ()


def _before(words: Words, endings: tuple[Words, ...]) -> Words:
    return next((words[: -len(end)] for end in endings if words[-len(end) :] == end), ())


def _places(words: Words, *joints: str) -> list[int]:
    return [at for at in range(1, min(MOST_WORDS, len(words) - 1)) if words[at] in joints]


def _split(words: Words, sign: str) -> Iterator[Words]:
    start = 0
    for at, word in enumerate((*words, sign)):
        if word == sign:
            yield words[start:at]
            start = at + 1
