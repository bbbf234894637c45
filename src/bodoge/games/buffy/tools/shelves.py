"""What the deck builder shows: the cards that a search finds, and how the deck adds up."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import NamedTuple

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES
from bodoge.games.buffy.content import TALENTS, Content, Facts
from bodoge.games.buffy.decks import construction as rules
from bodoge.games.buffy.decks.construction import Deck
from bodoge.kit import LANGUAGES, Message, Pack
from bodoge.kit.tools import fold

PAGE_SIZE = 48

FILTERS = {
    "type": tuple(CARD_TYPES),
    "side": ("good", "evil"),
    "talent": TALENTS,
    "show": ("held",),
}
_KATAKANA = str.maketrans({chr(code): chr(code + 0x60) for code in range(ord("ぁ"), ord("ゖ"))})


class Search(NamedTuple):
    query: dict[str, str]  # The words, and each filter that is set.
    filters: Mapping[str, tuple[str, ...]]
    found: int
    cards: list[Facts]  # Those on this page.
    page: int
    pages: int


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


def search(pack: Pack, given: Mapping[str, str], held: Container[str]) -> Search:
    query = {name: given[name] for name, values in FILTERS.items() if given.get(name) in values}
    query["q"] = given.get("q", "")[:100]
    words = [_plain(word) for word in query["q"].split()]
    found = [
        card
        for card in pack.content.cards.values()
        if query.get("type", card.type) == card.type
        and ("side" not in query or card.side in (query["side"], "either", ""))
        and ("talent" not in query or _uses(card, query["talent"]))
        and ("show" not in query or card.id in held)
        and all(word in _searched(pack, card) for word in words)
    ]
    pages = max(1, -(-len(found) // PAGE_SIZE))
    page = next((n for n in range(1, pages + 1) if given.get("page") == str(n)), 1)
    return Search(
        query, FILTERS, len(found), found[(page - 1) * PAGE_SIZE :][:PAGE_SIZE], page, pages
    )


def tally(content: Content, deck: Deck, casual: bool, tournament: bool) -> Tally:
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
    broken = rules.broken_rules(content, deck, casual=casual, tournament=tournament)
    return Tally(meters, groups, broken, rules.warnings(content, deck))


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
