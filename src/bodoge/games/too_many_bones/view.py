"""What the party knows. Nothing is hidden between players, so every seat sees the same."""

from typing import Any

from msgspec import to_builtins

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.cards import STATS
from bodoge.games.too_many_bones.splice import LENGTHS, Chip, Finding
from bodoge.games.too_many_bones.state import (
    BASIC_DICE,
    Attempt,
    Baddie,
    Battle,
    Die,
    Game,
    Gearloc,
    Turn,
    Unit,
)
from bodoge.kit import faces

View = dict[str, Any]

PHASES = {
    "gather": "setup",
    "lay-out": "setup",
    "new-day": "new-day",
    "draft": "new-day",
    "encounter": "encounter",
    "prepare": "encounter",
    "battle": "encounter",
    "splice": "splice",
    "reward": "reward",
    "training": "reward",
    "recovery": "recovery",
}


def view_of(table: Game) -> View:
    state, lab = table.state, table.state.lab
    before_day_one = state.stage == "training" and not state.encounter
    return {
        "phase": "setup" if before_day_one else PHASES[state.stage],
        "day": state.day,
        "last_day": state.last_day,
        "progress": state.progress,
        "goal": LENGTHS[state.last_day].progress,
        "mode": state.mode,
        "leader": state.leader,
        "encounter": state.encounter or None,
        "choice": state.choice or None,
        "failed": state.failed,
        "encounters_left": len(state.deck),
        "persistents": list(state.persistents),
        "tyrant": _tyrant(table),
        "lab": {
            "bag": lab.bag,
            "rolled": list(lab.rolled),
            "dice": [die or None for die in lab.dice],
            "slots": [chip or None for chip in lab.slots],
            "spliced": [chip or None for chip in lab.spliced],
            "spliced_dice": list(lab.spliced_dice),
            "findings": [_finding(finding) for finding in lab.findings],
        },
        "stacks": {name: faces(stack[::-1], None) for name, stack in state.stacks.items()},
        "defeated": sorted(state.defeated),
        "loot_left": len(state.loot.cards),
        "trove_left": len(state.trove.cards),
        "revealed": faces(state.revealed, None),
        "party": [_gearloc(table, gearloc) for gearloc in state.party],
        "battle": state.battle and _battle(table, state.battle),
        "lockpicking": state.attempt and _attempt(table, state.attempt),
        **state.traces.view(),
    }


def _finding(finding: Finding) -> View:
    shown: View = to_builtins(finding)
    return shown | {"numbers": list(finding.numbers)}


def _tyrant(table: Game) -> View | None:
    state = table.state
    if not state.foundation:
        return None
    tyrant, chip = state.tyrant, table.content.tyrant_chip(state.tyrant)
    return tyrant.stats | {
        "form": chip.form,
        "target": chip.target,
        "extra": chip.extra,
        "pegs": dict(tyrant.pegs),
        "types": list(tyrant.types),
        "dice": list(tyrant.dice),
        "skill_area": list(tyrant.skill_area),
        "skills": _skills(chip),
        "foundation": list(state.foundation),
    }


def _skills(chip: Chip) -> list[View]:
    return [skill._asdict() for skill in chip.skills]


def _die(die: Die) -> View:
    """A basic die's face is its number, with 0 for bones; a skill die's is 1 to 6."""
    return {"die": die.id, "face": die.face + (die.id not in BASIC_DICE), "points": die.points}


def _unit(table: Game, unit: Unit) -> View:
    kit = units.kit_of(table, unit)
    rules = {"traits": dict(kit.traits), "cards": list(dict.fromkeys(kit.ruled_by))}
    return {
        "key": unit.key,
        "id": unit.id,
        "cell": unit.cell or None,
        "hp": unit.hp,
        "max_hp": units.stat(table, unit, "hp", kit),
        "buff_hp": unit.buff,
        "attack": units.stat(table, unit, "attack", kit),
        "defence": units.stat(table, unit, "defence", kit),
        "initiative": unit.initiative,
        "active": [_die(die) for die in unit.active],
        "effects": dict(unit.effects),
        **({"rules": rules} if kit.ruled_by else {}),
    }


def _gearloc(table: Game, gearloc: Gearloc) -> View:
    return _unit(table, gearloc) | {
        "seat": gearloc.seat,
        "dex": units.stat(table, gearloc, "dex"),
        "trained": {stat: gearloc.trained[stat] for stat in STATS},
        "training_points": gearloc.points,
        "skills": list(gearloc.skills),
        "spent": list(gearloc.spent),
        "locked": [_die(die) for die in gearloc.locked],
        "bones": [_die(die) for die in gearloc.plan],
        "plans": list(units.kit_of(table, gearloc).plans),
        "upgraded": gearloc.upgraded,
        "counters": gearloc.counters,
        "loot": [
            {"id": item.card.face_for(None), "used": item.used, "locks": list(item.locks)}
            for item in gearloc.loot
        ],
    }


def _baddie(table: Game, baddie: Baddie) -> View:
    chip = units.chip_of(table, baddie.id)
    return _unit(table, baddie) | {
        "lane": baddie.lane,
        "form": "melee" if units.is_melee(table, baddie) else "ranged",
        "target": chip.target,
        "skills": _skills(chip),
        "came_from": baddie.came_from or None,
        "why": baddie.why or None,
        "targets": list(baddie.targets),
    }


def _battle(table: Game, battle: Battle) -> View:
    return {
        "round": battle.round,
        "last_round": battle.last_round or None,
        "outlast": battle.outlast,
        "queue": [
            {"id": chip.face_for(None), "points": units.points_of(chip)}
            for chip in reversed(battle.queue)
        ],
        "baddies": [_baddie(table, baddie) for baddie in battle.baddies.values()],
        "meter": list(battle.meter),
        "acting": battle.acting or None,
        "closed": list(battle.closed),
        "turn": battle.turn and _turn(table, battle.turn),
    }


def _turn(table: Game, turn: Turn) -> View:
    hits = table.state.fray.hits
    return {
        "seat": turn.seat,
        "step": turn.step,
        "dex_left": max(0, units.stat(table, table.state.party[turn.seat], "dex") - turn.dex_used),
        "target": turn.target or None,
        "tray": list(turn.tray),
        "rolled": [_die(die) for die in turn.rolled],
        "planned": turn.planned,
        # Rules change the total of an attack.
        **({"hits": hits} if hits and units.has_rules(table) else {}),
    }


def _attempt(table: Game, attempt: Attempt) -> View:
    return {
        "seat": attempt.seat,
        "locks": list(attempt.locks),
        "needed": units.total_needed(table, attempt),
        "dice": [face or None for face in attempt.dice],
        "intuition": attempt.intuition or None,
        "saved": attempt.saved + 1 or None,
    }
