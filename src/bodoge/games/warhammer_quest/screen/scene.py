"""What the templates need to know of one moment, worked out from the view."""

import re
from functools import cached_property

from bodoge.games.warhammer_quest.content import Content
from bodoge.games.warhammer_quest.screen import orders
from bodoge.games.warhammer_quest.screen.causes import health_changes
from bodoge.games.warhammer_quest.screen.cues import CONDITION_ICONS
from bodoge.games.warhammer_quest.screen.prospects import (
    Json,
    Prospect,
    by_answer,
    enemies_of,
    option_of,
    prospects_of,
)
from bodoge.kit import SEAT_HUES, Board, Button, Option

_CAMP = ("muster", "settlement", "trade", "setup")
_HERO_HUES = ("orange", "blue", "green", "purple", *SEAT_HUES)
# After a dot or a particle, and where a word in katakana begins.
_BETWEEN_WORDS = re.compile("(?<=[・のにを])(?![のにを])|(?<=[ぁ-ん])(?=[ァ-ヶ])")


def hue_of(content: Content, hero: str) -> str:
    return _HERO_HUES[list(content.heroes).index(hero) % len(_HERO_HUES)]


class Scene:
    condition_icons = CONDITION_ICONS

    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = view = board.view
        self.quest = board.row(view["quest"])
        self.values = board.decision.values if board.decision else {}
        self.in_camp = view["phase"] in _CAMP or not view["location"] or board.prompt == "improve"
        self.number = self._in_focus()
        self.hero: Json | None = view["heroes"][self.number] if view["heroes"] else None
        self.enemies = enemies_of(view)
        self.intents = {intent["slot"]: intent for intent in view["intents"]}
        self.by_answer = by_answer(board)
        self.roll_number, self.drawn = self._since_the_roll()

    def _in_focus(self) -> int:
        """The hero whose cards are in the dock: whoever is asked or acting, or the viewer's own."""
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

    def words_in(self, name: str) -> list[str]:
        """Japanese has no spaces to break a name at."""
        return _BETWEEN_WORDS.split(name)

    def player(self, hero: Json) -> str:
        """Who plays the hero, unless one player has them all."""
        board = self.board
        if board.players == 1:
            return ""
        is_own = hero["seat"] == board.seat
        return str(board.plain("screen.you") if is_own else board.plain.name(hero["seat"]))

    def changes(self, hero: Json) -> dict[str, int]:
        return health_changes(self.board, hero["card"])

    def activations(self, number: int) -> int:
        """How many the hero has left this round, the open one included."""
        if self.view["phase"] != "hero" or self.board.outcome:
            return 0
        return int(self.view["turns"].count(number) + (self.view["active"] == number))

    def enemy_option(self, enemy: Json) -> str:
        is_text = self.board.prompt == "nemesis" and enemy["card"]
        return f"nemesis:{enemy['card']}" if is_text else option_of(enemy)

    def offers(self) -> list[str]:
        """The cards, in nobody's hands or on their way to another's, that can be chosen."""
        return [option.arg for option in self.board.options("card")]

    # The coming roll

    @cached_property
    def prospects(self) -> dict[str, list[Prospect]]:
        """By action card, while one is to be chosen."""
        if self.hero is None or self.view["action"] or self.board.prompt not in ("action", ""):
            return {}
        cards = [action["card"] for action in self.hero["actions"]]
        return {card: found for card in cards if (found := prospects_of(self.board, card))}

    @cached_property
    def coming(self) -> Prospect | None:
        """The roll that the open question leads to, if it is declined."""
        return next(iter(self.by_answer.values()), None)

    def plans(self, card: str) -> list[Button]:
        """A button for each of the likeliest ways to take the action, if there is any choice."""
        board, found = self.board, self.prospects.get(card, [])
        if not board.is_live or not board.offered(f"action:{card}"):
            return []
        if all(len(each.answers()) == 1 for each in found):
            return []
        buttons, labels = [], [each.label() for each in found]
        for each, label in zip(found, labels, strict=True):
            terms = each.terms()
            if each.spent and labels.count(label) > 1:  # The tokens, its last term, tell it apart.
                label = board.plain("way.spending", way=label, tokens=terms.pop())
            note = " · ".join([each.note(), *terms])
            plan = board.plan(f"{label} {note}", *each.answers(), loss=each.loss())
            buttons.append(Button(label, plan, note))
        return buttons

    def kill_chance(self, enemy: Json) -> float | None:
        """If choosing this enemy aims the coming attack at it."""
        prospect = self.by_answer.get(option_of(enemy))
        is_aimed = prospect is not None and prospect.aimed == (enemy["slot"],)
        return prospect.chance(prospect.needs[0]) if prospect and is_aimed else None

    def preview(self, enemy: Json) -> tuple[str, float] | None:
        """The attack card that could be chosen, and its chance against this enemy alone."""
        for card in self.prospects:
            for way in self.view["ways"]:
                aimed = Prospect(self.board, way, (enemy["slot"],))
                if way["action"] == card and aimed.kind == "attack" and aimed.needs:
                    return card, aimed.with_tokens().chance(aimed.needs[0])
        return None

    # Successes, visits and tokens, several at a time

    def share_of(self, slot: int) -> Json | None:
        targets = self.view["roll"]["targets"] if self.board.prompt == "assign" else []
        return next((target for target in targets if target["slot"] == slot), None)

    def heap_on(self, enemy: Json) -> Button | None:
        """As many successes as defeat it, or all that are left."""
        if not self.board.is_live or not self.share_of(enemy["slot"]):
            return None
        lacks = orders.lacking(self.board)[enemy["slot"]]
        n = min(lacks, self.values["n"])
        label = self.board.plain("screen.finish_it" if n == lacks else "screen.all_on_it", n=n)
        return Button(label, self.board.plan(label, *[option_of(enemy)] * n)) if n > 1 else None

    def visits(self, first: Option | str) -> list[Button]:
        """Both of the settlement's visits. The Market comes last, since it asks what to take."""
        board = self.board
        if not board.is_live or board.prompt != "settle" or self.values["n"] < 2:
            return []
        places = {"market": [], "smith": ["market"]}.get(str(first), ["smith", "market"])
        labels = {
            place: board.plain("way.then", place=board.plain(f"glossary.{place}.name"))
            for place in filter(board.offered, places)
        }
        return [Button(label, board.plan(label, first, place)) for place, label in labels.items()]

    def fill(self, action: Json) -> Button | None:
        """Two tokens on an empty card."""
        board = self.board
        if not board.is_live or board.prompt != "token" or action["tokens"] or self.values["n"] < 2:
            return None
        label = board.plain("screen.two_here")
        return Button(label, board.plan(label, *[f"action:{action['card']}"] * 2))
