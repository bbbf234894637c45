"""What holds at every decision of every game."""

from collections import Counter

from bodoge.engine.cards import cards_in
from bodoge.games.too_many_bones.splice import CAPS


def census(match):
    """Every chip and card. Those that all can see lie in the state as plain ids."""
    state, content = match.table.state, match.table.content
    baddies = [baddie.id for baddie in state.battle.baddies.values()] if state.battle else []
    chips = state.box + state.defeated + state.lab.slots + state.tyrant.skill_area + baddies
    everything = Counter([card.face for card in cards_in(state)] + chips + state.met)
    del everything[""], everything[content.tyrant_card]
    return everything


def check(match):
    state = match.table.state
    assert all(state.tyrant.stats[stat] <= cap for stat, cap in CAPS.items())
    assert len(state.tyrant.dice) <= 3
    assert len(state.tyrant.skill_area) <= 3
    units = [*state.party, *(state.battle.baddies.values() if state.battle else ())]
    cells = [unit.cell for unit in units if unit.cell]
    assert len(cells) == len(set(cells))
    for gearloc in state.party:
        assert gearloc.hp >= 0
        assert len(gearloc.active) <= 3
        assert len(gearloc.locked) <= 3
        assert len(gearloc.spent) == len(set(gearloc.spent))
        assert set(gearloc.spent) <= set(gearloc.skills)
