"""The kinds of term that the rules, the checks, the bots and the board tell apart."""

from enum import StrEnum, auto


class Tag(StrEnum):
    # Verbs
    HARMS = auto()  # Deals damage, so that its order among other effects matters.
    HOSTILE = auto()  # Is bad for whomever it reaches. Other verbs are taken to be good.
    MENDS = auto()  # Is of use only to the wounded or afflicted.
    REVIVES = auto()  # Is of use only with a gearloc at 0 HP.
    SPENDS = auto()  # Costs `n` counters.
    KEEPS = auto()  # Leaves the persistent effect `card`.
    KEYWORD = auto()  # Is the baddie skill `name`, perhaps with a value `n`.
    ON_FACE = auto()  # Is about the die itself, so belongs only on a skill die's face.
    PLACES = auto()  # Puts the die in a slot.
    SLOTTED = auto()  # Works only on a die in a slot.
    BONES = auto()  # Makes the face one of bones: `n` of them, or 1.
    IN_BATTLE = auto()  # Does nothing outside one.
    MUSTERS = auto()  # Does nothing once a battle has been set up.
    OF_GEARLOC = auto()  # Does nothing unless a gearloc owns the effect.
    TURNS_BACK = auto()  # Does nothing once the choice has led anywhere.
    DISCARDS = auto()  # Uses up the card that it is on.
    SHUFFLES_IN = auto()  # Puts the encounter `card` in the deck.
    REPEATS_ATTACK = auto()  # Means nothing to a gearloc.

    # Blocks
    CHOOSES = auto()  # Makes "it" of the units `who`.
    LENDS = auto()  # Has other units carry out its steps as their own.

    # Selectors
    PICKS_ONE = auto()  # Lists candidates, of whom the effect's owner picks one.
    ANY_ONE = auto()  # And does so freely, rather than to break a tie.
    OF_UNIT = auto()  # Reaches nobody unless a unit owns the effect.
    FRIENDS = auto()  # Reaches the party, on a card of the party's.
    ALL_FOES = auto()  # Reaches every baddie, on a card of the party's.
    NEAR_FOES = auto()  # Reaches every baddie beside its owner.

    # Measures
    DEX_LEFT = auto()  # Changes with each die put in the tray.

    # Either
    AIMS = auto()  # Needs the turn's target to be named.
    AT_FOES = auto()  # Pays only with a foe in range.
