"""Decks in games between bots: how they are dealt, what each card does, and what to try instead."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import zip_longest
from typing import Any

from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.markup import is_markup
from bodoge.games.buffy.decks.names import lone_name
from bodoge.games.buffy.decks.text import read_deck, write_deck
from bodoge.games.buffy.state import Game
from bodoge.kit import Language, Match, Pack, arrange, new_match, per_pack

Cards = Mapping[str, int]

_PLAYS = ("played", "placed", "levelled", "attached", "episode")
_PLAY = 4.5  # A card played counts as a stack of this much.
_ALIKE = {"character": 0, "action": 1, "skill": 2, "item": 2}  # One of each is tried in turn.


def ready_decks(pack: Pack) -> dict[str, dict[str, int]]:
    content: Content = pack.content
    return {
        ready: cards
        for ready, cards in content.decks.items()
        if not broken_rules(content, Deck("", cards), casual=True)
    }


def _as_text(pack: Pack, cards: Cards) -> str:
    return write_deck(pack.content, Deck("", dict(cards)))


def card_name(pack: Pack, card: str, lang: Language) -> str:
    return lone_name(pack.content.cards[card], lang)


def roles(pack: Pack, options: Mapping[str, Any], reported: Sequence[str]) -> tuple[str, ...]:
    """The roles of a batch's report, with each list under a name that no other deck has."""
    lists = [_read(pack.content, options.get(f"deck{seat}", "")) for seat in range(len(reported))]
    named = []
    for role, deck in zip(reported, lists, strict=True):
        label, plus, side = role.partition("+")
        if deck.cards:
            label = deck.name.replace("+", "\N{FULLWIDTH PLUS SIGN}")
            is_shared = any(each.name == deck.name and each != deck for each in lists)
            if not label or is_shared or label in (*pack.rows, "good", "evil"):
                essence = deck.pile(pack.content, "essence")[0].row.name("en")
                label = f"{label or essence} (deck{lists.index(deck)})"
        named.append(label + plus + side)
    return tuple(named)


@per_pack(8)
def _read(content: Content, given: str) -> Deck:
    """Empty for a ready deck."""
    is_list = len(given.strip().splitlines()) > 1 or is_markup(given)
    return read_deck(content, given).deck if is_list else Deck()


def dealt(
    pack: Pack, decks: Sequence[Cards], like: Sequence[Cards], options: Mapping[str, Any], seed: int
) -> Match:
    """Each deck lies as its `like` would on this seed, with new cards in the places of old ones."""
    lists = {f"deck{seat}": _as_text(pack, cards) for seat, cards in enumerate(decks)}
    # Whether a deck is legal was settled before, and a ready one need not suit a tournament.
    options = {**options, **lists, "casual": True, "tournament": False}
    match = new_match("buffy", len(decks), seed=seed, options=options, pack=pack)
    while match.decision and match.table.state.step == "first-card":
        match.play(match.decision.options[0])
    with arrange(match) as state:
        for seat, player in enumerate(state.players):
            places = _places(pack.content, decks[seat], like[seat])
            order = {
                card: blake2b(f"{seed} {seat} {places[card.face].pop()}".encode()).digest()
                for card in player.deck
            }
            player.deck.sort(key=order.__getitem__)
    return match


def _places(content: Content, cards: Cards, like: Cards) -> dict[str, list[str]]:
    """A name for each copy of each card. A new copy takes that of one which has left."""

    def copies(deck: Cards) -> list[tuple[str, int]]:
        held = Counter(card.id for card in Deck("", dict(deck)).pile(content, "resources"))
        return [(card, n) for card in held for n in range(held[card])]

    old, new = copies(like), copies(cards)
    free = (copy for copy in old if copy not in new)
    places: dict[str, list[str]] = {}
    for copy in new:
        places.setdefault(copy[0], []).append(str(copy if copy in old else next(free, copy)))
    return places


class Watcher:
    """A table's observer, which counts what each seat drew, played and spent by stacking."""

    def __init__(self, table: Game) -> None:
        self._table = table
        seats = range(table.players)
        self.drawn: list[list[str]] = [[] for _ in seats]  # In order.
        self.played: list[Counter[str]] = [Counter() for _ in seats]
        self.spent: list[Counter[str]] = [Counter() for _ in seats]

    @property
    def turn(self) -> int:
        return self._table.state.turn

    def told(self, event: tuple[str, str, int, dict[str, Any]]) -> None:
        key, _, _, values = event
        state, seat = self._table.state, values.get("seat", 0)
        if key == "drew":
            self.drawn[seat] += [card.face for card in state.players[seat].hand[-values["n"] :]]
        elif key == "fetched":
            self.drawn[seat].append(values["about"])
        elif key == "stacked":
            self.spent[seat][values["card"]] += 1
        elif key in _PLAYS and state.turn:
            self.played[seat][values["card"]] += 1

    def rolled(self, die: str, seat: int | None, face: int | str) -> None:
        pass


def usefulness(pack: Pack, card: str, played: int, stacked: int) -> float:
    """Roughly what those uses came to. A card with no text does nothing in play."""
    facts: Facts = pack.content.cards[card]
    weight = facts.level or (facts.enforced and bool(facts.row.effect))
    return _PLAY * played * weight + stacked * max(facts.boosts.values(), default=0)


def may_leave(pack: Pack, cards: Cards) -> list[str]:
    """The Resource Deck, but for the main character's first card."""
    deck = Deck("", dict(cards))
    firsts = pack.content.first_cards[deck.pile(pack.content, "essence")[0].person]
    return list({c.id: 0 for c in deck.pile(pack.content, "resources") if c.id not in firsts})


def stand_ins(
    pack: Pack, cards: Cards, out: str, rates: Mapping[str, float], options: Mapping[str, Any]
) -> Iterator[str]:
    """Cards that may take the place of every copy of `out`, the likeliest of each type in turn.

    `rates` is the `usefulness` of each card for each time that anyone drew it.
    """
    content: Content = pack.content
    rules = {switch: options[switch] for switch in ("casual", "tournament")}
    main = Deck("", dict(cards)).pile(content, "essence")[0].person

    def fits(card: Facts) -> bool:
        return (
            card.id != out
            and card.enforced
            and card.only in ("", main)
            and card.level < 2
            and not broken_rules(content, Deck("", swapped(pack, cards, out, card.id)), **rules)
        )

    def promise(card: Facts) -> float:
        # A second copy of a person cannot enter play, and a strong one is worth more.
        fresh = sum(card.talents.values()) * (card.id not in cards) if card.level else 1
        return rates.get(card.id, 0.0) * fresh

    likeliest = sorted(content.cards.values(), key=promise, reverse=True)
    turns = [
        filter(fits, [card for card in likeliest if _ALIKE.get(card.type) == kind])
        for kind in sorted({*_ALIKE.values()})
    ]
    return (card.id for turn in zip_longest(*turns) for card in turn if card)


def swapped(pack: Pack, cards: Cards, out: str, new: str) -> dict[str, int]:
    """With `new` in place of every copy of `out`. A Part 1 takes its Part 2 along."""
    leaving = (out, pack.content.cards[out].sequel)
    kept = {card: n for card, n in cards.items() if card not in leaving}
    return kept | {new: kept.get(new, 0) + cards[out]}
