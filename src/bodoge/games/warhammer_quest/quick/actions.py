"""What each action would be worth, as things stand."""

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.listeners import Scope, scope_of
from bodoge.games.warhammer_quest.quick import worth
from bodoge.games.warhammer_quest.rules.actions import is_ranged, within_reach
from bodoge.games.warhammer_quest.rules.enemies import MOST_ENGAGED
from bodoge.games.warhammer_quest.rules.heroes import room_for_tokens
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Phrase, per_pack

_MOST = 16  # Successes beyond this are too rare to count.
_READYING = 0.55  # The worth of each card that the prepare icon readies.


@per_pack(256)
def _chances(content: Content, dice: int) -> list[float]:
    """The chance of at least 0, 1, 2… successes."""
    return [float(content.dice.at_least(dice, count)) for count in range(_MOST)]


def at_least(content: Content, dice: int, sure: int) -> list[float]:
    return [1.0] * sure + _chances(content, max(1, min(dice, 12)))


def claws_cost(table: Dungeon, hero: Hero, engaged: list[Enemy], dice: int) -> float:
    attacks = [worth.attack_value(table, enemy) for enemy in engaged if enemy.ready]
    if not attacks:
        return 0.0
    wounds = 0.5 * max(0.3, sum(attacks) - 0.4 * dice) + 0.25 * len(attacks)
    return wounds * worth.wound_cost(table, hero)


def harm(table: Dungeon, among: list[Enemy], reach: int, chances: list[float]) -> float:
    """What an attack is worth on the best of these targets."""
    rated = [(worth.menace(table, enemy), worth.needs(table, enemy)) for enemy in among]
    if reach == 1:
        return max([_blow(menace, needs, chances, 0) for menace, needs in rated], default=0.0)
    rated.sort(key=lambda pair: -pair[0] / pair[1])
    total, spent = 0.0, 0
    for menace, needs in rated[:reach]:
        total += _blow(menace, needs, chances, spent)
        spent += needs
    return total


def _blow(menace: float, needs: int, chances: list[float], spent: int) -> float:
    """Partly for the chance of a kill, and partly for each wound toward one."""
    steps = chances[spent + 1 : spent + needs + 1]
    kill = steps[-1] if len(steps) == needs else 0.0
    return menace * (0.35 * kill + 0.65 * sum(steps) / needs)


def roll_of(table: Dungeon, hero: Hero, action: str) -> tuple[int, list[float]]:
    """The dice of that action, and its chances with tokens and inspiration."""
    roll = table.state.roll
    assert roll is not None
    dice = roll.dice - ("fevered" in hero.conditions)
    sure = roll.bonus + hero.tokens[table.content.place_of[action]]
    if not roll.action:
        dice += table.content.rolls[action].dice
        sure += "inspired" in hero.conditions
    return dice, at_least(table.content, dice, sure)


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
    total = card.effect.worth(lambda verb: verb_worth(scope, verb))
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


def verb_worth(scope: Scope, verb: Phrase) -> float:
    """A verb's worth just now."""
    table, usual, tags = scope.table, verb.worth(), verb.term.tags
    if not usual:
        sign = verb.term.facts.get("afflicts")
        return 2.0 * sign * table.content.keywords[verb["keyword"]].effect.worth() if sign else 0.0
    if Tag.HARMS in tags and "who" not in verb.holes:
        lethal = verb["n"] >= worth.life_left(table, scope.you)
        return -50.0 if lethal else usual * worth.wound_cost(table, scope.you)
    if Tag.DRAWS in tags:
        return float(verb["n"] * worth.draw_worth(table))
    if Tag.PROGRESS in tags:
        return usual * worth.progress_worth(table)
    if Tag.STRIKES in tags:
        pick = verb["whom"](scope)
        gains = [wound_worth(table, enemy, verb["n"]) for enemy in pick.among]
        return sum(gains) if pick.how == "all" else max(gains, default=0.0)
    if Tag.PINS in tags:
        pick = verb["whom"](scope)
        gains = [worth.attack_value(table, enemy) for enemy in pick.among if enemy.ready]
        return sum(gains) if pick.how == "all" else max(gains, default=0.0)
    if Tag.AIMS in tags or Tag.TIRES in tags or Tag.USES_UP in tags:
        return usual
    return usual if verb.can(scope) else 0.0


def wound_worth(table: Dungeon, enemy: Enemy, wounds: int) -> float:
    left = worth.health_left(table, enemy)
    return worth.menace(table, enemy) * (1.0 if wounds >= left else 0.65 * wounds / left)
