"""Units as they stand: their stats with every modifier, their reach, and the cells they fill."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from bodoge.games.too_many_bones.content import Source
from bodoge.games.too_many_bones.kits import BONUS, KEYWORD, NO_KIT, RULE, Kit
from bodoge.games.too_many_bones.mat import ADJACENT
from bodoge.games.too_many_bones.scope import Scope, scope_granted, scope_of
from bodoge.games.too_many_bones.splice import Chip
from bodoge.games.too_many_bones.state import (
    BASIC_DICE,
    Attempt,
    Baddie,
    Game,
    Gearloc,
    Unit,
)
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import Card, Power

U = TypeVar("U", bound=Unit)

SLOTS = 3  # TMB-92: Active slots, and Locked slots.
SPECIAL_POINTS = 3  # TMB-87


def gearlocs_on_mat(table: Game) -> list[Gearloc]:
    return [gearloc for gearloc in table.state.party if gearloc.cell]


def baddies_on_mat(table: Game) -> list[Baddie]:
    battle = table.state.battle
    return [] if battle is None else list(battle.baddies.values())


def on_mat(table: Game) -> list[Unit]:
    return [*gearlocs_on_mat(table), *baddies_on_mat(table)]


def taken_cells(table: Game) -> int:
    """The cells that cannot be entered, one bit each."""
    battle = table.state.battle
    assert battle is not None
    taken = 0
    for gearloc in table.state.party:
        taken |= 1 << gearloc.cell
    for baddie in battle.baddies.values():
        taken |= 1 << baddie.cell
    for cell in battle.closed:
        taken |= 1 << cell
    return taken


def chip_of(table: Game, chip_id: str) -> Chip:
    return table.content.chips.get(chip_id) or table.content.tyrant_chip(table.state.tyrant)


def points_of(chip: Card) -> int:
    """What the back of a chip tells: its value, or else that it is a krelln or mech."""
    return int(chip.back) if chip.back in ("1", "5", "20") else SPECIAL_POINTS


def in_play(table: Game) -> Sequence[Unit]:
    """Those whose abilities work."""
    battle = table.state.battle
    return on_mat(table) if battle and battle.round else table.state.party


def world_kit(table: Game) -> Kit:
    """The persistent effects, and today's choice."""
    state = table.state
    if state.choice:
        return table.content.kit(*state.persistents, state.choice)
    return table.content.kit(*state.persistents)


def kit_of(table: Game, unit: Unit, is_printed: bool = False) -> Kit:
    """What `is_printed` depends on no condition and no rule, so those may read it."""
    content = table.content
    if isinstance(unit, Gearloc):
        sources: list[Source] = [(unit.id, unit.upgraded)]
        for item in unit.loot:
            if not item.locks:
                sources.append(item.card.face)
        for die in unit.active + unit.locked if unit.locked else unit.active:
            if die.id not in BASIC_DICE:
                sources.append((die.id, die.face))
        kit = content.kit(*sources)
        if kit.conditional and not is_printed:
            holding = [p for p in kit.conditional if p.holds(_standing(table, p.card, unit))]
            kit = content.kit(*sources, holding=tuple(holding))
    elif "disable" in unit.effects:
        kit = NO_KIT
    else:
        kit = content.baddie_kits.get(unit.id) or content.tyrant_kit(*table.state.tyrant.skill_area)
    if (content.has_rules or table.state.traces.granted) and not is_printed:
        for power, scope in _rules(table):
            assert power.verb is not None
            who = power.verb.holes.get("who")
            if (unit in who(scope) if who else unit is scope.unit) and power.holds(scope):
                kit = kit.under(power.verb, scope)
    return kit


def _standing(table: Game, card: str, unit: Unit | None) -> Scope:
    scope = scope_of(table, card, unit)
    scope.is_standing = True
    return scope


def _rules(table: Game) -> Iterator[tuple[Power, Scope]]:
    """Every standing verb in play that no kit could keep. A battle's rules end with it."""
    state, content = table.state, table.content
    if content.has_rules:
        for power in world_kit(table).rules:
            if state.battle or power.card != state.choice or not content.choices[power.card].battle:
                yield power, _standing(table, power.card, None)
        for unit in dict.fromkeys([*in_play(table), *baddies_on_mat(table)]):
            for power in kit_of(table, unit, is_printed=True).rules:
                yield power, _standing(table, power.card, unit)
    for hook in (RULE, BONUS, KEYWORD) if state.traces.granted else ():
        for granted, power in VOCABULARY.granted(state.traces, hook, Power.of):
            yield power, scope_granted(table, granted, is_standing=True)


