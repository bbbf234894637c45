"""What holds at every decision of every game, and of every sample."""

from itertools import pairwise

from bodoge.games.leviath.state import MINES, MOST_ENERGY, SHIPS


def check(match):
    if match.outcome:
        return
    state, content = match.table.state, match.table.content
    chart = content.chart
    at_sea = [cell for cell in state.ships if cell]
    assert len(state.ships) == SHIPS
    assert len(at_sea) == len(set(at_sea)) > 0
    assert state.mines.bit_count() <= MINES
    assert not state.mines & ~chart.sea
    assert 0 <= state.energy <= MOST_ENERGY
    assert len(set(state.built + state.scrapped)) == len(state.built + state.scrapped)
    assert len(state.ruled_out) == len(state.built)
    assert not any(card.face in content.on_draw for hand in state.hands for card in hand)
    if state.route:
        assert chart.lairs >> state.route[0].cell & 1
        assert state.possible >> state.kaiju & 1
        assert match.decision.prompt == "flee" or chart.free(state.mines) >> state.kaiju & 1
    for before, leg in pairwise(state.route):
        assert leg.origins >> before.cell & 1
        assert chart.reach(1 << before.cell, leg.steps, leg.walls) >> leg.cell & 1
