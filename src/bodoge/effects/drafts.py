"""The wording of a change by hand while it has blanks."""

import re
from typing import Any

from bodoge.effects.grammar import tokens
from bodoge.effects.granting import Grant
from bodoge.effects.matching import BLANK, Unknown
from bodoge.effects.steps import Block, Phrase, Step
from bodoge.effects.wording import Wording
from bodoge.language import Text

_MOST_LETTERS = {"en": 22, "ja": 11}  # Of the examples in one blank.
_ANOTHER_BLANK = re.compile(r"\b_[a-z]")  # Other than one for a row.


class _Sign(Unknown):
    def __format__(self, form: str) -> str:
        return f"±{self.sign}" if "+" in form else self.sign


def _sign(text: str) -> Unknown:
    found = _Sign(BLANK)
    found.sign = text
    return found


class DraftWording(Wording):
    """Says what may go in each blank, and leaves whom and how long unsaid until they are chosen."""

    def step(self, step: Step) -> str:
        if isinstance(step, Grant) and step.until and _is_open(step.until):
            return self.clause(step.ability)
        if isinstance(step, Block) and _is_open(step.head):
            return self.step(step.body)
        return super().step(step)

    def hole(self, sort: str, value: Any) -> Any:
        if value is not BLANK:
            return super().hole(sort, value)
        offer = self.vocabulary.controls.usual(sort)
        if offer and offer[0].lstrip("+-").isdigit():
            return _sign("N")
        if names := self.vocabulary.lists.get(sort):  # Some have a singular and a plural.
            by_name = {names[word].ja if word in names else word: word for word in offer}
            offer = list(by_name.values())
        shown: list[str] = []
        for words in offer:
            worded = "" if _ANOTHER_BLANK.search(words) else self.fill(sort, words)
            is_long = len("/".join([*shown, worded])) > _MOST_LETTERS[self.lang]
            if not worded or (shown and is_long):
                break
            shown.append(worded)
        return _sign("/".join(shown + ["…"] * (not shown or len(shown) < len(offer))))

    def fill(self, sort: str, words: str) -> str:
        """Something that may go in a blank of that sort."""
        value = self.vocabulary.compiler(draft=True).fill(sort, tokens(words))
        is_worded = value is not None and not isinstance(value, int)
        worded = self.hole(sort, value) if is_worded else words
        return worded(self.lang) if isinstance(worded, Text) else str(worded)


def _is_open(head: Phrase) -> bool:
    return any(value is BLANK for value in head.written)
