"""The kinds that the words of effects declare themselves to be, for the rules and the bot."""

from enum import StrEnum, auto


class Tag(StrEnum):
    # Selectors
    CHOSEN = auto()  # Its player picks one of those that match.
    ALL = auto()  # It means everyone of its `kind`.
    HOSTILE = auto()  # It means the other side.

    # Verbs
    HARMS = auto()  # It tires or removes a character, so one's own weakest should bear it.
    HINDERS = auto()  # It keeps a character from an act.
    REFRESHES = auto()  # It lets a character act again.
    MOVES = auto()  # It moves `who` to its `place`, or else one space.
    ATTACKS = auto()  # It has `who` start a fight.
    WITHDRAWS = auto()  # It takes a character out of a conflict alive.
    BOOSTS = auto()  # It adds its `bonus` to the talents of `who`.
    GOALS = auto()  # It changes by `n`, or else drops, the goal of its `talent`, or else each goal.
    DECIDES = auto()  # It has its `talent` decide a fight.
    STAKES = auto()  # It changes what a conflict is worth.
    TIME = auto()  # It makes it the `time` of day that it names.
