"""How each event is told. A phone has three lines, so a turn's small steps fold into its result."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from bodoge.games.too_many_bones import GAME
from bodoge.games.too_many_bones.screen.looks import Looks
from bodoge.games.too_many_bones.screen.stage import View, piece_of
from bodoge.games.too_many_bones.splice import DIE_SLOTS
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue

SPLICES = tuple(
    key.removeprefix("log.") for key in GAME.messages.texts if key.startswith("log.splice.")
)
_GROWTH = tuple(key for key in SPLICES if key.endswith(("grown", "swapped")))
# Events that part one unit's turn from the next.
_TURNS = {"day", "turn", "round", "battle", "battle_won", "battle_lost", "stays", "shoots"}
_TURNS |= {
    "approaches",
    "approaches_by_priority",
    "no_route",
    "no_target",
    "stunned",
    "suffers",
    "held",
}

_OF_BATTLE = {"damage", "true_damage", "afflicted", "afflicted_by", "defeated", "knocked_out"}
_OF_BATTLE |= {"fatigue", "challenge", "revived"}
# The log names a player in these. The recap names the gearloc, which is what the board shows.
_BY_SEAT = {"lab_placed", "loot", "trove", "discards", "trades", "searches", "scouted"}
_BY_SEAT |= {"lock_opened", "lock_holds"}

_KINDS: dict[Cue, tuple[str, ...]] = {
    Cue(QUIET, "flask"): (*SPLICES, "lab_roll", "foundation", "to_lab"),
    Cue(QUIET, "die"): (
        "rolls",
        "rolls_skill",
        "initiative",
        "special_cell",
        "turns_die",
        "guards",
    ),
    Cue(QUIET, "die", sound="dice"): ("tyrant_blank", "lock_roll", "scouts"),
    Cue(ORDINARY, "die", sound="dice"): ("d6",),
    Cue(ORDINARY, "hourglass"): (
        "granted",
        "another_turn",
        "meter_top",
        "meter_bottom",
        "sits_out",
    ),
    Cue(NOTABLE, "scroll"): ("by_hand", "turns_back"),
    Cue(QUIET, "boot", sound="step"): ("moves", "deploys"),
    Cue(QUIET, "sword"): ("aims", "stays", "shoots", "attacks", "lashback"),
    Cue(QUIET, "gear"): (
        "turn",
        "unenforced",
        "counters",
        "cleared",
        "innate",
        "training",
        "reshuffled",
        "day",
        "round",
    ),
    Cue(QUIET, "bones"): ("stores", "spends_bones"),
    Cue(QUIET, "poison"): ("suffers",),
    Cue(QUIET, "tent"): ("rests", "success"),
    Cue(ORDINARY, "flask", sound="card"): ("lab_placed",),
    Cue(ORDINARY, "boot", sound="step"): (
        "approaches",
        "approaches_by_priority",
        "enters",
        "leaves",
        "dequeued",
    ),
    Cue(ORDINARY, "die"): ("tyrant_die",),
    Cue(ORDINARY, "flag", sound="gain"): ("progress",),
    Cue(NOTABLE, "die", sound="dice"): ("test",),
    Cue(ORDINARY, "shield", sound="block"): ("defends", "buffed", "immune", "dodges"),
    Cue(ORDINARY, "heart", sound="heal"): ("healed", "cured", "relieved"),
    Cue(ORDINARY, "skill", sound="magic"): (
        "skill",
        "plan",
        "uses",
        "readied",
        "triggered",
        "bones_skill",
    ),
    Cue(ORDINARY, "gear"): ("joins", "boost_turn", "boost_battle", "shifted", "tallied"),
    Cue(ORDINARY, "poison"): ("afflicted", "afflicted_by", "stunned", "conditioned"),
    Cue(ORDINARY, "wound"): ("damage", "true_damage", "drained"),
    Cue(ORDINARY, "cross"): ("no_route", "no_target", "held"),
    Cue(ORDINARY, "cross", tone="bad", sound="loss"): (
        "stripped",
        "corroded",
        "broken",
        "exhausts",
    ),
    Cue(ORDINARY, "loot", sound="card"): ("discards", "discards_trove", "trades", "searches"),
    Cue(ORDINARY, "loot", tone="good", sound="gain"): ("loot", "trove", "consumable"),
    Cue(ORDINARY, "check", tone="good", sound="yes"): ("learns", "trains", "lock_opened"),
    Cue(ORDINARY, "scroll", sound="card"): (
        "encounter",
        "chose",
        "scouted",
        "buried",
        "shuffled_in",
        "comes_next",
    ),
    Cue(ORDINARY, "users", tone="bad"): ("enqueued", "signals"),
    Cue(ORDINARY, "sword", sound="alarm"): ("battle",),
    Cue(NOTABLE, "demon", target="tyrant", tone="bad", sound="magic", result=True): _GROWTH,
    Cue(NOTABLE, "demon", target="tyrant", sound="magic"): (
        "tyrant_stat",
        "tyrant_peg",
        "persists",
        "persists_no_more",
        "tyrant_gains",
        "tyrant_loses",
    ),
    Cue(NOTABLE, "cross", tone="bad", sound="no"): (
        "training_fails",
        "lock_holds",
        "no_recovery",
        "failure",
    ),
    Cue(NOTABLE, "wound", tone="bad", sound="hit"): ("fatigue",),
    Cue(NOTABLE, "flag", tone="good", sound="gain"): (
        "trove_opened",
        "revived",
        "upgraded",
    ),
    Cue(NOTABLE, "skull", tone="good", sound="death"): ("defeated",),
    Cue(BIG, "skull", tone="bad", sound="death"): ("knocked_out",),
    Cue(BIG, "demon", sound="alarm"): ("challenge",),
    Cue(BIG, "crown", tone="good", sound="yes", result=True): ("battle_won",),
    Cue(BIG, "skull", tone="bad", sound="no", result=True): ("battle_lost",),
}
CUES = {key: cue for cue, keys in _KINDS.items() for key in keys}


def cue(board: Board, entry: Mapping[str, Any]) -> Cue:
    """Once a battle is over, its blows give way to its result and to what came of it."""
    told = _cue(board, entry)
    if told.weight > ORDINARY and entry["key"] in _OF_BATTLE:
        later = board.sight.events[entry["number"] :]
        if any(event[0] in ("battle_won", "battle_lost") for event in later):
            return told._replace(weight=ORDINARY)
    return told


def _cue(board: Board, entry: Mapping[str, Any]) -> Cue:
    key, told, number = entry["key"], entry["values"], entry["number"]
    usual = CUES.get(key, Cue())
    if "at" in told:
        usual = usual._replace(target=piece_of(told["at"], told.get("unit") or told["card"]))
    if key in _BY_SEAT:
        party = board.view["party"]
        heroes = {
            f"{role}_hero": party[told[role]]["id"] for role in ("seat", "taker") if role in told
        }
        usual = usual._replace(says=board.t(f"told.{key}", **heroes, **told))
    match key:
        case "test":
            is_passed = told["roll"] >= told["n"]
            return usual._replace(
                says=board.t("told.passes" if is_passed else "told.fails", **told)
            )
        case "signals" if next(_turn(board, number, 1), ("",))[0] == "enqueued":
            return usual._replace(weight=QUIET)
        case "enqueued" if (before := board.sight.events[number - 1])[0] == "signals":
            return usual._replace(says=board.t("told.signals", **before[3], **told))
        case "damage" | "true_damage" if "at" in told:
            return _blow(board, number, told, usual)
        case "defeated" | "knocked_out" if "at" in told:
            return usual._replace(says=_fall(board, number, told))
        case "attacks" if not any(told["faces"]):
            return usual._replace(
                weight=ORDINARY, sound="block", says=board.t("told.misses", **told)
            )
        case (
            "approaches"
            | "approaches_by_priority"
            | "skill"
            | "plan"
            | "bones_skill"
            | "tyrant_die"
            | "triggered"
        ):
            # What it led to has a line of its own.
            is_felt = any(
                key.endswith("damage") or key in ("attacks", "healed")
                for key, _ in _turn(board, number, 1)
            )
            return usual._replace(
                weight=QUIET if is_felt else ORDINARY, adds=_does(board, key, told)
            )
        case "uses" if told["card"] in board.content.heroes:
            return usual._replace(says=board.t("told.innate", card=told["card"]))
        case "rolls_skill":
            return usual._replace(adds=_does(board, key, told))
        case "defends":
            return _guard(board, number, told, usual)
        case "healed":
            return usual._replace(
                number=f"+{told['n']}", tone="good" if told.get("at", "g")[0] == "g" else "bad"
            )
        case "afflicted" | "afflicted_by" if (
            told.get("at", "")[:1] == "g" and told["by"][:1] == "b"
        ):
            says = _affliction(board, number, key, told)
            return usual._replace(weight=NOTABLE, tone="bad", sound="loss", says=says)
        case "progress":
            goal = board.view["goal"]
            if told["total"] - told["n"] < goal <= told["total"]:
                return usual._replace(weight=BIG, tone="good", says=board.t("told.ready", n=goal))
            return usual._replace(
                weight=ORDINARY if told["n"] > 0 else NOTABLE,
                says=board.t("told.progress", goal=goal, **told),
                tone="good" if told["n"] > 0 else "bad",
            )
        case "battle_lost" if not battle_of(board, number):
            return usual._replace(
                says=board.t("told.unfought"), adds=board.t("told.unfought"), result=False
            )
        case "loot":
            return usual._replace(
                source="encounter",
                target=board.view["party"][told["seat"]]["id"],
                card=told["card"],
            )
        case _ if key in _GROWTH:
            return usual._replace(
                source=f"lab-{told['slot']}", number="+1" * (key == "splice.stat-grown")
            )
        case _ if key in SPLICES and told["slot"] == DIE_SLOTS[-1]:
            # At its own beat, the last die tells what it found, as the others did.
            is_past = number + 1 < len(board.sight.events)
            if is_past and not any(each["key"] in _GROWTH for each in day_of(board, number)):
                return usual._replace(weight=ORDINARY, says=board.t("told.no_growth"), result=True)
    return usual


def _turn(board: Board, number: int, step: int) -> Iterator[tuple[str, View]]:
    """The events after an entry, or before it, within the same unit's turn."""
    events = board.sight.events
    for place in range(number + step, len(events) if step > 0 else -1, step):
        key, _, _, values = events[place]
        if key in _TURNS:
            return
        yield key, values


