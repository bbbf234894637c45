"""From an effect's text to its steps. The headings here are shared by every game."""

from typing import Any

from bodoge.effects.errors import EffectError
from bodoge.effects.grammar import Clause, Words, spoken
from bodoge.effects.granting import Grant
from bodoge.effects.matching import Matcher
from bodoge.effects.steps import (
    Ability,
    Block,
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
            return self.need("verb", words)
        if not others and (grant := self.grant(clause)):
            return grant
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
            raise EffectError("effect.misplaced", clause=spoken(words))
        head = self.need("block", words, "trigger", "limit", "duration")
        return Block(head, self.steps(body), otherwise)

    def grant(self, clause: Clause, until: Phrase | None = None) -> Grant | None:
        """``this round: …``, ``next time trigger: …``, or the one over the other."""
        words, body, _ = clause
        if words[:2] == ("next", "time") and words[2:] and "duration" in self.terms:
            ways = [(*word, *words[2:]) for word in ((), ("when",), ("on",), ("at",), ("in",))]
            way = next((way for way in ways if self.find("trigger", way)), words[2:])
            if self.need("trigger", way).term.lasts:
                raise EffectError("effect.stray", word=spoken(way))
            return self.granting((Clause(way, body),), until, True)
        if until or not (until := self.find("duration", words)):
            return None
        if not body[1:] and body[0].body and (delayed := self.grant(body[0], until)):
            return delayed
        if self.heading("trigger", body)[0]:
            return self.granting(body, until, False)
        # A game may keep the standing effects of its own durations in its own way.
        standing = (Clause(("always",), body),)
        return None if self.find("block", words) else self.granting(standing, until, False)

    def granting(self, clauses: Clauses, until: Phrase | None, once: bool) -> Grant:
        return Grant(self.ability(clauses), "; ".join(map(str, clauses)), until, once)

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
