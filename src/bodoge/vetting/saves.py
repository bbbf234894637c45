"""Checking an uploaded save or campaign. Run each of these through `confinement.confined`.

What comes back is written afresh, so that the server reads nothing that was not measured here.
"""

import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import NamedTuple

from bodoge.bots import bot
from bodoge.bots.trials import try_out
from bodoge.engine import Match, SaveError, campaigns, journal, replay
from bodoge.engine.game import find_game
from bodoge.engine.history import newest_first
from bodoge.engine.seal import seal, unseal
from bodoge.language import worded
from bodoge.matches import new_match, restore
from bodoge.packs import Pack, PackError, starter_pack, stored_pack
from bodoge.packs.building.builder import from_source
from bodoge.packs.model.limits import MB, MOST_CELL_CHARACTERS, MOST_PICTURE_BYTES, MOST_ROWS
from bodoge.packs.model.problems import Place, quoted, refusal
from bodoge.packs.model.source import Source
from bodoge.viewing.alone import render_alone

MOST_HISTORY = 64 * MB  # In memory, without the pack. A long game of Buffy takes 4.
MOST_LINES = 20_000  # Of the log; and as many scenes, and as many moves.
MOST_POSITION = MB  # What each move stores again: a save's head, or what a campaign carries.
SLOWEST_MOVE = 1.0  # Seconds of processor time. An ordinary move takes a thousandth of that.
TRIAL_GAMES, TRIAL_MOVES = 2, 40


class Parts(NamedTuple):
    """For `matches.restore`."""

    head: bytes
    scenes: list[bytes]
    pack: bytes


class TooMuch(Exception):
    """The file is past a limit: its argument names the message ``error.<code>``."""


def vet_save(data: bytes) -> Parts:
    save = unseal("save", data, journal.Save)
    if len(save.head) > MOST_POSITION or len(save.scenes) > MOST_LINES:
        raise TooMuch("long_game")
    pack = _vet_pack(save.pack)
    tracemalloc.start()
    try:
        match = restore(bytes(save.head), [bytes(scene) for scene in save.scenes], pack.data)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    if held > MOST_HISTORY:
        raise TooMuch("long_game")
    _try_past(match)
    if not 0 <= match.steps <= MOST_LINES or match.undo_seat not in (None, *range(match.players)):
        raise SaveError(worded("stored.moves"))
    _try_position(match)
    return Parts(journal.head(match), journal.scenes(match), pack.data)


def vet_campaign(data: bytes) -> tuple[bytes, Pack]:
    stored = campaigns.read(data)
    if len(stored.carried) > MOST_POSITION:
        raise TooMuch("long_game")
    pack = _vet_pack(stored.pack)
    stored.pack = pack.data
    data = seal("campaign", stored)
    _try_position(new_match(stored.game, seed=0, campaign=data))
    return data, pack


def _vet_pack(data: bytes) -> Pack:
    """It may be older than a check or a rule of today's, so it need only pass one or the other."""
    source = unseal("pack", data, Source)
    _check_size(source)
    pack = stored_pack(seal("pack", source))
    if pack.source.tables != starter_pack(find_game(pack.game)).source.tables:
        try:
            try_out(pack, TRIAL_GAMES)
        except PackError:
            from_source(pack.source)
    return pack


def _check_size(source: Source) -> None:
    if sum(len(name) + len(data) for name, data in source.pictures.items()) > MOST_PICTURE_BYTES:
        raise refusal(Place(), "limit.pictures", most=MOST_PICTURE_BYTES // MB)
    for table, rows in {**source.tables, "pack": [source.name._asdict()]}.items():
        if len(rows) > MOST_ROWS:
            raise refusal(Place(quoted(table)), "limit.rows", most=MOST_ROWS)
        if any(len(text) > MOST_CELL_CHARACTERS for cells in rows for text in cells.values()):
            raise refusal(Place(quoted(table)), "limit.cell", most=MOST_CELL_CHARACTERS)


def _try_past(match: Match) -> None:
    """Goes through each scene as a replay will."""
    scenes = list(newest_first(match._past))
    if (
        sum(len(scene.events) for scene in scenes) > MOST_LINES
        or sum(len(scene.answers) for scene in scenes) > MOST_LINES
        or any(len(scene.checkpoint.state) > MOST_POSITION for scene in scenes)
    ):
        raise TooMuch("long_game")
    for stretch in replay.stretches(match):
        with _briskly():
            stretch.at(stretch.steps[-1])


def _try_position(match: Match) -> None:
    """Does what a server will: draws it for everyone, and plays on from it."""
    match.game.rules.recap(match.table)
    if match.outcome is not None:
        match.game.rules.report(match.table)
    if match.game.has("screen"):
        render_alone(match, None, "en")  # Untimed, as it compiles the templates.
        for seat in range(match.players):
            with _briskly():
                render_alone(match, seat, "en")
    quick, random = bot("quick", seed=0), Random(0)
    for _ in range(TRIAL_MOVES):
        if (decision := match.decision) is None:
            return
        with _briskly(), suppress(Exception):  # At a table, a fault costs only its own move.
            match = match.clone()
            match.play(random.choice([quick.choose(match), random.choice(decision.options)]))


@contextmanager
def _briskly() -> Iterator[None]:
    began = time.process_time()
    yield
    if time.process_time() - began > SLOWEST_MOVE:
        raise TooMuch("slow_game")
