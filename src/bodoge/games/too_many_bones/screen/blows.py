"""How damage is told: who struck whom, why, with what, and what stopped it."""

from bodoge.games.too_many_bones.screen import causes
from bodoge.games.too_many_bones.screen.causes import WALKS, in_turn
from bodoge.games.too_many_bones.screen.namesakes import told_apart
from bodoge.games.too_many_bones.screen.stage import View, piece_of
from bodoge.kit import NOTABLE, ORDINARY, QUIET, Board, Cue


def blow_cue(board: Board, number: int, told: View, usual: Cue) -> Cue:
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
        blows = (each for key, each in in_turn(board, number, step) if _hits(key, each, at))
        return [each for each in blows if (each["source"], each["by"]) == (source, told["by"])]

    if alike(1) or (source and not told["hp"] and falls(board, number, at)):
        return shown._replace(weight=QUIET)
    blows = [*reversed(alike(-1)), told]
    lost = sum(map(cost_of, blows))
    values = {"source": source, "unit": told["unit"], "n": lost}
    stops = list(dict.fromkeys(stop for blow in blows for stop in blow.get("stops", ())))
    if not source:
        says = t("told.suffers", effect=board.sight.events[number - 1][3]["effect"], **values)
    elif not lost:
        says = t("told.blocks", stops=stops or ["defence"], **values)
    else:
        why, (began, walker) = why_hit(board, number, told), causes.opening(board, number)
        verb = "steps" if began in WALKS and walker["unit"] == source else "hits"
        verb = verb if told["by"] else "harms"
        says = t(f"told.{verb}_why" if why else f"told.{verb}", why=why, **values)
        if stops and told["hp"]:
            stopped = sum(blow["n"] for blow in blows) - lost
            says += t("told.stopped", stops=stops, n=stopped)
    says = _under_causes(board, number, says, blows)
    return shown._replace(weight=NOTABLE if is_ours and lost else ORDINARY, says=says)


def fall_line(board: Board, number: int, told: View) -> str:
    if not (blows := fatal_blows(board, number, told)):
        return ""
    key = "told.knocks_out" if told["at"].startswith("g") else "told.defeats"
    blow, lost = blows[0], sum(map(cost_of, blows))
    says = board.t(key, source=blow["source"], card=blow["unit"], n=lost)
    return _under_causes(board, number, says, blows[::-1])


def _under_causes(board: Board, number: int, line: str, blows: list[View]) -> str:
    """A card that is nobody's is the `source`, which the line names already."""
    named = [blow.get("cause", "") for blow in blows if blow["by"]]
    return causes.headed(board, number, line, named, blows[0]["source"])


def _hits(key: str, told: View, unit: str) -> bool:
    return key.endswith("damage") and told.get("at") == unit


def cost_of(blow: View) -> int:
    """What the chip shows less of afterwards: HP and buff HP."""
    return int(blow["lost"] + blow.get("buff", 0))


def why_hit(board: Board, number: int, blow: View) -> str:
    """Why a baddie chose this gearloc, if it had a choice."""
    key, began = causes.opening(board, number)
    had_a_choice = blow["by"].startswith("b") and board.players > 1
    if not had_a_choice or began.get("unit") != blow["source"] or "priority" not in began:
        return ""
    if key.startswith("approaches"):
        return "nearest"
    return "beside" if key == "stays" else str(began["priority"])


def falls(board: Board, number: int, unit: str) -> bool:
    """Outside battle a gearloc can be brought to 0 HP with no knock-out."""
    later = in_turn(board, number, 1)
    return any(key in ("defeated", "knocked_out") and each.get("at") == unit for key, each in later)


def fatal_blows(board: Board, number: int, told: View) -> list[View]:
    """Those of whatever felled this unit, the last first. None, if no blow did."""
    blows = [each for key, each in in_turn(board, number, -1) if _hits(key, each, told["at"])]
    if not blows or blows[0]["hp"] or not blows[0]["source"]:
        return []
    last = (each for each in blows if each["source"] == blows[0]["source"])
    return [told_apart(board, number, each) for each in last]
