"""The round, and the three phases that follow the heroes'."""

from functools import partial
from itertools import cycle

from bodoge.games.warhammer_quest.listeners import (
    Scope,
    around_enemy,
    around_party,
    hears,
    restrains,
    scope_of,
)
from bodoge.games.warhammer_quest.options import STAY, TRAVEL
from bodoge.games.warhammer_quest.rules.choices import choose_enemy, option_for
from bodoge.games.warhammer_quest.rules.ending import check_ending
from bodoge.games.warhammer_quest.rules.enemies import reveal
from bodoge.games.warhammer_quest.rules.heroes import pass_the_lead
from bodoge.games.warhammer_quest.rules.locations import advance_peril, may_travel, travel
from bodoge.games.warhammer_quest.rules.manual import change_by_hand, controls
from bodoge.games.warhammer_quest.rules.triggers import end_span, resolve, set_active
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero
from bodoge.kit import BY_HAND, Message, Option, message


async def start_round(table: Dungeon) -> None:
    """WQ-16 to WQ-18: four activations, from the leader clockwise."""
    state = table.state
    if state.round:
        end_span(table, "round")
    state.round += 1
    state.phase = "hero"
    table.log("round", "WQ-14", round=state.round)
    size = len(state.heroes)
    state.turns = []
    for hero in state.living():
        twice = size == 2 or (size == 3 and hero.number == state.leader)
        state.turns += [hero.number] * (2 if twice else 1)
    await _moment(table, "hero_phase")


async def _moment(table: Dungeon, when: str) -> None:
    if hears(table, when) and (sources := around_party(table, when)):
        await resolve(table, sources)
        check_ending(table)


async def enemy_phase(table: Dungeon) -> None:
    """WQ-67: round the table, until no enemy is left to activate. WQ-74: then all ready."""
    state = table.state
    if state.enemies:
        table.log("enemy_phase", "WQ-67")
    await _moment(table, "enemy_phase")
    order = state.living()
    refusals = partial(_not_activated, table)
    passes = 0
    for hero in cycle(order):
        if passes == len(order):
            break
        among = _to_activate(table, hero)
        passes = 0 if among else passes + 1
        if among:
            set_active(table, hero)
            enemy: Enemy | None = among[0]
            if len(among) > 1:
                enemy = await choose_enemy(table, hero, "activate", among, refusals=refusals)
            assert enemy is not None
            await activate(table, enemy, hero)
            set_active(table, None)
            check_ending(table)
    for enemy in state.enemies:
        enemy.ready = True
    state.phase = "location"


def _to_activate(table: Dungeon, hero: Hero) -> list[Enemy]:
    """The hero's own ready enemies, or else those in the shadows."""
    own, lurking = [], []
    for enemy in table.state.enemies:
        if enemy.ready:
            if enemy.zone == hero.number:
                own.append(enemy)
            elif enemy.zone == SHADOWS and not hero.defeated:
                lurking.append(enemy)
    return own or lurking


def _not_activated(table: Dungeon) -> dict[Option, Message]:
    def why(enemy: Enemy) -> str:
        if not enemy.ready:
            return "exhausted"
        return "own_first" if enemy.zone == SHADOWS else "not_yours"

    return {option_for(enemy): message(why(enemy), "WQ-67") for enemy in table.state.enemies}


async def activate(table: Dungeon, enemy: Enemy, hero: Hero) -> None:
    """WQ-68: face up, every keyword from left to right, then exhausted."""
    if not enemy.card.seen:
        await reveal(table, enemy, hero)
    face, in_play = enemy.card.face, table.state.enemies
    if restrains(table, enemy, "act"):
        table.log("held_back", "WQ-1", card=face)
        enemy.ready = False
        return
    table.log("activated", "WQ-68", hero=hero.id, card=face, slot=enemy.slot)
    if hears(table, "activate"):
        await resolve(table, around_enemy(table, "activate", enemy, hero), enemy, hero)
    scope = Scope(table, hero.seat, face, None, hero, enemy, True)
    for keyword in table.content.bar_of(face, enemy.enraged):
        if enemy in in_play and (asking := keyword.run(scope)) is not None:
            await asking
    enemy.ready = False


async def location_phase(table: Dungeon) -> None:
    """WQ-78: the location's text, then perhaps travel."""
    state = table.state
    await _moment(table, "location_phase")
    for ability in table.content.location_texts[state.location]:
        table.log("location", "WQ-78", card=state.location, hero=state.acting().id)
        await ability.resolve(scope_of(table, state.location, state.acting()))
        check_ending(table)
    while may_travel(table):
        answer = await table.ask(state.party_seat(), "travel", (TRAVEL, STAY, *controls(table)))
        if answer is BY_HAND:
            await change_by_hand(table, state.acting())
            continue
        if answer is TRAVEL:
            await travel(table)
            check_ending(table)
        else:
            table.log("stayed", "WQ-78", card=state.location, hero=state.acting().id)
        break
    state.phase = "peril"


async def peril_phase(table: Dungeon) -> None:
    """WQ-81, then the end of the round (WQ-19)."""
    await _moment(table, "peril_phase")
    await advance_peril(table)
    check_ending(table)
    await _moment(table, "round_end")
    pass_the_lead(table)
    await start_round(table)
