"""What holds at every decision of a run."""

from collections import Counter

from bodoge.engine.cards import cards_in
from bodoge.games.dead_cells.position import decklists
from bodoge.games.dead_cells.position.stats import health


def check(match):
    table = match.table
    state, content = table.state, table.content
    assert all(n > 0 for n in state.bag.tokens.values())
    for hero in state.heroes:
        assert hero.dead == (hero.damage >= health(table, hero))
        assert len(hero.hand) <= 3
        for laid in hero.laid:
            said = content.scripts[laid.card.face].announcements
            assert not laid.action or (laid.action, laid.round) in said
    if state.fight:
        assert all(enemy.at == at for at, enemy in enumerate(state.fight.spaces) if enemy)


def census(match):
    """How the cards in play differ from those that the campaign says there are: not at all."""
    state, content = match.table.state, match.table.content
    wrong = Counter()
    if state.phase not in ("move", "lay", "round", "cleanup"):
        return wrong
    for hero in state.heroes:
        wrong.update(card.face for card in cards_in(hero))
        wrong.subtract(decklists.combat_deck(content, state.campaign, decklists.deck_name(hero)))
        wrong[content.malaise] -= hero.malaise
        wrong.update(hero.equipment)
    loot = state.fight.loot.equipment if state.fight else []
    wrong.update(state.equipment + state.equipment_top + state.equipment_discards)
    wrong.update(state.bag.equipment + loot)
    wrong.subtract(decklists.equipment_deck(content, state.campaign))
    if match.decision.prompt == "equip" and not state.bag.equipment:
        wrong[match.decision.values["card"]] += 1  # A gift on its way from the deck.
    return Counter({card: n for card, n in wrong.items() if n})
