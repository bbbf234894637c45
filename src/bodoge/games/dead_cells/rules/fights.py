"""A fight, one scene at a time."""

from bodoge.games.dead_cells.position.fighters import Run, fight_of
from bodoge.games.dead_cells.rules import bosses
from bodoge.games.dead_cells.rules.laying import lay_cards
from bodoge.games.dead_cells.rules.rounds import play_rounds


async def prepare_turn(table: Run) -> None:
    """DC-47"""
    sheet = fight_of(table.state).boss
    if sheet is None:
        await lay_cards(table)
    elif await bosses.until_a_form_falls(table, bosses.start_turn(table, sheet)):
        await bosses.until_a_form_falls(table, lay_cards(table))


async def fight_turn(table: Run) -> None:
    """DC-66: every round is played, whoever is left."""
    fight = fight_of(table.state)
    if fight.boss is None:
        await play_rounds(table, fight)
        table.state.phase = "cleanup"
    elif await bosses.until_a_form_falls(table, play_rounds(table, fight)):
        bosses.end_turn(table)
