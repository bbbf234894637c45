"""The quick bot's rules of thumb. It is handed a sample, never the real table."""

from random import Random

from bodoge.kit import Decision, Option
from bodoge_duel.rules import Arena


def choose(table: Arena, decision: Decision, random: Random) -> Option:
    if decision.prompt != "play":
        return decision.options[0]
    return max(decision.options, key=lambda card: table.content[card.arg].effect.worth())


def evaluate(table: Arena, seat: int) -> float:
    """The seat's chance of winning, from 0 to 1."""
    health: list[int] = table.state.health
    return health[seat] / sum(health)
