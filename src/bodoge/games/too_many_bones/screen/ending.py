"""How a battle or a splice went, and how the adventure did."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bodoge.games.too_many_bones.screen.cues import SPLICES, battle_of, day_of
from bodoge.games.too_many_bones.screen.stage import View
from bodoge.games.too_many_bones.splice import DIE_SLOTS, NEIGHBOURS
from bodoge.kit import SEAT_HUES, Board, Ending, Figure, Moment, Player

_FIGURES = {"dealt": "sword", "felled": "skull", "taken": "wound"}
_MIGHT = ("hp", "attack", "defence")


class Tally(NamedTuple):
    """`deeds` has each gearloc's dealt, felled and taken."""

    deeds: dict[str, Counter[str]]
    fallen: list[str]
    knocked_out: list[str]
    rounds: int


def tally(board: Board, events: Iterable[tuple[str, View]]) -> Tally:
    deeds: dict[str, Counter[str]] = defaultdict(Counter)
    fallen, knocked_out, rounds = [], [], 0
    for key, told in events:
        if key.endswith("damage") and told["unit"] in board.content.heroes:
            deeds[told["unit"]]["taken"] += told["lost"]
        elif key.endswith("damage") and told.get("by", "").startswith("g"):
            deeds[told["source"]].update(dealt=told["lost"], felled=int(not told["hp"]))
        elif key == "defeated":
            fallen.append(told["card"])
        elif key == "knocked_out":
            knocked_out.append(told["unit"])
        rounds += key == "round"
    return Tally(deeds, fallen, knocked_out, rounds)


def result(board: Board, number: int) -> Tally:
    return tally(board, battle_of(board, number))


def splice_of(board: Board, number: int) -> list[tuple[View, list[str]]]:
    """Each lab die's entry on this entry's day, with the baddies that lay beside it."""
    day = day_of(board, number)
    slots = {
        each["values"]["slot"] - 1: each["values"]["card"]
        for each in day
        if each["key"] == "to_lab"
    }
    beside = {
        die: [slots[slot] for slot in pair if slot in slots]
        for die, pair in zip(DIE_SLOTS, NEIGHBOURS, strict=True)
    }
    return [(each, beside[each["values"]["slot"]]) for each in day if each["key"] in SPLICES]


def was_peaceful(board: Board, number: int) -> bool:
    chosen = (each["values"]["card"] for each in day_of(board, number) if each["key"] == "chose")
    return not any(board.content.choices[choice].battle for choice in chosen)


def ending(board: Board) -> Ending:
    view, say = board.view, board.plain
    if view["tyrant"] is None:
        return Ending()
    deeds = tally(board, ((entry["key"], entry["values"]) for entry in board.log)).deeds
    cause, advice = _cause(board)
    return Ending(
        cause=cause,
        about=say(
            "recap.day", last=view["last_day"], **{n: view[n] for n in ("day", "progress", "goal")}
        ),
        figures=[
            Figure(icon, say(f"ending.{name}"), name != "taken") for name, icon in _FIGURES.items()
        ],
        players=[
            Player(
                me["seat"],
                [deeds[me["id"]][name] for name in _FIGURES],
                board.name(me["id"]),
                board.figure(me["id"]),
                SEAT_HUES[me["seat"]],
            )
            for me in view["party"]
        ],
        moments=_moments(board),
        curve=_might_by_day(board),
        curve_label=say("ending.might"),
        next=advice and say(f"ending.next.{advice}"),
    )


def _cause(board: Board) -> tuple[str, str]:
    """With the key of what to try next."""
    assert board.outcome is not None
    view, say, tyrant = board.view, board.plain, board.content.tyrant_card
    blows = [each["values"] for each in board.log if each["key"].endswith("damage")]
    if board.outcome.reason == "tyrant":
        last: View = next((each for each in reversed(blows) if each["unit"] == tyrant), {})
        by = last.get("source") if not last.get("hp") else ""
        cause = (
            say("ending.felled_by", source=by, n=view["day"])
            if by
            else say("ending.fell", n=view["day"])
        )
        return cause, "longer" if view["last_day"] < 12 else "another"
    if board.outcome.reason != "time":
        return say("ending.gave_up", n=view["day"]), ""
    if view["encounter"] == tyrant:
        return say("ending.beaten", n=view["day"]), "starve"
    if any(each["key"] == "challenge" for each in board.log):
        return say("ending.not_again"), "starve"
    late = [each for each in board.log if each["key"] == "day"][-1]["number"]
    totals = [each["values"]["total"] for each in board.log[:late] if each["key"] == "progress"]
    progress = totals[-1] if totals else 0
    if progress >= view["goal"]:
        return say("ending.never_tried"), "starve"
    return say("ending.short", n=view["last_day"] - 1, progress=progress, goal=view["goal"]), "rest"


def _might_by_day(board: Board) -> list[float]:
    stats: dict[str, int] = {}
    curve: list[float] = []
    for entry in board.log:
        key, told = entry["key"], entry["values"]
        if key == "foundation":
            stats = dict(told)
        elif key == "splice.stat-grown":
            stats[told["symbol"]] = told["after"]
        elif key == "tyrant_stat":
            stats[told["stat"]] = told["n"]
        elif key == "day":
            curve.append(0)
        if curve:
            curve[-1] = sum(stats[name] for name in _MIGHT)
    return curve


def _moments(board: Board) -> list[Moment]:
    """The weightiest of each kind, the latest among equals, and the best three of those."""
    say, goal, day = board.plain, board.view["goal"], 1
    best: dict[str, tuple[float, Moment]] = {}
    for entry in board.log:
        key, told = entry["key"], entry["values"]
        day = told["n"] if key == "day" else day
        title, good = "", False
        if key == "defeated" and told["card"] == board.content.tyrant_card:
            weight, good = 9.0, True
        elif key == "progress" and told["total"] - told["n"] < goal <= told["total"]:
            weight, good, title = 4, True, say("told.ready", n=goal)
        elif key == "damage" and told.get("source") and told["lost"]:
            weight, good = 1 + told["lost"] / 2, told["at"].startswith("b")
            title = say("told.hits", source=told["source"], unit=told["unit"], n=told["lost"])
        elif key in ("knocked_out", "splice.skill-grown", "battle_won", "failure"):
            weight = {"knocked_out": 6, "splice.skill-grown": 3.5, "failure": 5}.get(key, 1)
            good = key == "battle_won"
        else:
            continue
        if key == "failure" and "knocked_out" in best and best["knocked_out"][1].point == day - 1:
            continue  # The knock-out already tells of that battle.
        if weight >= best.get(key, (0,))[0]:
            title = title or say.line(entry, "brief")
            best[key] = weight, Moment(entry["number"], title, say("log.day", n=day), good, day - 1)
    heaviest = sorted(best.values(), key=lambda each: -each[0])[:3]
    moments = sorted(moment for _, moment in heaviest)
    # The curve has room for one mark a day.
    last = {moment.point: moment for moment in moments}
    return [each if last[each.point] is each else each._replace(point=None) for each in moments]
