"""The board as markup: every prompt is drawn, on pieces, and the lesson plays as it tells."""

import re

import pytest

import bodoge
from bodoge.games.too_many_bones.lesson import LESSON
from bodoge.ui.faces import Faces
from bodoge.ui.table_page import render_alone
from tests.games.too_many_bones.invariants import census
from tests.games.too_many_bones.positions import GAME, me, tyrant
from tests.kit import positions

# The options that have no piece to click.
BUTTONS = {"end", "done", "all", "yes", "no", "pass", "trade", "retry", "open", "branch", "use"}
BUTTONS |= {"first", "first-effect"}


@pytest.mark.parametrize(("players", "lang", "bot"), [(2, "ja", "random"), (4, "en", "quick")])
def test_options_are_drawn_on_their_pieces(players, lang, bot):
    seen = set()
    for seed in range(3):
        match = bodoge.new_match(GAME, players, seed=seed, options={"cards": "both"})
        for _ in positions(match, bot, seed):
            kinds = (match.decision.prompt, *sorted({o.kind for o in match.decision.options}))
            if kinds not in seen:
                seen.add(kinds)
                page = render_alone(match, match.decision.seat, lang)
                buttons = re.findall(r'class="btn offered" data-option="([a-z-]+)', page)
                assert set(buttons) <= BUTTONS, kinds


def test_every_row_has_a_face():
    match = bodoge.new_match(GAME)
    faces = Faces(match.game, match.pack, "ja")
    for row in match.pack.rows.values():
        assert not hasattr(row, "name") or row.name.ja in faces.face(row.id)


def test_the_lesson_goes_as_its_words_say():
    match = LESSON.at(len(LESSON.steps))
    assert census(match) == census(bodoge.new_match(GAME))
    assert (me(match)["hp"], me(match)["attack"], match.view(0)["progress"]) == (7, 2, 2)
    assert (tyrant(match)["initiative"], tyrant(match)["pegs"]["form"]) == (6, 1)
    assert [finding["result"] for finding in match.view(0)["lab"]["findings"]] == [
        "grown",
        "grown",
        "alone",
        "short",
    ]
