"""The board: the dungeon during a quest, and the camp before it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from bodoge.games.warhammer_quest.screen.scene import Scene, hue_of
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Board, Screen, SeatCard, Status

_PHASES = ("hero", "enemy", "location", "peril")


class QuestScreen(Screen):
    figure = "f-priest"
    hue = "orange"
    pace = 0.6
    headings = ("round", "enemy_phase", "settlement")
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
            "shadows": "eye",
            "peril": "hourglass",
            "token": "check",
        }
    )
    log_icons = MappingProxyType(
        {
            key: icon
            for icon, keys in {
                "play": "acted",
                "die": "rolled rerolled",
                "spark": "sparked",
                "claw": "clawed activated",
                "demon": "demon",
                "wound": "wounded wounded_by",
                "bleeding": "bled",
                "heart": "healed enemy_healed",
                "axe": "enemy_wounded targeted",
                "shield": "resisted prevented",
                "skull": "enemy_defeated hero_defeated lost",
                "eye": "lurking revealed retreated spawned_in_shadows inspected fled",
                "fangs": "spawned engaged",
                "torch": "progress progress_lost explored",
                "door": "arrived travelled location",
                "hourglass": "peril peril_struck",
                "crown": "leader won",
                "chalice": "aided tokens spent",
                "prepare": "prepared action_readied",
                "cards": "drew used reshuffled pooled",
                "loot": "claimed equipped fortune market traded depleted",
                "hammer": "smith trained",
            }.items()
            for key in keys.split()
        }
    )

    def present(self, board: Board) -> Mapping[str, Any]:
        return {"s": Scene(board)}

    def status(self, board: Board) -> Status:
        view = board.view
        if view["phase"] not in _PHASES:
            return Status(board.plain(f"phase.{view['phase']}"))
        phases = [board.plain(f"phase.{phase}") for phase in _PHASES]
        title = board.plain("log.round", round=view["round"])
        return Status(title, phases, _PHASES.index(view["phase"]))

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
            row.icon,
            hue_of(board.content, row.id),
            [
                ("heart", max(0, hero["health"] - hero["wounds"]), board.plain("screen.life"))
                for hero in heroes
            ],
        )

    def detail(self, board: Board) -> str:
        decision = board.decision
        if board.prompt == "muster" and board.view["campaign"]["results"]:
            return board.t("screen.veterans_keep")
        if board.options("replace") and not board.offered("equip"):
            return board.t("screen.no_room")
        if decision is not None and decision.prompt == "may":
            if board.view["incoming"]:
                return board.t("screen.incoming", n=board.view["incoming"])
            # A cost may exhaust the one card that readies the others.
            step = board.pack.schema.vocabulary.step(decision.values["step"])
            if step.mentions(Tag.TIRES):
                spare = Scene(board).spare_actions()
                if len(spare) == 1 and board.row(spare[0]).prepare:
                    return board.t("screen.costs_prepare", card=spare[0])
        return super().detail(board)


SCREEN = QuestScreen()