def has_rules(table: Game) -> bool:
    return table.content.has_rules or bool(table.state.traces.granted)


def is_ruled(table: Game, unit: Unit, trait: str) -> bool:
    """Whether it has a trait that only a rule can give."""
    if table.content.has_rules or table.state.traces.granted:
        return trait in kit_of(table, unit).traits
    return False


def is_melee(table: Game, unit: Unit) -> bool:
    row = table.content.heroes.get(unit.id) or chip_of(table, unit.id)
    return row.form == "melee" and not is_ruled(table, unit, "ranged")


def lasting_stat(table: Game, gearloc: Gearloc, name: str) -> int:
    """A stat as the gearloc's mat shows it: printed and trained."""
    printed: int = getattr(table.content.heroes[gearloc.id], name)
    return printed + gearloc.trained[name]


def stat(table: Game, unit: Unit, name: str, kit: Kit | None = None) -> int:
    """A stat with all that changes it just now. HP is the maximum."""
    kit = kit or kit_of(table, unit)
    traits = kit.traits
    value: int
    if isinstance(unit, Gearloc):
        value = getattr(table.content.heroes[unit.id], name) + unit.trained[name]
    else:
        value = getattr(chip_of(table, unit.id), name, 0)
    if unit.boosts or unit.turn_boosts:
        value += unit.boosts.get(name, 0) + unit.turn_boosts.get(name, 0)
    if traits:
        value += traits.get(name, 0)
        if name == "attack":
            value += _fury(table, unit, kit)
    if unit.fading and "weaken" in unit.fading:
        weakened = "dex" if isinstance(unit, Gearloc) else "attack"
        value -= unit.effects.get("weaken", 0) if name == weakened else 0
    if kit.ruled_by:
        value = min(value, traits.get(f"most {name}", value))
    return value if value > 0 else int(name == "hp")


def _fury(table: Game, unit: Unit, kit: Kit) -> int:
    """TMB-127: Rage and Raiding."""
    traits = kit.traits
    bonus = traits["rage"] if "rage" in traits and unit.hp < stat(table, unit, "hp", kit) else 0
    if "raiding" in traits:
        types = [chip_of(table, other.id).type for other in baddies_on_mat(table) if other != unit]
        bonus += sum(table.content.types[kind].raiders for kind in types if kind)
    return bonus


def total_needed(table: Game, tried: Attempt) -> int:
    """The lock's number, less any help from loot."""
    bonus = kit_of(table, table.state.party[tried.seat]).traits.get("locks", 0)
    return max(1, tried.locks[0] - tried.help - bonus)


def is_barred(unit: Unit, other: Unit) -> bool:
    """TMB-126: whether an effect stops it targeting the other from any cell."""
    return "untargetable" in other.effects or (
        unit.fears == other.key and "terrify" in unit.effects
    )


def may_target(table: Game, unit: Unit, other: Unit, is_printed: bool = False) -> bool:
    """TMB-124 and TMB-126, whatever the range."""
    if is_barred(unit, other):
        return False
    if other.cell in ADJACENT[unit.cell]:
        return is_printed or not is_ruled(table, other, "cannot be targeted")
    traits = kit_of(table, other, is_printed).traits
    return "shrouded" not in traits and "cannot be targeted" not in traits


def in_range(table: Game, unit: Unit, foes: Sequence[U], melee: bool) -> list[U]:
    """TMB-95: the foes that a unit may target from where it stands."""
    beside = ADJACENT[unit.cell]
    found = [
        foe for foe in foes if (not melee or foe.cell in beside) and may_target(table, unit, foe)
    ]
    return taunting(table, unit, found) if len(found) > 1 else found


def taunting(table: Game, unit: Unit, among: list[U]) -> list[U]:
    """Those that the unit must target before the others, or else all."""
    if has_rules(table):
        traits = kit_of(table, unit).traits
        first = [o for o in among if f"goaded {o.key}" in traits or is_ruled(table, o, "taunt")]
        return first or among
    return among
