"""What cards are worth, judged by their numbers and effects. A Destiny Point is worth 4."""

from functools import lru_cache, partial

from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.rules import characters
from bodoge.games.buffy.state import Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.worth import strength
from bodoge.kit import UNENFORCED, Ability, Phrase

POINT = 4.0
FIGHTING = "butt-kicking"

_UNSTATED = 0.3  # For a verb whose worth depends on the position, whoever it is aimed at.


@lru_cache(maxsize=4096)
def hostile(verb: Phrase) -> bool:
    """Whether it is aimed at the other side."""
    return verb.mentions(Tag.HOSTILE)


def appraise(verb: Phrase, it_is_theirs: bool = False) -> float:
    if verb.has(UNENFORCED):
        return 0.0  # A bot plays such a card by its numbers.
    if not verb.term.worth:
        return _UNSTATED
    is_hostile = hostile(verb) or (it_is_theirs and verb.mentions(Tag.IT))
    return -verb.worth() if is_hostile else verb.worth()


def names_a_foe(ability: Ability) -> bool:
    """Whether its "it" is an opposing character, by its trigger or by a choice."""
    naming = [each for each in ability.body.phrases() if each.has(Tag.CHOSEN)]
    return any(hostile(each) for each in (ability.trigger, *naming) if each)


def ability_worth(ability: Ability) -> float:
    return ability.body.worth(partial(appraise, it_is_theirs=names_a_foe(ability)))


@lru_cache(maxsize=4096)
def verbs_of(card: Facts) -> tuple[Phrase, ...]:
    return tuple(each for each in card.row.effect.phrases() if each.term.sort == "verb")


@lru_cache(maxsize=4096)
def effect_worth(card: Facts) -> float:
    value = sum(map(ability_worth, card.row.effect.abilities))
    is_foisted = any(verb.has(Tag.ATTACHES) and hostile(verb) for verb in verbs_of(card))
    return -value if card.holder == "opposing" or is_foisted else value


@lru_cache(maxsize=4096)
def outcomes(challenge: Facts) -> tuple[float, float]:
    """What its text adds to defeating it and to failing it, in Destiny Points."""
    on = challenge.row.effect.on
    won, lost = (sum(map(ability_worth, on(hook))) / POINT for hook in ("defeated", "failed"))
    return won, lost


@lru_cache(maxsize=4096)
def roams(character: Facts) -> bool:
    """Whether its talents depend on where it stands, or with whom."""
    own = (each for each in character.powers if each.hook == "give" and each.scope == "host")
    return any(each.ability.body.mentions(Tag.PLACED) for each in own)


@lru_cache(maxsize=4096)
def decider(card: Facts) -> str:
    """The talent that it has decide a fight, if any."""
    return next((verb["talent"] for verb in verbs_of(card) if verb.has(Tag.DECIDES)), "")


@lru_cache(maxsize=8192)
def card_worth(card: Facts, fought_with: str = FIGHTING) -> float:
    """As a card to have in hand, if it can be played."""
    if card.type == "character":
        return 1.0 + 0.5 * strength(card.talents) + 0.3 * min(1.0, effect_worth(card))
    if card.type == "action":
        boosts = 0.5 * max(card.boosts.values(), default=0) + 0.3 * card.boosts.get(fought_with, 0)
        # An ordinary text seldom finds its moment, so only what it does beyond that counts.
        return boosts + 0.3 * bool(card.reactions) + max(0.0, effect_worth(card) - POINT)
    return 0.8 + 0.6 * effect_worth(card)


def keeping(table: Game, seat: int, card: Facts) -> float:
    """A card's worth in hand, given what is in play."""
    player = table.state.players[seat]
    if card.type == "event":
        return 0.0 if card.id in table.state.events_played else 1.3
    if card.type != "character":
        return card_worth(card, decider(table.content.cards[player.essence]) or FIGHTING)
    if card.level == 1:
        return 0.0 if characters.why_not_place(table, seat, card) else card_worth(card)
    character = table.state.find(seat, card.person)
    if character is None or table.content.cards[character.card].level != card.level - 1:
        return 0.1
    return 3.0 - 0.9 * max(0, card.destiny - player.destiny)
