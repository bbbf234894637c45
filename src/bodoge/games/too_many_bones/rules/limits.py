"""Abilities that work once in a span of time. Each unit has a limit of its own.

A turn, a round and a battle are no limit outside battle.
"""

from bodoge.games.too_many_bones.scope import Scope
from bodoge.games.too_many_bones.state import Game, Unit, battle_of
from bodoge.kit import Power


def is_spent(scope: Scope, power: Power) -> bool:
    state = scope.table.state
    if power.span == "battle":
        return (
            state.battle is not None
            and state.battle.limits.count(_battle_mark(scope, power)) >= power.uses
        )
    return power.is_spent(state.limits, _owner(scope))


def spend(scope: Scope, power: Power) -> None:
    state = scope.table.state
    if power.span == "battle":
        if state.battle:
            state.battle.limits.append(_battle_mark(scope, power))
    elif state.battle or power.span not in ("turn", "round", "next turn"):
        power.spend(state.limits, _owner(scope))


def forget(table: Game, baddie: Unit) -> None:
    """A baddie that enters takes over a lane marker, but not the limits used under it."""
    state, battle, owner = table.state, battle_of(table), f"{baddie.key} "
    battle.limits = [mark for mark in battle.limits if not mark.startswith(owner)]
    state.limits = {mark: span for mark, span in state.limits.items() if not mark.startswith(owner)}


def _owner(scope: Scope) -> str:
    return scope.unit.key if scope.unit else ""


def _battle_mark(scope: Scope, power: Power) -> str:
    return f"{_owner(scope)} {power.card} {power.hook}"
