"""Whose effect is running, which cards answer to a moment, and what they say always holds."""

from collections.abc import Container
from typing import Any

from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero
from bodoge.kit import Context, Option, in_force


class Scope(Context):
    """`enemy` is the enemy whose card it is; `it` is the one that the moment is about."""

    table: Dungeon
    hero: Hero = None  # type: ignore[assignment]  # Only to follow a field with a default.
    enemy: Enemy | None = None
    on_bar: bool = False

    @property
    def you(self) -> Hero:
        """The hero on whom the effect falls. WQ-73: a keyword hits whoever its enemy is on."""
        if type(self.it) is Hero:
            return self.it
        if self.on_bar and self.enemy is not None and self.enemy.zone != SHADOWS:
            return self.table.state.heroes[self.enemy.zone]
        return self.hero

    async def decide(self, prompt: str, options: list[Option], **values: Any) -> Option:
        if len(options) == 1:
            return options[0]
        hero = self.you
        return await self.table.ask(
            hero.seat, prompt, options, card=self.card, hero=hero.id, **values
        )


def scope_of(table: Dungeon, card: str, hero: Hero, enemy: Enemy | None = None) -> Scope:
    return Scope(table, hero.seat, card, None, hero, enemy)


# A card with an ability for the moment, the hero it falls on, and the enemy that it is, if any.
Source = tuple[str, Hero, Enemy | None]


def around_hero(table: Dungeon, when: str, hero: Hero) -> list[Source]:
    """What answers to a hero: their own cards, their enemies, the location and the sheet."""
    cards = table.content.powers[when]
    if not cards:
        return []
    state = table.state
    found = _held(cards, hero) if when in table.content.held_hooks else []
    if when in table.content.enemy_hooks:
        for enemy in state.enemies:
            if enemy.card.face in cards and enemy.zone == hero.number:
                found.append((enemy.card.face, hero, enemy))
    if state.location in cards:
        found.append((state.location, hero, None))
    if state.quest in cards:  # WQ-1: the sheet has the last word.
        found.append((state.quest, hero, None))
    return found


def around_enemy(table: Dungeon, when: str, enemy: Enemy, hero: Hero) -> list[Source]:
    """What answers to an enemy: its own card, that hero's, the location and the sheet."""
    cards = table.content.powers[when]
    if not cards:
        return []
    state = table.state
    found = _held(cards, hero) if when in table.content.held_hooks else []
    if enemy.card.face in cards and enemy.card.seen:
        found.append((enemy.card.face, hero, enemy))
    if state.location in cards:
        found.append((state.location, hero, None))
    if state.quest in cards:
        found.append((state.quest, hero, None))
    return found


def around_party(table: Dungeon, when: str) -> list[Source]:
    """Every card in play with an ability for the moment. WQ-32: face-down cards have none."""
    cards = table.content.powers[when]
    if not cards:
        return []
    state = table.state
    found: list[Source] = []
    if when in table.content.held_hooks:
        for hero in state.heroes:
            found += _held(cards, hero)
    if when in table.content.enemy_hooks:
        for enemy in state.enemies:
            if enemy.card.face in cards and enemy.card.seen:
                hero = state.acting() if enemy.zone == SHADOWS else state.heroes[enemy.zone]
                found.append((enemy.card.face, hero, enemy))
    if state.location in cards:
        found.append((state.location, state.acting(), None))
    if state.quest in cards:
        found.append((state.quest, state.acting(), None))
    return found


def _held(cards: Container[str], hero: Hero) -> list[Source]:
    found: list[Source] = []
    for card in hero.gear + hero.items:
        if card in cards and card not in hero.depleted and not hero.defeated:
            found.append((card, hero, None))
    return found


def standing(table: Dungeon, hook: str, sources: list[Source], *about: Any) -> int:
    """Adds up what each standing verb now in force at that hook says of `about`."""
    total = 0
    for card, hero, enemy in sources:
        scope = scope_of(table, card, hero, enemy)
        total += sum(in_force(table.content.powers[hook][card], scope, *about))
    return total


def forbids(table: Dungeon, hook: str, hero: Hero, *about: Any) -> bool:
    """WQ-1: a "cannot" outranks everything."""
    sources = around_hero(table, hook, hero)
    return bool(sources and standing(table, hook, sources, *about))


def says(table: Dungeon, enemy: Enemy, hook: str) -> bool:
    """Whether a standing verb is in force for the enemy, by its own text or by text around it."""
    sources = around_enemy(table, hook, enemy, table.state.acting())
    return bool(sources and standing(table, hook, sources))
