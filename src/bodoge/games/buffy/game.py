"""Buffy as the engine sees it. A scene is a few watches."""

from functools import partial
from typing import Any

from bodoge.games.buffy.content import Content
from bodoge.games.buffy.rules import conceding, secrecy, setup, watches
from bodoge.games.buffy.rules.setup import first_state
from bodoge.games.buffy.spelling import TIMINGS
from bodoge.games.buffy.state import Game, State
from bodoge.games.buffy.view import view_of
from bodoge.kit import BY_HAND_SETTING, Message, Report, Rules, Scene, Setting, Setup, message


def _ready_decks(content: Content) -> list[str]:
    return list(content.decks)


def _deck_setting(seat: int) -> Setting:
    usual = partial(setup.usual_deck, seat=seat)
    return Setting(f"deck{seat}", "", cards=_ready_decks, seat=seat, usual=usual)


class Buffy(Rules[State, Content]):
    state = State
    resumable = TIMINGS  # The prompts of watches.
    settings = (
        *map(_deck_setting, range(4)),
        Setting("casual", False),
        Setting("tournament", False),
        Setting("endless", False),
        BY_HAND_SETTING,
    )

    def start(self, setup: Setup[Content]) -> State:
        return first_state(setup)

    def scene(self, table: Game) -> Scene:
        if table.state.turn:
            return watches.play_on(table)
        return setup.SCENES[table.state.step](table)

    def view(self, table: Game, seat: int | None) -> dict[str, Any]:
        return view_of(table, seat)

    def reveal(self, table: Game, seat: int | None) -> dict[str, Any]:
        shown = super().reveal(table, seat)
        for entry, player in zip(shown["players"], table.state.players, strict=True):
            entry["essence"] = player.essence or None
            entry["deck_list"] = sorted(card.face for card in player.deck)
        return shown

    def concede(self, table: Game, seat: int) -> None:
        conceding.concede(table, seat)

    def redeal(self, table: Game, seat: int) -> None:
        secrecy.redeal(table, seat)

    def recap(self, table: Game) -> Message:
        state = table.state
        if not state.turn:
            return message("setup")
        destiny = " – ".join(str(state.players[seat].destiny) for seat in state.seats)
        return message("turn", turn=state.turn, destiny=destiny)

    def report(self, table: Game) -> Report:
        state, decks = table.state, table.content.decks
        roles = [
            f"{player.list_name if player.list_name in decks else player.essence}+{player.side}"
            for player in state.players
        ]
        lasted = next((f"turn-{most}" for most in (5, 10, 20, 50) if state.turn <= most), "later")
        return Report(tuple(role.strip("+") for role in roles), lasted)


RULES = Buffy()
