"""The board of Too Many Bones: the lab, the mat, the tyrant and a gearloc's dice."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from bodoge.games.too_many_bones.screen import answers, cues, ending, forecast, orders, road
from bodoge.games.too_many_bones.screen.gists import gist_of
from bodoge.games.too_many_bones.screen.looks import ICONS, Looks
from bodoge.games.too_many_bones.screen.stage import Stage
from bodoge.games.too_many_bones.splice import CAPS, DIE_SLOTS, NEIGHBOURS, SETTINGS
from bodoge.kit import SEAT_HUES, Board, Button, Cue, Ending, Gist, Option, Screen, SeatCard, Status

PHASES = ("new-day", "encounter", "splice", "reward", "recovery")


class BonesScreen(Screen):
    figure = "f-tyrant"
    hue = "pink"
    pace = 0.35
    term_icons = ICONS
    headings = ("day", "round")
    turn = ("day", "log.day")
    beats = (
        *cues.SPLICES,
        *("approaches", "approaches_by_priority", "attacks", "battle_won", "battle_lost"),
        *("lock_opened", "lock_holds"),
    )
    shortcuts = MappingProxyType({"end": "e", "done": "d"})
    orders = orders.ORDERS
    lesser = ("active", "locked", "roll", "all", "end", "done", "trade", "lab-slot")

    def present(self, board: Board) -> Mapping[str, Any]:
        stage = Stage(board)
        return {
            "look": Looks(board),
            "stage": stage,
            "intents": forecast.intents(stage) if stage.battle else [],
            "forecast": forecast,
            "orders": orders,
            "road": road,
            "caps": CAPS,
            "tracks": SETTINGS,
            "die_slots": DIE_SLOTS,
            "neighbours": NEIGHBOURS,
        }

    def status(self, board: Board) -> Status:
        view, say = board.view, board.plain
        if view["tyrant"] is None:
            return Status(say("phase.setup"))
        phases = [say(f"phase.{phase}") for phase in PHASES]
        counts = [("flag", f"{view['progress']}/{view['goal']}", say("screen.progress"))]
        title = say("screen.day_of", n=view["day"], last=view["last_day"])
        if battle := view["battle"]:
            phases[PHASES.index("encounter")] = say("screen.battle")
            counts.insert(0, ("sun", f"{view['day']}/{view['last_day']}", say("screen.days")))
            title = (
                say("screen.round", n=battle["round"])
                if battle["round"]
                else say("screen.deploying")
            )
        current = PHASES.index(view["phase"]) if view["phase"] in PHASES else None
        return Status(title, phases, current, counts, "overview")

    def seat(self, board: Board, seat: int) -> SeatCard:
        party = board.view["party"]
        if seat >= len(party):
            return SeatCard(hue=SEAT_HUES[seat])
        gearloc = party[seat]
        leads = seat == board.view["leader"] and board.players > 1
        note = (
            board.plain("screen.leader", hero=gearloc["id"]) if leads else board.name(gearloc["id"])
        )
        hp = ("heart", f"{gearloc['hp']}/{gearloc['max_hp']}", board.plain("stat.hp"))
        figure, name = board.figure(gearloc["id"]), board.name(gearloc["id"])
        return SeatCard(note, figure, SEAT_HUES[seat], [hp], character=name)

    def detail(self, board: Board) -> str:
        return answers.detail(board) or super().detail(board)

    def buttons(self, board: Board) -> Sequence[Button]:
        return answers.buttons(board)

    def label(self, board: Board, option: Option) -> str:
        return answers.label(board, option)

    def notes(self, board: Board) -> Mapping[str, str]:
        return answers.notes(board)

    def losses(self, board: Board) -> Mapping[str, str]:
        return answers.losses(board)

    def cue(self, board: Board, entry: Mapping[str, Any]) -> Cue:
        return cues.cue(board, entry)

    def gist(self, board: Board, entry: Mapping[str, Any]) -> Gist | None:
        return gist_of(board, entry)

    def ending(self, board: Board) -> Ending:
        return ending.ending(board)


SCREEN = BonesScreen()
