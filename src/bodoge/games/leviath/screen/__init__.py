"""Leviath's board."""

from collections.abc import Mapping, Sequence
from typing import Any

from bodoge.games.leviath.rules.lasting import USUAL
from bodoge.games.leviath.screen.choices import ACTIONS, Choices
from bodoge.games.leviath.screen.cues import cue_of
from bodoge.games.leviath.screen.ending import ending_of
from bodoge.games.leviath.screen.gists import builds_levee, gist, seems_playable
from bodoge.games.leviath.screen.sea import Sea
from bodoge.games.leviath.screen.shapes import shapes_of
from bodoge.games.leviath.state import FLOODS, KAIJU, MINES, SHIPS
from bodoge.kit import Board, Button, Cue, Ending, Screen, SeatCard, Status

PHASES = ("ships", "card", "draw", "kaiju")


class LeviathScreen(Screen):
    figure = "f-kaiju"
    hue = "purple"
    pace = 0.6
    headings = ("turn",)
    beats = ("revealed", "awakened", "evolving")
    follow_ups = ("more_ships",)
    open_prompts = ("ships", "more_ships", "zone", "ping", "mine", "another_mine", "airlift")

    def present(self, board: Board) -> Mapping[str, Any]:
        choices = Choices(board)
        return {
            "sea": Sea(board),
            "choices": choices,
            "actions": choices.actions,
            "builds_levee": builds_levee,
            "gist": gist,
            "seems_playable": seems_playable,
            "in_port": board.view["ships"].count(None),
            "last_action": _last_action(board),
            "is_kaiju": board.seat == KAIJU,
            "is_human": board.seat not in (KAIJU, None),
            "most": {
                "ships": SHIPS,
                "mines": MINES,
                "floods": FLOODS,
                "energy": _most_energy(board),
            },
        }

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        counts = [
            ("bolt", f"{view['energy']}/{_most_energy(board)}", say("screen.energy")),
            ("wave", f"{len(view['floods'])}/{FLOODS}", say("screen.floods")),
            ("cards", view["deck"], say("screen.cards_left")),
        ]
        if not view["turn"]:
            return Status(say("screen.setup"), counts=counts, sheet="summary")
        title, phases = say("screen.turn", turn=view["turn"]), [say(f"phase.{p}") for p in PHASES]
        return Status(title, phases, PHASES.index(view["phase"]), counts, "summary")

    def seat(self, board: Board, seat: int) -> SeatCard:
        view, say = board.view, board.plain
        if seat == KAIJU:
            energy = ("bolt", view["energy"], say("screen.energy"))
            return SeatCard(say("screen.kaiju_side"), "f-kaiju", "purple", [energy])
        hand = ("cards", len(view["hands"][seat]), say("screen.hand"))
        hue = ("teal", "orange", "green", "blue")[seat - 1]
        return SeatCard(say("screen.human_side"), "ship", hue, [hand])

    def detail(self, board: Board) -> str:
        """The kaiju may be asked out of the blue, so it is told by which card."""
        card = board.view["playing"]
        if board.seat == KAIJU and card and board.prompt not in ("flee", "leave"):
            return board.t("screen.by_card", card=card, text=board.text(card))
        return super().detail(board)

    def buttons(self, board: Board) -> Sequence[Button]:
        return [board.button("done", shortcut="d")] if board.offered("done") else ()

    def notes(self, board: Board) -> Mapping[str, str]:
        return Choices(board).notes()

    def losses(self, board: Board) -> Mapping[str, str]:
        return Choices(board).losses()

    def cue(self, board: Board, entry: Mapping[str, Any]) -> Cue:
        return cue_of(board, entry)

    def ending(self, board: Board) -> Ending:
        return ending_of(board)

    def may_mark(self, board: Board, name: str, value: str) -> bool:
        """LV-22: any human may put the guess marker on a sea cell, or on a corner of several."""
        shapes = shapes_of(board.content.chart)
        is_place = value in shapes.corners or value in map(str, shapes.sea)
        return name == "guess" and board.seat not in (KAIJU, None) and is_place


def _most_energy(board: Board) -> int:
    return int(board.view.get("rules", USUAL)["energy limit"])


def _last_action(board: Board) -> str:
    """The name of what the kaiju did on its last turn."""
    for key, _, _, values in reversed(board.sight.events):
        if key in ACTIONS:
            return board.plain(f"option.{key}")
        if key == "evolved":
            return board.name(values["card"])
    return ""


SCREEN = LeviathScreen()
