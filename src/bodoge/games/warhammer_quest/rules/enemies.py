"""Enemies: their values, engagement and the shadows, spawning and defeat."""

from bodoge.games.warhammer_quest.listeners import (
    around_enemy,
    around_party,
    capped,
    hears,
    restrains,
    standing,
)
from bodoge.games.warhammer_quest.rules.decks import top_card, turn_up
from bodoge.games.warhammer_quest.rules.triggers import clear_slot, resolve
from bodoge.games.warhammer_quest.state import SHADOWS, Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.values import health_of_enemy
from bodoge.kit import Card

MOST_ENGAGED = 3  # WQ-29


def is_nemesis(table: Dungeon, enemy: Enemy) -> bool:
    return bool(enemy.card.seen) and table.content.enemies[enemy.card.face].rank == "nemesis"


def has_room(table: Dungeon, hero: Hero) -> bool:
    state, room, zone = table.state, capped(table, hero, "enemies", MOST_ENGAGED), hero.number
    for enemy in state.enemies:
        if enemy.zone == zone:
            room -= 1
    return room > 0 and not hero.defeated


async def reveal(table: Dungeon, enemy: Enemy, hero: Hero) -> None:
    """WQ-32: turns a face-down enemy up for good."""
    if not enemy.card.seen:
        table.log("revealed", "WQ-32", card=turn_up(table, enemy.card))
        if sources := around_enemy(table, "reveal", enemy, hero):
            await resolve(table, sources, enemy, hero)


async def engage(table: Dungeon, enemy: Enemy, hero: Hero, rule: str = "WQ-28") -> None:
    """WQ-27, WQ-28. WQ-30: an enemy sent to a full zone stays where it is."""
    if enemy.zone == hero.number or not has_room(table, hero) or restrains(table, enemy, "move"):
        return
    enemy.zone = hero.number
    if not enemy.card.seen:
        await reveal(table, enemy, hero)
        if enemy.zone != hero.number or enemy not in table.state.enemies:
            return
    table.log("engaged", rule, card=enemy.card.face, hero=hero.id)
    if sources := around_enemy(table, "engage", enemy, hero):
        await resolve(table, sources, enemy, hero)


def to_shadows(table: Dungeon, enemy: Enemy, rule: str = "WQ-31") -> None:
    if enemy.zone != SHADOWS and not restrains(table, enemy, "move"):
        enemy.zone = SHADOWS
        table.log("retreated", rule, card=enemy.card.face)


async def spawn(table: Dungeon, card: Card, hero: Hero | None, **told: str) -> None:
    """Brings a card into play: engaged with `hero`, or else in the shadows, as it lies."""
    state = table.state
    taken = [enemy.slot for enemy in state.enemies]
    slot = 0
    while slot in taken:
        slot += 1
    clear_slot(table, slot)
    enemy = Enemy(card, slot, ready=state.phase != "enemy")  # WQ-34
    if hero is None and not card.seen:
        state.enemies.append(enemy)
        return
    face = turn_up(table, card)
    if hero is not None and has_room(table, hero):
        enemy.zone = hero.number
        table.log("spawned", "WQ-33", card=face, hero=hero.id, **told)
    else:
        table.log("spawned_in_shadows", "WQ-30", card=face, **told)
    state.enemies.append(enemy)
    hero = hero or state.acting()
    if sources := around_enemy(table, "spawn", enemy, hero):
        await resolve(table, sources, enemy, hero)
    if enemy.zone == hero.number and (sources := around_enemy(table, "engage", enemy, hero)):
        await resolve(table, sources, enemy, hero)


async def deal_enemies(table: Dungeon, count: int, **told: str) -> None:
    """WQ-33: face up, one at a time, from the leader clockwise."""
    state = table.state
    for dealt in range(count):
        living = state.living()
        if living and (card := top_card(table, state.enemy_deck, "enemy")):
            await spawn(table, card, living[dealt % len(living)], **told)


async def lurk(table: Dungeon, count: int, **told: str) -> None:
    """WQ-33: face down, into the shadows."""
    spawned = 0
    while spawned < count and (card := top_card(table, table.state.enemy_deck, "enemy")):
        await spawn(table, card, None)
        spawned += 1
    if spawned:
        table.log("lurking", "WQ-33", n=spawned, **told)


async def spawn_nemesis(table: Dungeon, hero: Hero | None) -> None:
    """WQ-75: only from the lair."""
    if table.state.lair:
        await spawn(table, Card(table.state.lair.pop(), "enemy"), hero)


async def wound_enemy(
    table: Dungeon, enemy: Enemy, wounds: int, hero: Hero, rule: str, **told: str
) -> None:
    """WQ-58: wounds that reach its health defeat it. `hero` is who dealt them."""
    state = table.state
    if wounds > 0 and enemy in state.enemies:
        if hears(table, "ward") and (sources := around_party(table, "ward")):
            caps = (cap for cap in standing(table, sources, enemy) if cap is not None)
            if (warded := min([wounds, *caps])) < wounds:
                table.log("prevented", "WQ-1", card=enemy.card.face, n=wounds - warded)
            wounds = warded
        is_heard = wounds and hears(table, "hurt")
        if is_heard and (sources := around_enemy(table, "hurt", enemy, hero)):
            outer, state.incoming = state.incoming, wounds
            await resolve(table, sources, enemy, hero)
            wounds, state.incoming = state.incoming, outer
    if wounds > 0 and enemy in state.enemies:
        enemy.wounds += wounds
        if state.roll is not None:
            state.roll.dealt += wounds
        table.log(
            "enemy_wounded",
            rule,
            card=enemy.card.face,
            n=wounds,
            slot=enemy.slot,
            by=hero.id,
            **told,
        )
        await check_defeat(table, enemy, hero)


async def check_defeat(table: Dungeon, enemy: Enemy, hero: Hero) -> None:
    """WQ-103: short of defeat, half its health begins an enemy's second phase."""
    face, health = enemy.card.face, health_of_enemy(table, enemy)
    if enemy.wounds >= health:
        await defeat(table, enemy, hero)
    elif 2 * enemy.wounds >= health and table.content.enraged_bars[face] and not enemy.enraged:
        enemy.enraged = True
        table.log("enraged", "WQ-103", card=face, slot=enemy.slot)


async def defeat(table: Dungeon, enemy: Enemy, hero: Hero) -> None:
    state, face = table.state, enemy.card.face
    state.enemies.remove(enemy)
    table.log("enemy_defeated", "WQ-58", card=face, slot=enemy.slot, by=hero.id)
    if is_nemesis(table, enemy):
        state.slain.append(face)  # WQ-77
        if face in state.campaign.pool:
            state.campaign.pool.remove(face)  # WQ-97
    else:
        state.enemy_deck.discards.append(face)
    if sources := around_enemy(table, "defeat", enemy, hero):
        await resolve(table, sources, enemy, hero)
        if any(other.slot == enemy.slot for other in state.enemies):
            return
    clear_slot(table, enemy.slot)


def can_discard(table: Dungeon, enemy: Enemy) -> bool:
    """WQ-80: a face-up nemesis stays."""
    return not is_nemesis(table, enemy) and not restrains(table, enemy, "be discarded")


def discard(table: Dungeon, enemy: Enemy) -> None:
    """WQ-80: it leaves play, but does not count as defeated."""
    table.state.enemies.remove(enemy)
    table.state.enemy_deck.discards.append(turn_up(table, enemy.card))
    clear_slot(table, enemy.slot)
