"""Passing many watches at once, and what that does and does not give away."""

from collections import Counter

import bodoge
from bodoge.kit.testing import asked, assert_twins, offered, play
from tests.games.buffy.positions import FILLER, hand, idle, position, reach


def next_asked(match, seat=0):
    return asked(idle(match, lambda: match.decision.seat == seat))[1]


def test_done_with_this_step_lasts_until_the_next_main_step():
    match = play(
        position("movement", "mara@A1", "crane@B1"), "until:step", "move:crane", "space:B2"
    )
    assert next_asked(match) == "resource"
    match = play(position("prologue"), "until:step")
    assert next_asked(match) == "keep"
    assert next_asked(play(match, "keep")) == "movement"


def test_passing_until_something_happens_stops_at_anothers_act():
    match = play(position("movement", "mara@A1", hands=["pia", "clerk"]), "until:change")
    assert asked(play(match, "pass")) == (1, "resource")
    assert asked(play(match, "place:clerk", "space:B1")) == (0, "resource")


def test_in_a_conflict_it_stops_for_the_battle_and_for_the_discards():
    match = play(position("conflict", "mara@park", "crane@park"), "fight:mara", "until:change")
    assert next_asked(match) == "battle"
    assert next_asked(play(match, "until:change")) == "excess"
    assert next_asked(play(match, f"discard:{FILLER}")) == "conflict"


def test_sitting_out_ends_with_an_attack_but_not_with_a_challenge():
    setting = {"hands": ["hank pia moss theo nell"], "challenges": ["turf-war@park"]}
    match = play(position("conflict", "mara@park", "crane@park", **setting), "until:turn")
    assert next_asked(play(match.clone(), "fight:crane")) == "choose"
    assert next_asked(play(match, "face:turf-war")) == "prologue"
    assert hand(match) == ["hank", "moss", "nell", "pia", "theo"]


def test_being_asked_does_not_depend_on_the_hand():
    one, other = (
        position("movement", "", "crane@B1", hands=["pia", card]) for card in ("clerk", "shortcut")
    )
    assert_twins(play(one, "pass"), play(other, "pass"), 0)
    assert asked(one) == (1, "movement")


def test_auto_pass_skips_the_watches_with_nothing_to_do():
    match = play(position("movement", hands=["pia"]), "auto:on")
    assert next_asked(match) == "resource"
    play(match, "auto:off", "pass")
    assert next_asked(match) == "conflict"


def test_a_move_that_shows_whether_another_was_skipped_cannot_be_undone():
    match = reach(play(position("movement", "mara@A1"), "pass", "auto:on"), "conflict")
    assert not play(match, "pass").can_undo


def test_an_idle_turn_costs_at_most_four_clicks():
    for seed in range(6):
        match, bot = bodoge.new_match("buffy", seed=seed), bodoge.bot("quick", seed)
        clicks, attacked = Counter(), set()
        while match.decision is not None:
            state = match.table.state
            if state.conflict is not None and not state.conflict.challenge:
                attacked.add(state.turn)
            if match.decision.seat == 1:
                match.play(bot.choose(match))
                continue
            clicks[state.turn] += 1
            options = offered(match)
            match.play(
                next((m for m in ("until:turn", "pass", "keep") if m in options), options[0])
            )
        idle_turns = [count for turn, count in clicks.items() if turn and turn not in attacked]
        assert 0 < max(idle_turns) <= 4
