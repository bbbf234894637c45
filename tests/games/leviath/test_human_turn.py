import pytest

import bodoge
from bodoge.kit.testing import asked, keys, logged, offered, play
from tests.games.leviath.positions import awakened, position, public, started


def pass_the_turn(match):
    match.play("done")
    play(match, offered(match, "discard")[0], "done")


def test_the_kaiju_acts_after_each_human_in_rotation():
    """LV-25"""
    match, seats = started(4), []
    for _ in range(4):
        seats.append(match.decision.seat)
        pass_the_turn(match)
        seats.append(match.decision.seat)
        match.play("silence")
    assert seats == [1, 0, 2, 0, 3, 0, 1, 0]


def test_everyone_may_talk():
    """LV-26"""
    match = started(3)
    assert all(match.game.rules.may_talk(match.table, seat) for seat in range(3))


def test_a_turn_is_ships_then_a_card_then_a_draw():
    """LV-23, LV-27, LV-31, LV-33"""
    match = position("ships", hand=["patrol"], deck=["mine", "ping"])
    with pytest.raises(bodoge.IllegalMove, match="Ships move first"):
        match.play("play:patrol")
    play(match, "ship:10>11", "done", "play:patrol")
    assert keys(match, seat=1)[-4:] == ["sailed", "played", "in_zone", "drew"]
    assert match.view(1)["hands"][1] == [{"card": "mine", "day": 2}]
    assert public(match, "discards") == [{"card": "patrol", "day": 1}]
    assert asked(match) == (0, "action")


@pytest.mark.parametrize(
    ("second", "ships"), [("ship:11>20", [4, 20, 14]), ("ship:4>12", [12, 11, 14])]
)
def test_ships_share_two_steps(second, ships):
    """LV-28"""
    match = play(position("ships"), "ship:10>11", second)
    assert public(match, "ships")[:3] == ships
    assert asked(match) == (1, "card")


def test_land_and_ships_block_a_ship():
    """LV-29"""
    match = position("ships", ships=(3, 10))
    assert offered(match, "ship") == ["ship:3>2", "ship:10>9", "ship:10>11"]
    with pytest.raises(bodoge.IllegalMove, match="Another ship"):
        match.play("ship:3>10")


def test_a_ship_sails_over_mines_and_the_kaiju_and_learns_nothing():
    """LV-30"""
    match = position("ships", 20, mines=[11])
    possible = public(match, "possible")
    play(match, "ship:10>11", "ship:11>20")
    assert public(match, "possible") == possible
    assert keys(match, seat=1)[-2:] == ["sailed", "sailed"]
    assert match.can_undo


def test_a_discard_buys_two_more_steps_and_has_no_effect():
    """LV-31"""
    match = play(position("card", hand=["patrol"]), "discard:patrol", "ship:10>11", "ship:11>20")
    assert public(match, "ships")[1] == 20
    assert "in_zone" not in keys(match)
    assert asked(match) == (0, "action")


@pytest.mark.parametrize(
    ("card", "how", "why"),
    [
        ("helicopter", {}, "needs a mine on the map"),
        ("set-sail", {"ships": (4, 10, 14, 20)}, "needs a ship in port and a free cell"),
        ("levee", {"built": list("ABC"), "scrapped": list("DE")}, "needs a levee in stock"),
        ("mine", {"ships": [7], "mines": (7, 8, 16)}, "needs a cell in range that has no mine"),
    ],
)
def test_a_card_with_nothing_to_do_can_only_be_discarded(card, how, why):
    """LV-32"""
    match = position("card", hand=[card], **how)
    assert offered(match) == [f"discard:{card}"]
    with pytest.raises(bodoge.IllegalMove, match=why):
        match.play(f"play:{card}")


def test_an_awakening_is_shown_resolved_for_free_and_replaced():
    """LV-34, LV-35"""
    match = awakened("surge", hand=[])
    assert public(match, "discards") == [{"card": "kaiju-awakening", "day": 2}]
    assert (public(match, "spent"), public(match, "energy")) == (["surge"], 4)
    assert match.view(1)["hands"][1] == [{"card": "ping", "day": 2}]
    assert asked(match) == (0, "action")


def test_the_fifth_draw_uncovers_the_first_evolution():
    """LV-36; example 1."""
    match = started(3)
    for _ in range(5):
        assert not public(match, "evolutions")
        pass_the_turn(match)
        match.play("silence")
    assert (public(match, "deck"), public(match, "day")) == (29, 2)
    assert match.view(0)["evolutions"] == [{"card": "current", "stage": 1}]
    assert match.view(1)["evolutions"] == [{"card": None, "stage": 1}]
    assert not logged(match, "gained", 1)


def test_an_uncovered_evolution_comes_before_the_awakening():
    """LV-37"""
    deck = ["kaiju-awakening", "lunge", "ping", "ping"]
    match = position("draw", deck=deck, awakenings=["surge"])
    assert keys(match)[-4:] == ["revealed", "evolving", "awakened", "charged"]


def test_an_empty_deck_comes_before_the_awakening():
    """LV-37"""
    match = position("draw", deck=["kaiju-awakening"])
    assert keys(match)[-2:] == ["revealed", "out_of_time"]
