"""What a gearloc may do at any point of its turn: the backup plan, loot, and clearing slots."""

from bodoge.games.too_many_bones.kits import Kit
from bodoge.games.too_many_bones.options import ACTIVE, LOCKED, PLAN, UPGRADE
from bodoge.games.too_many_bones.rules import loot
from bodoge.games.too_many_bones.rules.damage import slotted_die, unslot
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.rules.triggers import aims, any_ready, carry_out, fire
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.state import Baddie, Game, Gearloc, Turn, battle_of
from bodoge.games.too_many_bones.units import baddies_on_mat, in_range, is_melee, kit_of
from bodoge.kit import Message, Option, Step, message

UPGRADE_BONES = 6  # TMB-104
_NO_PLANS = "cannot use backup plans"

_USES = {
    "prepare": ("use", "use in battle"),
    "resolve": ("use", "use in battle", "use after rolling"),
}


def possible_targets(table: Game, gearloc: Gearloc, turn: Turn) -> list[Baddie]:
    """TMB-95: the one target if it is named, and until then all that are in range."""
    if turn.aimed:
        target = battle_of(table).baddies.get(turn.target)
        return [] if target is None else [target]
    return in_range(table, gearloc, baddies_on_mat(table), is_melee(table, gearloc))


def aim(table: Game, gearloc: Gearloc, turn: Turn, target: Baddie) -> None:
    turn.aimed, turn.target = True, target.key
    table.log("aims", "TMB-95", unit=gearloc.id, target=target.id)


async def name_target(table: Game, gearloc: Gearloc, turn: Turn) -> None:
    if not turn.aimed and (targets := possible_targets(table, gearloc, turn)):
        aim(table, gearloc, turn, await pick_unit(table, gearloc.seat, "target", targets))


def stored_bones(gearloc: Gearloc) -> int:
    return sum([die.points for die in gearloc.plan])


def on_offer(table: Game, gearloc: Gearloc, turn: Turn, kit: Kit) -> list[Option]:
    """TMB-70, TMB-103 and TMB-104."""
    bones = 0 if turn.planned or not gearloc.plan else stored_bones(gearloc)
    if bones and _NO_PLANS in kit.traits:
        bones = 0
    if not bones and not kit.usable:
        return []
    scope = scope_of(table, gearloc.id, gearloc)
    if not turn.aimed:
        scope.targets = [*possible_targets(table, gearloc, turn)]
    options = list(loot.usable(scope, gearloc, kit, _USES[turn.step])) if kit.usable else []
    for plan in map(table.content.plans.__getitem__, kit.plans if bones else ()):
        if plan.bones <= bones and any_ready(scope, plan.id, plan.effect):
            options.append(PLAN[plan.id])
    if bones >= UPGRADE_BONES and not gearloc.upgraded:
        options.append(UPGRADE)
    return options


def clearable(gearloc: Gearloc) -> list[Option]:
    """TMB-101."""
    options = [ACTIVE[slot + 1] for slot in range(len(gearloc.active))]
    if gearloc.locked:
        options += [LOCKED[slot + 1] for slot in range(len(gearloc.locked))]
    return options


def clear_slot(table: Game, gearloc: Gearloc, option: Option) -> None:
    unslot(gearloc, slotted_die(gearloc, option))
    table.log("cleared", "TMB-101", unit=gearloc.id)


async def take(table: Game, gearloc: Gearloc, turn: Turn, option: Option) -> None:
    """Carries out one of `on_offer` or `clearable`."""
    if option is UPGRADE:
        _spend_bones(gearloc, turn, UPGRADE_BONES)
        upgrade(table, gearloc)
    elif option.kind == "plan":
        plan = table.content.plans[option.arg]
        for ability in plan.effect.abilities:
            await _aim_for(table, gearloc, turn, ability.body)
        _spend_bones(gearloc, turn, plan.bones)
        table.log("plan", "TMB-103", seat=gearloc.seat, unit=gearloc.id, card=plan.id, n=plan.bones)
        await carry_out(scope_of(table, plan.id, gearloc), plan.effect)
        await fire(table, gearloc, "plan used")
    elif option.kind == "use":
        scope = scope_of(table, gearloc.id, gearloc)
        scope.targets = [*possible_targets(table, gearloc, turn)]
        power = loot.usable(scope, gearloc, kit_of(table, gearloc), _USES[turn.step])[option]
        await _aim_for(table, gearloc, turn, power.ability.body)
        await loot.use(table, gearloc, power)
    else:
        clear_slot(table, gearloc, option)


async def _aim_for(table: Game, gearloc: Gearloc, turn: Turn, step: Step) -> None:
    if aims(step):
        await name_target(table, gearloc, turn)


def _spend_bones(gearloc: Gearloc, turn: Turn, bones: int) -> None:
    turn.planned = True
    take_bones(gearloc, bones)


def upgrade(table: Game, gearloc: Gearloc) -> None:
    gearloc.upgraded = True
    table.log("upgraded", "TMB-104", seat=gearloc.seat, unit=gearloc.id)


def take_bones(gearloc: Gearloc, bones: int) -> None:
    """TMB-103: oldest first. What is left of a face is lost, and a skill die stays exhausted."""
    while bones > 0:
        bones -= gearloc.plan.pop(0).points


def forbidden(kit: Kit) -> Message:
    return message("forbidden", "TMB-93", cards=list(dict.fromkeys(kit.ruled_by)))


def refusals(table: Game, gearloc: Gearloc, turn: Turn) -> dict[Option, Message]:
    bones, kit = stored_bones(gearloc), kit_of(table, gearloc)
    costs = {PLAN[plan]: table.content.plans[plan].bones for plan in kit.plans}
    why = {}
    for option, cost in (costs | ({} if gearloc.upgraded else {UPGRADE: UPGRADE_BONES})).items():
        if _NO_PLANS in kit.traits:
            why[option] = forbidden(kit)
        elif turn.planned:
            why[option] = message("one_plan", "TMB-103")
        elif bones < cost:
            why[option] = message("few_bones", "TMB-103", need=cost, have=bones)
        else:
            why[option] = message("no_effect", "TMB-103")
    return why