def _hits(key: str, told: View, unit: str) -> bool:
    return key.endswith("damage") and told.get("at") == unit


def cost_of(blow: View) -> int:
    """What the chip shows less of afterwards: HP and buff HP."""
    return int(blow["lost"] + blow.get("buff", 0))


def _blow(board: Board, number: int, told: View, usual: Cue) -> Cue:
    """One line for all that one unit did to another in a turn."""
    at, source, t = told["at"], told["source"], board.t
    is_ours, cost = at.startswith("g"), cost_of(told)
    shown = usual._replace(
        icon="sword" if cost else "shield",
        source=piece_of(told["by"], source) if told["by"] else "",
        number=f"−{cost}" if cost else "0",
        tone="bad" if is_ours and cost else "",
        sound="hit" if cost else "block",
    )

    def alike(step: int) -> list[View]:
        blows = (each for key, each in _turn(board, number, step) if _hits(key, each, at))
        return [each for each in blows if each["source"] == source]

    if alike(1) or (source and not told["hp"] and falls(board, number, at)):
        return shown._replace(weight=QUIET)
    lost = cost + sum(map(cost_of, alike(-1)))
    values = {"source": source, "unit": told["unit"], "n": lost}
    events = board.sight.events
    if not source:
        says = t("told.suffers", effect=events[number - 1][3]["effect"], **values)
    elif not lost:
        says = t("told.blocks", **values)
    elif why := why_hit(board, number, told):
        says = t("told.hits_why", why=why, **values)
    else:
        says = t("told.hits", **values)
    return shown._replace(weight=NOTABLE if is_ours and lost else ORDINARY, says=says)


