"""Boss fights: turns, forms and their end (DC-123 to DC-136)."""

from collections.abc import Awaitable

from bodoge.games.dead_cells.position.fighters import Run, anyone_dead, enemies, fight_of
from bodoge.games.dead_cells.position.kits import kit
from bodoge.games.dead_cells.rules.acting import (
    carry_out,
    change_first_player,
    count_deed,
    end_span,
    fire,
)
from bodoge.games.dead_cells.rules.actions import FormFalls
from bodoge.games.dead_cells.rules.decks import draw_unseen
from bodoge.games.dead_cells.rules.rounds import put_cards_away
from bodoge.games.dead_cells.rules.spaces import arrive, enter, forget
from bodoge.games.dead_cells.state import BossFight, Enemy, Fight, Hero


def boss_of(table: Run) -> Enemy | None:
    classes = table.content.classes
    return next((enemy for enemy in enemies(table.state) if classes[enemy.id] == "boss"), None)


async def meet_boss(table: Run, boss: str) -> None:
    """DC-123: the first form enters, with whatever its sheet sets up."""
    state, content = table.state, table.content
    state.boss = boss
    state.fight = Fight(boss=BossFight(boss, list(content.action_decks[boss])))
    table.log("boss", "DC-123", card=boss)
    await enter(table, content.forms[boss][0])
    await carry_out(table, boss, content.bosses[boss].setup)
    state.phase = "lay"


async def until_a_form_falls(table: Run, play: Awaitable[None]) -> bool:
    """Plays part of a fight, and says whether it ran to its end."""
    try:
        await play
    except FormFalls:
        await until_a_form_falls(table, _defeat_form(table))
        return False
    return True


async def start_turn(table: Run, sheet: BossFight) -> None:
    """The boss shows one action card before the players choose theirs."""
    boss = boss_of(table)
    assert boss is not None
    if boss.action:
        sheet.discards.append(boss.action)
    if not sheet.actions:  # DC-40
        sheet.actions, sheet.discards = sheet.discards, []
    boss.action = draw_unseen(table, sheet.actions)
    sheet.turn += 1
    table.log("boss_turn", "DC-125", n=sheet.turn, who=boss.id, card=boss.action)
    await fire(table, boss, kit(table, boss).on.get("turn_start", ()))


def end_turn(table: Run, next_round: int = 1) -> None:
    """DC-125 to DC-128, DC-134: the next turn starts at round I, unless someone has died."""
    state = table.state
    fight = fight_of(state)
    if anyone_dead(state):
        state.phase = "ending"
        return
    end_span(state, "turn")
    put_cards_away(table)
    for enemy in enemies(state):
        enemy.frozen, enemy.acted = [], 0
    change_first_player(table, "DC-126")
    fight.round, fight.revealed = next_round, False
    state.phase = "lay"


async def _defeat_form(table: Run) -> None:
    """DC-131 to DC-136: the boss turns over, or the fight is won."""
    state, content = table.state, table.content
    sheet, boss = fight_of(state).boss, boss_of(table)
    assert sheet is not None
    assert boss is not None
    forms = content.forms[sheet.id]
    if anyone_dead(state):
        state.phase = "ending"
    elif sheet.form + 1 == len(forms):
        await _win(table, sheet.id)
    else:
        sheet.form += 1
        boss.id, boss.damage, boss.dead = forms[sheet.form], 0, False
        bodies: list[Hero | Enemy] = [boss, *state.heroes]
        for body in bodies:
            body.tokens, body.fleeting = {}, 0
        forget(state, boss)
        table.log("form", "DC-131", card=boss.id)
        end_turn(table, next_round=0)
        await arrive(table, boss)


async def _win(table: Run, boss: str) -> None:
    state = table.state
    state.won = True
    state.phase = "ending"
    if boss not in state.campaign.bosses:
        state.campaign.bosses.append(boss)
    count_deed(table, "bosses")
    table.log("victory", "DC-136", card=boss)
    await carry_out(table, boss, table.content.bosses[boss].reward, "reward")
