"""For each card, a game in mid-hunt in which it is about to come up."""

from bodoge.games.leviath.chart import cells, numbers
from bodoge.games.leviath.content import Content
from bodoge.games.leviath.options import EVOLVE, PLAY
from bodoge.games.leviath.state import KAIJU, MOST_ENERGY, THE_KAIJU, Ocean, back
from bodoge.games.leviath.tags import Tag
from bodoge.kit import AtHand, Pack, arrange, new_cards, new_match, only

HUMAN = 1
PLACING = ("stage",)
COUNTING = ("day1", "day2", "day3", "day4", "thinned")


def at_hand(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    content: Content = pack.content
    if row_id not in content.cards:
        return None
    match = new_match("leviath", 3, seed=seed, pack=pack)
    assert match.decision is not None
    match.play(match.decision.options[seed % len(match.decision.options)])
    seat, use = KAIJU, None
    with arrange(match) as state:
        _furnish(match.table)
        state.steps_left, state.phase = 0, "kaiju"
        if row_id in content.evolutions:
            stage = back("stage", content.evolutions[row_id].stage)
            state.hands[KAIJU] += new_cards([row_id], stage, THE_KAIJU)
            state.energy, use = MOST_ENERGY, EVOLVE[row_id]
        elif row_id in content.awakenings:
            state.awakenings += new_cards([row_id], "awakening")
            wakers = [
                each
                for each in content.on_draw
                if content.actions[each].effect.mentions(Tag.AWAKENS)
            ]
            state.deck += new_cards(wakers[:1], back("day", 2))
            state.phase = "draw"
        elif row_id in content.on_draw:
            state.deck += new_cards([row_id], back("day", 2))
            seat, state.phase = HUMAN, "draw"
        else:
            state.hands[HUMAN][0] = new_cards([row_id], back("day", 1), only(HUMAN))[0]
            seat, state.phase, use = HUMAN, "card", PLAY[row_id]
    if use is None:
        return AtHand(match, seat)
    return AtHand(match, seat, lambda _, asked: use if use in asked.options else None)


def _furnish(table: Ocean) -> None:
    """Something for any verb to act on: a ship close by, mines, levees, a flood and discards."""
    state, chart = table.state, table.content.chart
    around = numbers(chart.neighbours[state.kaiju])
    if around[0] not in state.ships:
        state.ships[0] = around[0]
    further = [cell for ring in chart.rings[state.kaiju][2:] for cell in numbers(ring)]
    state.mines = cells(further[:3])
    state.possible = chart.lairs & chart.free(state.mines)
    spare = sorted(chart.letters, key=chart.targets[state.kaiju].__contains__)
    state.floods, state.scrapped, state.built = spare[:1], spare[1:2], spare[2:3]
    state.ruled_out, state.energy = [[]], 4
    held = [card for card in table.content.actions if card not in table.content.on_draw]
    state.discards = [table.show(card) for card in new_cards(held[:3], back("day", 1))]
    if state.boxed:
        state.hands[KAIJU].append(table.show(state.boxed.pop(), THE_KAIJU))
