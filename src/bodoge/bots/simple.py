"""The bots that do not look ahead."""

from math import floor
from random import Random
from typing import Protocol

from bodoge.bots.thumb import at_a_glance, rules_of_thumb
from bodoge.effects.manual import BY_HAND, without_controls
from bodoge.engine import Decision, IllegalMove, Match, Option


class Bot(Protocol):
    def choose(self, match: Match) -> Option:
        """One of the options of the open decision."""


def open_decision(match: Match) -> Decision:
    if match.decision is None:
        raise IllegalMove("The game is over.")
    return without_controls(match.decision)


class RandomBot:
    """Takes any option but the manual controls."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed).random

    def choose(self, match: Match) -> Option:
        options = (match.decision or open_decision(match)).options
        return options[floor(self._random() * (len(options) - (options[-1] is BY_HAND)))]


class QuickBot:
    """Follows the game's own rules of thumb. They read a sample, so no secret can sway them."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, match: Match) -> Option:
        decision = open_decision(match)
        if len(decision.options) == 1:
            return decision.options[0]
        if option := at_a_glance(match.game)(decision):
            return option
        sample = match.sample(self._random.getrandbits(63))
        return rules_of_thumb(match.game)(sample.table, decision, self._random)


class CarelessBot:
    """The quick bot, but now and then it takes any option."""

    SLIPS = 0.2

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)
        self._careful = QuickBot(self._random.getrandbits(63))

    def choose(self, match: Match) -> Option:
        if self._random.random() < self.SLIPS:
            return self._random.choice(open_decision(match).options)
        return self._careful.choose(match)
