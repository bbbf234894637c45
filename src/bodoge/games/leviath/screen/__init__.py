"""Leviath's board."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from bodoge.games.leviath.rules import kaiju_turn
from bodoge.games.leviath.screen.sea import Sea
from bodoge.games.leviath.screen.shapes import shapes_of
from bodoge.games.leviath.state import FLOODS, KAIJU, MINES, MOST_ENERGY, SHIPS
from bodoge.kit import Board, Screen, SeatCard, Status

PHASES = ("ships", "card", "draw", "kaiju")

# The kaiju's actions: the icon of each, and its change of energy.
ACTIONS = {
    "silence": ("hidden", kaiju_turn.SILENCE_GAIN),
    "predation": ("fangs", kaiju_turn.PREDATION_GAIN),
    "move": ("arrow", -kaiju_turn.MOVE_COST),
    "tsunami": ("wave", -kaiju_turn.TSUNAMI_COST),
}

_EVENTS_BY_ICON = {
    "ship": "sailed",
    "cards": "played discarded drew out_of_time",
    "hidden": "hidden silence went",
    "evolve": "evolving gained evolved",
    "spark": "revealed awakened",
    "sonar": "in_zone not_in_zone pinged",
    "mine": "lifted here not_here crushed pushed captured",
    "levee": "built built_unseen blocked eroded eroded_unseen",
    "anchor": "launched",
    "fangs": "predation eaten wiped_out",
    "wave": "tsunami flooded drowned",
    "bolt": "charged",
}


class LeviathScreen(Screen):
    figure = "f-kaiju"
    hue = "purple"
    pace = 0.6
    log_icons = MappingProxyType(
        {key: icon for icon, keys in _EVENTS_BY_ICON.items() for key in keys.split()}
    )
    headings = ("turn",)
    beats = ("revealed", "awakened", "evolving")
    shortcuts = MappingProxyType({"done": "d"})
    open_prompts = ("ships", "more_ships", "zone", "ping", "mine", "another_mine", "airlift")

    def present(self, board: Board) -> Mapping[str, Any]:
        return {
            "sea": Sea(board),
            "actions": ACTIONS,
            "in_port": [ship for ship, cell in enumerate(board.view["ships"]) if cell is None],
            "last_action": _last_action(board),
            "is_kaiju": board.seat == KAIJU,
            "is_human": board.seat not in (KAIJU, None),
            "most": {"ships": SHIPS, "mines": MINES, "floods": FLOODS, "energy": MOST_ENERGY},
        }

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        if not view["turn"]:
            return Status(say("screen.setup"))
        title = say("screen.turn", turn=view["turn"])
        if board.outcome:
            return Status(title)
        return Status(title, [say(f"phase.{name}") for name in PHASES], PHASES.index(view["phase"]))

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
        if board.seat == KAIJU and card and card not in board.content.actions:
            return board.t("screen.by_card", card=card, text=board.text(card))
        return super().detail(board)

    def may_mark(self, board: Board, name: str, value: str) -> bool:
        """LV-22: any human may put the guess marker on a sea cell, or on a corner of several."""
        shapes = shapes_of(board.content.chart)
        is_place = value in shapes.corners or value in map(str, shapes.sea)
        return name == "guess" and board.seat not in (KAIJU, None) and is_place


def _last_action(board: Board) -> str:
    """The name of what the kaiju did on its last turn."""
    for key, _, _, values in reversed(board.sight.events):
        if key in ACTIONS:
            return board.plain(f"option.{key}")
        if key == "evolved":
            return board.name(values["card"])
    return ""


SCREEN = LeviathScreen()
