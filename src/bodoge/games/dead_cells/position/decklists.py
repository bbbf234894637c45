"""What each deck holds in a campaign."""

from collections.abc import Iterable

from bodoge.games.dead_cells.cards import SERENADE
from bodoge.games.dead_cells.content import Content
from bodoge.games.dead_cells.state import Campaign, Hero


def without(cards: Iterable[str], gone: Iterable[str]) -> list[str]:
    """`cards`, less one copy for each of `gone`."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return left


def deck_name(hero: Hero) -> str:
    return SERENADE if hero.is_serenade else hero.id


def smallest_deck(name: str) -> int:
    """DC-148"""
    return 3 if name == SERENADE else 6


def learnt(content: Content, campaign: Campaign, name: str) -> list[str]:
    return [card for card in campaign.learnt.get(name, ()) if card in content.cards]


def combat_deck(content: Content, campaign: Campaign, name: str) -> list[str]:
    """DC-149. Purged starters stand in for any cards that a change of pack has taken away."""
    starters = content.starters[name]
    kept = without(starters, campaign.purged)
    cards = kept + learnt(content, campaign, name)
    missing = smallest_deck(name) - len(cards)
    return cards + without(starters, kept)[:missing] if missing > 0 else cards


def equipment_deck(content: Content, campaign: Campaign) -> list[str]:
    """DC-115, DC-139: the starting equipment, with every blueprint brought home."""
    added = [card for card in campaign.equipment if card in content.equipment]
    return without(content.starting_equipment, campaign.purged) + added


def unopened(content: Content, campaign: Campaign, deck: str) -> list[str]:
    """DC-3: what is left of an upgrade, well or secret deck, the bottom card first."""
    return without(content.ordered[deck], campaign.opened)


def blueprint_deck(content: Content, campaign: Campaign, biome: str) -> list[str]:
    """DC-5: a biome's blueprints, the bottom card first."""
    printed = content.blueprint_decks[biome]
    returned = [card for card in reversed(campaign.returned) if card in printed]
    return returned + without(printed, campaign.opened)
