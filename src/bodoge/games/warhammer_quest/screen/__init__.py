"""The board: the dungeon during a quest, and the camp before it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from bodoge.games.warhammer_quest.screen import asking
from bodoge.games.warhammer_quest.screen.causes import after_roll
from bodoge.games.warhammer_quest.screen.cues import cue_of
from bodoge.games.warhammer_quest.screen.ending import ending_of
from bodoge.games.warhammer_quest.screen.gists import gist_of
from bodoge.games.warhammer_quest.screen.orders import ORDERS
from bodoge.games.warhammer_quest.screen.scene import Scene, hue_of
from bodoge.kit import Board, Button, Cue, Ending, Gist, Screen, SeatCard, Status

_PHASES = ("hero", "enemy", "location", "peril")


class QuestScreen(Screen):
    figure = "f-priest"
    hue = "orange"
    pace = 0.6
    headings = ("round", "enemy_phase", "settlement")
    turn = ("round", "log.round")
    beats = ("rolled", "activated", "drew", "peril_struck")
    shortcuts = MappingProxyType({"pass": "p", "yes": "y", "no": "n", "travel": "t"})
    term_icons = MappingProxyType(
        {
            "attack": "axe",
            "explore": "torch",
            "rest": "tent",
            "aid": "chalice",
            "inspired": "sun",
            "fevered": "poison",
            "leader": "crown",
            "shadows": "moon",
            "peril": "hourglass",
            "token": "check",
            "enraged": "burning",
            "twist": "rune",
        }
    )
    orders = ORDERS
    follow_ups = ("engage", "target", "aid", "spend", "exhaust_action", "taker")

    def present(self, board: Board) -> Mapping[str, Any]:
        return {"s": Scene(board)}

    def present_result(self, board: Board, entry: Mapping[str, Any]) -> Mapping[str, Any]:
        return {"followed": after_roll(board, entry["number"])}

    def status(self, board: Board) -> Status:
        view = board.view
        if view["phase"] not in _PHASES:
            return Status(board.plain(f"phase.{view['phase']}"), sheet="quest-sheet")
        phases = [board.plain(f"phase.{phase}") for phase in _PHASES]
        title = board.plain("log.round", round=view["round"])
        quest = board.row(view["quest"])
        reached = f"{len(view['visited']) + 1}/{len(quest.locations) + 1}"
        counts = [
            ("door", reached, board.plain("phase.location")),
            ("hourglass", f"{view['peril']}/{len(quest.track)}", board.plain("phase.peril")),
        ]
        if level := view["level"]:
            counts.append(("flag", str(level), board.plain("screen.level", n=level)))
        if twist := view["twist"]:
            counts.append((board.row(twist).icon or "rune", "", board.name(twist)))
        return Status(title, phases, _PHASES.index(view["phase"]), counts, "quest-sheet")

    def seat(self, board: Board, seat: int) -> SeatCard:
        heroes = [hero for hero in board.view["heroes"] if hero["seat"] == seat]
        if not heroes:
            return SeatCard()
        asked = board.decision.values.get("hero") if board.decision else None
        active = board.view["active"]
        acting = asked or (active is not None and board.view["heroes"][active]["card"])
        # A lone player has two heroes, and wears the face of the one whose turn it is.
        shown = next((hero for hero in heroes if hero["card"] == acting), heroes[0])
        row = board.row(shown["card"])
        return SeatCard(
            " · ".join(board.name(hero["card"]) for hero in heroes),
            board.figure(row.id),
            hue_of(board.content, row.id),
            [
                ("heart", max(0, hero["health"] - hero["wounds"]), board.plain("screen.life"))
                for hero in heroes
            ],
        )

    def detail(self, board: Board) -> str:
        return asking.detail(board) or super().detail(board)

    def buttons(self, board: Board) -> list[Button]:
        return asking.buttons(board)

    def notes(self, board: Board) -> Mapping[str, str]:
        return asking.notes(board)

    def losses(self, board: Board) -> Mapping[str, str]:
        return asking.losses(board)

    def cue(self, board: Board, entry: Mapping[str, Any]) -> Cue:
        return cue_of(board, entry)

    def gist(self, board: Board, entry: Mapping[str, Any]) -> Gist | None:
        return gist_of(board, entry)

    def ending(self, board: Board) -> Ending:
        return ending_of(board)


SCREEN = QuestScreen()
