"""The board of Too Many Bones: the lab, the mat, the tyrant and a gearloc's dice."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from bodoge.games.too_many_bones import GAME
from bodoge.games.too_many_bones.screen.looks import ICONS, Looks
from bodoge.games.too_many_bones.screen.stage import Stage
from bodoge.games.too_many_bones.splice import CAPS, DIE_SLOTS, NEIGHBOURS, SETTINGS
from bodoge.kit import SEAT_HUES, Board, Screen, SeatCard, Status

PHASES = ("new-day", "encounter", "splice", "reward", "recovery")

_SPLICE_EVENTS = tuple(
    key.removeprefix("log.") for key in GAME.messages.texts if key.startswith("log.splice.")
)

_LOG_ICONS = {
    "flask": (*_SPLICE_EVENTS, "lab_roll", "lab_placed", "to_lab", "foundation"),
    "die": ("rolls", "rolls_skill", "test", "initiative", "tyrant_die", "tyrant_blank", "guards"),
    "boot": ("moves", "deploys", "approaches", "approaches_by_priority", "enters"),
    "sword": ("attacks", "aims", "stays", "shoots", "battle", "challenge"),
    "wound": ("damage", "true_damage", "fatigue", "suffers"),
    "heart": ("healed", "buffed", "revived", "rests"),
    "skull": ("defeated", "knocked_out", "battle_lost", "failure"),
    "bones": ("stores", "plan", "upgraded", "bones_skill"),
    "loot": ("loot", "trove", "uses", "discards", "trades", "searches"),
    "lock": ("lock_roll", "lock_opened", "lock_holds", "trove_opened"),
    "shield": ("defends", "cleared", "stripped", "corroded"),
    "poison": ("afflicted", "afflicted_by", "cured", "stunned", "broken", "lashback"),
    "skill": ("skill", "innate", "triggered", "readied", "consumable", "training", "persists"),
    "gear": ("turn", "joins", "counters", "boost_turn", "boost_battle", "shifted"),
    "scroll": ("encounter", "chose", "reshuffled"),
    "eye": ("scouts", "scouted", "buried"),
    "users": ("enqueued", "signals"),
    "demon": ("tyrant_stat", "tyrant_peg"),
    "cross": ("training_fails", "no_route", "no_target", "no_recovery"),
    "check": ("success", "battle_won", "learns", "trains", "progress"),
}


class BonesScreen(Screen):
    figure = "f-tyrant"
    hue = "pink"
    pace = 0.35
    log_icons = MappingProxyType({key: icon for icon, keys in _LOG_ICONS.items() for key in keys})
    term_icons = ICONS
    headings = ("day", "round")
    beats = (
        *_SPLICE_EVENTS,
        *("approaches", "approaches_by_priority", "attacks", "battle_won", "battle_lost"),
        *("lock_opened", "lock_holds"),
    )
    shortcuts = MappingProxyType({"end": "e", "done": "d", "all": "a"})

    def present(self, board: Board) -> Mapping[str, Any]:
        return {
            "look": Looks(board),
            "stage": Stage(board),
            "caps": CAPS,
            "tracks": SETTINGS,
            "die_slots": DIE_SLOTS,
            "neighbours": NEIGHBOURS,
        }

    def status(self, board: Board) -> Status:
        view = board.view
        figures = {name: view[name] for name in ("day", "progress", "goal")}
        title = board.plain("recap.day", last=view["last_day"], **figures)
        under_way = view["phase"] in PHASES and board.outcome is None
        current = PHASES.index(view["phase"]) if under_way else None
        return Status(title, [board.plain(f"phase.{phase}") for phase in PHASES], current)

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
        return SeatCard(note, board.row(gearloc["id"]).icon, SEAT_HUES[seat], [hp])

    def detail(self, board: Board) -> str:
        if board.decision and board.prompt == "lab-slot":
            return board.t(f"grows.{board.decision.values['symbol']}")
        if board.prompt == "train" and board.sight.events[-1][0] == "training_fails":
            return board.t("screen.try_elsewhere", stat=board.sight.events[-1][3]["stat"])
        card = board.decision.values["card"] if board.decision and board.prompt == "whom" else ""
        if card in board.content.plans or card in board.content.loot:
            return board.text(card)
        return super().detail(board)


SCREEN = BonesScreen()
