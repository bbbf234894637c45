"""Cards as an owner enters them from their prose, each with a short play."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pytest

from bodoge.games.buffy.rules.powers import switch_on
from bodoge.games.buffy.state import Placed
from bodoge.kit.testing import arrange, offered, pack_with
from bodoge.language import LANGUAGES
from tests.games.buffy.positions import fight_out, idle, position, reach, reach_turn

_REQUIRED = {
    "characters": {"attribute": "hero", "butt_kicking": 2, "smarts": 1},
    "essences": {"person": "mara"},
    "challenges": {"side": "good", "destiny": 1, "butt_kicking": 2},
}
PARK = ("mara@park", "crane@park")  # Butt-Kicking 3 and 2.
FIGHT = ("conflict", *PARK)


class Card(NamedTuple):
    """In `setting` and `moves`, "X" is the card. An essence or a Part 1 starts in force."""

    id: str
    prose: str
    table: str
    row: dict
    step: str
    teams: tuple
    setting: dict
    moves: str
    holds: Callable

    @property
    def cells(self):
        person = {"person": self.id} if self.table == "characters" else {}
        return {
            "id": self.id,
            "name": self.id,
            **person,
            **_REQUIRED.get(self.table, {}),
            **self.row,
        }

    @property
    def reacts(self):
        return self.table == "actions" and "timing" not in self.row


def card(name, prose, table, effect, scene, moves, holds, **row):
    step, *teams = (each for each in scene if isinstance(each, str))
    setting = scene[-1] if isinstance(scene[-1], dict) else {}
    return Card(
        name, prose, table, {"effect": effect, **row}, step, tuple(teams), setting, moves, holds
    )


def packs_of(cards, **more):
    """Reactions have a pack each, since in a shared one all would be asked about."""

    @cache
    def pack(reaction):
        tables = {table: list(rows) for table, rows in more.items()}
        for each in cards:
            if each.id == reaction or not (reaction or each.reacts):
                tables.setdefault(each.table, []).append(each.cells)
        return pack_with("buffy", **tables)

    return lambda each: pack(each.id if each.reacts else "")


def trial_of(cards, pack_for):
    """The test that plays each card."""

    @pytest.mark.parametrize("each", cards, ids=lambda each: each.id)
    def test(each):
        pack = pack_for(each)
        assert each.holds(played(each, pack)), each.prose
        assert all(pack.text_of(each.id, lang) for lang in LANGUAGES)
        assert not pack.notices

    return test


def go(match, moves):
    """Idles until each move is on offer, and plays it.

    "1/" before a move waits for seat 1. "@battle" waits for seat 0 to be asked that, "@over" for
    the conflict's end and "@2" for turn 2.
    """
    for move in moves.split():
        if move == "@over":
            fight_out(match)
        elif move[0] == "@":
            reach_turn(match, int(move[1:])) if move[1:].isdigit() else reach(match, move[1:])
        else:
            _play_when_offered(match, int(move.startswith("1/")), move.removeprefix("1/"))
    return match


def _play_when_offered(match, seat, move):
    turn = match.table.state.turn

    def is_due():
        assert match.table.state.turn <= turn + 1, f"{move} was never offered"
        return match.decision.seat == seat and move in offered(match)

    idle(match, is_due).play(move)


def played(each, pack):
    def named(value):
        if isinstance(value, list | tuple):
            return [named(item) for item in value]
        return value.replace("X", each.id) if isinstance(value, str) else value

    in_hand = each.table in ("actions", "events")
    setting = {"hands": [f"X {'freshman' * in_hand}" if in_hand else "freshman"]} | each.setting
    match = position(
        each.step, *named(each.teams), pack=pack, **{k: named(v) for k, v in setting.items()}
    )
    if each.table in ("essences", "episodes"):
        with arrange(match) as state:
            switch_on(match.table, each.id, 0, serial := state.new_serial())
            if each.table == "episodes":
                state.players[0].episodes.append(Placed(serial, each.id, 0))
                state.players[0].sequels[0].face = each.row.get("sequel", "overdue-2")
    return go(match, named(each.moves))
