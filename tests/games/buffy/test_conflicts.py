from bodoge.kit.testing import asked, logged, offered, pack_with, play
from tests.games.buffy.positions import (
    FILLER,
    act,
    action,
    fight_out,
    hand,
    idle,
    player,
    points,
    position,
    reach,
    reach_turn,
    refused,
    talents,
    who,
)


def fight(attacker="mara", defender="crane", **setting):
    return play(
        position("conflict", f"{attacker}@park", f"{defender}@park", **setting), f"fight:{attacker}"
    )


def conflict(match):
    return match.view(None)["conflict"]


def test_a_conflict_has_one_target_in_the_same_space():
    """BV-93, BV-101"""
    teams = ("mara@park, hank@A1", "crane@park, ~clerk@park, sharp@B1")
    match = position("conflict", *teams, challenges=["exam-week@A2 cold-spot@A1"])
    assert offered(match, "fight") + offered(match, "face") == ["fight:mara", "face:cold-spot"]
    assert offered(play(match, "fight:mara")) == ["who:1>crane", "who:1>clerk"]


def test_five_stages_run_attacker_first_and_the_step_resumes_with_the_next_player():
    """BV-94, BV-100, BV-105"""
    match, seen = play(position("conflict", "mara@park", "crane@park"), "pass", "fight:crane"), []

    def note():
        seen.append((*asked(match), points(match)[0]))
        return match.table.state.conflict is None

    idle(match, note)
    before = [(seat, stage, 0) for stage in ("choose", "battle", "resolve") for seat in (1, 0)]
    after = [(seat, stage, 1) for stage in ("excess", "discard") for seat in (1, 0)]
    assert seen == [*before, (1, "react", 0), *after, (0, "conflict", 1)]
    assert logged(match, "drew") == [{"seat": 1, "n": 5}, {"seat": 0, "n": 5}]


def test_what_can_be_stacked_and_for_how_much():
    """BV-95, BV-96"""
    match = reach(fight(hands=["hank sunrise long-night brawling moped cram"]), "battle")
    assert refused(match, "stack:hank>charm") == refused(match, "stack:sunrise>charm") == "BV-95"
    assert refused(match, "stack:cram>charm") == "BV-96"
    assert len(offered(match, "stack")) == 3 * 4 + 2
    for move in ("stack:cram>smarts", "stack:long-night>charm", "stack:brawling>weirdness"):
        act(match, move)
    assert [each["boost"] for each in conflict(match)["stacks"]] == [3, 1, 1]


def test_in_a_challenge_only_goals_are_stacked_on():
    """BV-97"""
    match = position("conflict", "mara@park", hands=["moped"], challenges=["last-dance@park"])
    reach(play(match, "face:last-dance"), "battle")
    assert offered(match, "stack") == ["stack:moped>smarts", "stack:moped>charm"]


def test_stacking_is_a_battle_watch_that_ignores_text_and_ends_with_the_conflict():
    """BV-98, BV-99"""
    match = fight("pia", "clerk", hands=["uppercut"])
    assert not offered(match, "stack")
    play(reach(match, "battle"), "stack:uppercut>butt-kicking")
    assert (match.decision.seat, talents(match, "pia")[0]) == (1, 1)
    assert conflict(match)["totals"] == {"butt-kicking": [3, 0]}
    assert not offered(reach(match, "resolve"), "stack")
    assert "uppercut" in player(fight_out(match)).discard


def test_nobody_passes_in_discard_with_more_than_five_cards():
    """BV-100"""
    match = reach(fight(hands=["hank pia"]), "excess")
    assert refused(match, "pass") == "BV-78"
    assert hand(play(match, "discard:hank", f"discard:{FILLER}")) == [FILLER] * 4 + ["pia"]


def test_a_stunt_double_fights_instead():
    """BV-102, BV-103, BV-104, BV-106, BV-108: worked example 2."""
    pack = pack_with("buffy", characters=[{"id": "sludge", "butt_kicking": 4}])
    match = position(
        "conflict",
        "mara@park",
        "crane@park, sludge@park, clerk@park, sharp@B1",
        hands=["uppercut brawling", "moped gnaw gnaw gnaw"],
        destiny=(3, 2),
        pack=pack,
    )
    play(match, "fight:mara", "who:1>crane", "pass")
    assert offered(match, "double") == ["double:sludge", "double:clerk"]
    assert not offered(play(match, "double:sludge", "pass"), "double")
    play(match, "pass")
    assert (len(hand(match)), len(hand(match, 1))) == (7, 9)
    play(
        match,
        "stack:uppercut>butt-kicking",
        "stack:moped>butt-kicking",
        "stack:brawling>butt-kicking",
    )
    assert conflict(match)["totals"] == {"butt-kicking": [6, 4]}
    fight_out(match)
    assert (who(match, "sludge", 1), points(match)) == (None, [4, 2])
    assert who(match, "mara").fatigued
    assert not who(match, "crane", 1).fatigued
    assert [each["seat"] for each in logged(match, "discarded")] == [1, 1, 1]


