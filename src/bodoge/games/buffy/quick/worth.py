"""What cards are worth, judged by their numbers and effects."""

from functools import lru_cache

from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.worth import strength
from bodoge.kit import UNENFORCED, Phrase

_UNSTATED = 0.3  # For a verb whose worth depends on the position, whoever it is aimed at.


@lru_cache(maxsize=4096)
def hostile(verb: Phrase) -> bool:
    """Whether it is aimed at the other side."""
    return verb.mentions(Tag.HOSTILE)


def appraise(verb: Phrase) -> float:
    if verb.has(UNENFORCED):
        return 0.0  # A bot plays such a card by its numbers.
    if not verb.term.worth:
        return _UNSTATED
    return -verb.worth() if hostile(verb) else verb.worth()


@lru_cache(maxsize=4096)
def verbs_of(card: Facts) -> tuple[Phrase, ...]:
    """A verb that is written twice counts once, as the two are seldom carried out together."""
    verbs = (each for each in card.row.effect.phrases() if each.term.sort == "verb")
    return tuple({each.term: each for each in verbs}.values())


@lru_cache(maxsize=4096)
def tagged(card: Facts) -> dict[str, Phrase]:
    """A verb of the card's for each tag that it has."""
    return {tag: verb for verb in verbs_of(card) for tag in verb.term.tags}


@lru_cache(maxsize=4096)
def effect_worth(card: Facts) -> float:
    value = card.row.effect.worth(appraise)
    attaching = tagged(card).get(Tag.ATTACHES)
    return -value if card.holder == "opposing" or (attaching and hostile(attaching)) else value


@lru_cache(maxsize=4096)
def card_worth(card: Facts) -> float:
    """As a card to have in hand, if it can be played."""
    if card.type == "character":
        return 1.0 + 0.5 * strength(card.talents)
    if card.type == "action":
        return 0.5 * max(card.boosts.values(), default=0) + 0.3 * card.boosts.get("butt-kicking", 0)
    return 0.8 + 0.6 * effect_worth(card)
