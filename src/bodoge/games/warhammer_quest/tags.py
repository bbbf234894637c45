"""The kinds of term that the checks, the bots and the board tell apart.

A term may also declare these facts:

- ``rolls``, of an action's roll: its kind of action. With it ``ranged``, if it reaches any zone.
- ``keyword``, of a verb that only enemies have: its entry in the glossary.
- ``dice`` or ``successes``, of a verb that changes a roll by `n` of them: 1 or -1.
- ``crowd``, of a selector that takes everyone who fits: how many that usually is.
"""

from enum import StrEnum, auto


class Tag(StrEnum):
    # Heroes
    HARMS = auto()  # Deals `n` wounds to `who`, or else to "you".
    HEALS = auto()  # Takes `n` wounds off `who`, or else off "you".
    PREVENTS = auto()  # Stops wounds that are about to land.
    TIRES = auto()  # Exhausts an action card, which may be the one that readies the others.
    USES_UP = auto()  # Depletes or discards its own card, so that the ability happens only once.
    YOURS = auto()  # Falls on whoever "you" is, whom a change by hand must first name.
    WHOLE_PARTY = auto()  # A selector that spares no hero.

    # Enemies
    STRIKES = auto()  # Deals `n` wounds to `whom`.
    ENGAGES = auto()  # Brings an enemy within reach of a normal attack, and adds its threat.
    ITSELF = auto()  # Means the enemy whose card it is.
    PINS = auto()  # Takes away the threat of `whom` for this round.
    REMOVES = auto()  # Takes `whom` out of play.
    SPAWNS = auto()  # Brings enemies into play, at a `place` if it has one.

    # The roll
    AIMS = auto()  # Widens an attack, whose targets may be engaged only later.
    REROLLS = auto()  # Throws a die of some `colour` again.
    SETS_UP = auto()  # Changes a roll that is yet to be made.
    ADJUSTS = auto()  # Changes a roll at any time until its dice are final.
    READS = auto()  # Needs the dice to have been rolled.
    TARGETS = auto()  # Needs an attack's targets to have been chosen.

    # The quest
    DRAWS = auto()  # Takes `n` dungeon cards, and so digs for a buried one.
    BURIES = auto()  # Puts a named card deep in the dungeon deck.
    COUNTS = auto()  # Adds `n` to the quest's counter.
    COUNTER = auto()  # Reads that counter.
    CLOCK = auto()  # Reads what rises with every round.
    PERIL = auto()  # Moves the peril marker `n` spaces, on or back.
    BLOCKS = auto()  # Keeps the party from travelling.
    PROGRESS = auto()  # Adds or removes progress.
    WINS = auto()  # Ends the quest in the party's favour.
    LOSES = auto()  # Ends it against them.
    HUNT = auto()  # A condition that is met by defeating the nemesis.
    SURVEY = auto()  # A condition that is met by exploring the location.