def test_a_winning_defender_scores_and_stays_refreshed():
    """BV-106, BV-108"""
    match = fight_out(fight("pia"))
    assert (who(match, "pia"), points(match), who(match, "crane", 1).fatigued) == (
        None,
        [0, 1],
        False,
    )


def test_an_effect_changes_the_resolving_talent_and_its_stack_counts():
    """BV-106"""
    match = reach(fight("theo", hands=["outwit moped"]), "battle")
    act(act(match, "stack:moped>smarts"), "play:outwit")
    assert conflict(match)["totals"] == {"smarts": [3, 2]}
    assert points(fight_out(match)) == [1, 0]


def test_a_fighter_taken_out_loses_without_dying():
    """BV-109, BV-110"""
    match = fight(hands=["test"], destiny=(2, 0), pack=action("move your fighter to home"))
    play(match, "play:test", "space:A1")
    assert (conflict(match)["stage"], logged(match, "drew")) == ("resolve", [])
    assert points(fight_out(match)) == [2, 1]
    assert who(match, "mara").space == "A1"


def test_nobody_wins_if_both_fighters_leave():
    """BV-110"""
    match = fight(hands=["test"], destiny=(2, 2), pack=action("return each participant to hand"))
    assert points(fight_out(play(match, "play:test"))) == [2, 2]


def test_only_its_own_side_faces_a_challenge_whoever_placed_it():
    """BV-111"""
    match = position(
        "conflict", "mara@park", "crane@park", challenges=["turf-war@park", "exam-week@park"]
    )
    assert offered(match, "face") == ["face:exam-week"]
    assert offered(play(match, "pass"), "face") == ["face:turf-war"]


def test_a_group_faces_each_challenge_once_a_turn():
    """BV-112"""
    match = position(
        "conflict", "mara@park, hank@park, pia@park, ~moss@park", challenges=["exam-week@park"]
    )
    assert offered(play(match, "face:exam-week")) == ["who:0>mara", "who:0>hank", "who:0>pia"]
    assert conflict(play(match, "who:0>pia", "who:0>mara", "done"))["attackers"] == ["pia", "mara"]
    reach(fight_out(match), "conflict")
    assert (who(match, "hank").fatigued, refused(match, "face:exam-week")) == (False, "BV-112")
    assert offered(reach(reach_turn(match, 2), "conflict"), "face")


def example_3(*more):
    pack = pack_with(
        "buffy",
        challenges=[{"id": "last-dance", "smarts": 5, "charm": 3}],
        characters=[{"id": "pia", "smarts": 2, "charm": 2}],
    )
    match = position(
        "conflict",
        "theo@park, pia@park",
        hands=["outwit moped", "brawling"],
        challenges=["last-dance@park"],
        destiny=(4, 0),
        pack=pack,
    )
    reach(play(match, "face:last-dance", "who:0>theo", "who:0>pia"), "battle")
    return fight_out(play(match, "stack:outwit>smarts", "stack:brawling>charm", *more))


def test_missing_one_goal_fails_a_challenge():
    """BV-113, BV-114, BV-116: worked example 3."""
    match = example_3()
    assert logged(match, "drew") == [{"seat": 0, "n": 5}, {"seat": 1, "n": 3}]
    assert points(match) == [3, 0]
    assert [who(match, each).fatigued for each in ("theo", "pia")] == [True, True]
    assert "last-dance" in match.table.state.challenges


def test_meeting_every_goal_defeats_it():
    """BV-36, BV-114, BV-115, BV-116: worked example 3."""
    match = example_3("stack:moped>charm")
    assert (points(match), player(match).crypt) == ([6, 0], ["last-dance"])
    assert who(match, "pia").fatigued
    assert not match.table.state.challenges


def test_a_group_without_the_needed_trait_fails():
    """BV-117"""
    for second, after in (("moss", 0), ("quinn", 3)):
        match = position(
            "conflict",
            f"owen-3@park, {second}@park+bone-idol",
            challenges=["break-the-hex@park"],
            destiny=(1, 0),
        )
        assert (
            points(fight_out(play(match, "face:break-the-hex", "who:0>owen", f"who:0>{second}")))[0]
            == after
        )


def test_a_challenge_that_nobody_is_left_facing_fails():
    """BV-118"""
    pack = action("take each participant out of the conflict")
    match = position(
        "conflict",
        "owen-3@park+research",
        hands=["test"],
        challenges=["exam-week@park"],
        destiny=(1, 0),
        pack=pack,
    )
    assert conflict(play(match, "face:exam-week", "play:test"))["stage"] == "resolve"
    assert points(fight_out(match)) == [0, 0]
