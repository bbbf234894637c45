"""What the templates need to know of one moment, worked out from the view."""

from typing import Any

from markupsafe import Markup

from bodoge.games.warhammer_quest.content import Content
from bodoge.kit import SEAT_HUES, Board

Json = dict[str, Any]

_CAMP = ("muster", "settlement", "trade", "setup")
_HERO_HUES = ("orange", "blue", "green", "purple", *SEAT_HUES)


def hue_of(content: Content, hero: str) -> str:
    return _HERO_HUES[list(content.heroes).index(hero) % len(_HERO_HUES)]


class Scene:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = view = board.view
        self.quest = board.row(view["quest"])
        self.values = board.decision.values if board.decision else {}
        self.in_camp = view["phase"] in _CAMP or board.prompt == "improve"
        self.number = self._in_focus()
        self.hero: Json | None = view["heroes"][self.number] if view["heroes"] else None
        self.odds = {odds["action"]: odds for odds in view["odds"] if odds["engaging"] is None}
        self.coming: Json | None = self.odds.get(view["action"])
        self.roll_number, self.drawn = self._since_the_roll()

    def _in_focus(self) -> int:
        """The hero who is drawn large: whoever is asked or acting, or else the viewer's own."""
        heroes = self.view["heroes"]
        for number, hero in enumerate(heroes):
            if hero["card"] == self.values.get("hero"):
                return number
        if self.view["active"] is not None:
            return int(self.view["active"])
        own = [number for number, hero in enumerate(heroes) if hero["seat"] == self.board.seat]
        return int(self.view["leader"] if self.view["leader"] in own or not own else own[0])

    def _since_the_roll(self) -> tuple[int, str]:
        """The number of the last roll's event, and the dungeon card drawn since, if any."""
        events, drawn = self.board.sight.events, ""
        for number in range(len(events) - 1, -1, -1):
            key, _, _, values = events[number]
            if key == "rolled":
                return number, drawn
            if key == "drew":
                drawn = drawn or values["card"]
        return 0, drawn

    def hue(self, hero: Json | str) -> str:
        return hue_of(self.board.content, hero if isinstance(hero, str) else hero["card"])

    def control(self, option: str) -> Markup:
        """As `Board.act`, but a piece that is no option can still take focus to show its tip."""
        return self.board.act(option) or Markup(' tabindex="0"')

    def enemy_option(self, enemy: Json) -> str:
        if enemy["card"] is None:
            return f"hidden:{enemy['slot']}"
        if self.board.prompt == "nemesis":
            return f"nemesis:{enemy['card']}"
        return f"enemy:{enemy['slot']}>{enemy['card']}"

    def gear_option(self, card: str) -> str:
        kinds = {"equip": "replace", "trade": "card", "taker": "card"}
        return f"{kinds.get(self.board.prompt, 'use')}:{card}"

    def offers(self) -> list[str]:
        """The cards that are in nobody's hands and that the open question is about."""
        if self.board.prompt == "equip":
            return [self.values["card"]]
        if self.board.prompt in ("market", "inspect"):
            return [option.arg for option in self.board.options("card")]
        return []

    def ware_option(self, card: str) -> str:
        return "equip" if self.board.prompt == "equip" else f"card:{card}"

    def next_quest(self) -> str:
        """The quest of the campaign that follows this one, won or lost, if there is one."""
        later = self.board.content.campaign[self.quest.number :] if self.quest.number else ()
        return later[0].id if later else ""

    def spare_actions(self) -> list[str]:
        """The ready action cards of the hero in focus, but for the one in use."""
        actions = self.hero["actions"] if self.hero else []
        return [a["card"] for a in actions if a["ready"] and a["card"] != self.view["action"]]

    def activations(self, number: int) -> int:
        """How many the hero has left this round, the open one included."""
        if self.view["phase"] != "hero" or self.board.outcome:
            return 0
        return int(self.view["turns"].count(number) + (self.view["active"] == number))

    def chance_against(self, slot: int) -> float | None:
        """The chance that the coming attack defeats this enemy, with every token spent."""
        for odds in self.view["odds"]:
            if odds["engaging"] in (None, slot):
                for goal in odds["goals"]:
                    if goal["slot"] == slot:
                        return float(goal["chances"][-1])
        return None

    def best_chance(self, odds: Json) -> float | None:
        return max((goal["chances"][-1] for goal in odds["goals"] if goal["needs"]), default=None)

    def goals(self) -> list[tuple[str, Json]]:
        """What the coming roll aims at, by card: its targets once chosen, or the location."""
        enemies = [enemy for hero in self.view["heroes"] for enemy in hero["engaged"]]
        cards = {enemy["slot"]: enemy["card"] for enemy in enemies + self.view["shadows"]}
        aimed = [None, *self.view["targets"]] if self.view["targets"] else [None, *cards]
        goals = self.coming["goals"] if self.coming else []
        return [
            (cards.get(goal["slot"], self.view["location"]), goal)
            for goal in goals
            if goal["slot"] in aimed and goal["needs"]
        ]

    def share_of(self, slot: int) -> Json | None:
        """A target's share of the successes that are being assigned."""
        targets = self.view["roll"]["targets"] if self.board.prompt == "assign" else []
        return next((target for target in targets if target["slot"] == slot), None)

    def percent(self, chance: float) -> str:
        """Only what is certain reads as 0% or 100%."""
        if 0 < chance < 0.01:
            return "<1%"
        return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