def why_hit(board: Board, number: int, blow: View) -> str:
    """Why a baddie chose this gearloc, if it had a choice."""
    key, _, _, began = board.sight.events[number - 1 - sum(1 for _ in _turn(board, number, -1))]
    had_a_choice = blow["by"].startswith("b") and board.players > 1
    if not had_a_choice or began.get("unit") != blow["source"] or "priority" not in began:
        return ""
    if key.startswith("approaches"):
        return "nearest"
    return "beside" if key == "stays" else str(began["priority"]).removeprefix("two-")


def _affliction(board: Board, number: int, key: str, told: View) -> str:
    """With the baddie that gave it, if that was in its own turn."""
    began, _, _, turn = board.sight.events[number - 1 - sum(1 for _ in _turn(board, number, -1))]
    is_its_turn = began.startswith(("approaches", "stays", "shoots"))
    return board.t(f"told.{key}", source=turn["unit"], **told) if is_its_turn else ""


def falls(board: Board, number: int, unit: str) -> bool:
    """Outside battle a gearloc can be brought to 0 HP with no knock-out."""
    later = _turn(board, number, 1)
    return any(key in ("defeated", "knocked_out") and each.get("at") == unit for key, each in later)


def fatal_blows(board: Board, number: int, told: View) -> list[View]:
    """Those of whatever felled this unit, the last first. None, if no blow did."""
    blows = [each for key, each in _turn(board, number, -1) if _hits(key, each, told["at"])]
    if not blows or blows[0]["hp"] or not blows[0]["source"]:
        return []
    return [each for each in blows if each["source"] == blows[0]["source"]]


