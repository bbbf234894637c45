"""The end sheet: how the hunt went, now that the kaiju's route is known (LV-69)."""

from collections import Counter
from collections.abc import Iterator

from bodoge.games.leviath.chart import Chart, numbers
from bodoge.games.leviath.screen.cues import cue_of, deed_at, told
from bodoge.games.leviath.state import KAIJU
from bodoge.kit import Board, Ending, Figure, Moment, Player

# The icon of each figure, and the events that count towards it.
_FIGURES = {
    "mines": ("mine", ("here", "not_here")),
    "finds": ("sonar", ("here", "in_zone", "in_area", "pinged")),
    "floods": ("wave", ("flooded",)),
    "ships": ("fangs", ("eaten",)),
}
_KAIJU_DEEDS = ("flooded", "eaten")
# What makes a moment, least first.
_MOMENTS = (
    "not_here",
    "move",
    "in_zone",
    "awakened",
    "evolved",
    "eaten",
    "flooded",
    "blocked",
    "here",
)


def ending_of(board: Board) -> Ending:
    view, say = board.view, board.plain
    done = Counter(
        (KAIJU if key in _KAIJU_DEEDS else human, key) for _, _, human, key in _entries(board)
    )
    return Ending(
        cause=_cause(board),
        about=say("end.about", turns=view["turn"], day=view["day"]),
        figures=[
            # A crown needs a rival, which only one of several humans has.
            Figure(
                icon, say(f"end.figure.{name}"), board.players > 2 and keys[0] not in _KAIJU_DEEDS
            )
            for name, (icon, keys) in _FIGURES.items()
        ],
        players=[
            Player(seat, [sum(done[seat, key] for key in keys) for _, keys in _FIGURES.values()])
            for seat in range(board.players)
        ],
        moments=_moments(board),
        curve=_distances(board),
        curve_label=say("end.curve"),
        next=say("end.next.kaiju" if board.seat == KAIJU else "end.next.humans"),
    )


def _entries(board: Board) -> Iterator[tuple[int, int, int, str]]:
    """Each entry's number, its turn, that turn's human, and its key."""
    turn, human = 0, 1
    for number, (key, _, _, values) in enumerate(board.sight.events):
        if key == "turn":
            turn, human = values["turn"], values["seat"]
        yield number, turn, human, key


def _cause(board: Board) -> str:
    assert board.outcome is not None
    view, chart, reason = board.view, board.content.chart, board.outcome.reason
    if view["kaiju"] is None:
        return ""
    around = numbers(chart.neighbours[view["kaiju"]])
    exits = [cell for cell in around if cell not in view["mines"]]
    facts = {"cell": view["kaiju"], "mines": list(around), "n": len(exits), "lands": view["floods"]}
    key = f"end.cause.{reason}"
    return board.plain.say(key if board.plain.knows(key) else "end.cause.conceded", facts)


def _moments(board: Board) -> list[Moment]:
    """The last of each of the three biggest kinds, and further ones if there are too few kinds."""
    found = [(key, number, turn) for number, turn, _, key in _entries(board) if key in _MOMENTS]
    is_capture = board.outcome is not None and board.outcome.reason == "capture"
    ranked: list[tuple[tuple[int, ...], int, int]] = []
    seen = Counter[str]()
    for key, number, turn in reversed(found):
        is_decisive = is_capture and not ranked
        ranked.append(((not is_decisive, seen[key], -_MOMENTS.index(key)), number, turn))
        seen[key] += 1
    deeds = {tuple(deed_at(board, number)): turn for _, number, turn in sorted(ranked)}
    moments = []
    for deed, turn in sorted(list(deeds.items())[:3]):
        last, title = board.log[deed[-1]], told(board, list(deed))
        after = board.log[deed[-1] + 1 : deed[-1] + 2]
        if last["key"] == "not_here" and after and after[0]["key"] == "captured":
            # As a deed, the winning mine would read as a miss.
            last, title = after[0], board.t("end.closed", cell=last["values"]["cell"])
        tone = cue_of(board, last).tone
        note = board.plain("screen.turn", turn=turn)
        good = tone == "good" if tone else None
        moments.append(Moment(deed[-1], title, note, good, max(turn - 1, 0)))
    return moments


def _distances(board: Board) -> list[int]:
    """From the kaiju to the nearest ship, at the end of each turn."""
    chart: Chart = board.content.chart
    ships, fleets = set(chart.moorings), []
    for key, _, _, values in board.sight.events:
        if key == "turn":
            fleets.append(ships := set(ships))
        elif key == "sailed":
            ships.discard(values["start"])
            ships.add(values["end"])
        elif key == "launched":
            ships.add(values["cell"])
        elif key in ("eaten", "docked"):
            ships.discard(values["cell"])
    distances = []
    for turn, fleet in enumerate(filter(None, fleets), 1):
        cell = [leg["cell"] for leg in board.view["route"] if leg["turn"] <= turn][-1]
        distances.append(min(chart.distance(cell, ship) for ship in fleet))
    return distances
