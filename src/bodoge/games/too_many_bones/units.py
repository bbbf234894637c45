"""Units as they stand: their stats with every modifier, their reach, and the cells they fill."""

from collections.abc import Sequence
from typing import TypeVar

from bodoge.games.too_many_bones.content import Source
from bodoge.games.too_many_bones.kits import NO_KIT, Kit
from bodoge.games.too_many_bones.mat import ADJACENT
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.splice import Chip
from bodoge.games.too_many_bones.state import (
    BASIC_DICE,
    Attempt,
    Baddie,
    Game,
    Gearloc,
    Unit,
    battle_of,
)
from bodoge.kit import Card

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
    battle = battle_of(table)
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


def kit_of(table: Game, unit: Unit) -> Kit:
    content = table.content
    if not isinstance(unit, Gearloc):
        if "disable" in unit.effects:
            return NO_KIT
        kit = content.baddie_kits.get(unit.id)
        return kit or content.tyrant_kit(*table.state.tyrant.skill_area)
    sources: list[Source] = [(unit.id, unit.upgraded)]
    for item in unit.loot:
        if not item.locks:
            sources.append(item.card.face)
    for die in unit.active + unit.locked if unit.locked else unit.active:
        if die.id not in BASIC_DICE:
            sources.append((die.id, die.face))
    kit = content.kit(*sources)
    if kit.conditional:
        # No condition reads a gearloc's kit, so this cannot go round in circles.
        holding = [each for each in kit.conditional if each.holds(scope_of(table, each.card, unit))]
        return content.kit(*sources, holding=tuple(holding))
    return kit


def lasting_stat(table: Game, gearloc: Gearloc, name: str) -> int:
    """A stat as the gearloc's mat shows it: printed and trained."""
    printed: int = getattr(table.content.heroes[gearloc.id], name)
    return printed + gearloc.trained[name]


def stat(table: Game, unit: Unit, name: str, kit: Kit | None = None) -> int:
    """A stat with all that changes it just now. HP is the maximum."""
    traits = (kit or kit_of(table, unit)).traits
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
            value += _fury(table, unit, traits)
    if unit.fading and "weaken" in unit.fading:
        weakened = "dex" if isinstance(unit, Gearloc) else "attack"
        value -= unit.effects.get("weaken", 0) if name == weakened else 0
    return value if value > 0 else int(name == "hp")


def _fury(table: Game, unit: Unit, traits: dict[str, int]) -> int:
    """TMB-127: Rage and Raiding."""
    bonus = traits["rage"] if "rage" in traits and unit.hp < stat(table, unit, "hp") else 0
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


def may_target(table: Game, unit: Unit, other: Unit) -> bool:
    """TMB-124 and TMB-126, whatever the range."""
    if is_barred(unit, other):
        return False
    return other.cell in ADJACENT[unit.cell] or "shrouded" not in kit_of(table, other).traits


def in_range(table: Game, unit: Unit, foes: Sequence[U], melee: bool) -> list[U]:
    """TMB-95: the foes that a unit may target from where it stands."""
    beside = ADJACENT[unit.cell]
    return [
        foe for foe in foes if (not melee or foe.cell in beside) and may_target(table, unit, foe)
    ]
