"""The numbers of heroes, enemies and rolls as things stand, for the rules and the view alike."""

from typing import Any

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.listeners import around_party, bearer_of, scope_for, standing
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero, Roll


def health_of(table: Dungeon, hero: Hero) -> int:
    """WQ-8: the value for the size of the party, and whatever gear adds."""
    content = table.content
    health = content.heroes[hero.id].health[table.players - 2 if table.players > 1 else 0]
    for gear in hero.gear:
        health += content.gear[gear].health
    return health


def measure_of(table: Dungeon, hero: Hero, measure: str) -> int:
    """By a word of the list ``measure``."""
    if measure == "wounds":
        return hero.wounds
    given = sum(table.state.traces.has(bearer_of(hero), each) for each in table.content.keywords)
    return {
        "remaining health": max(0, health_of(table, hero) - hero.wounds),
        "tokens": sum(hero.tokens),
        "items": len(hero.items),
        "gear": len(hero.gear),
        "conditions": len(hero.conditions) + given,
        "engaged enemies": len(table.state.engaged(hero)),
        "ready actions": hero.ready.count(True),
        "exhausted actions": hero.ready.count(False),
    }[measure]


def gauge_of(table: Dungeon, enemy: Enemy, gauge: str) -> int:
    """By a word of the list ``gauge``. WQ-32: a face-down enemy has no values."""
    if gauge == "wounds" or not enemy.card.seen:
        return enemy.wounds
    if gauge in ("attack", "resilience"):
        return _value(table, enemy, gauge)
    return health_of_enemy(table, enemy) - (0 if gauge == "health" else enemy.wounds)


def nemesis_of(table: Dungeon) -> str:
    """The quest's own, named by its sheet or drawn for it."""
    return table.state.nemesis or table.content.quests[table.state.quest].nemesis


def party_size(table: Dungeon) -> int:
    """WQ-7: a hero for each player, and two for a lone one."""
    return table.players if table.players > 1 else 2


def attack_of(table: Dungeon, enemy: Enemy) -> int:
    state, content = table.state, table.content
    if not (enemy.changes or state.traces.granted) and content.strengtheners is not None:
        for other in state.enemies:
            if other.card.face in content.strengtheners:
                break
        else:  # As it mostly is.
            return content.enemies[enemy.card.face].attack
    return _value(table, enemy, "attack")


def attack_changes(table: Dungeon, enemy: Enemy) -> list[list[Any]]:
    """Why its attack is not as printed: each card in force, or "" for its tokens, and how much."""
    changes: list[list[Any]] = [["", enemy.changes.get("attack", 0)]]
    for source in around_party(table, "strength"):
        n = sum(standing(table, [source], enemy, "attack"))
        changes.append([scope_for(table, source).card, n])
    return [change for change in changes if change[1]]


def resilience_of(table: Dungeon, enemy: Enemy) -> int:
    return _value(table, enemy, "resilience")


def health_of_enemy(table: Dungeon, enemy: Enemy) -> int:
    return table.content.enemies[enemy.card.face].health + enemy.changes.get("health", 0)


def successes_to_defeat(table: Dungeon, enemy: Enemy) -> int:
    return health_of_enemy(table, enemy) - enemy.wounds + resilience_of(table, enemy)


def _value(table: Dungeon, enemy: Enemy, stat: str) -> int:
    content = table.content
    value: int = getattr(content.enemies[enemy.card.face], stat)
    if enemy.changes:
        value += enemy.changes.get(stat, 0)
    could_change = stat in content.changing or table.state.traces.granted
    if could_change and (sources := around_party(table, "strength")):
        value += sum(standing(table, sources, enemy, stat))
    return value if value > 0 else 0


def successes_of(content: Content, roll: Roll) -> int:
    """WQ-40, WQ-41"""
    total = roll.bonus
    for chain in roll.white:
        for face in chain:
            total += content.faces[face].successes
    return total if total > 0 else 0


def shields_of(content: Content, roll: Roll) -> int:
    total = roll.guard
    for chain in roll.white:
        for face in chain:
            total += content.faces[face].shields
    return total if total > 0 else 0


def claws_of(content: Content, roll: Roll) -> list[tuple[str, int]]:
    """WQ-42: with N claws, the N strongest threats strike."""
    claws = 0
    for face in roll.black:
        claws += content.faces[face].claw
    return roll.threats[:claws]
