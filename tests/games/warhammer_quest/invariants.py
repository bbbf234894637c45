"""What holds at every decision of every match."""

from collections import Counter

from bodoge.games.warhammer_quest.rules.gear import fits
from bodoge.games.warhammer_quest.values import health_of


def check(match):
    table, state = match.table, match.table.state
    slots = [enemy.slot for enemy in state.enemies]
    assert len(slots) == len(set(slots))
    for hero in state.heroes:
        engaged = state.engaged(hero)
        assert len(engaged) <= (0 if hero.defeated else 3)
        assert all(enemy.card.seen for enemy in engaged)
        assert hero.defeated == (hero.wounds >= health_of(table, hero))
        assert all(0 <= count <= 2 for count in hero.tokens)
        assert fits(table.content, hero.gear, hero.gear_limit)
    if state.location:
        _check_cards(match)


def _check_cards(match):
    """Decks keep their size, and no card is picked from the box more often than it is in it."""
    state, content = match.table.state, match.table.content
    quest = content.quests[state.quest]
    deck = state.enemy_deck
    enemies = [card.face for card in deck.cards + [enemy.card for enemy in state.enemies]]
    enemies += deck.discards + state.lair + state.slain
    if quest.number and not state.campaign.results:
        named = sum(content.enemies[card].copies for card in quest.enemies)
        assert len(enemies) == named + quest.standards + quest.elites + 1
    deck = state.dungeon_deck
    dungeon = [card.face for card in deck.cards] + deck.discards
    dungeon += [card for hero in state.heroes for card in hero.items]
    assert quest.dungeon - 2 <= len(dungeon) <= quest.dungeon  # Events in hand lie in no pile.
    worn = [card for hero in state.heroes for card in hero.gear]
    for card, count in Counter(enemies + dungeon + worn + state.gear_deck.discards).items():
        assert card[0] == "?" or count <= getattr(match.pack.rows[card], "copies", 1), card


def census(match):
    """Random cards get their faces as they turn up, so `check` counts the cards instead."""
    return match.table.state.quest
