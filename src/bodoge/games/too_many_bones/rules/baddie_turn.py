"""A baddie's turn: whom it goes for, how it gets there, and its roll."""

from bodoge.games.too_many_bones.kits import STRIKES
from bodoge.games.too_many_bones.mat import ADJACENT, distances, stops
from bodoge.games.too_many_bones.options import CELL
from bodoge.games.too_many_bones.rules import stacks, turns
from bodoge.games.too_many_bones.rules.damage import afflict, boost, settle
from bodoge.games.too_many_bones.rules.picking import pick_unit
from bodoge.games.too_many_bones.rules.triggers import (
    aims,
    carry_out,
    fire,
    is_awaited,
    ready,
    resolve,
)
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.splice import Chip
from bodoge.games.too_many_bones.state import (
    ATTACK,
    DEFENCE,
    FACES,
    Baddie,
    Die,
    Game,
    Gearloc,
    Unit,
)
from bodoge.games.too_many_bones.units import (
    chip_of,
    gearlocs_on_mat,
    has_rules,
    in_range,
    is_barred,
    is_melee,
    is_ruled,
    kit_of,
    stat,
    taken_cells,
    taunting,
)


async def take_turn(table: Game, baddie: Baddie) -> None:
    """TMB-105."""
    baddie.turns += 1
    baddie.came_from, baddie.why, baddie.targets = baddie.cell, "stunned", []
    if not await turns.start_turn(table, baddie):
        return
    chip, kit = chip_of(table, baddie.id), kit_of(table, baddie)
    targets = await _close_in(table, baddie, chip)
    baddie.targets = [target.key for target in targets]
    if baddie.cell != baddie.came_from and is_awaited(table, "moved"):
        await fire(table, baddie, "moved")
        targets = [target for target in targets if target.cell in ADJACENT[baddie.cell]]
        if not baddie.cell:
            await turns.end_turn(table, baddie)
            return
    for skill in kit.strikes:
        await turns.use_keyword(table, baddie, skill, targets)
    if baddie.turns <= kit.traits.get("signal", 0):
        table.log("signals", "TMB-123", unit=baddie.id, at=baddie.key)
        stacks.enqueue(table, stacks.draw(table, "5" if chip.points == 20 else "1"), "signal")
    await _roll(table, baddie, targets)
    if "flight" in kit.traits and baddie.turns % 2:
        afflict(table, baddie, "untargetable", 1, baddie, "flight")
    await turns.end_turn(table, baddie)


async def _close_in(table: Game, baddie: Baddie, chip: Chip) -> list[Unit]:
    """TMB-106 to TMB-108: moves if it must, and returns its targets in range."""
    gearlocs, melee = gearlocs_on_mat(table), is_melee(table, baddie)
    reachable = in_range(table, baddie, gearlocs, melee)
    targets: list[Unit] = []
    baddie.why = "adjacent" if melee else "ranged"
    if melee and not reachable and is_ruled(table, baddie, "cannot move"):
        baddie.why = "held"
        table.log("held", "TMB-107", unit=baddie.id, by=baddie.key)
    elif melee and not reachable:
        quarry = await _approach(table, baddie, chip, gearlocs)
        reachable = in_range(table, baddie, gearlocs, melee)
        if quarry is not None and quarry in reachable:
            targets.append(quarry)
            reachable.remove(quarry)
    elif not reachable:
        baddie.why = "no-target"
        table.log("no_target", "TMB-106", unit=baddie.id, by=baddie.key)
    wanted = 2 if chip.target.startswith("two") else 1
    while reachable and len(targets) < wanted:
        if len(reachable) <= wanted - len(targets):
            target = _foremost(chip, reachable)[0]
        else:
            target = await _by_priority(table, baddie, chip, reachable)
        targets.append(target)
        reachable.remove(target)
    if targets and baddie.why != "approached":
        names = [target.id for target in targets]
        key, rule = ("stays", "TMB-107") if melee else ("shoots", "TMB-106")
        table.log(key, rule, unit=baddie.id, targets=names, priority=chip.target, by=baddie.key)
    return targets


def _foremost(chip: Chip, among: list[Gearloc]) -> list[Gearloc]:
    """TMB-99 and TMB-106: the weakest or strongest, by current HP alone."""
    if len(among) == 1:
        return among
    hp = (min if chip.target.endswith("weakest") else max)([gearloc.hp for gearloc in among])
    return [gearloc for gearloc in among if gearloc.hp == hp]


async def _by_priority(table: Game, baddie: Baddie, chip: Chip, among: list[Gearloc]) -> Gearloc:
    tied = _foremost(chip, among)
    return await pick_unit(table, table.state.leader, "victim", tied, card=baddie.id)


