"""A long recap's digest: each unit's blows and skills, and of a finished battle only who fell."""

from collections.abc import Mapping
from typing import Any

from bodoge.games.too_many_bones.screen.cues import cost_of, falls, fatal_blows, why_hit
from bodoge.kit import Board, Gist

# The mat, the queue and the units' chips show these.
_SHOWN = {"enqueued", "battle", "buffed", "boost_turn", "boost_battle", "shifted", "triggered"}
_SHOWN |= {"afflicted", "afflicted_by", "discards", "lab_placed", "joins"}
_BY_UNIT = {"defends", "healed", "signals", "learns", "trains", "training_fails"}
_BY_UNIT |= {"stripped", "corroded", "broken", "bones_skill"}
_BLOWS = ("damage", "true_damage")
_OF_BATTLE = {*_BLOWS, "attacks", "approaches", "approaches_by_priority", "enters", "fatigue"}
_OF_BATTLE |= {"defends", "healed", "skill", "plan", "signals", "uses", "bones_skill", "tyrant_die"}
_OF_BATTLE |= {"stripped", "corroded", "broken", "exhausts", "stunned", "no_route", "no_target"}


def gist_of(board: Board, entry: Mapping[str, Any]) -> Gist | None:
    key, told, number = entry["key"], entry["values"], entry["number"]
    events = board.sight.events
    is_over = key in _OF_BATTLE and any(
        event[0] in ("battle_won", "battle_lost") for event in events[number:]
    )
    if key in _SHOWN or is_over:
        return Gist()
    if key in _BLOWS and "at" in told:
        return _blow(board, number, told)
    if key in ("defeated", "knocked_out") and "at" in told:
        blows = fatal_blows(board, number, told)
        by = blows and board.name(blows[0]["source"])
        return Gist(by, key, {"cards": [blows[0]["unit"]]}) if by else None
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
        named = {name: told[name] for name in ("card", "stat", "n") if name in told}
        return Gist(board.name(told["unit"]), key, named)
    return None


def _blow(board: Board, number: int, told: Mapping[str, Any]) -> Gist:
    unit, source, n = told["unit"], told["source"], cost_of(told)
    if not told["hp"] and source and falls(board, number, told["at"]):
        return Gist()
    if not source:
        effect = board.sight.events[number - 1][3]["effect"]
        return Gist(board.name(unit), "suffers", {"effect": effect, "n": n})
    if not n:
        return Gist(board.name(source), "blocked", {"unit": unit})
    why = why_hit(board, number, told)
    values = {"unit": unit, "why": why, "n": n}
    return Gist(board.name(source), "hits_why" if why else "hits", values)
