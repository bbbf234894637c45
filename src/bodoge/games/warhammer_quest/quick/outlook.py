"""How a position looks, for the search bot."""

from math import exp

from bodoge.games.warhammer_quest.quick import worth
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.state import Dungeon, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.games.warhammer_quest.values import nemesis_of
from bodoge.kit import Decision

_TIMES = 6  # In a round: four activations, the Enemy phase, then the other phases.
_FAR_SIGHTED = {"muster", "settle", "market", "trade", "taker", "improve", "equip", "leader"}
_IN_REACH = 4  # The progress that one action may well bring.
_MOST_HASTE = 20  # For a pack in which peril never runs out.
_LOCATION = 11.0  # What a location ahead will cost: its progress, and its enemies.
_ROUND = 3.0


def clock(table: Dungeon) -> int:
    state = table.state
    if not state.round:
        return 0
    within = {"hero": 4 - len(state.turns), "enemy": _TIMES - 1}.get(state.phase, _TIMES)
    return state.round * _TIMES + within


def horizon(table: Dungeon, decision: Decision) -> int:
    """A whole round ahead, so that every playout meets one Enemy phase.

    Where only some would travel, all stop short of it, or those that dawdle would look the best.
    """
    state = table.state
    if decision.prompt in _FAR_SIGHTED or (decision.prompt == "travel" and _is_late(table)):
        return clock(table)
    if state.phase == "hero" and locations_left(table) and 0 < progress_needed(table) <= _IN_REACH:
        return (state.round + 1) * _TIMES
    return clock(table) + _TIMES


def _is_late(table: Dungeon) -> bool:
    """A rest before new enemies often pays. Within the horizon, so would resting for ever."""
    state = table.state
    is_out = state.peril + 1 >= len(table.content.quests[state.quest].track)
    return is_out or worth.haste(table) > _MOST_HASTE


def evaluate(table: Dungeon, seat: int) -> float:
    """The party's strength against the work that is left, as a chance of winning."""
    state, content = table.state, table.content
    if table.outcome is not None:
        return float(seat in table.outcome.winners)
    if not state.location:
        return 0.5
    quest = content.quests[state.quest]
    strength = sum(_strength(table, hero) for hero in state.heroes if not hero.defeated)
    ahead = len(quest.locations) - len(state.visited)
    work = ahead * _LOCATION * min(1.0, 4 / (len(quest.locations) + 1)) + _ROUND * state.peril
    work += worth.progress_worth(table) * progress_needed(table)
    for enemy in state.enemies:
        left = worth.health_left(table, enemy)
        work += worth.menace(table, enemy) * (0.35 + 0.65 * left / (left + enemy.wounds))
    nemesis = content.enemies.get(nemesis_of(table))
    if nemesis and state.lair and Tag.HUNT in worth.tags_in(quest.ending):
        work += 2.0 * nemesis.health
    if worth.is_digging(table):
        work += 1.5 * len(state.dungeon_deck.cards)
    elif state.counter and nemesis:
        strength += 2.0 * nemesis.health
    return 1 / (1 + exp(min(60, (work + 8 - strength) / 16)))


def _strength(table: Dungeon, hero: Hero) -> float:
    content = table.content
    life = worth.life_left(table, hero)
    total = 16 / len(table.state.heroes) + 0.7 * life + 0.6 * min(life, 5)
    total += 0.6 * sum(hero.tokens) + 0.4 * sum(hero.ready)
    total += sum(0.5 * worth.gear_worth(content, c) for c in hero.gear if c not in hero.depleted)
    total += sum(0.7 * worth.dungeon_worth(content, card) for card in hero.items)
    return total + sum(1.5 if each == "inspired" else -1.5 for each in hero.conditions)
