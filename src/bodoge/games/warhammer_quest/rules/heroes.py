"""A hero's wounds, conditions, success tokens and defeat."""

from bodoge.games.warhammer_quest.listeners import (
    around_hero,
    bars,
    bearer_of,
    capped,
    holds,
)
from bodoge.games.warhammer_quest.options import ACTION
from bodoge.games.warhammer_quest.rules.triggers import fire, resolve
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.values import health_of

MOST_TOKENS = 2  # On one action card.


async def wound_hero(
    table: Dungeon,
    hero: Hero,
    wounds: int,
    cause: str,
    rule: str,
    by: Enemy | None = None,
    **told: object,
) -> None:
    """`cause` is the id of the card that deals them, or "" where the log has said why."""
    state = table.state
    wounds = capped(table, hero, "wounds", wounds)
    if wounds <= 0 or hero.defeated:
        return
    if sources := around_hero(table, "wounded", hero):
        outer, state.incoming = state.incoming, wounds
        await resolve(table, sources, by, hero)
        wounds, state.incoming = state.incoming, outer
        if not wounds or hero.defeated:
            return
    hero.wounds += wounds
    key = "wounded_by" if cause else "wounded"
    table.log(key, rule, hero=hero.id, n=wounds, cause=cause, **told)
    if hero.wounds >= health_of(table, hero):
        _defeat(table, hero)
        await fire(table, "fall", hero)


def _defeat(table: Dungeon, hero: Hero) -> None:
    """WQ-59, WQ-61: out for this quest. WQ-18: their activations are lost."""
    state = table.state
    hero.defeated = True
    table.log("hero_defeated", "WQ-59", hero=hero.id)
    for enemy in state.engaged(hero):
        enemy.zone = SHADOWS
    for condition in table.content.keywords:
        state.traces.take_back(bearer_of(hero), condition)
    state.turns = [number for number in state.turns if number != hero.number]
    if state.leader == hero.number:
        pass_the_lead(table)


def pass_the_lead(table: Dungeon) -> None:
    """WQ-19: to the next living hero clockwise."""
    state = table.state
    for hero in state.living():
        if hero.number != state.leader:
            state.leader = hero.number
            table.log("leader", "WQ-19", hero=hero.id)
            return


def can_heal(table: Dungeon, hero: Hero) -> bool:
    return hero.wounds > 0 and not hero.defeated and not bars(table, hero, "heal")


def heal(table: Dungeon, hero: Hero, wounds: int, rule: str, **told: str) -> None:
    if wounds and can_heal(table, hero) and (wounds := capped(table, hero, "healing", wounds)):
        wounds = min(wounds, hero.wounds)
        hero.wounds -= wounds
        table.log("healed", rule, hero=hero.id, n=wounds, **told)


def can_gain(table: Dungeon, hero: Hero, condition: str) -> bool:
    """WQ-92: at most one of each condition."""
    held = hero.defeated or condition in hero.conditions
    return not held and not holds(table, "immunity", hero, condition)


def gain_condition(table: Dungeon, hero: Hero, condition: str, **told: str) -> None:
    if can_gain(table, hero, condition):
        hero.conditions.append(condition)
        table.log("condition", "WQ-92", hero=hero.id, condition=condition, **told)


def lose_condition(table: Dungeon, hero: Hero, condition: str, rule: str) -> None:
    if condition in hero.conditions:
        hero.conditions.remove(condition)
        table.log("condition_ended", rule, hero=hero.id, condition=condition)


def room_for_tokens(hero: Hero) -> int:
    return 0 if hero.defeated else 4 * MOST_TOKENS - sum(hero.tokens)


async def gain_tokens(table: Dungeon, hero: Hero, count: int, **told: str) -> None:
    """WQ-66: each goes on an action card at once; what does not fit is lost."""
    room = room_for_tokens(hero)
    count = min(count, room)
    if not count or bars(table, hero, "gain tokens"):
        return
    table.log("tokens", "WQ-66", hero=hero.id, n=count, **told)
    if count == room:
        hero.tokens = [MOST_TOKENS] * 4
        return
    tokens = hero.tokens
    for left in range(count, 0, -1):
        options = [ACTION[card] for n, card in enumerate(hero.actions) if tokens[n] < MOST_TOKENS]
        answer = await table.choose(hero.seat, "token", options, hero=hero.id, n=left)
        tokens[hero.actions.index(answer.arg)] += 1
