"""How a run looks, and how far ahead a search should look to tell."""

from math import exp

from bodoge.games.dead_cells.position.fighters import Run, anyone_dead, enemies
from bodoge.games.dead_cells.position.stats import health
from bodoge.games.dead_cells.quick import fighting, planning
from bodoge.games.dead_cells.verbs.worth import ITEM
from bodoge.kit import Decision

# The choices whose whole payoff shows by the end of the fight.
_TACTICAL = frozenset(("lay", "target", "assign", "afflict", "potion", "skill", "instead", "extra"))


def evaluate(table: Run, seat: int) -> float:
    """Health counts most, and unevenly, since any one death loses the run."""
    state = table.state
    if state.won:
        return 1.0
    bag = sum(ITEM[item] * n for item, n in state.bag.tokens.items()) + len(state.collector)
    if state.phase in ("ending", "spend") or anyone_dead(state):
        return min(0.04, 0.002 * bag)
    points = bag - 6.0 + 0.5 * len(state.path) + 3 * state.biomes_entered
    for hero in state.heroes:
        life = fighting.life(table, hero)
        points += life - 2 / life - 2 + 0.9 * sum(hero.levels)
        points += sum(planning.gear(table, card) for card in hero.equipment)
    if state.fight and state.fight.boss:
        forms = table.content.forms[state.boss][state.fight.boss.form + 1 :]
        standing = sum(health(table, enemy) - enemy.damage for enemy in enemies(state))
        points += 6 - 0.7 * (standing + sum(table.content.foes[form].health for form in forms))
    return 0.05 + 0.9 / (1 + exp(-max(-60, min(60, points)) / 10))


def clock(table: Run) -> int:
    """One tick for each space reached and each boss turn."""
    state = table.state
    if state.phase == "spend":
        return 10**6
    turn = state.fight.boss.turn if state.fight and state.fight.boss else 0
    return 100 * state.biomes_entered + len(state.path) + turn


def horizon(table: Run, decision: Decision) -> int:
    return clock(table) + (decision.prompt in _TACTICAL)
