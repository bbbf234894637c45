"""What can be wrong with an effect."""

from typing import Any

from bodoge.engine import RulesError
from bodoge.language import say


class EffectError(ValueError):
    """The text is no effect. `key` names the message ``problem.<key>``."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(say("en", f"problem.{key}", **values))
        self.key = key
        self.values = values


class EffectLoop(RulesError):
    """Effects kept setting each other off."""

    def __init__(self, card: str) -> None:
        super().__init__(card)
        self.card = card

    def __str__(self) -> str:
        return f"The effect of {self.card!r} keeps setting itself or others off."
