"""Helpers for writing tests as play. test_every_game.py applies the shared checks."""

import random
from functools import cache

from msgspec.structs import replace

import bodoge
from bodoge.engine.staging import arrange, script
from bodoge.packs import starter_pack
from bodoge.packs.building.builder import from_source
from bodoge.ui.speaker import Speaker

__all__ = [
    "arrange",
    "asked",
    "assert_twins",
    "finish",
    "keys",
    "logged",
    "offered",
    "pack_with",
    "play",
    "positions",
    "quick_choice",
    "script",
]

MOST_DECISIONS = 50_000


def play(match, *moves):
    """Plays option ids in turn. A wrong one fails with the question that was really open."""
    for move in moves:
        match.play(move)
    return match


def asked(match):
    return match.decision.seat, match.decision.prompt


def offered(match, kind=None):
    """The ids of the options on offer, or of those of one kind."""
    return [option.id for option in match.decision.options if kind in (None, option.kind)]


def logged(match, key, seat=None):
    """The values of each event with that key that the seat (or a spectator) saw."""
    return [entry["values"] for entry in match.log(seat) if entry["key"] == key]


def keys(match, *among, seat=None):
    """The order of the events with these keys, or of all, that the seat (or a spectator) saw."""
    return [entry["key"] for entry in match.log(seat) if not among or entry["key"] in among]


def quick_choice(match):
    return bodoge.bot("quick", seed=1).choose(match).id


def positions(match, bot="random", seed=0):
    """Yields the match before each decision, as a bot plays it to the end."""
    player = bodoge.bot(bot, seed=seed)
    for _ in range(MOST_DECISIONS):
        if match.decision is None:
            return
        yield match
        match.play(player.choose(match))
    raise AssertionError(f"{match} is still running after {MOST_DECISIONS} decisions")


def finish(match, bot="random", seed=0):
    for _ in positions(match, bot, seed):
        pass
    return match


def pack_with(game, **tables):
    """The starter pack with rows added or changed: ``cards=[{"id": "x", "effect": "…"}]``."""
    source = starter_pack(bodoge.catalog()[game]).source
    merged = dict(source.tables)
    for table, rows in tables.items():
        by_id = {cells["id"]: cells for cells in merged.get(table, ())}
        for row in rows:
            cells = by_id.get(row["id"], {}) | {key: str(value) for key, value in row.items()}
            by_id[row["id"]] = {key: value for key, value in cells.items() if value}
        merged[table] = list(by_id.values())
    return from_source(replace(source, tables=merged))


@cache
def _renderer(game):
    if not game.has("screen"):
        return None
    from bodoge.ui.table_page import render_alone

    return render_alone


def seen_by(match, seat, pages=True):
    """All that reaches a seat."""
    decision = match.decision
    seen = {"view": match.view(seat), "log": match.log(seat), "outcome": match.outcome}
    seen["waiting for"] = decision and decision.seat
    seen["recap"] = match.game.rules.recap(match.table)
    if decision and decision.seat == seat:
        seen["decision"] = decision
        seen["refusals"] = match.refusals()
        seen["prompt"] = Speaker(match, "en").prompt(decision)
    if pages and (render := _renderer(match.game)):
        seen["page"] = render(match, seat, "en")
    return seen


def assert_same_future(one, other, steps=40, seed=0):
    """Two matches take the same moves and tell every seat the same."""
    chance = random.Random(seed)
    for _ in range(steps):
        assert one.decision == other.decision
        if one.decision is None:
            break
        move = chance.choice(one.decision.options).id
        one.play(move)
        other.play(move)
    assert one.outcome == other.outcome
    for seat in (None, *range(one.players)):
        assert one.view(seat) == other.view(seat)
        assert one.log(seat) == other.log(seat)


def assert_twins(one, other, seat):
    """Two matches that differ only in what `seat` may not know must look alike to it."""
    assert seen_by(one, seat) == seen_by(other, seat)
    if one.decision is not None and one.decision.seat == seat:
        assert_same_future(one.sample(1), other.sample(1))
        assert bodoge.bot("quick", 1).choose(one) == bodoge.bot("quick", 1).choose(other)
