"""How each event is told. A phone has three lines, so a turn's small steps fold into its result."""

from collections.abc import Mapping
from typing import Any

from bodoge.games.too_many_bones import GAME
from bodoge.games.too_many_bones.screen import blows, causes
from bodoge.games.too_many_bones.screen.causes import HERALDS, WALKS, in_turn
from bodoge.games.too_many_bones.screen.namesakes import told_apart
from bodoge.games.too_many_bones.screen.stage import View, piece_of
from bodoge.games.too_many_bones.splice import DIE_SLOTS
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue

SPLICES = tuple(
    key.removeprefix("log.") for key in GAME.messages.texts if key.startswith("log.splice.")
)
_GROWTH = tuple(key for key in SPLICES if key.endswith(("grown", "swapped")))
_OF_BATTLE = {"damage", "true_damage", "afflicted", "afflicted_by", "defeated", "knocked_out"}
_OF_BATTLE |= {"fatigue", "challenge", "revived"}
# The log names a player in these. The recap names the gearloc, which is what the board shows.
_BY_SEAT = {"lab_placed", "loot", "trove", "discards", "trades", "searches", "scouted"}
_BY_SEAT |= {"lock_opened", "lock_holds", "uses", "consumable", "upgraded", "trove_opened"}
_BY_SEAT |= {"discards_trove"}

_KINDS: dict[Cue, tuple[str, ...]] = {
    Cue(QUIET, "flask"): (*SPLICES, "lab_roll", "foundation", "to_lab"),
    Cue(QUIET, "die"): (
        "rolls",
        "rolls_skill",
        "initiative",
        "special_cell",
        "turns_die",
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
    Cue(QUIET, "tent"): ("rests", "success", "costs_recovery"),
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
    Cue(ORDINARY, "shield", sound="block"): ("guards", "defends", "buffed", "immune", "dodges"),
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
    named = {**entry, "values": told_apart(board, entry["number"], entry["values"])}
    told = causes.with_cause(board, named, _cue(board, named))
    if not told.says and named["values"] is not entry["values"]:
        told = told._replace(says=board.t.line(named, "brief"))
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
        case "signals" if next(in_turn(board, number, 1), ("",))[0] == "enqueued":
            return usual._replace(weight=QUIET)
        case "enqueued" if (before := board.sight.events[number - 1])[0] == "signals":
            return usual._replace(says=board.t("told.signals", **before[3], **told))
        case "damage" | "true_damage" if "at" in told:
            return blows.blow_cue(board, number, told, usual)
        case "defeated" | "knocked_out" if "at" in told:
            return usual._replace(says=blows.fall_line(board, number, told))
        case "attacks" if not any(told["faces"]):
            return usual._replace(
                weight=ORDINARY, sound="block", says=board.t("told.misses", **told)
            )
        case _ if key in WALKS:
            return usual._replace(weight=QUIET if _attacks(board, number) else ORDINARY)
        case _ if key in HERALDS:
            return causes.herald_cue(board, entry, usual)
        case "rolls_skill":
            return usual._replace(adds=causes.deed_of(board, key, told))
        case "guards":
            n = sum(told["faces"])
            says = board.t("told.guards", unit=told["unit"], n=n)
            return usual._replace(weight=ORDINARY if n else QUIET, says=says, sound="")
        case "moves" if "cause" not in told and not _is_mine(board, told["unit"]):
            return usual._replace(weight=ORDINARY)
        case "counters" if name := board.row(told["unit"]).counter(board.lang):
            return usual._replace(says=board.t("told.counters", name=name, **told))
        case "discards" if board.sight.events[number - 1][0] == "uses":
            return usual._replace(weight=QUIET)
        case "joins" if told.get("bonus"):
            return usual._replace(says=board.t("told.joins", **told))
        case "to_lab" if entry["rule"] == "TMB-34" and told["slot"] == 1:
            return _drawn(board, number, usual)
        case "no_recovery" if costs := _today(board, number, "costs_recovery"):
            return usual._replace(says=board.t("told.no_recovery", **costs[0]))
        case "battle" if not told["points"]:
            return usual._replace(weight=QUIET)
        case "enters" if _has_begun(board, number):
            return usual._replace(says=board.t("told.enters", **told))
        case "healed" if board.sight.events[number - 1][0] == "rests":
            # No good news: it heals more only after a worse battle.
            return usual._replace(number=f"+{told['n']}", says=board.t("told.rests", **told))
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


def _today(board: Board, number: int, key: str) -> list[View]:
    return [each["values"] for each in day_of(board, number) if each["key"] == key]


def _drawn(board: Board, number: int, usual: Cue) -> Cue:
    """Day 1 has no splice, so its draw matters only to one who has scouted the stack."""
    if board.view["day"] == 1 and not _today(board, number, "scouted"):
        return usual
    cards = [each["card"] for each in _today(board, number, "to_lab")]
    return usual._replace(weight=ORDINARY, says=board.t("told.drawn", cards=cards))


def _attacks(board: Board, number: int) -> bool:
    return any(key == "attacks" for key, _ in in_turn(board, number, 1))


def _is_mine(board: Board, unit: str) -> bool:
    return any(me["id"] == unit and me["seat"] == board.seat for me in board.view["party"])


def _has_begun(board: Board, number: int) -> bool:
    """Whether this entry's battle is past its muster."""
    return any(each["key"] == "round" for each in board.walk(number, -1, ("battle",)))


def _affliction(board: Board, number: int, key: str, told: View) -> str:
    """With the baddie that gave it, if that was in its own turn."""
    began, turn = causes.opening(board, number)
    is_its_turn = began.startswith(("approaches", "stays", "shoots"))
    source = told_apart(board, number, turn).get("unit")
    return board.t(f"told.{key}", source=source, **told) if is_its_turn else ""


def _guard(board: Board, number: int, told: View, usual: Cue) -> Cue:
    def alike(step: int) -> list[int]:
        turn = in_turn(board, number, step)
        return [
            each["n"]
            for key, each in turn
            if key == "defends"
            and (each["unit"], each.get("cause")) == (told["unit"], told.get("cause"))
        ]

    says = board.t("told.defends", unit=told["unit"], n=told["n"] + sum(alike(-1)))
    target = usual.target or told["unit"]
    return usual._replace(weight=QUIET if alike(1) else ORDINARY, says=says, target=target)


def day_of(board: Board, number: int) -> list[View]:
    """The entries of this entry's day."""
    events = board.sight.events
    start = next((place for place in range(number, 0, -1) if events[place][0] == "day"), 0)
    return list(board.walk(start, 1, ("day",)))


def battle_of(board: Board, number: int) -> list[tuple[str, View]]:
    """The events of the battle that ends at this entry: none, if nobody could enter it."""
    events = [(each["key"], each["values"]) for each in board.walk(number, -1, ("chose",))][::-1]
    return events if any(key == "battle" for key, _ in events) else []
