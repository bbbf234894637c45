"""Saying how to mend a clause that fits no pattern."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import product

from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import Words, spoken
from bodoge.effects.likeness import likest
from bodoge.effects.matching import SIGNED, Matcher
from bodoge.effects.patterns import usage
from bodoge.language import holes

_WHEN = re.compile(r"^(?:when|whenever|after|before|at the) |(?:とき|時|たび)$")


def misfit(matcher: Matcher, known: Collection[str], sorts: Words, words: Words) -> EffectError:
    """The word to mend, or the nearest pattern of these sorts."""
    if "," in words and _WHEN.search(spoken(head := words[: words.index(",")])):
        if matcher.fits(("trigger",), head):
            return EffectError("effect.misplaced", clause=spoken(head))
        sorts, words = ("trigger",), head
    clause = spoken(words)
    for at in range(len(words) - 1, 0, -1):
        if matcher.fits(("verb",), words[at:]):
            if matcher.fits(("trigger", "limit", "block", "duration"), words[:at]) or (
                words[0] == "if" and matcher.fits(("condition",), words[1:at])
            ):
                return EffectError("effect.colon", clause=spoken(words[:at]))
            if matcher.fits(("verb",), words[:at]):
                return EffectError("effect.joined", clause=spoken(words[:at]))
    for word, nearest in _misspelt(matcher, known, sorts, words):
        return EffectError("effect.word", clause=clause, word=word, nearest=nearest)
    for at, word in enumerate(words):
        # Without its first word, a step may fit as quite another.
        is_word = word.isascii() and not SIGNED.fullmatch(word) and (at or "verb" not in sorts)
        if is_word and matcher.fits(sorts, words[:at] + words[at + 1 :]):
            return EffectError("effect.stray", word=word)
    for nearest in _nearest_forms(matcher, sorts, words):
        return EffectError("effect.form", clause=clause, nearest=nearest)
    return EffectError("effect.unknown", clause=clause)


def _misspelt(
    matcher: Matcher, known: Collection[str], sorts: Words, words: Words
) -> Iterator[tuple[str, str]]:
    """Unknown words, each with a like one. For a lone slip, only one that mends the clause."""
    unknown = [at for at, word in enumerate(words) if word.isalpha() and word not in known]
    for at in unknown:
        for nearest in get_close_matches(words[at], known, 3, 0.75):
            if unknown[1:] or matcher.fits(sorts, (*words[:at], nearest, *words[at + 1 :])):
                yield words[at], nearest


def _nearest_forms(matcher: Matcher, sorts: Words, words: Words) -> Iterator[str]:
    """The clause with an article that it lacks; else patterns, first those that begin alike."""
    terms = [term for sort in sorts for term in matcher.terms.get(sort, ())]
    if not (clause := spoken(words)).isascii():
        yield from likest(clause, {usage(term, "ja"): _bare(term.wording.ja) for term in terms})
        return
    for at, article in product(range(len(words)), ("a", "an", "the")):
        mended = (*words[:at], article, *words[at:])
        is_a_number = matcher.fits(sorts, (*words[:at], "2", *words[at:]))
        if not is_a_number and matcher.fits(sorts, mended):
            yield " ".join(mended)
    forms = {usage(term): _bare(f"{term.pattern} {term.wording.en}") for term in terms}
    alike = {
        usage(term): forms[usage(term)]
        for term in terms
        if words[0] in term.pattern.split()[:1] + term.wording.en.split()[:1]
    }
    yield from likest(clause, alike) or likest(clause, forms)


def _bare(template: str) -> str:
    return " ".join(literal for literal, _, _ in holes(template))
