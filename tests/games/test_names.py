"""A term says what it is by what it declares. Its function may be called anything."""

import subprocess
import sys
from hashlib import blake2b
from itertools import count

import pytest

import bodoge
from bodoge.effects import Vocabulary
from bodoge.kit.testing import positions
from bodoge.packs import Named, starter_pack
from bodoge.ui.faces import Faces
from bodoge.viewing.alone import render_alone


def rename_every_function():
    numbers, phrase = count(), Vocabulary.phrase

    def under_another_name(*args, **declared):
        def register(act):
            act.__name__ = f"term_{next(numbers)}"
            return phrase(*args, **declared)(act)

        return register

    Vocabulary.phrase = under_another_name


def all_that_shows(game):
    pack, quick = starter_pack(game), game.part("quick")
    faces = Faces(game, pack, "en")
    yield [faces.face(row.id) for row in pack.rows.values() if isinstance(row, Named)]
    for players in (game.players[0], game.players[-1]):
        for match in positions(bodoge.new_match(game.id, players, seed=3), "quick"):
            seat = match.decision.seat
            yield match.decision, quick.evaluate(match.table, seat)
            if match.steps % 25 == 0:
                yield render_alone(match, seat, "en"), repr(match.table.state)
            if match.steps == 400:
                break
        yield match.log(0)


@pytest.mark.long
def test_games_bots_and_pages_are_the_same_when_every_function_is_renamed():
    command = [sys.executable, "-m", "tests.games.test_names"]
    usual, renamed = (
        subprocess.run([*command, *flag], capture_output=True, check=True).stdout.splitlines()
        for flag in ([], ["renamed"])
    )
    assert len(usual) == len(bodoge.catalog())
    assert renamed == usual


if __name__ == "__main__":
    if sys.argv[1:]:
        rename_every_function()
    for game in bodoge.catalog().values():
        verbs = starter_pack(game).schema.vocabulary.terms["verb"]
        assert all(term.name.startswith("term_") == bool(sys.argv[1:]) for term in verbs)
        print(game.id, blake2b(repr(list(all_that_shows(game))).encode()).hexdigest()[:16])
