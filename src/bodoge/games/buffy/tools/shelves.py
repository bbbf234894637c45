"""What the deck builder shows: the cards that a search finds, and how the deck adds up."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from random import Random
from typing import Any, NamedTuple

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import TALENTS, Content, Facts
from bodoge.games.buffy.decks import construction as rules
from bodoge.games.buffy.decks.construction import Deck
from bodoge.kit import LANGUAGES, Language, Message, Pack
from bodoge.kit.tools import fold, own_rows, read_whole

PAGE_SIZE = 48

FIRST_HAND = 5  # BV-85
SORTS = ("name", "destiny", *TALENTS)

Order = Callable[[Facts], Any]
_KATAKANA = str.maketrans({chr(code): chr(code + 0x60) for code in range(ord("ぁ"), ord("ゖ"))})


class Search(NamedTuple):
    query: dict[str, str]  # The words, and each filter that is set.
    filters: Mapping[str, tuple[str, ...]]
    found: int
    cards: list[Facts]  # Those on this page.
    page: int
    pages: int
    order: Order


class Hand(NamedTuple):
    """A sample hand. Each `deal` of one deck is shuffled its own way, and always that way."""

    deal: int
    more: int  # How many were drawn after the first five.
    main: Facts | None
    cards: list[Facts]
    left: int


class Meter(NamedTuple):
    """A count, and the range that the rules allow it."""

    name: str
    cards: int
    least: int
    most: int | None
    share: float | None = None

    @property
    def sound(self) -> bool:
        return self.least <= self.cards and (self.most is None or self.cards <= self.most)


class Tally(NamedTuple):
    meters: list[Meter]
    groups: dict[str, list[tuple[Facts, int]]]  # By type of card.
    broken: list[Message]
    warnings: list[Message]


def search(pack: Pack, given: Mapping[str, str], held: Container[str], lang: Language) -> Search:
    own = frozenset(own_cards(pack))
    filters = _filters(pack.content, bool(own))
    query = {name: given[name] for name, values in filters.items() if given.get(name) in values}
    query["q"] = given.get("q", "")[:100]
    words = [_plain(word) for word in query["q"].split()]
    found = [
        card
        for card in pack.content.cards.values()
        if query.get("type", card.type) == card.type
        and ("side" not in query or card.side in (query["side"], "either", ""))
        and ("talent" not in query or _uses(card, query["talent"]))
        and query.get("set", card.row.set) == card.row.set
        and ("show" not in query or card.id in (held if query["show"] == "held" else own))
        and all(word in _searched(pack, card) for word in words)
    ]
    order = _order(query.get("sort", ""), lang)
    found.sort(key=order if "sort" in query else lambda card: card.id not in own)
    pages = max(1, -(-len(found) // PAGE_SIZE))
    page = next((n for n in range(1, pages + 1) if given.get("page") == str(n)), 1)
    shown = found[(page - 1) * PAGE_SIZE :][:PAGE_SIZE]
    return Search(query, filters, len(found), shown, page, pages, order)


def own_cards(pack: Pack) -> tuple[str, ...]:
    return tuple(row for row in own_rows(pack) if row in pack.content.cards)


def sample_hand(content: Content, deck: Deck, given: Mapping[str, str]) -> Hand:
    """BV-26: the main character's first card is out of the deck before anything is drawn."""
    deal, more = (max(0, read_whole(given.get(name, "")) or 0) for name in ("deal", "more"))
    cards = deck.pile(content, "resources")
    persons = [essence.person for essence in deck.pile(content, "essence")]
    main = next((card for card in cards if card.person in persons and card.level == 1), None)
    if main:
        cards.remove(main)
    Random(f"{deal} {sorted(deck.cards.items())}").shuffle(cards)
    drawn = cards[: FIRST_HAND + more]
    return Hand(deal, more, main, drawn, len(cards) - len(drawn))


def tally(content: Content, deck: Deck, casual: bool, tournament: bool, order: Order) -> Tally:
    resources = deck.pile(content, "resources")
    size, types = len(resources), Counter(card.type for card in resources)
    most = max(0, rules.most_of_a_type(size, casual))
    meters = [
        Meter("resources", size, rules.LEAST_CASUAL if casual else rules.LEAST_RESOURCES, None),
        Meter("characters", types["character"], 1, most, types["character"] / (size or 1)),
        Meter("actions", types["action"], 0, most, types["action"] / (size or 1)),
        Meter(
            "challenges", len(deck.pile(content, "challenges")), rules.CHALLENGES, rules.CHALLENGES
        ),
        Meter("locations", len(deck.pile(content, "locations")), 0, rules.MOST_LOCATIONS),
    ]
    groups: dict[str, list[tuple[Facts, int]]] = {}
    for card in content.cards.values():
        if card.id in deck.cards:
            groups.setdefault(card.type, []).append((card, deck.cards[card.id]))
    for group in groups.values():
        group.sort(key=lambda held: order(held[0]))
    broken = rules.broken_rules(content, deck, casual=casual, tournament=tournament)
    return Tally(meters, groups, broken, rules.warnings(content, deck))


def _filters(content: Content, has_own: bool) -> dict[str, tuple[str, ...]]:
    sets = tuple(dict.fromkeys(card.row.set for card in content.cards.values()))
    filters = {
        "type": tuple(CARD_TYPES),
        "side": ("good", "evil"),
        "talent": TALENTS,
        "set": tuple(filter(None, sets)) if len(sets) > 1 else (),
        "show": ("held", "own") if has_own else ("held",),
        "sort": SORTS,
    }
    return {name: values for name, values in filters.items() if values}


def _order(sort: str, lang: Language) -> Order:
    """Numbers go highest first. With no `sort`, cards stay as the pack has them."""
    if sort == "name":
        return lambda card: (_plain(card.row.name(lang)), card.level, card.part)
    if sort == "destiny":
        return lambda card: -card.destiny
    return lambda card: -(card.talents or card.boosts).get(sort, 0)


def _uses(card: Facts, talent: str) -> bool:
    boosted = card.type == "action" and card.boosts.get(talent)
    return bool(card.talents.get(talent) or card.needs_talents.get(talent) or boosted)


def _searched(pack: Pack, card: Facts) -> str:
    """All that is printed on the card, in both languages."""
    texts = [card.id, card.row.set, card.attribute, *card.row.name]
    texts += GAME.messages.texts[f"type.{card.type}"]
    texts += GAME.messages.texts.get(f"attribute.{card.attribute}", ())
    texts += (pack.text_of(card.id, lang) for lang in LANGUAGES)
    texts += (
        name for trait in (*card.traits, *card.needs_traits) for name in pack.content.name_of(trait)
    )
    return " ".join(map(_plain, texts))


def _plain(text: str) -> str:
    return fold(text).translate(_KATAKANA)