def _fall(board: Board, number: int, told: View) -> str:
    if not (blows := fatal_blows(board, number, told)):
        return ""
    key = "told.knocks_out" if told["at"].startswith("g") else "told.defeats"
    blow, lost = blows[0], sum(map(cost_of, blows))
    return board.t(key, source=blow["source"], card=blow["unit"], n=lost)


def _guard(board: Board, number: int, told: View, usual: Cue) -> Cue:
    def alike(step: int) -> list[int]:
        turn = _turn(board, number, step)
        return [
            each["n"] for key, each in turn if key == "defends" and each["unit"] == told["unit"]
        ]

    says = board.t("log.defends", unit=told["unit"], n=told["n"] + sum(alike(-1)))
    return usual._replace(weight=QUIET if alike(1) else ORDINARY, says=says, target=told["unit"])


def _does(board: Board, key: str, told: View) -> str:
    """What a face or a skill does, which its line only names."""
    looks = Looks(board)
    if key in ("rolls_skill", "tyrant_die"):
        return looks.words(board.row(told.get("skill") or told["card"]).faces[told["face"] - 1])
    if key == "bones_skill" and "skill" in told:
        name, value, _ = told["skill"]
        return looks.skills([{"name": name, "value": value, "bones": 0}])
    return ""


def day_of(board: Board, number: int) -> list[View]:
    """The entries of this entry's day."""
    events = board.sight.events
    start = next((place for place in range(number, 0, -1) if events[place][0] == "day"), 0)
    rest = takewhile(lambda event: event[0] != "day", events[start + 1 :])
    return [{"key": key, "values": values} for key, _, _, values in rest]


def battle_of(board: Board, number: int) -> list[tuple[str, View]]:
    """The events of the battle that ends at this entry: none, if nobody could enter it."""
    earlier = takewhile(lambda event: event[0] != "chose", reversed(board.sight.events[:number]))
    events = [(key, values) for key, _, _, values in earlier][::-1]
    return events if any(key == "battle" for key, _ in events) else []
