"""The quick bot in battle."""

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.mat import ADJACENT, distances
from bodoge.games.too_many_bones.options import ALL, DONE, END, UPGRADE
from bodoge.games.too_many_bones.quick import worth
from bodoge.games.too_many_bones.rules import actions, damage, dice
from bodoge.games.too_many_bones.scope import scope_of
from bodoge.games.too_many_bones.state import (
    ATTACK,
    BASIC_DICE,
    DEFENCE,
    Baddie,
    Game,
    Gearloc,
    Turn,
    Unit,
    battle_of,
)
from bodoge.kit import Decision, Effect, Option


def _unit_of(table: Game, option: Option) -> Unit:
    if option.kind == "gearloc":
        gearloc: Gearloc = table.state.party[option.arg]
        return gearloc
    return battle_of(table).baddies[f"b{option.arg}"]


def _toughness(unit: Unit) -> int:
    return unit.hp + unit.buff + sum([die.points for die in unit.active])


def _appeal(table: Game, baddie: Baddie) -> float:
    """The harm stopped for each point of damage. Felling the tyrant stops it all."""
    chip = units.chip_of(table, baddie.id)
    doomed = baddie.effects.get("poison", 0) >= baddie.hp
    weight = 2.5 if baddie.id == table.content.tyrant_card else 0.1 if doomed else 1
    return weight * worth.danger(chip) / (_toughness(baddie) + 0.5 * chip.defence + 1)


def _wounds(table: Game, gearloc: Gearloc) -> int:
    return units.lasting_stat(table, gearloc, "hp") - gearloc.hp


def _now(table: Game, gearloc: Gearloc, value: worth.Worth, has_target: bool) -> float:
    """What something is worth as things stand."""
    if value.counters > gearloc.counters:
        return 0.0
    mending = value.mending and min(value.mending, 0.9 * _wounds(table, gearloc))
    return value.aimed * has_target + mending + value.other


def _effect_of(table: Game, gearloc: Gearloc, card: str) -> Effect:
    content = table.content
    if card in content.loot:
        return content.loot[card].effect
    for die in gearloc.active + gearloc.locked:
        if die.id == card:
            return content.faces[card][die.face].effect
    hero = content.heroes[gearloc.id]
    return (gearloc.upgraded and hero.innate_plus) or hero.innate


def _loot_to_use(table: Game, gearloc: Gearloc, options: list[Option]) -> Option | None:
    """Loot is saved for the tyrant, unless the gearloc is in danger or its pack is full."""
    pressed = table.state.encounter == table.content.tyrant_card or gearloc.hp <= 3
    for option in options:
        row = table.content.loot.get(option.arg)
        if pressed or row is None or not row.uses or len(gearloc.loot) > 3:
            value = worth.of_effect(_effect_of(table, gearloc, option.arg))
            if _now(table, gearloc, value, True) >= 0.7 * value.total > 0:
                return option
    return None


def _plan_to_use(table: Game, gearloc: Gearloc, turn: Turn, plans: list[Option]) -> Option | None:
    """The best plan, unless saving up for a better one is safe."""
    battle, rows = battle_of(table), table.content.plans
    targets = actions.possible_targets(table, gearloc, turn)

    def value(option: Option) -> float:
        effect = worth.of_effect(rows[option.arg].effect)
        kills = any(_toughness(target) <= effect.aimed for target in targets)
        return _now(table, gearloc, effect, bool(targets)) + kills * (
            2 - rows[option.arg].bones / 4
        )

    best = max(plans, key=value)
    calm = gearloc.hp > 3 and len(battle.baddies) > 1 and len(gearloc.plan) < 3
    return best if value(best) >= (2.5 if calm else 0.8) else None


def _by_kind(decision: Decision) -> dict[str, list[Option]]:
    kinds: dict[str, list[Option]] = {}
    for option in decision.options:
        kinds.setdefault(option.kind, []).append(option)
    return kinds


def act(table: Game, decision: Decision) -> Option:
    gearloc, turn = table.state.party[decision.seat], battle_of(table).turn
    assert turn is not None
    kinds = _by_kind(decision)
    if "cell" in kinds and not turn.dex_used:
        step = _step(table, gearloc, kinds["cell"], decision.values["dex"])
        if step is not None:
            return step
    if "baddie" in kinds:
        return _best_target(table, kinds["baddie"])
    if "use" in kinds and (option := _loot_to_use(table, gearloc, kinds["use"])):
        return option
    best, most = decision.options[-1], 0.3
    has_target = turn.target in battle_of(table).baddies
    for option in kinds.get("die", []) + kinds.get("skill", []):
        if (value := _die_value(table, gearloc, turn, option.arg, has_target)) > most:
            best, most = option, value
    if best is END and "plan" in kinds:
        return _plan_to_use(table, gearloc, turn, kinds["plan"]) or END
    return best


