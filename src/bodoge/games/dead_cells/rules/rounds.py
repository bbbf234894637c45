"""Rounds 0 to IV, and the cleanup after a fight (DC-56 to DC-67, DC-110 to DC-112)."""

from bodoge.games.dead_cells.position.fighters import (
    Act,
    Run,
    anyone_dead,
    enemies,
    fight_of,
    fighters,
    leader,
)
from bodoge.games.dead_cells.position.kits import kit, stands
from bodoge.games.dead_cells.rules.acting import (
    count_deed,
    end_span,
    fire,
    fire_for_all,
    fire_printed,
    within_limits,
)
from bodoge.games.dead_cells.rules.actions import kill, remove_shields, settle, suffer
from bodoge.games.dead_cells.rules.by_hand import remind
from bodoge.games.dead_cells.rules.decks import refill, return_blueprints
from bodoge.games.dead_cells.rules.exploring import go_on
from bodoge.games.dead_cells.rules.group import group_acts
from bodoge.games.dead_cells.rules.items import share_out
from bodoge.games.dead_cells.rules.spaces import discard, forget, relocate
from bodoge.games.dead_cells.scripts import Script
from bodoge.games.dead_cells.state import Enemy, Fight, Hero, State

LAST_ROUND = 4


async def play_rounds(table: Run, fight: Fight) -> None:
    """DC-56: left to right. DC-63: whoever stands in a space when its turn comes, acts."""
    state, content, spaces = table.state, table.content, fight.spaces
    wavers = content.health_wavers or state.by_hand
    for n in range(fight.round, LAST_ROUND + 1):
        fight.round = n
        if fight.deeds:
            fight.earlier_deeds = dict(fight.deeds)
        if n and (n < LAST_ROUND or any(spaces)):
            table.log("round", "DC-56", round=n)
        if wavers:
            await settle(table)
        if 0 < n < LAST_ROUND and table.state.intricate:
            await fire_for_all(table, "round_start")
        for at in (0, 1, 2, 3):
            if at == 1 and n < LAST_ROUND:
                await group_acts(table, fight)
            if enemy := spaces[at]:
                enemy.acted = n
                script = content.script(enemy) if enemy.action else content.scripts[enemy.id]
                if script.lines[n]:
                    act = Act(table, leader(state), enemy.id, None, enemy)
                    await _enemy_acts(act, enemy, script, n)
                    if wavers:
                        await settle(table)
                if state.intricate and (state.traces.granted or state.by_hand):
                    await _enemy_does_more(table, enemy, n)
        if 0 < n < LAST_ROUND:
            if _anyone_ails(state, fight):
                await _statuses_strike(table, fight)
            if table.state.intricate:
                await fire_for_all(table, "round_end", what=n)
            if spaces[2] or spaces[3]:
                await _slide(table, fight)
        if fight.fleeting:
            _drop_fleeting_shields(state, fight)
        if state.spent or state.traces.granted:
            end_span(state, "round")


async def _enemy_acts(act: Act, enemy: Enemy, script: Script, n: int) -> None:
    """DC-62: each action is separate, so an enemy killed midway does no more."""
    if n in enemy.frozen or (act.table.state.intricate and stands(act.table, enemy, "cannot act")):
        act.table.log("skipped", "DC-87", who=enemy.id, at=enemy.at)
        return
    act.table.log("enemy_acts", "DC-59", who=enemy.id, at=enemy.at)
    for step in within_limits(act, script.printed[n]) if script.limited else script.lines[n]:
        if not enemy.dead and (asking := step.run(act)) is not None:
            await asking


async def _enemy_does_more(table: Run, enemy: Enemy, n: int) -> None:
    """What it was given for this round, and a text of its that always applies."""
    if not enemy.dead and (timed := kit(table, enemy).rounds[n]):
        await fire(table, enemy, [power for power in timed.automatic if power.given])
    if table.state.by_hand and 0 < n < LAST_ROUND:
        await remind(table, enemy, leader(table.state))


def _drop_fleeting_shields(state: State, fight: Fight) -> None:
    fight.fleeting = False
    bodies: list[Hero | Enemy] = [*state.heroes, *enemies(state)]
    for body in bodies:
        remove_shields(body, body.fleeting)


def _anyone_ails(state: State, fight: Fight) -> bool:
    for body in (*state.heroes, *fight.spaces):
        if body and body.tokens and ("poison" in body.tokens or "bleeding" in body.tokens):
            return True
    return False


def _holding(state: State, fight: Fight, status: str) -> list[Hero | Enemy]:
    """DC-67: left to right. DC-130: a passer's statuses are dormant."""
    left, *right = fight.spaces
    return [body for body in (left, *fighters(state), *right) if body and status in body.tokens]


async def _statuses_strike(table: Run, fight: Fight) -> None:
    """DC-65, DC-83, DC-84: poison, and after round III bleeding."""
    state = table.state
    for body in _holding(state, fight, "poison"):
        if "poison" in body.tokens:  # An earlier death may have cured it.
            await suffer(table, body, body.tokens["poison"], "poisoned", "DC-83")
    if fight.round == 3:
        for body in _holding(state, fight, "bleeding"):
            if "bleeding" in body.tokens and not body.dead:
                table.log("bled", "DC-84", who=body.id, at=body.at)
                await kill(table, body)


async def _slide(table: Run, fight: Fight) -> None:
    """DC-64. DC-124: only monsters slide."""
    spaces = fight.spaces
    for at in (2, 3):
        enemy = spaces[at]
        if (
            not enemy
            or spaces[at - 1]
            or (table.state.intricate and stands(table, enemy, "cannot move"))
        ):
            continue
        if table.content.classes[enemy.id] in ("monster", "elite"):
            await relocate(table, enemy, at - 1 if spaces[1] else 1, "DC-64")


def put_cards_away(table: Run) -> None:
    """DC-112, DC-126 to DC-128: played cards are discarded in order, and hands refilled."""
    for hero in table.state.heroes:
        if hero.laid:
            hero.discards += [table.show(laid.card) for laid in hero.laid]
            hero.laid = []
        hero.frozen, hero.acted, hero.power = [], 0, ""
        refill(table, hero)


async def clean_up(table: Run) -> None:
    """DC-110 to DC-112. A group that has lost a character has nothing to share out."""
    state, content = table.state, table.content
    fight = fight_of(state)
    if not anyone_dead(state):
        await fire_for_all(table, "combat_end")
        space = state.path[-1]
        for row in (content.tiles[state.tiles[space]], content.spaces[space]):
            await fire_printed(table, row.id, row.effect, "combat_end")
        count_deed(table, "fights")
        await share_out(table, fighters(state))
    survivors = enemies(state)
    for enemy in survivors:
        discard(table, enemy)
        forget(state, enemy)
    state.equipment_discards += fight.loot.equipment
    return_blueprints(state.campaign, fight.loot.blueprints)
    for hero in state.heroes:
        hero.tokens, hero.fleeting = {}, 0
    end_span(state, "fight")
    put_cards_away(table)
    state.fight = None
    table.log("fight_over" if survivors else "fight_won", "DC-111", n=len(survivors))
    go_on(state)
