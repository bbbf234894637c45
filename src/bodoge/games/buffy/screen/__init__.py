"""The town, the conflict and the hand, as one seat sees them."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from markupsafe import Markup

from bodoge.games.buffy.screen import answers
from bodoge.games.buffy.screen.arena import RESULTS, Clash, clash_of, tone_of, verdict_of
from bodoge.games.buffy.screen.cues import cue_of
from bodoge.games.buffy.screen.ending import ending_of
from bodoge.games.buffy.screen.gists import gist_of
from bodoge.games.buffy.screen.hand import cards_of
from bodoge.games.buffy.screen.orders import ORDERS
from bodoge.games.buffy.screen.seats import BADGES, HUES, find, place_name
from bodoge.games.buffy.screen.spaces import crowd_of, spaces_of
from bodoge.games.buffy.state import STAGES, STEPS
from bodoge.kit import Board, Button, Cue, Ending, Gist, Screen, SeatCard, Status, icon

_SCORE = Markup('<span class="score s{0}" data-key="score-{0}">{1}{2}</span>')


class BuffyScreen(Screen):
    figure = "f-slayer"
    hue = "purple"
    pace = 0.3
    headings = frozenset({"turn"})
    beats = RESULTS
    orders = ORDERS
    lesser = frozenset({"by_hand", "held", "until", "auto", "give", "done"})
    for_programs = frozenset({"auto:on"})  # People have the standing order.
    follow_ups = frozenset(
        {"move", "home", "attach", "give", "target", "group", "defender", "exchange"}
    )
    term_icons = MappingProxyType(
        {"butt-kicking": "fist", "smarts": "book", "weirdness": "weird", "vampire": "fangs"}
        | {"park": "tree", "crypt": "tomb", "main": "crown", "fatigued": "hourglass"}
    )

    def present(self, board: Board) -> Mapping[str, Any]:
        clash = clash_of(board)
        asks_of_town = board.prompt != "group" and (board.options("who") or board.options("space"))
        return {
            "spaces": spaces_of(board),
            **(_arena(board, clash) if clash else {"clash": None}),
            "in_arena": clash is not None and not asks_of_town,
            "cards": cards_of(board, clash),
            "in_question": board.decision.values.get("card") if board.decision else None,
            "find": find,
            "place_name": place_name,
        }

    def present_result(self, board: Board, entry: Mapping[str, Any]) -> Mapping[str, Any]:
        return _arena(board, Clash(**entry["values"]["conflict"]))

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        if not view["turn"]:
            return Status(say("recap.setup"), sheet="players")
        names: tuple[str, ...] = STEPS
        now, during = view["step"], ""
        if conflict := view["conflict"]:
            during = " · " + say("screen.challenge" if conflict["challenge"] else "screen.fight")
            names, now = STAGES, conflict["stage"]
        title = Markup('{} {}<span class="wide-only">{}</span>').format(
            icon("moon" if view["time"] == "night" else "sun", say(f"time.{view['time']}")),
            say("screen.turn", turn=view["turn"]),
            during,
        )
        phases = [say(f"timing.{name}") for name in names]
        return Status(title, phases, names.index(now), _counts(board), "players")

    def seat(self, board: Board, seat: int) -> SeatCard:
        player, say = board.view["players"][seat], board.plain
        if not player["playing"]:
            return SeatCard(say("reason.conceded"), hue=HUES[seat])
        note = say("screen.seat", park=player["park"], hand=player["hand_size"])
        figure = board.figure(player["essence"]) if player["essence"] else ""
        counts = [("destiny", player["destiny"], say("glossary.destiny.name"))]
        return SeatCard(note, figure, HUES[seat], counts)

    def detail(self, board: Board) -> str:
        return answers.detail_of(board)

    def buttons(self, board: Board) -> Sequence[Button]:
        return answers.buttons_of(board)

    def notes(self, board: Board) -> Mapping[str, str]:
        return answers.notes_of(board)

    def losses(self, board: Board) -> Mapping[str, str]:
        return answers.losses_of(board)

    def cue(self, board: Board, entry: Mapping[str, Any]) -> Cue:
        return cue_of(board, entry)

    def gist(self, board: Board, entry: Mapping[str, Any]) -> Gist | None:
        return gist_of(board, entry)

    def ending(self, board: Board) -> Ending:
        return ending_of(board)


def _arena(board: Board, clash: Clash) -> dict[str, Any]:
    return {
        "clash": clash,
        "verdict": verdict_of(board, clash),
        "tone": tone_of(board, clash),
        "crowd": crowd_of(len(clash.attackers)),
    }


def _counts(board: Board) -> list[tuple[str, object, str]]:
    """Everyone's points, after the number of events and episodes in force."""
    players = board.view["players"]
    scores = Markup().join(
        _SCORE.format(seat, BADGES[seat], player["destiny"])
        for seat, player in enumerate(players)
        if player["playing"]
    )
    counts: list[tuple[str, object, str]] = []
    if lasting := len(board.view["events_in_force"]) + sum(len(p["episodes"]) for p in players):
        counts.append(("scroll", lasting, board.plain("screen.in_force")))
    return [*counts, ("destiny", scores, board.plain("glossary.destiny.name"))]


SCREEN = BuffyScreen()
