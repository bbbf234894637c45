"""A deck, and the rules for building one (BV-8 to BV-19)."""

from collections import Counter
from collections.abc import Iterator

from msgspec import field

from bodoge.games.buffy.content import Content, Facts
from bodoge.kit import Message, Record, message

LEAST_RESOURCES = 60
LEAST_CASUAL = 40
MOST_COPIES = 3
CHALLENGES = 7
MOST_LOCATIONS = 8
MOST_NAMED = 3  # In a warning about many cards.


class Deck(Record):
    """How many of each card. A card's type decides its pile, so BV-8 and BV-9 sort themselves."""

    name: str = ""
    cards: dict[str, int] = field(default_factory=dict)

    def pile(self, content: Content, pile: str) -> list[Facts]:
        """Each copy in one of the piles that `Facts.pile` names, in the order of their ids."""
        return [
            content.cards[card]
            for card, copies in sorted(self.cards.items())
            if content.cards[card].pile == pile
            for _ in range(copies)
        ]


def most_of_a_type(size: int, casual: bool) -> int:
    """BV-14: how many characters, or actions, a Resource Deck of that size may have."""
    return size // 2 if casual else (size - 1) // 2


def broken_rules(
    content: Content, deck: Deck, *, casual: bool = False, tournament: bool = False
) -> list[Message]:
    """Every rule that the deck breaks, each the message ``deck.<key>``. None means it is legal."""
    resources = deck.pile(content, "resources")
    broken = [
        *_essence(deck.pile(content, "essence"), resources),
        *_resources(resources, casual),
        *_challenges(deck.pile(content, "challenges")),
        *_sequels(resources, deck.pile(content, "sequels")),
    ]
    if (locations := len(deck.pile(content, "locations"))) > MOST_LOCATIONS:
        broken.append(message("locations", "BV-17", n=locations, most=MOST_LOCATIONS))
    if tournament:
        barred = [card for card in deck.cards if content.cards[card].row.first_patrol]
        broken += [message("first_patrol", "BV-19", card=card) for card in barred]
    return sorted(broken, key=lambda why: int(why.rule.removeprefix("BV-")))


def warnings(content: Content, deck: Deck) -> list[Message]:
    """What is legal but worth knowing, in the same form."""
    cards = [content.cards[card] for card in deck.cards]
    single = [c.id for c in cards if deck.cards[c.id] > 1 and (c.type == "event" or c.part == 1)]
    found = [message("single", "BV-10", cards=single)] if single else []
    if by_hand := [card.id for card in cards if not card.enforced]:
        key = "unenforced" if len(by_hand) <= MOST_NAMED else "many_unenforced"
        found.append(message(key, "", cards=by_hand[:MOST_NAMED], n=len(by_hand)))
    return found


def _essence(essences: list[Facts], resources: list[Facts]) -> Iterator[Message]:
    if len(essences) != 1:
        yield message("essences", "BV-8", n=len(essences))
        return
    essence = essences[0]
    characters = [card for card in resources if card.type == "character"]
    if not any(card.person == essence.person and card.level == 1 for card in characters):
        yield message("no_main", "BV-12", card=essence.id)
    sides = {card.side for card in characters}
    if len(sides) == 1 and essence.side not in (*sides, "either"):
        yield message("essence_side", "BV-13", card=essence.id, side=essence.side)


def _resources(resources: list[Facts], casual: bool) -> Iterator[Message]:
    size = len(resources)
    least = LEAST_CASUAL if casual else LEAST_RESOURCES
    if size < least:
        yield message("small", "BV-9", n=size, least=least)
    copies: dict[str, list[str]] = {}
    for card in resources:
        copies.setdefault(card.copy_of, []).append(card.id)
    for ids in copies.values():
        if len(ids) > MOST_COPIES:
            rule = "BV-10" if len(set(ids)) == 1 else "BV-11"
            yield message("copies", rule, card=ids[0], n=len(ids), most=MOST_COPIES)
    sides = Counter(card.side for card in resources if card.type == "character")
    if len(sides) > 1:
        yield message("sides", "BV-13", good=sides["good"], evil=sides["evil"])
    most = most_of_a_type(size, casual)
    for card_type in ("character", "action"):
        count = sum(card.type == card_type for card in resources)
        if count and count > most:
            yield message("share", "BV-14", type=card_type, n=count, size=size, most=most)


def _challenges(challenges: list[Facts]) -> Iterator[Message]:
    if len(challenges) != CHALLENGES:
        yield message("challenges", "BV-15", n=len(challenges), need=CHALLENGES)
    for card, copies in Counter(card.id for card in challenges).items():
        if copies > 1:
            yield message("challenge_twice", "BV-15", card=card, n=copies)


def _sequels(resources: list[Facts], sequels: list[Facts]) -> Iterator[Message]:
    needed = Counter(card.sequel for card in resources if card.part == 1)
    held = Counter(card.id for card in sequels)
    for card in sorted(needed | held):
        if needed[card] != held[card]:
            yield message("sequels", "BV-18", card=card, n=held[card], need=needed[card])
