"""Whose effect is running, and at whom."""

from typing import Any

from msgspec import field

from bodoge.games.too_many_bones.state import Baddie, Die, Game, Gearloc, Unit, unit_at
from bodoge.kit import Bearer, Context, Granted


class Scope(Context):
    """`unit` owns the effect, unless it is an encounter's. `die` is the skill die being used."""

    table: Game
    unit: Unit | None = None
    targets: list[Unit] = field(default_factory=list)
    die: Die | None = None
    damage: int = 0  # The HP that was just lost.
    bones: int | None = None  # Those that it has just rolled.
    is_standing: bool = False  # A kit is being worked out, so only printed ones may be read.
    is_asking: bool = False  # A condition or an amount, which may know of a unit that has fallen.
    among: list[Unit] | None = None  # The units that groups are drawn from, if not all in play.

    @property
    def gearloc(self) -> Gearloc | None:
        return self.unit if isinstance(self.unit, Gearloc) else None

    def log(self, key: str, rule: str, /, **values: Any) -> None:
        """Tells of something that this card did."""
        self.table.log(key, rule, cause=self.card, **values)

    def bearer(self) -> Bearer:
        """What a fallen baddie leaves behind is nobody's, since its lane marker passes on."""
        return bearer_of(self.gearloc or (self.unit if self.unit and self.unit.cell else None))

    def bearer_of_you(self) -> Bearer:
        """What is made to last by hand lies on the unit that was chosen for it."""
        return bearer_of(self.it) if self.source and self.it else self.bearer()

    def bearer_of_it(self) -> Bearer:
        return bearer_of(self.it or next(iter(self.targets), None))


def bearer_of(unit: Unit | None) -> Bearer:
    return Bearer(unit.key, unit.id) if unit else Bearer()


def scope_of(table: Game, card: str, unit: Unit | None = None, it: Unit | None = None) -> Scope:
    """A gearloc decides for its own effects, and the leader for all others (TMB-13)."""
    state = table.state
    if unit is None or state.battle is None:
        return Scope(
            table, unit.seat if isinstance(unit, Gearloc) else state.leader, card, it, unit
        )
    if isinstance(unit, Gearloc):
        turn = state.battle.turn
        aim = state.battle.baddies.get(turn.target) if turn and turn.seat == unit.seat else None
        return Scope(table, unit.seat, card, it, unit, [aim] if aim else [])
    assert isinstance(unit, Baddie)
    targets = [target for key in unit.targets if (target := unit_at(table, key))]
    return Scope(table, state.leader, card, it, unit, targets)


def scope_granted(table: Game, granted: Granted, is_standing: bool = False) -> Scope:
    """It recalls whom it was given against. A trigger prefers the target of the moment."""
    bound = _borne_by(table, granted.it)
    scope = scope_of(table, granted.card, _borne_by(table, granted.bearer), bound)
    if granted.it.key and (is_standing or not scope.targets):
        scope.targets = [bound] if bound else []
    scope.x, scope.is_standing = granted.x, is_standing
    return scope


def _borne_by(table: Game, bearer: Bearer) -> Unit | None:
    state = table.state
    if bearer.key.startswith("g"):
        return state.party[int(bearer.key[1])]
    return state.battle.baddies.get(bearer.key) if state.battle else None
