"""What the game's terms declare of themselves, for the rules, the bots and the board.

Besides tags, a term may state these facts:

- ``action``, of a verb: what it is announced as (DC-51), if not "other". It may name a hole.
- ``icon``, of a verb that is not drawn as its action.
- ``short``, of a verb or of targets: the word beside the icon.
- ``characters``, of targets in the group: as how many characters a bot counts them.
- ``enemies``, of targets: how many enemies they can be, if more than one.
- ``varies``, of a verb that stands: it is asked anew each time, and never added up beforehand.
- ``own``, of a verb: it acts on whoever does it, so the manual controls ask who that is.
- ``fits``, of a trigger with a hole: given the hole's value and what happened, whether it counts.
- ``tallied``, of an amount: it needs the deeds of each fight to be counted.
- ``often``, of a trigger: how often a bot expects it in a fight, if not once.
"""

from enum import StrEnum, auto

from bodoge.kit import Phrase


class Tag(StrEnum):
    # Verbs
    HARMS = auto()  # Bad for its targets, whichever side they are on.
    RELIEVES = auto()  # Takes damage or a status off its targets.
    COSTS = auto()  # A drawback for the group, whatever its targets.
    PIERCES = auto()  # Shields do not stop it.
    HIDES = auto()  # On an enemy's line, makes it invisible for that whole round.
    DRAWS_FOES = auto()  # From the biome's decks.
    SETS_UP = auto()  # Opens a fight, or adds to the one being opened.
    FIGHTS = auto()  # Does nothing outside a fight. Targets may say so too.
    PREVENTS = auto()  # Lessens damage that is about to be taken.
    LEAVES = auto()  # Takes an enemy off the board without anyone killing it.
    SPENDS = auto()  # Uses up the card that says it.
    RINGS = auto()  # Rings a bell.
    CROWNS = auto()  # In a boss's reward, makes it the final boss.
    # Targets
    ON_GROUP = auto()  # Characters, never enemies.
    OWN = auto()  # Whoever acts, be that a character or an enemy.
    FOLLOWS = auto()  # Whom an earlier step aimed at, so it cannot be known beforehand.
    ASSIGNED = auto()  # The First Player's pick, so a companion may take an enemy's damage.
    # Blocks
    BONUS = auto()  # One outcome of a check, which is never run by itself.
    PICKS_BONUS = auto()  # A check that holds nothing but such outcomes.


def action_of(verb: Phrase) -> str:
    return str(verb.fact("action", "other")).format_map(verb.holes)


def plain(targets: Phrase) -> Phrase:
    """The targets without whatever narrows them, such as "with poison"."""
    among = targets.holes.get("among")
    return targets if among is None else plain(among)


def harms_the_group(verb: Phrase) -> bool:
    if verb.has(Tag.HARMS) and plain(verb["targets"]).has(Tag.ON_GROUP):
        return True
    return verb.has(Tag.COSTS)
