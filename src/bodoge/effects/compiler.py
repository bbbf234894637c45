"""From an effect's text to its steps. The headings here are shared by every game."""

from typing import Any

from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import Clause, Words, parse
from bodoge.effects.matching import Matcher
from bodoge.effects.steps import (
    Ability,
    Block,
    Effect,
    Either,
    ForEach,
    If,
    May,
    Pay,
    Phrase,
    Repeat,
    Sequence,
    Step,
)
from bodoge.effects.terms import Term
from bodoge.language import Text

Clauses = tuple[Clause, ...]


def _negation(context: Any, a: Phrase) -> bool:
    return not a.run(context)


def _both(context: Any, a: Phrase, b: Phrase) -> bool:
    return bool(a.run(context) and b.run(context))


def _one_of(context: Any, a: Phrase, b: Phrase) -> bool:
    return bool(a.run(context) or b.run(context))


_A, _B = ("a", "condition"), ("b", "condition")
NOT = Term(
    "not", "condition", "not {a}", Text("it is not so that {a}", "「{a}」でない"), (_A,), _negation
)
_JOINTS = (  # The loosest first.
    Term("or", "condition", "{a} or {b}", Text("{a} or {b}", "{a}、または{b}"), (_A, _B), _one_of),
    Term("and", "condition", "{a} and {b}", Text("{a} and {b}", "{a}、かつ{b}"), (_A, _B), _both),
)


class Compiler(Matcher):
    def effect(self, source: str) -> Effect:
        return Effect(source, tuple(self.ability(clauses) for clauses in parse(source)))

    def ability(self, clauses: Clauses) -> Ability:
        trigger, clauses = self.heading("trigger", clauses)
        limit, clauses = self.heading("limit", clauses)
        return Ability(trigger, limit, self.steps(clauses))

    def heading(self, sort: str, clauses: Clauses) -> tuple[Phrase | None, Clauses]:
        first = clauses[0]
        phrase = self.find(sort, first.words) if first.words and first.body else None
        if phrase is None:
            return None, clauses
        if first.others:
            raise EffectError("effect.stray", word="else")
        return phrase, first.body

    def steps(self, clauses: Clauses) -> Step:
        steps = tuple(self.step(clause) for clause in clauses)
        return steps[0] if len(steps) == 1 else Sequence(steps)

    def step(self, clause: Clause) -> Step:
        words, body, others = clause
        if not words:
            return self.steps(body)
        if words[0] == "may" and (body or words[1:]):
            optional = clause._replace(words=words[1:])
            step = self.step(optional)
            return May(step, str(optional), _is_secret(step))
        if not body:
            return self.verb(words)
        if words == ("either",):
            branches = (body, *(other.body for other in others))
            sources = tuple(str(Clause((), branch)) for branch in branches)
            steps = tuple(map(self.steps, branches))
            return Either(steps, sources, any(map(_is_secret, steps)))
        if words[0] == "pay" and words[1:]:
            return Pay(self.costs(words[1:]), self.steps(body))
        if words[0] == "repeat" and words[1:]:
            return Repeat(self.need("amount", words[1:]), self.steps(body))
        if words[:2] == ("for", "each") and words[2:]:
            return ForEach(self.need("each", words[2:]), self.steps(body))
        otherwise = self.steps(others[0].body) if others else None
        if words[0] == "if" and words[1:]:
            condition = self.condition(words[1:]) or self.need("condition", words[1:])
            return If(condition, self.steps(body), otherwise)
        if words in (("else",), ("or",)):
            raise EffectError("effect.stray", word=words[0])
        if self.find("trigger", words) or self.find("limit", words):
            raise EffectError("effect.misplaced", clause=" ".join(words))
        return Block(self.need("block", words, "trigger", "limit"), self.steps(body), otherwise)

    def verb(self, words: Words) -> Phrase:
        """A verb; or failing that, the sign that its author left out."""
        if phrase := self.find("verb", words):
            return phrase
        for at in range(1, len(words)):
            left, right = words[:at], words[at + (words[at] in (",", "and", "then")) :]
            if not right or not self.find("verb", right):
                continue
            if self.find("verb", left):
                raise EffectError("effect.joined", clause=" ".join(left))
            if self.find("trigger", left) or (left[0] == "if" and left[1:]):
                raise EffectError("effect.colon", clause=" ".join(left))
        return self.need("verb", words)

    def costs(self, words: Words) -> tuple[Phrase, ...]:
        if not self.find("verb", words):
            for left, right in _splits(words, "and"):
                if cost := self.find("verb", left):
                    return (cost, *self.costs(right))
        return (self.need("verb", words),)

    def condition(self, words: Words) -> Phrase | None:
        key = ("compound condition", words)
        if key not in self._known:
            self._known[key] = self.find("condition", words) or self.compound(words)
        return self._known[key]

    def fits(self, sorts: Words, words: Words) -> bool:
        if sorts == ("condition",):
            return bool(words and self.condition(words))
        return super().fits(sorts, words)

    def compound(self, words: Words) -> Phrase | None:
        for joint in _JOINTS:
            for left, right in _splits(words, joint.name):
                if (a := self.condition(left)) and (b := self.condition(right)):
                    return Phrase(joint, (a, b))
        if words[0] == "not" and words[1:] and (a := self.condition(words[1:])):
            return Phrase(NOT, (a,))
        return None


def _is_secret(step: Step) -> bool:
    return any(phrase.term.secret for phrase in step.phrases())


def _splits(words: Words, joint: str) -> list[tuple[Words, Words]]:
    return [(words[:at], words[at + 1 :]) for at in range(1, len(words) - 1) if words[at] == joint]
