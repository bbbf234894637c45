import copy
import subprocess
import sys

import pytest
from msgspec.msgpack import encode

import bodoge
from bodoge.engine import RulesError, new_cards, only, replay
from bodoge.engine.playout import Playout, Worlds
from bodoge.kit.testing import (
    arrange,
    assert_twins,
    finish,
    logged,
    offered,
    pack_with,
    play,
    script,
)


def duel(hand=("jab", "lunge"), dice=(), seed=1, **more):
    match = bodoge.new_match("duel", seed=seed, **more)
    with arrange(match, dice) as state:
        state.hands[0][:] = new_cards(hand, seen=only(0))
    return match


def test_an_option_is_played_by_itself_or_by_its_id():
    one, other = duel(), duel()
    one.play("play:jab")
    other.play(other.decision.options[0])
    assert one.view(None) == other.view(None)
    assert one.view(None)["health"] == [8, 7]


@pytest.mark.parametrize("move", ["play:parry", "", None, 3, ["play:jab"]])
def test_a_move_not_on_offer_names_those_that_are_and_changes_nothing(move):
    match = duel()
    before = match.save()
    with pytest.raises(bodoge.IllegalMove, match="play:jab, play:lunge"):
        match.play(move)
    assert match.save() == before


def test_a_rule_that_fails_leaves_the_match_as_it_was():
    match = duel(dice=[9])
    before = match.save()
    with pytest.raises(RulesError, match="not on the die"):
        match.play("play:lunge")
    assert match.save() == before
    assert play(match, "play:jab").decision.seat == 1


def test_nothing_is_played_after_the_end():
    match = finish(duel())
    for act in (lambda: match.play("play:jab"), match.undo, lambda: match.concede(0)):
        with pytest.raises(bodoge.IllegalMove):
            act()


@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_a_seat_that_is_not_at_the_table_sees_nothing(seat):
    for ask in (duel().view, duel().log, duel().concede):
        with pytest.raises(bodoge.IllegalMove, match="no seat"):
            ask(seat)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "dual"}, "Did you mean 'duel'"),
        ({"game": "duel", "players": 3}, "takes 2 to 2 players, not 3"),
        ({"game": "duel", "options": {"helth": 8}}, "Did you mean 'health'"),
        ({"game": "duel", "options": {"health": 9}}, "one of 8, 12"),
        ({"game": "duel", "options": {"health": True}}, "one of 8, 12"),
        ({"game": "duel", "seed": "x"}, "whole number"),
        ({"game": "duel", "pack": 3}, "path of its folder"),
        ({"game": "leviath", "pack": "examples/duel/bodoge_duel/pack"}, "is for duel"),
    ],
)
def test_a_bad_setup_names_its_cause(arguments, cause):
    with pytest.raises(bodoge.SetupError, match=cause):
        bodoge.new_match(**arguments)


def test_a_sample_needs_a_number_for_its_seed():
    with pytest.raises(TypeError, match="whole number"):
        bodoge.new_match("duel").sample("x")


def test_options_may_come_as_text():
    assert bodoge.new_match("duel", options={"health": "12"}).view(0)["health"] == [12, 12]


def test_without_a_seed_games_differ():
    assert len({bodoge.new_match("duel").save() for _ in range(3)}) == 3


def test_scripted_dice_survive_a_save():
    match = duel()
    script(match, 6)
    assert play(bodoge.load(match.save()), "play:lunge").view(0)["health"] == [8, 5]


def test_undo_takes_back_an_answer_that_showed_its_seat_nothing():
    match = play(duel(["parry"]), "play:parry")
    assert match.undo_seat == 0
    match.undo()
    assert offered(match) == ["play:parry"]
    assert not logged(match, "played")
    assert not match.can_undo


def test_undo_stops_at_a_drawn_card():
    assert not play(duel(), "play:jab").can_undo


