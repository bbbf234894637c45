"""The town, the conflict and the hand, as one seat sees them."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from operator import itemgetter
from types import MappingProxyType
from typing import Any

from bodoge.games.buffy import town
from bodoge.games.buffy.rules.offers import play_option
from bodoge.games.buffy.state import STAGES, STEPS
from bodoge.kit import Board, Option, Screen, SeatCard, Status

HUES = ("blue", "pink", "green", "orange")
_PASSES = frozenset({"pass", "until", "auto"})


@cache
def streets_of(players: int, viewer: int) -> tuple[tuple[tuple[str, ...], ...], ...]:
    """The ring round the Park, turned so that the viewer's home is at the bottom.

    There are three streets of blocks, and a block is its spaces from top to bottom.
    """
    ring, first = town.ring(players), 4 * viewer + (players == 2)
    turned, wide, half = ring[first:] + ring[:first], players + 1, 2 * players
    bottom, right = turned[:wide], turned[wide:half]
    top, left = turned[half : half + wide], turned[half + wide :]
    return (
        tuple((space,) for space in reversed(top)),
        (left, (town.PARK,), right[::-1]),
        tuple((space,) for space in bottom),
    )


class BuffyScreen(Screen):
    figure = "f-slayer"
    hue = "purple"
    pace = 0.3
    headings = frozenset({"turn"})
    beats = frozenset({"fight_won", "fight_tied", "fight_left", "defeated", "failed"})
    shortcuts = MappingProxyType({"pass": "p", "keep": "k", "done": "d"})
    term_icons = MappingProxyType(
        {"butt-kicking": "fist", "smarts": "book", "weirdness": "weird", "vampire": "fangs"}
        | {"park": "tree", "crypt": "tomb", "main": "crown", "fatigued": "hourglass"}
    )
    log_icons = MappingProxyType(
        dict.fromkeys(("moved", "placed"), "boot")
        | dict.fromkeys(("attacked", "fight_won", "fight_tied", "fight_left"), "fist")
        | dict.fromkeys(("challenge_placed", "faced", "defeated", "failed"), "flag")
        | dict.fromkeys(("drew", "discarded", "stacked", "played", "reshuffled"), "cards")
        | dict.fromkeys(("gained", "lost"), "destiny")
        | dict.fromkeys(("park_held", "park_lost"), "tree")
        | dict.fromkeys(("fatigued", "passed"), "hourglass")
        | {"died": "skull", "doubled": "users", "levelled": "evolve", "attached": "plus"}
    )

    def present(self, board: Board) -> Mapping[str, Any]:
        crowds: dict[str, list[dict[str, Any]]] = {}
        for character in sorted(board.view["characters"], key=itemgetter("seat")):
            crowds.setdefault(character["space"], []).append(character)
        return {
            "streets": streets_of(board.players, board.seat or 0),
            "crowds": crowds,
            "extras": _extras(board),
            "choices": _choices(board),
            "play_option": play_option,
            "timing": (board.view["conflict"] or {}).get("stage", board.view["step"]),
            "in_question": board.decision.values if board.decision else {},
            "verdict": _verdict(board),
            "can_only_pass": _can_only_pass(board),
            "copies": Counter(board.view["players"][board.seat or 0]["hand"]),
        }

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        if not view["turn"]:
            return Status(say("recap.setup"))
        title = say("screen.turn", time=view["time"], turn=view["turn"])
        names: tuple[str, ...] = STEPS
        now = view["step"]
        if conflict := view["conflict"]:
            title += " · " + say("screen.challenge" if conflict["challenge"] else "screen.fight")
            names, now = STAGES, conflict["stage"]
        return Status(title, [say(f"timing.{name}") for name in names], names.index(now))

    def seat(self, board: Board, seat: int) -> SeatCard:
        player, say = board.view["players"][seat], board.plain
        if not player["playing"]:
            return SeatCard(say("reason.conceded"), hue=HUES[seat])
        note = say("screen.seat", park=player["park"], hand=player["hand_size"])
        figure = board.row(player["essence"]).icon if player["essence"] else ""
        counts = [("destiny", player["destiny"], say("glossary.destiny.name"))]
        return SeatCard(note, figure, HUES[seat], counts)

    def detail(self, board: Board) -> str:
        if board.prompt == "group":
            return _group_so_far(board)
        if not board.offered("pass") or not board.view["turn"]:
            return super().detail(board)
        if board.options("double"):
            advice = "offer_double"
        elif _can_only_pass(board):
            advice = "only_pass"
        elif board.view["pass_ends"]:
            advice = "pass_ends_stage" if board.view["conflict"] else "pass_ends_step"
        else:
            advice = "pass_goes_on"
        return board.t(
            "screen.detail", verdict=_verdict(board), ends=board.plain(f"screen.{advice}")
        )


def _can_only_pass(board: Board) -> bool:
    return board.offered("auto:on") and all(option.kind in _PASSES for option in board.options())


def _group_so_far(board: Board) -> str:
    """The talents of those who are to face a challenge, against its goals."""
    assert board.decision is not None
    asked = board.decision.values
    group = [
        who["talents"]
        for who in board.view["characters"]
        if who["seat"] == board.seat and who["person"] in asked["group"]
    ]
    goals = [
        board.plain("screen.goal", talent=talent, n=sum(who[talent] for who in group), goal=goal)
        for talent, goal in board.content.cards[asked["card"]].talents.items()
    ]
    return board.t("screen.group", goals=goals)


def _verdict(board: Board) -> str:
    """The conflict's result, as it stands or as it fell."""
    conflict = board.view["conflict"]
    if conflict is None:
        return ""
    kind = "challenge" if conflict["challenge"] else "fight"
    is_over = conflict["stage"] == "discard" or board.sight.events[-1][0] in BuffyScreen.beats
    tense = "fell" if is_over else "stands"
    winner = conflict[
        "defender" if (kind, conflict["result"]) == ("fight", "defender") else "attacker"
    ]
    key = f"screen.{tense}.{kind}_{conflict['result']}"
    return board.plain(key, seat=winner, n=conflict["reward"])


def _extras(board: Board) -> dict[str, list[Option]]:
    """The options that get a button beside a character of the viewer's, or in a space."""
    found: dict[str, list[Option]] = {}
    for option in board.options():
        if option.kind == "give" or (option.kind == "use" and len(option.args) == 3):
            found.setdefault(option.args[-1], []).append(option)
    return found


def _choices(board: Board) -> list[Option]:
    """The options that are cards from somewhere other than the hand."""
    return board.options("card") + board.options("respawn")


SCREEN = BuffyScreen()
