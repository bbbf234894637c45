"""What the middle of the board shows just now, worked out from the view alone."""

from typing import Any

from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.mat import distances
from bodoge.games.too_many_bones.rules import lockpicking, training
from bodoge.games.too_many_bones.rules.battle import FATIGUE_ROUND
from bodoge.games.too_many_bones.splice import CAPS, SETTINGS, Finding, comparison, queue_recipe
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import SEAT_HUES, Board, Phrase, steps_of

View = dict[str, Any]

_PICKS = ("scout", "drop-die", "drop-skill", "consumable")


class Stage:
    """`scene` names the template in the middle, and `gearloc` is the one in the dock."""

    hues = SEAT_HUES
    lock_kinds = lockpicking.KINDS
    fatigue_round = FATIGUE_ROUND
    most_rises = training.MOST_RISES

    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = view = board.view
        self.content: Content = board.content
        battle = view["battle"]
        self.turn: View | None = battle and battle["turn"]
        self.units = {u["key"]: u for u in view["party"] + (battle["baddies"] if battle else [])}
        self.at = {unit["cell"]: unit for unit in self.units.values() if unit["cell"]}
        seats = (board.waiting_for, self.turn and self.turn["seat"], board.seat, 0)
        seat = next(seat for seat in seats if isinstance(seat, int))
        self.gearloc = view["party"][seat] if seat < len(view["party"]) else None
        self.scene = self._scene()

    def _scene(self) -> str:
        view = self.view
        if view["tyrant"] is None:
            return "heroes"
        if self.board.outcome:
            return "ending"
        if view["lockpicking"]:
            return "locks"
        if view["revealed"] or self.board.prompt == "scouted":
            return "finds"
        if self.board.prompt in _PICKS or (self.board.options("gearloc") and not view["battle"]):
            return "picks"
        if view["battle"]:
            return "battle"
        if view["phase"] in ("new-day", "splice") and (view["day"] > 1 or not self.board.decision):
            return "lab"
        if self.gearloc and self.gearloc["training_points"] and self.board.prompt in ("train", ""):
            return "training"
        return "camp" if view["phase"] == "recovery" else "encounter"

    def option_of(self, unit: View) -> str:
        return f"gearloc:{unit['seat']}" if "seat" in unit else f"baddie:{unit['lane']}"

    def step_costs(self) -> dict[int, int]:
        """The Dex that each cell on offer would cost."""
        if self.board.prompt != "act" or self.gearloc is None:
            return {}
        taken = sum(1 << cell for cell in {*self.at, *self.view["battle"]["closed"]})
        return distances(self.gearloc["cell"], taken)

    def why(self, baddie: View) -> str:
        """What a baddie did last, and why."""
        names = [self.board.name(self.units[key]["id"]) for key in baddie["targets"]]
        told = baddie["why"] and (
            names or baddie["why"] not in ("approached", "adjacent", "ranged")
        )
        return self.board.plain(f"why.{baddie['why']}", names=names) if told else ""

    def last_blow(self) -> View | None:
        """The acting baddie's latest attack roll."""
        for key, _, _, values in reversed(self.board.sight.events):
            if key in ("attacks", "round", "turn", "battle"):
                return values if key == "attacks" else None
        return None

    def just_lost(self, unit: View) -> int:
        """The HP that a unit has lost since the page last changed."""
        hp = unit["hp"]
        for entry in reversed(self.board.fresh):
            told = entry["values"]
            # Twins share an id, so the HP that each blow left tells them apart.
            hurt = entry["key"] in ("damage", "true_damage")
            if hurt and (told["unit"], told["hp"]) == (unit["id"], hp):
                hp += told["lost"]
        return int(hp - unit["hp"])

    def baddies_defeated(self) -> int:
        return sum(key == "defeated" for key, _, _, _ in self.board.sight.events)

    def verdict(self, seen: View) -> str:
        """A lab die's finding in a few signs."""
        finding, say = Finding(**seen), self.board.plain
        if finding.symbol in CAPS and finding.result != "alone":
            return comparison(finding)
        if finding.result != "grown":
            return say(f"finding.{finding.result}")
        return say("finding.peg") if finding.symbol in SETTINGS else self.board.name(finding.gained)

    def queue_for(self, choice: str) -> list[int]:
        """The values of the queue that a choice would bring, as far as it has no conditions."""
        players, row = self.board.players, self.content.choices[choice]
        alone = players == 1 and row.encounter == self.content.tyrant_card
        points = 0 if alone else self.view["day"] * players
        added: list[int] = []
        for ability in row.effect.on("before battle"):
            for verb in steps_of(ability.body):
                if isinstance(verb, Phrase) and (more := verb.fact("points")):
                    points += more(verb, players)
                if isinstance(verb, Phrase) and (chips := verb.fact("chips")):
                    added += chips(verb, self.content)
        return sorted(queue_recipe(points) + added, reverse=True)

    def odds(self, gearloc: View, stat: str) -> int:
        dice = getattr(self.content.heroes[gearloc["id"]], stat) + gearloc["trained"][stat]
        return round(100 * training.odds(self.content, stat, dice))

    def professions(self, hero: str) -> dict[str, list[Any]]:
        columns: dict[str, list[Any]] = {}
        for skill in self.content.tree[hero]:
            columns.setdefault(skill.profession(self.board.lang), []).append(skill)
        return columns

    def persistents_of(self, choice: str) -> list[str]:
        row = self.content.choices[choice]
        phrases = (*row.effect.phrases(), *row.reward.phrases())
        return list(dict.fromkeys(phrase["card"] for phrase in phrases if phrase.has(Tag.KEEPS)))