def test_undo_stops_at_a_die():
    pack = pack_with("duel", moves=[{"id": "jab", "effect": "if roll 1 or more: may heal 1"}])
    match = play(duel(pack=pack), "play:jab")
    assert match.decision.prompt == "may"
    assert not match.can_undo


def test_repeated_undo_stops_at_another_seats_answer():
    match = bodoge.new_match("leviath", seed=1)
    match.play(match.decision.options[0])  # The kaiju hides.
    steps = 0
    while steps < 2:
        match.play(offered(match, "ship")[0])
        steps += 1
    match = bodoge.load(match.save())
    match.undo()
    match.undo()
    assert (match.steps, match.decision.seat, match.can_undo) == (1, 1, False)


def test_a_clone_is_independent():
    match = duel()
    before = match.save()
    for twin in (match.clone(), copy.deepcopy(match)):
        finish(twin)
    assert match.save() == before


def test_a_view_or_log_can_be_changed_without_harm():
    match = play(duel(), "play:jab")
    before = match.save()
    match.view(0)["health"].clear()
    match.log(0)[0]["values"].clear()
    assert match.save() == before


def test_a_log_can_be_read_from_either_end():
    match = finish(bodoge.new_match("leviath", seed=1))
    whole = match.log(1)
    for after in (1, -1, -7, len(whole), -len(whole) - 1):
        assert match.log(1, after) == whole[after:]


def test_matches_that_look_alike_give_the_same_samples():
    one, other = duel(seed=1), duel(seed=1)
    with arrange(other) as state:
        state.deck.reverse()
        state.deck[0].face, state.hands[1][0].face = state.hands[1][0].face, state.deck[0].face
        other.table.chance.key = b"other luck"
    assert_twins(one, other, 0)


def test_samples_deal_the_secrets_again():
    match = duel()
    assert len({tuple(match.sample(seed).view(1)["hands"][1]) for seed in range(200)}) == 9


def test_a_sample_drops_the_events_that_its_seat_never_saw():
    match = bodoge.new_match("leviath", seed=1)
    match.play(match.decision.options[0])
    secrets = [entry for entry in match.log(0) if entry not in match.log(1)]
    assert secrets
    assert not [entry for entry in match.sample(1).log(0) if entry in secrets]


def test_a_replay_reaches_every_earlier_position():
    match, views = duel(), []
    while match.decision is not None:
        views.append(match.view(0))
        match.play(match.decision.options[0])
    assert [replay.at(match, step).view(0) for step in range(match.steps)] == views
    assert replay.at(match, match.steps).outcome == match.outcome


def test_a_playout_follows_the_same_rules():
    match = duel()
    playout = Playout(match.clone())
    while playout.decision is not None:
        playout.play(playout.decision.options[-1])
    assert playout.table.outcome.reason in ("fall", "draw")
    assert match.steps == 0


def played_on(playout):
    for _ in range(12):
        if playout.decision is not None:
            playout.play(playout.decision.options[len(playout.decision.options) // 3])
    return playout.decision, encode(playout.table.state)


@pytest.mark.parametrize("game", ["too-many-bones", "buffy"])
def test_a_world_that_is_resumed_goes_on_as_its_sample_would(game):
    match, bot, met = bodoge.new_match(game, 2, seed=2), bodoge.bot("quick", seed=2), set()
    while match.decision is not None and match.steps < 150:
        if match.decision.prompt in match.game.rules.resumable and match.steps % 2:
            met.add(match.decision.prompt)
            worlds = Worlds(match)
            first, again = played_on(worlds.playout(1)), played_on(worlds.playout(1))
            assert first == again == played_on(Playout(match.sample(1)))
        match.play(bot.choose(match))
    assert len(met) > 1


def test_importing_bodoge_loads_no_web_or_database_library():
    code = "import sys, bodoge; bodoge.new_match('leviath'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    heavy = {"fastapi", "starlette", "uvicorn", "sqlalchemy", "jinja2", "openpyxl", "typer"}
    assert not heavy & set(loaded.stdout.split())
