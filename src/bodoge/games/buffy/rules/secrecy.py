"""Making up what a seat does not know. Another player's deck list is as secret as their hand."""

from collections import Counter
from collections.abc import Iterator

from bodoge.games.buffy import town
from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.decks.construction import MOST_COPIES, most_of_a_type
from bodoge.games.buffy.state import Game, Player, State
from bodoge.kit import Card, Chance, Pile, deal_again, only, per_pack


def open_cards(state: State, seat: int) -> list[str]:
    """Every card of a player's that lies face up, but for the essence."""
    player = state.players[seat]
    cards = player.discard + player.crypt + player.playing
    for character in state.characters.values():
        if character.owner == seat:
            cards += (character.card, *character.under)
        cards += [each.card for each in character.attached if each.seat == seat]
    placed = (*state.locations.values(), *state.challenges.values(), *player.episodes)
    cards += [each.card for each in placed if each.seat == seat]
    if state.conflict is not None:
        cards += [each.card for each in state.conflict.stacks if each.seat == seat]
    if player.person and player.first_card:
        cards.append(player.first_card)
    return cards


def redeal(table: Game, viewer: int) -> None:
    for seat, player in enumerate(table.state.players):
        if seat == viewer:
            deal_again(player.deck + player.challenges, viewer, table.chance)
            continue
        player.list_name = ""
        if seat in table.state.seats:
            _Guess(table, viewer, seat).fill()


class _Guess:
    """One player's unseen cards, drawn from those that would make a legal deck with the rest."""

    def __init__(self, table: Game, viewer: int, seat: int) -> None:
        self.table, self.viewer, self.seat = table, viewer, seat
        self.cards, self.chance = table.content.cards, table.chance
        self.player: Player = table.state.players[seat]
        self.known = [self.cards[card] for card in open_cards(table.state, seat)]

    def fill(self) -> None:
        player = self.player
        resources = player.hand + player.deck
        # What was shuffled back in from the discard pile is known, though not where it lies.
        deal_again([card for card in resources if card.lot], self.viewer, self.chance)
        blanks = self._blanks(resources)
        side = player.side or self._essence(blanks)
        if player.first_space:
            player.first_space = self.chance.pick(town.HOMES[self.seat])
        self._resources(blanks, side)
        self._sequels()
        blanks = self._blanks(player.challenges)
        fresh = (card for card in self._shuffled("challenges") if card not in self.known)
        for blank, card in zip(blanks, fresh, strict=False):
            blank.face = card.id
        for blank in self._blanks(player.locations):
            blank.face = next(self._shuffled("locations")).id

    def _blanks(self, pile: Pile) -> list[Card]:
        """The cards to make up. The pile's others are added to those known."""
        viewer = only(self.viewer)
        self.known += [self.cards[card.face] for card in pile if card.seen & viewer or card.lot]
        return [card for card in pile if not (card.seen & viewer or card.lot)]

    def _shuffled(self, pile: str, side: str = "") -> Iterator[Facts]:
        return _lazily(
            list(_pool(self.table.content, pile, side, self.table.state.tournament)), self.chance
        )

    def _essence(self, blanks: list[Card]) -> str:
        """Before the reveal: any essence, and a level 1 card for it. Returns the deck's side."""
        essence, first = next(
            (essence, first)
            for essence in self._shuffled("essence")
            for first in map(self.cards.__getitem__, self.table.content.first_cards[essence.person])
            if essence.side in (first.side, "either")
        )
        self.player.essence = essence.id
        self.player.first_card = self.player.first_card and first.id
        blanks.pop().face = first.id
        self.known.append(first)
        return first.side

    def _resources(self, blanks: list[Card], side: str) -> None:
        """BV-10 to BV-14, and as many Part 1s as there are Part 2s (BV-18)."""
        known = [card for card in self.known if card.pile == "resources"]
        copies = Counter([card.copy_of for card in known])
        most = most_of_a_type(len(known) + len(blanks), self.table.state.casual)
        sequels = len(self.player.sequels) + [card.part for card in self.known].count(2)
        types = [card.type for card in known]
        room = {limited: most - types.count(limited) for limited in ("character", "action")}
        filled: list[Facts] = []
        for pile, total in (
            ("episodes", min(sequels - types.count("episode"), len(blanks))),
            ("resources", len(blanks)),
        ):
            pool = self._shuffled(pile, side)
            while len(filled) < total and (card := next(pool, None)):
                held, free = copies.get(card.copy_of, 0), room.get(card.type, total)
                if held < MOST_COPIES and free > 0:
                    copies[card.copy_of] = held + 1
                    if card.type in room:
                        room[card.type] -= 1
                    filled.append(card)
        self.known += filled
        self.chance.shuffle(filled)
        for blank, card in zip(blanks, filled, strict=False):
            blank.face = card.id

    def _sequels(self) -> None:
        if not self.player.sequels:
            return
        owed = Counter([card.sequel for card in self.known if card.part == 1])
        owed.subtract([card.id for card in self.known if card.part == 2])
        for blank, card in zip(self.player.sequels, sorted(owed.elements()), strict=False):
            blank.face = card


def _lazily(cards: list[Facts], chance: Chance) -> Iterator[Facts]:
    """In random order, shuffling no more than is taken."""
    while cards:
        at = chance.below(len(cards))
        cards[at], cards[-1] = cards[-1], cards[at]
        yield cards.pop()


@per_pack(64)
def _pool(content: Content, pile: str, side: str, tournament: bool) -> tuple[Facts, ...]:
    """Each copy that a deck of that side could hold. Part 1s are the pile "episodes" here."""
    return tuple(
        card
        for card in content.cards.values()
        if ("episodes" if card.part == 1 else card.pile) == pile
        and not (tournament and card.row.first_patrol)
        and (card.type != "character" or card.side == side)
        for _ in range(MOST_COPIES if card.pile == "resources" else 1)
    )
