"""A card's rules text, made from its effect."""

import re
from collections.abc import Callable
from typing import Any

from bodoge.effects.compiler import NOT
from bodoge.effects.granting import Grant
from bodoge.effects.matching import Unknown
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
    steps_of,
)
from bodoge.effects.vocabulary import Vocabulary
from bodoge.language import Language, Messages, Text, say

# An English condition of this shape is denied in place, rather than by "it is not so that".
_SIMPLE = re.compile(
    r"(?!.*\b(?:there|every|each|any|no|not|or|and)\b)(.+?) (is|are|has|have) (.+)"
)
_DENIED = {"is": "is not", "are": "are not", "has": "does not have", "have": "do not have"}


class _Words(str):
    """Stands where a wording expects a number, whatever form it asks of that."""

    def __format__(self, form: str) -> str:
        return str(self)


class Wording:
    """Words effects in one language. `name_of` gives the name of a row by its id."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        name_of: Callable[[str], Text],
        lang: Language,
        is_foes: bool = False,
    ):
        self.is_foes = is_foes
        self.vocabulary = vocabulary
        self.name_of = name_of
        self.lang = lang

    def effect(self, effect: Effect) -> str:
        return self._join("between", [self.ability(ability) for ability in effect.abilities])

    def ability(self, ability: Ability) -> str:
        steps = steps_of(ability.body)
        text = self._join("between", [self._sentence(self.step(step)) for step in steps])
        if head := self._heads(ability):
            text = self._say("headed", head=_capital(head), body=text)
        if ability.keyword is None:
            return text
        keyword, n = ability.keyword
        name = f"{self.name_of(keyword)(self.lang)} {'' if n is None else n}"
        return self._say("keyword", name=name.strip(), body=text)

    def clause(self, ability: Ability) -> str:
        """As `step`, for an ability that is given. Its duration takes the place of "always"."""
        head, body = self._heads(ability), self.step(ability.body)
        is_standing = ability.trigger is not None and ability.trigger.term.lasts
        return self._say("block", head=head, body=body) if head and not is_standing else body

    def _heads(self, ability: Ability) -> str:
        worded = (self.phrase(head) for head in (ability.trigger, ability.limit) if head)
        # A blank one goes without saying.
        return self._join("heads", [head for head in worded if head.strip()])

    def step(self, step: Step) -> str:
        """A clause, with no capital or final stop."""
        match step:
            case Phrase():
                return self.phrase(step)
            case Sequence():
                return self._join("then", [self.step(each) for each in step.steps])
            case May():
                return self._say("may", body=self.step(step.body))
            case Either() if not all(isinstance(each, Phrase) for each in step.branches):
                # Unnumbered, nothing would show where a branch of several clauses ends.
                numbered = enumerate(map(self.step, step.branches), 1)
                branches = [self._say("numbered", n=str(n), body=body) for n, body in numbered]
                return self._say("choose", branches=self._join("or_numbered", branches))
            case Either():
                branches = [self._say("branch", body=self.step(each)) for each in step.branches]
                return self._say("either", branches=self._join("or", branches))
            case Pay():
                costs = self._join("and", [self.phrase(cost) for cost in step.costs])
                return self._say("pay", costs=costs, body=self.step(step.body))
            case Grant():
                text = self.clause(step.ability)
                text = self._say("next", body=text) if step.once else text
                if step.until is None:
                    return text
                return self._say("during", head=self.phrase(step.until), body=text)
            case Block() if step.head.term.branches:
                apart = self._join("apart", [self.step(each) for each in steps_of(step.body)])
                text = self._say("block", head=self.phrase(step.head), body=apart)
                if step.otherwise is None:
                    return text
                return self._say("neither", text=text, body=self.step(step.otherwise))
            case If() | Block() | ForEach() | Repeat():
                key = type(step).__name__.lower()
                text = self._say(key, head=self.phrase(step.head), body=self.step(step.body))
                if step.otherwise is None:
                    return text
                return self._say("else", text=text, body=self.step(step.otherwise))
        raise TypeError(f"no wording for {step!r}")

    def phrase(self, phrase: Phrase) -> str:
        filled = zip(phrase.term.holes, phrase.written, strict=True)
        values = {name: self.hole(sort, value) for (name, sort), value in filled}
        for name, sort in phrase.term.holes:
            if sort.startswith("@") and f"「{{{name}}}」" not in phrase.term.wording.ja:
                values[name] = self._say("named", name=values[name])
        if phrase.term is NOT and self.lang == "en" and (simple := _SIMPLE.fullmatch(values["a"])):
            return f"{simple[1]} {_DENIED[simple[2]]} {simple[3]}"
        wording = (self.is_foes and phrase.term.aside) or phrase.term.wording
        return Messages({"": wording}).say(self.lang, "", values)

    def hole(self, sort: str, value: Any) -> Any:
        if isinstance(value, Unknown):
            return value
        if isinstance(value, Phrase):
            # A plain number stays one, so that the wording can make a plural of it.
            if value.constant is not None:
                return value.constant
            words = self.phrase(value)
            is_sum = value.term.sort in ("amount", "change") and sort != value.term.sort
            return _Words(self._say("counted", body=words) if is_sum and words[2:] else words)
        if sort in self.vocabulary.lists:
            return self.vocabulary.lists[sort][value]
        return self.name_of(value)(self.lang) if sort.startswith("@") else value

    def _sentence(self, clause: str) -> str:
        return self._say("sentence", body=_capital(clause))

    def _join(self, key: str, parts: list[str]) -> str:
        text = parts[0] if parts else ""
        for part in parts[1:]:
            text = self._say(key, a=text, b=part)
        return text

    def _say(self, key: str, **values: str) -> str:
        return say(self.lang, f"wording.{key}", **values)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
