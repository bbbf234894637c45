"""A long recap, told by who acted."""

import re

import pytest
from markupsafe import Markup

import bodoge
from bodoge.kit import Cue, Gist, Marked
from bodoge.kit.testing import finish
from bodoge.language import LANGUAGES
from bodoge.ui.board import Board
from bodoge.ui.digest import digest
from bodoge.ui.screen import screen_of
from bodoge.ui.telling import tell
from bodoge.viewing.sights import sight_of
from tests.games.warhammer_quest.positions import EXPLORE, board_of, scene, stack, staged
from tests.viewing.recaps import digest_of


def items(board, kind):
    recap = tell(board, screen_of(board.game), 0).recap
    found = re.findall(rf'<li[^>]* class="{kind}.*?</li>', recap)
    return [Markup(each).striptags() for each in found]


def test_deeds_are_grouped_by_actor_and_merged_and_the_sentences_get_headings():
    with scene(["x", "x", "y"], turns=[0], dice=("axe", "axe", *["blank"] * 3)) as (match, state):
        stack(state.dungeon_deck, "bitter-tonic")
    match.play(EXPLORE)
    while match.decision.prompt == "activate":
        match.play(match.decision.options[0])
    board = board_of(match)
    board.sight.since = 0
    assert (
        items(board, "gist")[0] == "Warrior Priest progress +2 draws Bitter Tonic hurt by x 4, y 1"
    )
    assert "Enemy phase" in items(board, "turn")
    board.sight.since = len(board.log) - 3
    assert not items(board, "(?:gist|turn)")


def test_the_log_is_walked_from_an_entry_to_a_boundary_or_its_end():
    match = bodoge.new_match("buffy", 2, seed=2)
    board = Board(match.game, match.pack, "en", sight_of(match, 0))
    board.sight.events = [(key, "", None, {}) for key in "abcde"]
    for number, step, until, keys in [(3, -1, "", "cba"), (4, -1, "be", "dc"), (0, 1, "d", "bc")]:
        assert "".join(each["key"] for each in board.walk(number, step, until)) == keys
    assert [each["number"] for each in board.walk(2, 1)] == [3, 4]


def test_like_cards_are_counted_unless_they_are_told_apart():
    cards = ["x", "y", "x", Marked("w", "1"), Marked("w", "2")]
    told = [(Gist("Ann", "enemy_defeated", {"cards": [card]}), Cue()) for card in cards]
    (line,) = digest(board_of(staged()).t, told)
    assert Markup(line).striptags() == "Ann slays x ×2, y, w 1, w 2"


@pytest.mark.parametrize(
    ("divides", "lines"),
    [(False, ["Ann heals 2", "Moved on."]), (True, ["Ann heals 1", "Moved on.", "Ann heals 1"])],
)
def test_no_deed_is_merged_across_a_cue_that_divides(divides, lines):
    deed = (Gist("Ann", "healed", {"n": 1}), Cue())
    told = digest(board_of(staged()).t, [deed, ("Moved on.", Cue(divides=divides)), deed])
    assert [Markup(line).striptags() for line in told] == lines


@pytest.mark.parametrize("game", ["buffy", "dead-cells", "too-many-bones", "warhammer-quest"])
def test_the_digest_of_a_whole_game_is_worded_in_both_languages(game):
    match = finish(bodoge.new_match(game, 2, seed=2), seed=2)
    for lang in LANGUAGES:
        board = Board(match.game, match.pack, lang, sight_of(match, 0, frozenset()))
        actors = digest_of(board)
        assert len(actors) >= 2
        assert lang == "en" or not re.search("[a-z]{4}", " ".join(actors))
