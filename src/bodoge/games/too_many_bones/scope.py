"""Whose effect is running, and at whom."""

from msgspec import field

from bodoge.games.too_many_bones.state import Baddie, Die, Game, Gearloc, Unit, unit_at
from bodoge.kit import Context


class Scope(Context):
    """`unit` owns the effect, unless it is an encounter's. `die` is the skill die being used."""

    table: Game
    unit: Unit | None = None
    targets: list[Unit] = field(default_factory=list)
    die: Die | None = None

    @property
    def gearloc(self) -> Gearloc | None:
        return self.unit if isinstance(self.unit, Gearloc) else None


def scope_of(table: Game, card: str, unit: Unit | None = None, it: Unit | None = None) -> Scope:
    """A gearloc decides for its own effects, and the leader for all others (TMB-13)."""
    state = table.state
    if unit is None or state.battle is None:
        return Scope(
            table, unit.seat if isinstance(unit, Gearloc) else state.leader, card, it, unit
        )
    seat, keys = state.leader, []
    if isinstance(unit, Gearloc):
        seat, turn = unit.seat, state.battle.turn
        keys = [turn.target] if turn and turn.seat == seat else []
    elif isinstance(unit, Baddie):
        keys = unit.targets
    targets = [target for key in keys if (target := unit_at(table, key))]
    return Scope(table, seat, card, it, unit, targets)
