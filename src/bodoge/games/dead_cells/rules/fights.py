"""A fight, one scene at a time."""

from bodoge.games.dead_cells.position.fighters import Run, fight_of
from bodoge.games.dead_cells.rules import bosses
from bodoge.games.dead_cells.rules.actions import FormFalls
from bodoge.games.dead_cells.rules.laying import lay_cards
from bodoge.games.dead_cells.rules.rounds import play_rounds


async def prepare_turn(table: Run) -> None:
    """DC-47"""
    sheet = fight_of(table.state).boss
    try:
        if sheet:
            await bosses.start_turn(table, sheet)
    except FormFalls:
        await bosses.defeat_form(table)
    else:
        await lay_cards(table)


async def fight_turn(table: Run) -> None:
    """DC-66: every round is played, whoever is left."""
    fight = fight_of(table.state)
    try:
        await play_rounds(table, fight)
    except FormFalls:
        await bosses.defeat_form(table)
        return
    if fight.boss:
        bosses.end_turn(table)
    else:
        table.state.phase = "cleanup"
