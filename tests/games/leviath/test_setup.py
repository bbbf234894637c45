from collections import Counter
from itertools import groupby

import pytest

import bodoge
from bodoge.engine.cards import cards_in
from bodoge.kit.testing import asked, logged, offered, play
from tests.games.leviath.positions import public, started


def test_one_kaiju_faces_one_to_four_humans():
    """LV-1, LV-2"""
    match = started(5)
    assert match.game.rules.report(match.table).roles == ("kaiju", *["human"] * 4)
    for players in (1, 6):
        with pytest.raises(bodoge.SetupError, match="2 to 5"):
            bodoge.new_match("leviath", players)


def test_the_pieces_are_laid_out():
    """LV-3, LV-10, LV-11, LV-17"""
    match = started()
    view = match.view(1)
    assert view["ships"] == [4, 10, 14, None]
    assert (view["mines"], view["supply"], view["floods"]) == ([], 10, [])
    assert view["levees"] == {"stock": list("ABCDE"), "built": [], "scrapped": []}
    assert match.view(0)["levees"]["stock"] == [None] * 5
    assert public(match, "energy") == 2


def test_the_box_holds_every_card():
    """LV-4"""
    backs = Counter(card.back for card in cards_in(started(5).table.state))
    assert [backs[f"day{day}"] for day in (1, 2, 3, 4)] == [11, 6, 8, 13]
    assert [backs[f"stage{stage}"] for stage in (1, 2, 3)] == [1, 6, 6]
    assert backs["awakening"] == 15


@pytest.mark.parametrize(
    ("humans", "sonars", "hand", "deck"),
    [(1, 3, 3, 35), (2, 4, 2, 35), (3, 5, 2, 34), (4, 6, 2, 33)],
)
def test_the_deal_depends_on_the_number_of_humans(humans, sonars, hand, deck):
    """LV-12, LV-16; example 1."""
    match = started(humans + 1)
    assert [card.face for card in cards_in(match.table.state)].count("sonar") == sonars
    assert [len(cards) for cards in public(match, "hands")] == [0] + [hand] * humans
    assert public(match, "deck") == deck


def test_a_hand_is_hidden_even_from_team_mates():
    """LV-16"""
    match = started(3)
    for seat in (None, 0, 1, 2):
        seen = [card["card"] is not None for card in match.view(seat)["hands"][1]]
        assert seen == [seat == 1] * 2


def test_days_and_stages_alternate_down_the_deck():
    """LV-14, LV-15"""
    backs = [card.back for card in reversed(started(3).table.state.deck)]
    assert [(back, len(list(run))) for back, run in groupby(backs)] == [
        ("day1", 5),
        ("stage1", 1),
        ("day2", 6),
        ("stage2", 1),
        ("day3", 8),
        ("stage3", 1),
        ("day4", 13),
    ]


@pytest.mark.parametrize("back", ["day1", "day2", "day3", "day4", "stage2", "stage3", "awakening"])
def test_every_part_of_the_decks_is_shuffled_unseen(back):
    """LV-13, LV-14, LV-18"""
    states = [started(seed=seed).table.state for seed in range(6)]
    parts = [[card for card in s.deck + s.awakenings if card.back == back] for s in states]
    assert len({tuple(card.face for card in part) for part in parts}) > 1
    assert not any(card.seen for part in parts for card in part)


def test_the_kaiju_hides_in_secret():
    """LV-19"""
    match = bodoge.new_match("leviath", seed=1)
    assert asked(match) == (0, "hide")
    assert offered(match) == ["go:27", "go:29", "go:31"]
    match.play("go:29")
    assert [match.view(seat)["kaiju"] for seat in (0, 1, None)] == [29, None, None]
    assert public(match, "possible") == [27, 29, 31]


def test_only_the_kaiju_can_read_its_route():
    """LV-20"""
    match = started()
    match.play("done")
    play(match, offered(match, "discard")[0], "done", "move", "go:19")
    assert match.view(0)["route"] == [
        {"turn": 0, "how": "hide", "cell": 27},
        {"turn": 1, "how": "move", "cell": 19},
    ]
    assert logged(match, "went", 0) == [{"cell": 27}, {"cell": 19}]
    assert (match.view(1)["route"], logged(match, "went", 1)) == (None, [])


def test_a_table_can_do_without_the_aid():
    assert [public(started(options={"aid": aid}), "aid") for aid in (True, False)] == [True, False]
