"""Cards that know who has seen them. Views and samples are built from that knowledge."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct

from bodoge.engine.audience import EVERYONE, NOBODY, Audience, only
from bodoge.engine.chance import Chance


class Card(Struct, array_like=True, gc=False, eq=False):
    """One physical card, tile or chip.

    `face` is the id of its row in the pack; copies share it, so an id gives nothing away.
    Unseen cards with the same `back` and `lot` (the shuffle that hid them) could be one another.
    """

    face: str
    back: str = ""
    seen: Audience = EVERYONE
    lot: int = 0

    def face_for(self, seat: int | None) -> str | None:
        return self.face if self.seen & only(seat) else None


Pile = list[Card]  # The top card is the last.


def new_cards(ids: Iterable[str], back: str = "", seen: Audience = NOBODY) -> Pile:
    """Cards from the box. Give each deck that stays apart from the others its own `back`."""
    return [Card(face, back, seen) for face in ids]


def faces(pile: Pile, seat: int | None) -> list[str | None]:
    """The pile as a seat knows it, with None for each card it has not seen."""
    viewer = only(seat)
    return [card.face if card.seen & viewer else None for card in pile]


def take(pile: Pile, face: str) -> Card:
    """Removes a copy of `face`: the best-known one, so that the pick betrays no other copy."""
    best = None
    for card in pile:
        if card.face == face and (best is None or card.seen & ~best.seen):
            best = card
    if best is None:
        raise LookupError(f"{face!r} is not in the pile")
    pile.remove(best)
    return best


def cards_in(state: Any) -> list[Card]:
    """Every card anywhere in a state, in a fixed order."""
    found: list[Card] = []
    _gather(state, found)
    return found


def deal_again(cards: Iterable[Card], seat: int, chance: Chance) -> None:
    """Shuffles the faces of the cards that `seat` has not seen, each among those it could be."""
    viewer = only(seat)
    lots: dict[tuple[str, int], list[Card]] = defaultdict(list)
    for card in cards:
        if not card.seen & viewer:
            lots[card.back, card.lot].append(card)
    for lot in lots.values():
        if len(lot) == 1:
            continue
        # Sorting first leaves no trace of the true order.
        dealt = sorted([card.face for card in lot])
        chance.shuffle(dealt)
        for card, face in zip(lot, dealt, strict=True):
            card.face = face


def _gather(node: Any, found: list[Card]) -> None:
    if isinstance(node, Struct):
        children: Iterable[Any] = [getattr(node, name) for name in _card_fields(type(node))]
    elif isinstance(node, dict):
        children = node.values()
    elif isinstance(node, list | tuple):
        children = node
    else:
        return
    for child in children:
        if type(child) is Card:
            found.append(child)
        elif child:
            _gather(child, found)


@cache
def _card_fields(struct: type[Struct]) -> tuple[str, ...]:
    hints = get_type_hints(struct)
    return tuple(name for name in struct.__struct_fields__ if _may_hold_cards(hints[name], ()))


def _may_hold_cards(hint: Any, within: tuple[Any, ...]) -> bool:
    if hint is Card:
        return True
    if hint in within:
        return False
    is_struct = isinstance(hint, type) and issubclass(hint, Struct)
    parts = get_type_hints(hint).values() if is_struct else get_args(hint)
    return any(_may_hold_cards(part, (*within, hint)) for part in parts)
