"""The end sheet: how the game was won, and what each player made of it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from bodoge.games.buffy.screen.arena import Clash
from bodoge.games.buffy.screen.seats import HUES
from bodoge.kit import Board, Ending, Figure, Moment, Player

Entry = Mapping[str, Any]

_COUNTED = {"fight_won": "fights", "fight_left": "fights", "defeated": "challenges"}
_COUNTED |= {"park_held": "park"}
_FIGURES = {"destiny": "destiny", "fights": "fist", "challenges": "flag", "park": "tree"}


def ending_of(board: Board) -> Ending:
    say, players = board.plain, board.view["players"]
    tally = Counter(
        (entry["values"]["seat"], _COUNTED[entry["key"]])
        for entry in board.log
        if entry["key"] in _COUNTED
    )
    for seat, player in enumerate(players):
        tally[seat, "destiny"] = player["destiny"]
    assert board.outcome is not None
    followed = next(iter(board.outcome.winners), 0) if board.seat is None else board.seat
    return Ending(
        cause=_cause(board),
        about=say("finale.about", n=board.view["turn"]),
        figures=[Figure(icon, say(f"finale.{name}")) for name, icon in _FIGURES.items()],
        players=[
            Player(seat, [tally[seat, name] for name in _FIGURES], hue=HUES[seat])
            for seat in range(board.players)
        ],
        moments=_moments(board),
        curve=_curve(board, followed),
        curve_label=say("finale.curve", seat=followed),
        next=say("finale.next"),
    )


def _cause(board: Board) -> str:
    assert board.outcome is not None
    reason, turn = board.outcome.reason, board.view["turn"]
    if reason not in ("destiny", "park"):
        return board.plain(f"reason.{reason}")
    (seat,) = board.outcome.winners
    if reason == "park":
        return board.plain("finale.by_park", seat=seat, first=turn - 5, last=turn)
    points = board.view["players"][seat]["destiny"]
    rule = next(entry["rule"] for entry in reversed(board.log) if entry["key"] == "gained")
    keys = {"BV-106": ("fight_won", "fight_left"), "BV-115": ("defeated",)}.get(rule, ())
    deed = next((entry["values"] for entry in reversed(board.log) if entry["key"] in keys), None)
    if deed is None:
        return board.plain("finale.by_effect", seat=seat, n=points)
    if "about" in deed:
        return board.plain("finale.by_challenge", seat=seat, n=points, card=deed["about"])
    return board.plain("finale.by_fight", seat=seat, n=points, card=deed["who"])


def _curve(board: Board, seat: int) -> list[int]:
    """The seat's points at the start, and as each turn ended."""
    curve = [0]
    for entry in board.log:
        if entry["key"] == "turn":
            curve.append(curve[-1])
        elif entry["key"] in ("gained", "lost") and entry["values"]["seat"] == seat:
            curve[-1] = entry["values"]["total"]
    return curve


def _swing(entry: Entry) -> float:
    """How much an event did to decide the game, in points."""
    values = entry["values"]
    reward: int = values.get("conflict", {}).get("reward", 1)
    match entry["key"]:
        case "defeated" | "fight_left":
            return reward
        case "fight_won":
            return reward + 1
        case "fight_tied" | "failed":
            return 1
        case "park_held":
            return {1: 0.5, 3: 1.5, 6: 3}.get(values["n"], 0)
    return 0


def _moments(board: Board) -> list[Moment]:
    """The last blow, and the two heaviest before it."""
    turn, blows = 0, []
    for entry in board.log:
        turn += entry["key"] == "turn"
        if _swing(entry):
            blows.append((entry, turn))
    heaviest = sorted(blows[:-1], key=lambda blow: _swing(blow[0]))[-2:]
    return [
        Moment(
            entry["number"],
            _title(board, entry),
            board.plain("screen.turn", turn=turn),
            _is_good(board, entry),
            turn,
        )
        for entry, turn in sorted([*heaviest, *blows[-1:]], key=lambda blow: blow[0]["number"])
    ]


def _title(board: Board, entry: Entry) -> str:
    key, values = entry["key"], entry["values"]
    if key == "fight_won" and "conflict" in values:
        return board.plain.say(
            "finale.beats", {**values, "loser": Clash(**values["conflict"]).loser}
        )
    if key == "park_held":
        return board.plain.say("finale.park_held", values)
    return board.plain.line(entry, "brief")


def _is_good(board: Board, entry: Entry) -> bool | None:
    seat = entry["values"].get("seat")
    if seat is None or board.seat is None:
        return None
    return bool((seat == board.seat) != (entry["key"] == "failed"))