async def _approach(
    table: Game, baddie: Baddie, chip: Chip, gearlocs: list[Gearloc]
) -> Gearloc | None:
    """TMB-107: up to 2 cells along a shortest route to the nearest gearloc, which it returns."""
    taken = taken_cells(table) & ~(1 << baddie.cell)
    steps = distances(baddie.cell, taken, chip.diagonal)
    nearest: list[Gearloc] = []
    least = len(steps)
    if has_rules(table):
        gearlocs = [
            gearloc
            for gearloc in gearlocs
            if not is_ruled(table, gearloc, "cannot be targeted")
            and not is_barred(baddie, gearloc)
            and not steps.keys().isdisjoint(ADJACENT[gearloc.cell])
        ]
        gearlocs = taunting(table, baddie, gearlocs)
    for gearloc in gearlocs:
        away = min([steps[cell] for cell in ADJACENT[gearloc.cell] if cell in steps], default=99)
        if away <= least and not is_barred(baddie, gearloc):
            nearest = [*nearest, gearloc] if away == least else [gearloc]
            least = away
    if not nearest:
        baddie.why = "no-route"
        table.log("no_route", "TMB-107", unit=baddie.id, by=baddie.key)
        return None
    quarry = await _by_priority(table, baddie, chip, nearest)
    goals = stops(baddie.cell, quarry.cell, least, taken, chip.diagonal)
    leader = table.state.leader
    baddie.cell = await table.pick(leader, "route", CELL, goals, card=baddie.id, target=quarry.id)
    baddie.why, baddie.targets = "approached", [quarry.key]
    key = "approaches" if len(nearest) == 1 else "approaches_by_priority"
    walk = {"target": quarry.id, "cell": baddie.cell, "priority": chip.target, "by": baddie.key}
    table.log(key, "TMB-107", unit=baddie.id, **walk)
    return quarry


async def _roll(table: Game, baddie: Baddie, targets: list[Unit]) -> None:
    """TMB-108 to TMB-110 and TMB-133: Def, damage, bones skills, tyrant dice, reactions."""
    roll, dice, kit = table.roll, table.content.dice, kit_of(table, baddie)
    count = stat(table, baddie, "defence", kit) - len(baddie.active)
    guard = [roll(DEFENCE, dice[DEFENCE], None) for _ in range(count)] if count else []
    count = stat(table, baddie, "attack", kit) if targets else 0
    targets = targets * kit.traits.get("attacks", 1)
    attacks = [[roll(ATTACK, dice[ATTACK], None) for _ in range(count)] for _ in targets if count]
    tyrant_dice = table.state.tyrant.dice if baddie.id == table.content.tyrant_card else ()
    tyrant_faces = [(die, roll(die, FACES, None)) for die in tyrant_dice] if tyrant_dice else []
    bones = guard.count(0)
    if guard:
        baddie.active += [Die(DEFENCE, face, face) for face in guard if face]
        table.log("guards", "TMB-109", unit=baddie.id, faces=guard, at=baddie.key)
    if is_awaited(table, "before damage"):
        await _before_damage(table, baddie, targets if count else [], tyrant_faces)
    struck = []
    for target, faces in zip(targets, attacks, strict=False):
        if not (baddie.cell and target.cell):
            continue
        bones += faces.count(0)
        table.log(
            "attacks", "TMB-108", unit=baddie.id, target=target.id, faces=faces, by=baddie.key
        )
        struck.append((target, await turns.strike(table, baddie, target, sum(faces))))
        if "corrosive" in kit.traits:
            _corrode(table, target)
    if any(dealt for _, dealt in struck):
        await settle(table)
    for skill, power in kit.bones_skills:
        if bones < skill.bones or not baddie.cell:
            continue
        if power and power.span and not ready(scope_of(table, power.card, baddie), power):
            continue
        card = power.card if power else skill.name
        told = {"n": bones, "skill": list(skill), "card": card, "by": baddie.key}
        table.log("bones_skill", "TMB-110", unit=baddie.id, **told)
        scope = scope_of(table, power.card if power else baddie.id, baddie)
        is_aimed = aims(power.ability.body) if power else skill.name in STRIKES
        if is_aimed and scope.targets[1:]:
            asked = table, scope.seat, "bones-target", scope.targets
            scope.targets = [await pick_unit(*asked, card=baddie.id)]
        if power is None:
            await turns.use_keyword(table, baddie, skill, scope.targets)
        else:
            scope.bones = bones
            await resolve(scope, power)
    for die, face in tyrant_faces:
        effect = table.content.types[die].faces[face]
        if not effect.on("before damage"):
            table.log(
                "tyrant_die" if effect else "tyrant_blank", "TMB-133", card=die, face=face + 1
            )
        await carry_out(scope_of(table, die, baddie), effect)
    for target, dealt in struck:
        await turns.react(table, baddie, target, dealt, target.cell in ADJACENT[baddie.cell])


async def _before_damage(
    table: Game, baddie: Baddie, targets: list[Unit], tyrant_faces: list[tuple[str, int]]
) -> None:
    for die, face in tyrant_faces:
        effect = table.content.types[die].faces[face]
        if effect.on("before damage"):
            table.log("tyrant_die", "TMB-133", card=die, face=face + 1)
            await carry_out(scope_of(table, die, baddie), effect, "before damage")
    if targets:
        await fire(table, baddie, "before damage", targets[0])


def _corrode(table: Game, target: Unit) -> None:
    """TMB-100 and TMB-121: each Def die exhausted lowers Def for the battle."""
    kept = [die for die in target.active if die.id != DEFENCE]
    if lost := len(target.active) - len(kept):
        target.active[:] = kept
        boost(target, "defence", -lost)
        table.log("corroded", "TMB-121", unit=target.id, n=lost)
