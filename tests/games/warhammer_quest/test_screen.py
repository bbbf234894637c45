"""What the page says, short of a browser."""

import pytest

import bodoge
from bodoge.games.warhammer_quest.lesson import LESSON
from bodoge.kit.testing import play, positions
from bodoge.language import LANGUAGES
from bodoge.packs import starter_pack
from bodoge.ui.faces import Faces
from bodoge.viewing.alone import render_alone
from tests.games.warhammer_quest.positions import FURY, GAME, scene, seen, staged, wounds


def test_a_cost_that_would_exhaust_the_prepare_card_comes_with_a_warning():
    with scene(["x", "y"]) as (match, state):
        state.heroes[0].ready = [True, False, True, False]
    assert "Careful: this exhausts <b>Quiet Vigil</b>" in render_alone(play(match, FURY), 0, "en")
    match = play(staged(["x", "y"]), FURY)
    assert "Careful" not in render_alone(match, 0, "en")
    assert "Loses your prepare" in render_alone(play(match, "yes"), 0, "en")


@pytest.mark.parametrize("options", [{"mode": "delve"}, {"quest": "hold-the-gate"}])
def test_every_piece_that_can_be_chosen_is_drawn_as_a_piece(options):
    buttons = {"pass", "yes", "no", "branch", "spend", "finish", "discard"}
    buttons |= {"travel", "stay"}
    campaign, asked = None, set()
    for _ in range(2):
        match = bodoge.new_match(GAME, 3, seed=3, options=options, campaign=campaign)
        for _ in positions(match, "quick"):
            decision = match.decision
            shape = (decision.prompt, frozenset(option.kind for option in decision.options))
            if shape not in asked:
                asked.add(shape)
                board = render_alone(match, decision.seat, "ja").partition('class="board')[2]
                for option in decision.options:
                    control = f'data-option="{option.id}"'.replace(">", "&gt;")
                    assert (control in board) != (option.kind in buttons), option
        campaign = match.campaign


def test_every_card_has_a_face():
    game = bodoge.catalog()[GAME]
    pack = starter_pack(game)
    for lang in LANGUAGES:
        faces = Faces(game, pack, lang)
        for row in pack.rows:
            assert faces.name(row) in faces.face(row).unescape()


def test_the_lesson_goes_as_its_text_says():
    def at(key):
        return LESSON.at([step.key for step in LESSON.steps].index(key))

    assert wounds(at("kill")) == [1, 0]
    assert (wounds(at("demon")), seen(at("demon"), "round")) == ([3, 2], 2)
    assert seen(at("threat"), "progress") == 6
    assert seen(at("travel"), "decks")["enemy"]["discards"].count("giant-wolf") == 2
    assert at("goal").table.chance.script == ()
