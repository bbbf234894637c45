"""A long recap's digest: each unit's blows and skills, and of a finished battle only its end."""

from collections.abc import Mapping
from typing import Any

from bodoge.games.too_many_bones.kits import STRIKES
from bodoge.games.too_many_bones.screen.blows import cost_of, falls, fatal_blows, why_hit
from bodoge.games.too_many_bones.screen.causes import is_felt, opening
from bodoge.games.too_many_bones.screen.namesakes import told_apart
from bodoge.games.too_many_bones.screen.stage import View
from bodoge.kit import Board, Gist

# The mat, the queue and the units' chips show these.
_SHOWN = {"enqueued", "battle", "buffed", "boost_turn", "boost_battle", "shifted", "triggered"}
_SHOWN |= {"discards", "lab_placed", "joins", "innate", "counters", "stores", "turns_die"}
_BY_UNIT = {"defends", "healed", "signals", "learns", "trains", "training_fails"}
_BY_UNIT |= {"stripped", "corroded", "broken"}
_AFFLICTIONS = ("afflicted", "afflicted_by")
# What a baddie's skill does is told under the skill's name.
_BY_SKILL = {"recover": "recovers", "mischief": "mischief"}
_BLOWS = ("damage", "true_damage")
_OF_BATTLE = {*_BLOWS, "attacks", "approaches", "approaches_by_priority", "enters", "fatigue"}
_OF_BATTLE |= {"defends", "healed", "skill", "plan", "signals", "uses", "bones_skill", "tyrant_die"}
_OF_BATTLE |= {"stripped", "corroded", "broken", "exhausts", "stunned", "no_route", "no_target"}
_OF_BATTLE |= {*_AFFLICTIONS, "guards", "moves"}


def gist_of(board: Board, entry: Mapping[str, Any]) -> Gist | None:
    key, number, events = entry["key"], entry["number"], board.sight.events
    told = told_apart(board, number, entry["values"])
    # The blows that lost a battle are its explanation.
    is_on_us = key in _BLOWS and told.get("at", "").startswith("g")
    ends = ("battle_won",) if is_on_us else ("battle_won", "battle_lost")
    is_over = key in _OF_BATTLE and any(event[0] in ends for event in events[number:])
    if key in _SHOWN or is_over:
        return Gist()
    if key in _BLOWS and "at" in told:
        return _blow(board, number, told)
    if key in ("defeated", "knocked_out") and "at" in told:
        blows = fatal_blows(board, number, told)
        by = blows and board.name(blows[0]["source"])
        n = sum(map(cost_of, blows))
        return Gist(by, key, {"cards": [blows[0]["unit"]], "n": n}) if by else None
    if key == "enters":
        return Gist("", key, {"cards": [told["card"]], "n": 1})
    if key == "attacks" and not any(told["faces"]):
        return Gist(board.name(told["unit"]), "misses", {"target": told["target"]})
    if key in ("uses", "loot", "scouted"):
        hero = board.view["party"][told["seat"]]["id"]
        key = "innate" if told["card"] == hero else key
        return Gist(board.name(hero), key, {"cards": [told["card"]]})
    if key == "buried" and events[number - 1][0] == "scouted":
        return Gist(board.name(board.view["party"][events[number - 1][3]["seat"]]["id"]), key)
    if key in ("skill", "plan"):
        return Gist(board.name(told["unit"]), "uses", {"cards": [told["card"]]})
    if key in _BY_UNIT:
        named: View = {name: told[name] for name in ("card", "stat", "n") if name in told}
        return Gist(board.name(told["unit"]), _BY_SKILL.get(told.get("cause", ""), key), named)
    return _lesser(board, number, key, told)


def _lesser(board: Board, number: int, key: str, told: View) -> Gist | None:
    if key == "guards":
        n = sum(told["faces"])
        return Gist(board.name(told["unit"]), "defends", {"n": n}) if n else Gist()
    if key in _AFFLICTIONS:
        giver = told_apart(board, number, opening(board, number)[1]).get("unit")
        is_given = told.get("by") not in ("", None, told.get("at"))
        given = {"unit": told["unit"], "effect": told["effect"]}
        return Gist(board.name(giver), "gives", given) if giver and is_given else Gist()
    if key == "moves":
        cause = told.get("cause")
        is_pushed = cause in board.pack.rows
        return Gist(board.name(told["unit"]), "pushed" if is_pushed else key, {"card": cause})
    if key in ("bones_skill", "tyrant_die") and not is_felt(board, number, told):
        return Gist()
    if key == "bones_skill":
        return Gist() if told["card"] in STRIKES else Gist(board.name(told["unit"]), key)
    if key == "tyrant_die":
        return Gist(board.name(board.content.tyrant_card), key, {"cards": [told["card"]]})
    return None


def _blow(board: Board, number: int, told: View) -> Gist:
    unit, source, n = told["unit"], told["source"], cost_of(told)
    if not told["hp"] and source and falls(board, number, told["at"]):
        return Gist()
    if not source:
        effect = board.sight.events[number - 1][3]["effect"]
        return Gist(board.name(told["unit"]), "suffers", {"effect": effect, "n": n})
    by = board.name(source)
    if not n:
        skills = [stop for stop in told.get("stops", ()) if stop != "defence"]
        return Gist(by, "stopped" if skills else "blocked", {"unit": unit, "stops": skills})
    if told.get("cause") == "lashback":
        return Gist(by, "lashback", {"n": n})
    why = why_hit(board, number, told)
    values = {"unit": unit, "why": why, "n": n}
    return Gist(by, "hits_why" if why else "hits", values)
