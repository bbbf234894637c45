"""What cards are worth, judged by their numbers and effects."""

from functools import lru_cache

from bodoge.games.buffy.content import Facts
from bodoge.kit import Phrase

# Fights are about Butt-Kicking unless someone changes that.
WEIGHT = {"butt-kicking": 1.0, "smarts": 0.45, "weirdness": 0.45, "charm": 0.4}

# For doing it to, or for, one's own side. Against an opponent the sign is turned round.
_VERBS = {
    "refresh": 1.0,
    "fatigue": -0.8,
    "fatigue_this": -0.2,
    "kill": -3.0,
    "discard_character": -2.5,
    "return_character": -1.5,
    "bury_character": -3.0,
    "unattach": -1.2,
    "return_attached": -0.6,
    "forbid": -0.6,
    "bar": -0.6,
    "withdraw": -1.0,
    "discard_this": -0.5,
    "bury_this": -0.3,
    "fetch": 1.0,
    "place": 1.6,
    "attach": 1.2,
    "join": 1.0,
    "decide": 1.2,
    "begin_sequel": 1.5,
    "count_in_park": 1.0,
    "start_fight": 0.7,
    "link": 0.4,
    "make": 0.2,
    "nothing": 0.5,
}
_PER_UNIT = {
    "gain": 4.0,
    "lose": -4.0,
    "players_gain": 4.0,
    "players_lose": -4.0,
    "draw": 0.6,
    "players_draw": 0.6,
    "discard": -0.5,
    "players_discard": -0.6,
    "discard_at_random": -0.6,
    "allow": 0.7,
    "grant": 0.7,
}
_HOSTILE = ("opposing", "opposing_fighter", "each_opponent", "the_opponent")


@lru_cache(maxsize=4096)
def hostile(verb: Phrase) -> bool:
    """Whether it is aimed at the other side."""
    return any(part.name in _HOSTILE for part in verb.phrases())


def number(verb: Phrase) -> int:
    n: int | Phrase = verb["n"]
    if isinstance(n, int):
        return n
    return int(n["n"]) if n.name == "number" else 2


def bonus(verb: Phrase) -> dict[str, int]:
    """Roughly what a "give" adds to each talent."""
    given = verb["bonus"]
    if given.name == "to_all":
        return dict.fromkeys(WEIGHT, number(given))
    return {given["talent"]: number(given)}


def appraise(verb: Phrase) -> float:
    if verb.name == "give":
        value = sum(WEIGHT[talent] * n for talent, n in bonus(verb).items())
    elif verb.name in _PER_UNIT:
        value = _PER_UNIT[verb.name] * number(verb)
    elif verb.name in _VERBS:
        value = _VERBS[verb.name]
    else:
        return 0.3
    return -value if hostile(verb) else value


@lru_cache(maxsize=4096)
def verbs_of(card: Facts) -> dict[str, Phrase]:
    return {each.name: each for each in card.row.effect.phrases() if each.term.sort == "verb"}


@lru_cache(maxsize=4096)
def effect_worth(card: Facts) -> float:
    value = card.row.effect.worth(appraise)
    return -value if card.holder == "opposing" else value


@lru_cache(maxsize=4096)
def card_worth(card: Facts) -> float:
    """As a card to have in hand, if it can be played."""
    if card.type == "character":
        return 1.0 + 0.5 * strength(card.talents)
    if card.type == "action":
        return 0.5 * max(card.boosts.values(), default=0) + 0.3 * card.boosts.get("butt-kicking", 0)
    return 0.8 + 0.6 * effect_worth(card)


def strength(talents: dict[str, int]) -> float:
    return sum(WEIGHT[talent] * value for talent, value in talents.items())
