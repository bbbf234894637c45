"""Drawing from each kind of deck."""

from bodoge.games.dead_cells.position.decklists import blueprint_deck, without
from bodoge.games.dead_cells.position.fighters import Run
from bodoge.games.dead_cells.position.stats import HAND_SIZE, hand_size
from bodoge.games.dead_cells.state import Campaign, Hero
from bodoge.kit import EVERYONE, Audience, Card, only

# Combat decks


def draw_card(table: Run, hero: Hero, audience: Audience) -> Card | None:
    """DC-39: an empty deck is first rebuilt from the discards."""
    if not hero.deck:
        if not hero.discards:
            return None
        hero.deck, hero.discards = hero.discards, []
        table.shuffle(hero.deck)
        table.log("reshuffled", "DC-39", who=hero.id)
    return table.draw(hero.deck, audience)


def refill(table: Run, hero: Hero) -> None:
    """DC-38, DC-112: draws up to three cards. Serenade has no hand."""
    size = hand_size(table, hero) if table.state.intricate else HAND_SIZE
    for _ in range(0 if hero.is_serenade else size - len(hero.hand)):
        card = draw_card(table, hero, only(hero.seat))
        if card is None:
            return
        hero.hand.append(card)


# Shuffled decks that nobody may look through


def draw_unseen(table: Run, deck: list[str]) -> str:
    card = table.chance.roll(deck)
    deck.remove(card)
    return card


def draw_monster(table: Run, elite: bool) -> str | None:
    """DC-40: each deck is rebuilt from its own discards."""
    state = table.state
    deck = state.elites if elite else state.monsters
    if not deck:
        monsters = table.content.monsters
        deck += [card for card in state.monster_discards if monsters[card].elite == elite]
        state.monster_discards = without(state.monster_discards, deck)
    return draw_unseen(table, deck) if deck else None


def draw_equipment(table: Run) -> str | None:
    state = table.state
    if state.equipment_top:
        return state.equipment_top.pop()
    if not state.equipment:
        state.equipment, state.equipment_discards = state.equipment_discards, []
    return draw_unseen(table, state.equipment) if state.equipment else None


# Decks in a fixed order


def draw_blueprint(table: Run) -> str | None:
    """DC-29, DC-30: the bottom blueprint, if there is one."""
    state = table.state
    campaign = state.campaign
    deck = blueprint_deck(table.content, campaign, state.biome) if state.biome else []
    if not deck:
        return None
    card = deck[0]
    if card in campaign.returned:
        campaign.returned.remove(card)
    else:
        campaign.opened.append(card)
        table.inform(EVERYONE)
    return card


def return_blueprints(campaign: Campaign, cards: list[str]) -> None:
    """Puts them back at the bottom, so that the first of them is the next to be drawn."""
    campaign.returned += reversed(cards)
    cards.clear()


def unlock(table: Run, card: str) -> None:
    """DC-114, DC-115: the card goes on top of the equipment deck, for good."""
    table.state.equipment_top.append(card)
    table.state.campaign.equipment.append(card)
    table.log("unlocked", "DC-114", card=card)