def _die_value(table: Game, gearloc: Gearloc, turn: Turn, die: str, has_target: bool) -> float:
    if die == ATTACK:
        return 1.15
    if die == DEFENCE:
        return 0.9 if len(gearloc.active) + turn.tray.count(DEFENCE) < units.SLOTS else 0.35
    skill = table.content.skills[die]
    if skill.kind == "consumable" and table.state.encounter != table.content.tyrant_card:
        return 0.0 if gearloc.hp > 2 else 1.5
    value = worth.of_die(skill)
    if worth.counts(*skill.faces):
        value = worth.of_die_now(skill, scope_of(table, die, gearloc))
    if value.counters:
        promised = [table.content.skills[d] for d in turn.tray if d not in BASIC_DICE]
        cost = value.counters + sum(worth.of_die(each).counters for each in promised)
        value = value._replace(counters=cost)
    if value.aimed > value.other and not has_target:
        return 0.0
    return _now(table, gearloc, value, has_target)


def _step(table: Game, gearloc: Gearloc, cells: list[Option], dex: int) -> Option | None:
    """Where a melee gearloc should stand, or None to stay."""
    baddies = units.baddies_on_mat(table)
    if table.content.heroes[gearloc.id].form != "melee" or not baddies:
        return None
    steps = distances(gearloc.cell, units.taken_cells(table))
    prey = sorted([(_appeal(table, b), b.cell) for b in baddies if "untargetable" not in b.effects])
    beside_prey = {beside: appeal for appeal, cell in prey for beside in ADJACENT[cell]}
    # Melee baddies will come anyway; ranged ones must be fetched.
    coming = any(units.chip_of(table, baddie.id).form == "melee" for baddie in baddies)

    def score(cell: int) -> float:
        left = dex - steps[cell]
        if left and (appeal := beside_prey.get(cell)):
            return 1 + left * (1 + appeal)
        if coming:
            return 0.1 * left
        gap = min(abs(cell // 10 - b.cell // 10) + abs(cell % 10 - b.cell % 10) for b in baddies)
        return 0.01 * left - 0.1 * gap

    best = max(cells, key=lambda option: score(option.args[0]))
    return best if score(best.arg) > score(gearloc.cell) else None


def _best_target(table: Game, options: list[Option] | tuple[Option, ...]) -> Option:
    baddies = battle_of(table).baddies
    return max(options, key=lambda option: _appeal(table, baddies[f"b{option.arg}"]))


def resolve(table: Game, decision: Decision) -> Option:
    """Basic dice first, so that a skill die is not spent on a target that falls anyway.

    A die that counts something comes last, when the others have added to it.
    """
    gearloc, turn = table.state.party[decision.seat], battle_of(table).turn
    assert turn is not None
    kinds = _by_kind(decision)
    if "use" in kinds and (option := _loot_to_use(table, gearloc, kinds["use"])):
        return option
    if "all" in kinds:
        return ALL
    has_target = turn.target in battle_of(table).baddies

    def counts(option: Option) -> bool:
        faces = table.content.faces.get((die := turn.rolled[option.arg - 1]).id)
        return faces is not None and worth.counts(faces[die.face].effect)

    for option in sorted(kinds.get("rolled", ()), key=counts):
        die = turn.rolled[option.arg - 1]
        if die.id in BASIC_DICE:
            return option
        effect = table.content.faces[die.id][die.face].effect
        value = worth.of_effect(effect)
        if worth.counts(effect):
            value = worth.as_it_stands(effect, scope_of(table, die.id, gearloc))
        if dice.bones_on(table, die):
            if worth.of_die(table.content.skills[die.id]).total < 1.4:
                return option
        elif _now(table, gearloc, value, has_target) >= 0.45 * value.total > 0:
            return option
    if "upgrade" in kinds and table.state.encounter != table.content.tyrant_card:
        return UPGRADE
    return ("plan" in kinds and _plan_to_use(table, gearloc, turn, kinds["plan"])) or END


def shortlist(table: Game, decision: Decision) -> list[Option]:
    """The options worth searching: not those that only take the same steps in another order."""
    if decision.prompt not in ("act", "resolve"):
        return list(decision.options)
    gearloc, turn = table.state.party[decision.seat], battle_of(table).turn
    assert turn is not None
    kinds = _by_kind(decision)
    uses = kinds.get("use", [])
    if decision.prompt == "resolve":
        if "all" in kinds:
            return uses
        return uses + [o for o in decision.options if o.kind not in ("use", "active", "locked")]
    has_target = turn.target in battle_of(table).baddies
    tray = kinds.get("die", []) + kinds.get("skill", [])
    tray.sort(key=lambda option: -_die_value(table, gearloc, turn, option.arg, has_target))
    if turn.tray:
        # Whichever die is left out, that can wait for the last point of Dex.
        return tray[:4] if decision.values["dex"] == 1 else []
    steps = distances(gearloc.cell, units.taken_cells(table))
    near = [] if turn.dex_used else [o for o in kinds.get("cell", ()) if steps[o.arg] == 1]
    return (kinds.get("baddie") or tray[:1]) + uses + near + kinds.get("plan", [])


def deploy(table: Game, decision: Decision) -> Option:
    """Melee gearlocs stand by their prey; the others keep away from melee baddies."""
    gearloc, baddies = table.state.party[decision.seat], units.baddies_on_mat(table)
    melee = table.content.heroes[gearloc.id].form == "melee"
    pull = {
        baddie.cell: _appeal(table, baddie) if melee else -(baddie.cell % 10 > 1)
        for baddie in baddies
    }

    def score(option: Option) -> float:
        lane, row = divmod(option.arg, 10)
        near = [p / (abs(lane - c // 10) + abs(row - c % 10)) for c, p in pull.items()]
        return max(near, default=0.0) if melee else sum(near) + row / 100

    return max(decision.options, key=score)


def whom(table: Game, decision: Decision) -> Option:
    """Help goes to the weakest gearloc, and harm to the sturdiest or to the best target."""
    if any(option.kind == "baddie" for option in decision.options):
        return _best_target(
            table, [option for option in decision.options if option.kind == "baddie"]
        )
    card, content = decision.values["card"], table.content
    harms = card in content.choices and worth.of_effect(content.choices[card].effect).total < 0
    return (max if harms else min)(decision.options, key=lambda o: _unit_of(table, o).hp)


def sturdiest(table: Game, decision: Decision) -> Option:
    return max(decision.options, key=lambda option: _toughness(_unit_of(table, option)))


def gearloc_first(table: Game, decision: Decision) -> Option:
    return next(option for option in decision.options if option.kind == "gearloc")


def cheapest_die(table: Game, decision: Decision) -> Option:
    gearloc = table.state.party[decision.seat]

    def value(option: Option) -> int:
        die = damage.slotted_die(gearloc, option)
        return die.points or 3

    return min(decision.options, key=value)


def worst_roll(table: Game, decision: Decision) -> Option:
    turn = battle_of(table).turn
    assert turn is not None
    for option in decision.options:
        if option.kind != "rolled" or dice.bones_on(table, turn.rolled[option.arg - 1]):
            return option
    return decision.options[0]


def best_skill(table: Game, decision: Decision) -> Option:
    return max(decision.options, key=lambda o: worth.of_die(table.content.skills[o.arg]).total)


def worst_skill(table: Game, decision: Decision) -> Option:
    return min(decision.options, key=lambda o: worth.of_die(table.content.skills[o.arg]).total)


def move(table: Game, decision: Decision) -> Option:
    gearloc = table.state.party[decision.seat]
    beside = 1 if table.content.heroes[gearloc.id].form == "melee" else -1
    foes = [baddie.cell for baddie in units.baddies_on_mat(table)]
    return max(decision.options, key=lambda o: beside * any(c in foes for c in ADJACENT[o.arg]))


def route(table: Game, decision: Decision) -> Option:
    """The cell beside the fewest gearlocs."""
    cells = [gearloc.cell for gearloc in table.state.party]
    return min(decision.options, key=lambda o: sum(cell in cells for cell in ADJACENT[o.arg]))


ANSWERS = {
    "act": act,
    "resolve": resolve,
    "deploy": deploy,
    "target": lambda table, decision: _best_target(table, decision.options),
    "whom": whom,
    "victim": sturdiest,
    "bones-target": sturdiest,
    "tie": gearloc_first,
    "block": cheapest_die,
    "strip": cheapest_die,
    "reroll-die": worst_roll,
    "turn-die": worst_roll,
    "ready": best_skill,
    "consumable": best_skill,
    "move": move,
    "exhaust": worst_skill,
    "route": route,
    "keep-locked": lambda table, decision: DONE,
}
