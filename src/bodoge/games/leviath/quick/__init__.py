"""The quick bot: rules of thumb for each side. Neither reads the other's secrets."""

from random import Random

from bodoge.games.leviath.quick.fleet import Fleet
from bodoge.games.leviath.quick.kaiju import Kaiju
from bodoge.games.leviath.quick.outlook import clock, evaluate, horizon
from bodoge.games.leviath.state import KAIJU, Ocean
from bodoge.games.leviath.verbs import VOCABULARY
from bodoge.kit import Decision, Option

__all__ = ["choose", "clock", "evaluate", "horizon"]


def choose(table: Ocean, decision: Decision, random: Random) -> Option:
    if len(decision.options) == 1:
        return decision.options[0]
    side = Kaiju(table, random) if decision.seat == KAIJU else Fleet(table, decision.seat, random)
    if decision.prompt == "leave":
        return decision.options[0]
    if decision.prompt == "may":
        worth = VOCABULARY.step(decision.values["step"]).worth(side.appraise)
        return decision.options[0 if worth >= 0 else 1]
    if decision.prompt == "either":
        branches = decision.values["branches"]
        return max(
            decision.options,
            key=lambda branch: VOCABULARY.step(branches[branch.arg]).worth(side.appraise),
        )
    return side.choose(decision)
