"""Build-a-Tyrant as the engine sees it. A scene is a stage of the day, or a turn in battle."""

from collections.abc import Callable
from typing import Any

from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.rules import battle, day, lab, recovery, setup
from bodoge.games.too_many_bones.rules.setup import first_state
from bodoge.games.too_many_bones.rules.triggers import cap_hp
from bodoge.games.too_many_bones.splice import LENGTHS
from bodoge.games.too_many_bones.state import Game, State
from bodoge.games.too_many_bones.view import view_of
from bodoge.kit import Card, Message, Pile, Report, Rules, Scene, Setup, message

_SCENES: dict[str, Callable[[Game], Scene]] = {
    "gather": setup.gather,
    "lay-out": setup.lay_out,
    "new-day": day.new_day,
    "draft": lab.draft,
    "encounter": day.encounter,
    "prepare": day.prepare,
    "battle": battle.scene,
    "splice": lab.splice,
    "reward": day.reward,
    "training": day.train,
    "recovery": recovery.scene,
}


class BuildATyrant(Rules[State, Content]):
    state = State
    settings = setup.SETTINGS
    resumable = ("act", "resolve")

    def start(self, setup: Setup[Content]) -> State:
        return first_state(setup)

    def scene(self, table: Game) -> Scene:
        scene = _SCENES[table.state.stage](table)
        return _then_cap_hp(table, scene) if table.content.hp_varies else scene

    def view(self, table: Game, seat: int | None) -> dict[str, Any]:
        return view_of(table)

    def concede(self, table: Game, seat: int) -> None:
        table.end([], "conceded")

    def recap(self, table: Game) -> Message:
        state = table.state
        goal = LENGTHS[state.last_day].progress
        return message(
            "day", day=state.day, last=state.last_day, progress=state.progress, goal=goal
        )

    def redeal(self, table: Game, seat: int) -> None:
        """Cards with different backs lie mixed in these piles, so their order is a secret too."""
        state = table.state
        mixed = [state.deck, state.unused, state.trove.cards]
        for pile in mixed:
            pile.sort(key=_by_back)
        table.deal_unseen(seat)
        for pile in mixed:
            _shuffle_below_specials(table, pile)

    def report(self, table: Game) -> Report:
        state = table.state
        met_tyrant = state.encounter == table.content.tyrant_card
        place = "tyrant" if met_tyrant else "road"
        roles = tuple(gearloc.id for gearloc in state.party)
        return Report(roles, place, spot="" if met_tyrant else state.encounter, time=state.day)

    def may_talk(self, table: Game, seat: int | None) -> bool:
        """TMB-29."""
        return table.players == 1 or table.outcome is not None or table.state.stage != "draft"


async def _then_cap_hp(table: Game, scene: Scene) -> None:
    await scene
    cap_hp(table)


def _by_back(card: Card) -> tuple[int, str, int]:
    """Specials last, which is on top, and the earliest day at the very top."""
    day = int(card.back.split()[1]) if card.back.startswith("day ") else 9
    return -day, card.back, card.lot


def _shuffle_below_specials(table: Game, pile: Pile) -> None:
    rest = [card for card in pile if not card.back.startswith("day ")]
    table.chance.shuffle(rest)
    pile[: len(rest)] = rest


RULES = BuildATyrant()
