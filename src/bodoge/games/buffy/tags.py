"""The kinds that the words of effects declare themselves to be, for the rules and the bot."""

from enum import StrEnum, auto


class Tag(StrEnum):
    # Selectors
    CHOSEN = auto()  # Its player picks one of those that match.
    ALL = auto()  # It means everyone of its `kind`.
    IT = auto()  # It means whoever was last named.
    DEFINITE = auto()  # It means one character, who can be asked about just after leaving play.
    HOSTILE = auto()  # It means the other side.
    NEGATES = auto()  # It means those who are not of its `kind`.
    PLACED = auto()  # It depends on where characters stand. So does a condition with this tag.

    COUNTS_CARDS = auto()  # An amount that depends on a hand, a discard pile or the stacks.
    GIVES = auto()  # It gives its `trait`.

    # Verbs
    HARMS = auto()  # It tires or removes a character, so one's own weakest should bear it.
    TIRES = auto()  # It fatigues `who`, or else its own card.
    SPENDS = auto()  # It takes its own card out of play.
    DISCARDS = auto()  # Its player discards `n` cards of their choice.
    FETCHES = auto()  # It takes one of its `cards` out of its `pile`.
    PLACES = auto()  # That card is a character, which is placed.
    HINDERS = auto()  # It keeps a character from an act.
    REFRESHES = auto()  # It lets a character act again.
    MOVES = auto()  # It moves `who` to its `place`, or else one space.
    ATTACKS = auto()  # It has `who` start a fight.
    WITHDRAWS = auto()  # It takes a character out of a conflict alive.
    BOOSTS = auto()  # It adds its `bonus` to the talents of `who`.
    GOALS = auto()  # It changes by `n`, or else drops, the goal of its `talent`, or else each goal.
    DECIDES = auto()  # It has its `talent` decide a fight.
    UNSTACKS = auto()  # It takes cards out of the talent stacks.
    STAKES = auto()  # It changes what a conflict is worth.
    CANCELS = auto()  # It stops the card that is being played.
    ATTACHES = auto()  # It makes its own card an attached one.
    TIME = auto()  # It makes it the `time` of day that it names.
