"""Abilities that work once in a span of time. Each unit has a limit of its own."""

from bodoge.games.too_many_bones.scope import Scope
from bodoge.kit import Power


def is_spent(scope: Scope, power: Power) -> bool:
    battle = scope.table.state.battle
    return battle is not None and _battle_mark(scope, power) in battle.limits


def spend(scope: Scope, power: Power) -> None:
    if battle := scope.table.state.battle:
        battle.limits.append(_battle_mark(scope, power))


def _owner(scope: Scope) -> str:
    return scope.unit.key if scope.unit else ""


def _battle_mark(scope: Scope, power: Power) -> str:
    return f"{_owner(scope)} {power.card} {power.hook}"
