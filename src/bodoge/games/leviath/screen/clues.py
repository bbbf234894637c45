"""What has been announced of the kaiju's cell, for as long as it holds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bodoge.games.leviath.chart import Cells, Chart, cells
from bodoge.games.leviath.screen.gists import reach_of, swim_of, swims_after_striking
from bodoge.kit import Board

# After these, no card's text says from where an attack can have come.
_UNFORETOLD = ("played", "revealed", "triggered", "by_hand")


class Clue(NamedTuple):
    """The kaiju is within the area ("yes"), is not ("no"), or was before it moved ("was")."""

    number: int  # Of its log entry.
    kind: str
    area: Cells
    icon: str
    label: str


def clues_of(board: Board) -> list[Clue]:
    """Those since it last may have moved, newest first; failing a "yes", the last that it left."""
    events = board.sight.events
    found: dict[Cells, Clue] = {}
    has_moved = False
    for number in reversed(range(len(events))):
        key, _, _, values = events[number]
        if clue := _clue(board, number, key, values):
            if not has_moved:
                found.setdefault(clue.area, clue)
            elif clue.kind == "yes":
                was = clue._replace(kind="was", icon="", label=board.plain("clue.was"))
                return [*found.values(), was]
        if key in ("move", "fled", "swam") or (
            key in ("awakened", "evolved") and swim_of(board, values["card"])
        ):
            has_moved = True
            if any(clue.kind == "yes" for clue in found.values()):
                break
    return list(found.values())


def _clue(board: Board, number: int, key: str, values: Mapping[str, Any]) -> Clue | None:
    chart: Chart = board.content.chart
    events = board.sight.events
    match key:
        case "in_zone":
            return Clue(
                number, "yes", chart.zones[values["zone"]], "check", board.plain("clue.yes")
            )
        case "not_in_zone":
            return Clue(number, "no", chart.zones[values["zone"]], "cross", board.plain("clue.no"))
        case "pinged":
            ring = chart.rings[values["cell"]][values["distance"]]
            return Clue(number, "yes", ring, "marked", str(values["distance"]))
        case "in_area" | "not_in_area":
            kind, icon = ("yes", "check") if key == "in_area" else ("no", "cross")
            return Clue(number, kind, cells(values["cells"]), icon, board.plain(f"clue.{kind}"))
        case "measured":
            return Clue(number, "yes", cells(values["cells"]), "marked", str(values["distance"]))
        case "fled":
            hit = next(each[3]["cell"] for each in reversed(events[:number]) if each[0] == "here")
            return Clue(number, "yes", chart.neighbours[hit], "mine", board.plain("clue.fled"))
        case "eaten" | "flooded" | "blocked":
            return _given_away(board, number, values)
    return None


def _given_away(board: Board, number: int, values: Mapping[str, Any]) -> Clue | None:
    """By an attack on a ship or on land, which may have come of a card."""
    chart: Chart = board.content.chart
    causes = ("predation", "tsunami", "awakened", "evolved", *_UNFORETOLD)
    earlier = reversed(board.sight.events[:number])
    cause, facts = next((key, facts) for key, _, _, facts in earlier if key in causes)
    card = facts.get("card", "")
    if cause in _UNFORETOLD or (card and card not in board.content.plain):
        return None
    if card and swims_after_striking(board, card):
        return None
    if "cell" in values:
        near = chart.reach(1 << values["cell"], facts.get("range", reach_of(board, card)))
        return Clue(number, "yes", near, "fangs", board.plain("clue.ate"))
    if card and any(verb.fact("anywhere") for verb in board.row(card).effect.phrases()):
        return None
    return Clue(number, "yes", chart.sources[values["land"]], "wave", values["land"])
