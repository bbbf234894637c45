"""What each action would be worth, as things stand."""

from collections.abc import Iterator

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.listeners import (
    Scope,
    around_enemy,
    around_hero,
    scope_for,
    scope_of,
)
from bodoge.games.warhammer_quest.quick import worth
from bodoge.games.warhammer_quest.quick.effects import answers_worth, step_worth
from bodoge.games.warhammer_quest.rules.actions import is_ranged, within_reach
from bodoge.games.warhammer_quest.rules.enemies import MOST_ENGAGED
from bodoge.games.warhammer_quest.rules.heroes import room_for_tokens
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import If, Phrase, Step, per_pack, steps_of

_MOST = 16  # Successes beyond this are too rare to count.
_READYING = 0.55  # The worth of each card that the prepare icon readies.


@per_pack(256)
def _chances(content: Content, dice: int) -> list[float]:
    """The chance of at least 0, 1, 2… successes."""
    return [float(content.dice.at_least(dice, count)) for count in range(_MOST)]


def at_least(content: Content, dice: int, sure: int) -> list[float]:
    chances = _chances(content, max(1, min(dice, 12)))
    return [1.0] * sure + chances if sure >= 0 else [1.0, *chances[1 - sure :]]


def claws_cost(table: Dungeon, hero: Hero, engaged: list[Enemy], dice: int) -> float:
    attacks = [worth.attack_value(table, enemy) for enemy in engaged if enemy.ready]
    if not attacks:
        return 0.0
    wounds = 0.5 * max(0.3, sum(attacks) - 0.4 * dice) + 0.25 * len(attacks)
    return wounds * worth.wound_cost(table, hero)


def harm(table: Dungeon, among: list[Enemy], reach: int, chances: list[float]) -> float:
    """What an attack is worth on the best of these targets."""
    rated = [(_prize(table, enemy), worth.needs(table, enemy)) for enemy in among]
    if reach == 1:
        return max([_blow(menace, needs, chances, 0) for menace, needs in rated], default=0.0)
    rated.sort(key=lambda pair: -pair[0] / pair[1])
    total, spent = 0.0, 0
    for menace, needs in rated[:reach]:
        total += _blow(menace, needs, chances, spent)
        spent += needs
    return total


def _prize(table: Dungeon, enemy: Enemy) -> float:
    """Its menace, and whatever its defeat would set off."""
    menace = worth.menace(table, enemy)
    if sources := around_enemy(table, "defeat", enemy, table.state.acting()):
        return max(0.5 * menace, menace + answers_worth(table, sources, enemy))
    return menace


def _blow(menace: float, needs: int, chances: list[float], spent: int) -> float:
    """Partly for the chance of a kill, and partly for each wound toward one."""
    steps = chances[spent + 1 : spent + needs + 1]
    kill = steps[-1] if len(steps) == needs else 0.0
    return menace * (0.35 * kill + 0.65 * sum(steps) / needs)


def roll_of(table: Dungeon, hero: Hero, action: str) -> tuple[int, list[float]]:
    """The dice of that action, and its chances with tokens, inspiration and the cards in play."""
    roll = table.state.roll
    assert roll is not None
    dice = roll.dice - ("fevered" in hero.conditions)
    sure = roll.bonus + hero.tokens[table.content.place_of[action]]
    if not roll.action:
        dice += table.content.rolls[action].dice
        sure += "inspired" in hero.conditions
    if not roll.set:
        for source in around_hero(table, table.content.actions[action].kind, hero):
            scope = scope_for(table, source)
            for power in source[0]:
                for verb in _certain(scope, power.ability.body):
                    dice += verb.fact("dice", 0) and verb.fact("dice") * verb["n"]
                    sure += verb.fact("successes", 0) and verb.fact("successes") * verb["n"]
    return dice, at_least(table.content, dice, sure)


def _certain(scope: Scope, step: Step | None) -> Iterator[Phrase]:
    """The verbs that it would carry out unasked."""
    for each in steps_of(step) if step else ():
        if isinstance(each, If):
            yield from _certain(scope, each.body if each.head(scope) else each.otherwise)
        elif isinstance(each, Phrase):
            yield each.now(scope)


def attack_worth(table: Dungeon, hero: Hero, action: str, engaging: Enemy | None = None) -> float:
    """Net of the claws, and perhaps after engaging one more enemy."""
    dice, chances = roll_of(table, hero, action)
    printed = table.content.rolls[action]
    engaged = table.state.engaged(hero)
    if engaging is not None:
        engaged.append(engaging)
    among = within_reach(table, hero, action) if is_ranged(table, hero, action) else engaged
    if not among:
        return 0.0
    return harm(table, among, printed.targets, chances) - claws_cost(table, hero, engaged, dice)


def _best_attack(table: Dungeon, hero: Hero, action: str) -> float:
    best = attack_worth(table, hero, action)
    state = table.state
    if Tag.ENGAGES in worth.tags_in(table.content.actions[action].effect):
        others = [enemy for enemy in state.enemies if enemy.zone != hero.number]
        if others and len(state.enemies) - len(others) < MOST_ENGAGED:
            pick = max(others, key=lambda e: worth.menace(table, e) / worth.needs(table, e))
            best = max(best, attack_worth(table, hero, action, pick))
    return best


def action_worth(table: Dungeon, hero: Hero, action: str) -> float:
    card = table.content.actions[action]
    scope = scope_of(table, action, hero)
    total = sum(step_worth(scope, ability.body) for ability in card.effect.abilities)
    total += answers_worth(table, around_hero(table, f"done {card.kind}", hero))
    if card.prepare:
        total += _READYING * hero.ready.count(False)
    if card.kind == "attack":
        return total + _best_attack(table, hero, action) if table.state.enemies else total - 3
    dice, chances = roll_of(table, hero, action)
    total -= claws_cost(table, hero, table.state.engaged(hero), dice)
    if card.kind == "explore":
        needed = progress_needed(table)
        total += worth.progress_worth(table) * sum(chances[1 : needed + 1])
        if 0 < needed < len(chances) and locations_left(table):
            total += 0.6 * chances[needed]
    elif card.kind == "rest":
        total += worth.wound_cost(table, hero) * sum(chances[1 : hero.wounds + 1])
        total += 1.5 * (("bleeding" in hero.conditions) + ("fevered" in hero.conditions))
    else:
        others = [room_for_tokens(other) for other in table.state.heroes if other is not hero]
        total += 0.6 * sum(chances[1 : max(others) - 2]) if max(others) > 2 else 0.0
    return total
