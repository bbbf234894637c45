"""The quick bot's rules of thumb. It reads cards by their effects, and nothing that is hidden."""

from random import Random

from bodoge.games.too_many_bones.quick import fighting, travelling
from bodoge.games.too_many_bones.quick.fighting import shortlist
from bodoge.games.too_many_bones.quick.outlook import clock, evaluate, horizon
from bodoge.games.too_many_bones.state import Game
from bodoge.kit import Decision, Option

__all__ = ["choose", "clock", "evaluate", "horizon", "shortlist"]

_ANSWERS = fighting.ANSWERS | travelling.ANSWERS


def choose(table: Game, decision: Decision, random: Random) -> Option:
    if decision.prompt == "hero":
        return random.choice(decision.options)
    answer = _ANSWERS.get(decision.prompt)
    return decision.options[0] if answer is None else answer(table, decision)
