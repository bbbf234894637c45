"""What an effect would be worth, as things stand."""

from bodoge.games.warhammer_quest.listeners import Scope, Source, scope_for
from bodoge.games.warhammer_quest.quick import worth
from bodoge.games.warhammer_quest.rules.enemies import can_discard
from bodoge.games.warhammer_quest.rules.locations import locations_left, progress_needed
from bodoge.games.warhammer_quest.state import Dungeon, Enemy, Hero
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import If, Phrase, Sequence, Step

_FALL = 50.0


def step_worth(scope: Scope, step: Step | None) -> float:
    """Conditions are asked now, unless they wait for the roll."""
    if step is None:
        return 0.0
    if isinstance(step, If) and not worth.waits_for_the_roll(step.head):
        return step_worth(scope, step.body if step.head(scope) else step.otherwise)
    if isinstance(step, Sequence):
        return _in_order(scope, step)
    return step.worth(lambda verb: verb_worth(scope, verb))


def _in_order(scope: Scope, steps: Sequence) -> float:
    """Progress that finishes the location makes light of what then spawns in the shadows."""
    total, gained = 0.0, 0
    for step in steps.steps:
        if isinstance(step, Phrase) and step.has(Tag.SPAWNS):
            total += _spawn_worth(scope.table, step, gained)
            continue
        total += step_worth(scope, step)
        if isinstance(step, Phrase) and step.has(Tag.PROGRESS) and step.worth() > 0:
            gained += step["n"]
    return total


def answers_worth(table: Dungeon, sources: list[Source], about: Enemy | None = None) -> float:
    """Of the abilities that would answer to a moment."""
    total = 0.0
    for source in sources:
        scope = scope_for(table, source, about)
        for power in source[0]:
            total += step_worth(scope, power.ability.body)
    return total


def verb_worth(scope: Scope, verb: Phrase) -> float:
    table, usual, tags = scope.table, verb.worth(), verb.term.tags
    if not usual:
        sign = verb.term.facts.get("afflicts")
        return 2.0 * sign * table.content.keywords[verb["keyword"]].effect.worth() if sign else 0.0
    if Tag.HARMS in tags:
        return _on_heroes(scope, verb, [_hurt(table, h, verb["n"]) for h in _whom(scope, verb)])
    if Tag.HEALS in tags:
        gains = [min(verb["n"], h.wounds) * worth.wound_cost(table, h) for h in _whom(scope, verb)]
        return _on_heroes(scope, verb, gains)
    if Tag.DRAWS in tags:
        return float(verb["n"] * worth.draw_worth(table))
    if Tag.PROGRESS in tags:
        return _progress_worth(table, verb["n"] if usual > 0 else -verb["n"])
    if Tag.SPAWNS in tags:
        return _spawn_worth(table, verb)
    if Tag.PERIL in tags:
        return usual * worth.time_worth(table)
    if Tag.STRIKES in tags or Tag.PINS in tags or Tag.REMOVES in tags:
        pick = verb["whom"](scope)
        gains = [_gain_on(table, enemy, verb) for enemy in pick.among]
        return sum(gains) if pick.how == "all" else max(gains, default=0.0)
    if Tag.AIMS in tags or Tag.TIRES in tags or Tag.USES_UP in tags:
        return usual
    return usual if verb.can(scope) else 0.0


def _whom(scope: Scope, verb: Phrase) -> list[Hero]:
    return verb["who"](scope).among if "who" in verb.holes else [scope.you]


def _on_heroes(scope: Scope, verb: Phrase, gains: list[float]) -> float:
    is_all = len(gains) < 2 or verb["who"](scope).how == "all"
    return sum(gains) if is_all else max(gains)


def _hurt(table: Dungeon, hero: Hero, wounds: int) -> float:
    if wounds >= worth.life_left(table, hero):
        return -_FALL
    return -wounds * worth.wound_cost(table, hero)


def _gain_on(table: Dungeon, enemy: Enemy, verb: Phrase) -> float:
    if verb.has(Tag.STRIKES):
        return wound_worth(table, enemy, verb["n"])
    if verb.has(Tag.PINS):
        return worth.attack_value(table, enemy) if enemy.ready else 0.0
    return worth.menace(table, enemy) if can_discard(table, enemy) else 0.0


def _progress_worth(table: Dungeon, change: int) -> float:
    """Only what lies short of the location's value counts."""
    state = table.state
    if not state.location:
        return 0.0
    needed = progress_needed(table)
    after = max(0, table.content.locations[state.location].exploration - state.progress - change)
    is_decisive = bool(needed) != bool(after)
    return (needed - after) * worth.exploring_worth(table) * (1.3 if is_decisive else 0.9)


def _spawn_worth(table: Dungeon, verb: Phrase, gained: int = 0) -> float:
    """An enemy in the shadows is left behind by travel."""
    if verb.holes.get("place") != "in the shadows" or not locations_left(table):
        return verb.worth()
    if progress_needed(table) > gained:
        return verb.worth()
    return verb.worth() * (0.0 if table.state.phase == "location" else 0.6)


def wound_worth(table: Dungeon, enemy: Enemy, wounds: int) -> float:
    left = worth.health_left(table, enemy)
    return worth.menace(table, enemy) * (1.0 if wounds >= left else 0.65 * wounds / left)
