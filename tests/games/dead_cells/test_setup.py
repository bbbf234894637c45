import bodoge
from bodoge.engine import replay
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    CY,
    GAME,
    bag,
    damage,
    fight,
    foe,
    give_to,
    hits,
    pick_cast,
    resume,
    state_of,
    tile,
)


def started(players=3, **more):
    return pick_cast(bodoge.new_match(GAME, players, **{"seed": 1} | more))


def test_a_first_run_lays_out_the_prison():
    """DC-1, DC-3, DC-4, DC-5"""
    view = started().view(0)
    assert view["biome"]["id"] == "prison"
    annex, enemies = view["annex"], view["fight"]["enemies"]
    assert (annex["monsters"] + len(enemies), annex["elites"]) == (13, 3)
    assert annex["blueprints"] + len(view["fight"]["loot"]["blueprints"]) == 10
    assert len(view["campaign"]["equipment"]) == 12
    assert sum(view["campaign"]["unopened"].values()) == 119 + 21 + 16


def test_tiles_are_random_face_down_and_fit_their_spaces():
    """DC-6"""
    firsts = set()
    for seed in range(12):
        match = started(seed=seed)
        biome = match.view(None)["biome"]
        assert biome["path"] == ["prison-0b", "prison-1b"]
        assert list(biome["tiles"]) == ["prison-1b"]
        firsts.add(biome["tiles"]["prison-1b"])
    assert len(firsts) > 2
    assert {match.pack.rows[tile].shape for tile in firsts} == {"encounter"}


def test_each_player_takes_a_different_character_and_a_secret_hand():
    """DC-7, DC-9"""
    match = play(bodoge.new_match(GAME, 2, seed=1), f"character:{BEN}")
    assert f"character:{BEN}" not in offered(match)
    play(match, f"character:{ANN}", f"hero:{ANN}")
    assert (match.decision.seat, match.decision.prompt) == (1, "lay")
    mine, theirs = match.view(0)["heroes"]
    assert (mine["health"], mine["damage"], set(mine["levels"].values())) == (3, 0, {0})
    assert (len(mine["hand"]), mine["deck"]) == (3, 3)
    assert None not in mine["hand"]
    assert theirs["hand"] == [None] * 3


def test_four_players_may_start_with_two_wounded():
    """DC-8"""
    assert damage(started(4)) == [0] * 4
    match = give_to(started(4, options={"wounded_start": True}), BEN)
    assert f"hero:{BEN}" not in offered(match)
    assert damage(give_to(match, CY)) == [0, 1, 1, 0]


def test_mutations_apply_at_the_start_or_throughout():
    """DC-10"""
    match = pick_cast(resume(Campaign(mutations=["hip-flask", "thick-hide"]), 2))
    assert bag(match) == {"potion": 1}
    assert [hero["health"] for hero in match.view(0)["heroes"]] == [4, 4]


def test_a_later_start_needs_its_rune_and_equips_the_group():
    """DC-4"""
    match = pick_cast(resume(Campaign(runes=["wheat-rune"]), 2))
    assert offered(match) == ["start:prison", "start:rotting-granary"]
    match.play("start:rotting-granary")
    while match.decision.prompt == "scroll":
        match.play(offered(match)[0])
    for hero in match.view(0)["heroes"]:
        assert (len(hero["equipment"]), sum(hero["levels"].values())) == (1, 2)


def test_tokens_never_run_out():
    """DC-2"""
    assert bag(tile("gain 99 potions")) == {"potion": 99}


def test_only_steps_left_of_a_marker_are_active():
    """DC-11"""

    def trained(state):
        state.heroes[0].levels = [0, 1, 0]

    match = fight("round 1: skill; deal 1 to R1", R1=foe(), before=trained)
    assert len(logged(match, "shielded")) == 1
    assert (bag(match), hits(match, "r1")) == ({}, [1])


def test_a_health_step_counts_at_once_and_a_full_track_wastes_its_scroll():
    """DC-12"""
    match = tile("give 3 survival scrolls to first player")
    assert match.view(0)["heroes"][0]["health"] == 5
    assert len(logged(match, "scroll_wasted")) == 1


def test_the_first_player_decides_even_when_dead():
    """DC-13"""
    match = fight(R1=foe(9, "round 1: deal 3 to first player; deal 1 to a character"))
    assert state_of(match).heroes[0].dead
    assert (match.decision.seat, match.decision.prompt) == (0, "assign")


def test_nothing_is_asked_when_it_has_one_answer_and_hides_nothing():
    secret = {"lay", "announce", "check", "redraw", "move", "either", "may"}
    for players in (1, 2, 3, 4):
        match = bodoge.new_match(GAME, players, seed=players)
        bot = bodoge.bot("quick", 1)
        while decision := match.decision:
            assert len(decision.options) > 1 or (players > 1 and decision.prompt in secret)
            match.play(bot.choose(match))
        assert len(replay.answers(match)) > 10
