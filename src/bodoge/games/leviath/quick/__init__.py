"""The quick bot."""

from random import Random

from bodoge.engine import Decision, Option
from bodoge.games.leviath.state import FLOODS, KAIJU, Ocean


def choose(table: Ocean, decision: Decision, random: Random) -> Option:
    possible = table.state.possible
    if decision.seat != KAIJU:
        for option in decision.options:
            if option.kind == "play" or (option.kind == "mine" and possible >> option.arg & 1):
                return option
    return random.choice(decision.options)


def evaluate(table: Ocean, seat: int) -> float:
    kaiju = 0.5 + 0.5 * len(table.state.floods) / FLOODS
    return kaiju if seat == KAIJU else 1 - kaiju
