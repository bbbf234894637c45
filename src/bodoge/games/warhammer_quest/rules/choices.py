"""Asking for an enemy, a hero or an action card."""

from operator import attrgetter
from typing import Any

from bodoge.games.warhammer_quest.options import ACTION, ENEMY, HERO, HIDDEN
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero
from bodoge.kit import PASS, Option, Refusals

_is_seen = attrgetter("card.seen")


def option_for(enemy: Enemy) -> Option:
    card = enemy.card
    return ENEMY[enemy.slot, card.face] if card.seen else HIDDEN[enemy.slot]


async def choose_enemy(
    table: Dungeon,
    hero: Hero,
    prompt: str,
    among: list[Enemy],
    optional: bool = False,
    refusals: Refusals | None = None,
    **values: Any,
) -> Enemy | None:
    """One of `among`, if there is any. Nobody is asked to choose between backs alone."""
    if not among:
        return None
    if not optional and (len(among) == 1 or not any(map(_is_seen, among))):
        return among[0]
    options = list(map(option_for, among))
    if optional:
        options.append(PASS)
    answer = await table.ask(hero.seat, prompt, options, refusals, hero=hero.id, **values)
    return None if answer is PASS else among[options.index(answer)]


async def choose_hero(
    table: Dungeon, seat: int, prompt: str, among: list[Hero], **values: Any
) -> Hero:
    if len(among) == 1:
        return among[0]
    options = [HERO[hero.id] for hero in among]
    return among[options.index(await table.ask(seat, prompt, options, **values))]


async def choose_action(
    table: Dungeon, hero: Hero, prompt: str, among: list[int], **values: Any
) -> int:
    """The place of one of the hero's action cards."""
    options = [ACTION[hero.actions[place]] for place in among]
    answer = await table.choose(hero.seat, prompt, options, hero=hero.id, **values)
    return hero.actions.index(answer.arg)
