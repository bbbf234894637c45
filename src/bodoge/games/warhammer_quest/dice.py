"""Exact chances for the pack's dice. Sparks make the outcomes endless, so each is asked for."""

from fractions import Fraction
from functools import cache
from math import comb

from bodoge.games.warhammer_quest.cards import Face

# For each side of a white die: how much it shows of what is counted, and if it is rolled again.
Sides = tuple[tuple[int, bool], ...]


class Dice:
    def __init__(self, white: list[Face], black: list[Face]) -> None:
        self.successes: Sides = tuple((face.successes, face.again) for face in white)
        self.shields: Sides = tuple((face.shields, face.again) for face in white)
        self._claw = Fraction(sum(face.claw for face in black), len(black) or 1)
        self._demon = Fraction(sum(face.demon for face in black), len(black) or 1)

    def at_least(self, dice: int, successes: int) -> Fraction:
        """The chance that so many white dice give at least so many successes."""
        return _at_least(self.successes, dice, successes)

    def demon(self, dice: int) -> Fraction:
        """The chance that so many black dice show a demon."""
        return 1 - (1 - self._demon) ** dice

    def wounds(self, dice: int, shields: int, attacks: tuple[int, ...]) -> Fraction:
        """The wounds to expect from claws, given sure shields and attack values by rank."""
        return _wounds(self.shields, self._claw, dice, shields, attacks)


def mean(sides: Sides) -> Fraction:
    """What one die gives on average."""
    return Fraction(sum(shown for shown, _ in sides), sum(not again for _, again in sides))


@cache
def exactly(sides: Sides, dice: int, total: int) -> Fraction:
    """The chance that so many dice add up to exactly `total`."""
    if dice == 0 or total < 0:
        return Fraction(total == 0)
    # A side that shows nothing and is rolled again changes nothing, so it is left out.
    telling = [(shown, again) for shown, again in sides if shown or not again]
    ways = (exactly(sides, dice if again else dice - 1, total - shown) for shown, again in telling)
    return sum(ways, Fraction()) / len(telling)


@cache
def _at_least(sides: Sides, dice: int, total: int) -> Fraction:
    return 1 - sum((exactly(sides, dice, fewer) for fewer in range(total)), Fraction())


@cache
def _wounds(
    sides: Sides, claw: Fraction, dice: int, shields: int, attacks: tuple[int, ...]
) -> Fraction:
    expected, black = Fraction(), len(attacks)
    for claws in range(1, black + 1):
        chance = comb(black, claws) * claw**claws * (1 - claw) ** (black - claws)
        damage = sum(attacks[:claws]) - shields
        for rolled in range(damage):
            expected += chance * exactly(sides, dice, rolled) * (damage - rolled)
    return expected
