"""A game's rules of thumb, with the answers to the questions that every game's cards can ask."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from bodoge.effects.general import NUMBER_PROMPT
from bodoge.effects.manual import BY_HAND, DONE, without_controls
from bodoge.engine import Decision, GameInfo, Option, Table

Choose = Callable[[Table[Any, Any], Decision, Random], Option]


@cache
def rules_of_thumb(game: GameInfo) -> Choose:
    quick = game.part("quick")

    def choose(table: Table[Any, Any], decision: Decision, random: Random) -> Option:
        options = decision.options
        if options[0] is DONE:
            return DONE
        if decision.prompt == NUMBER_PROMPT:
            return options[-1 if decision.values["gains"] else 0]
        if options[-1] is BY_HAND:
            decision = without_controls(decision)
        option: Option = quick.choose(table, decision, random)
        return option

    return choose


@cache
def at_a_glance(game: GameInfo) -> Callable[[Decision], Option | None]:
    """The answers that the question alone gives away, which spare a bot the making of a sample."""
    obvious = getattr(game.part("quick"), "obvious", None)
    return lambda decision: None if obvious is None or is_general(decision) else obvious(decision)


def is_general(decision: Decision) -> bool:
    """Whether a game's own bot knows nothing of it."""
    return decision.options[0] is DONE or decision.prompt == NUMBER_PROMPT
