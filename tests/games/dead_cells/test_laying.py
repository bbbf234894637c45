from bodoge.engine import only
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import arrange, assert_twins, logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    BLANK,
    CY,
    DI,
    damage,
    fight,
    foe,
    hits,
    known,
    lay_cards,
    pick_cast,
    resume,
    state_of,
    story,
    tile,
)


def meeting(*monsters, effect="", boss_cell=False):
    """Which monster stands where, when they are drawn in this order."""
    match = tile(f"meet {len(monsters)} monsters; {effect}")
    with arrange(match, dice=["tile", *monsters]) as state:
        state.path, state.tiles, state.fight, state.phase = ["way-in"], {}, None, "move"
        state.campaign = Campaign()
        state.monsters, state.campaign.boss_cell = list(monsters), boss_cell
    return {at: enemy["id"] for at, enemy in match.view(0)["fight"]["enemies"].items()}, match


def test_monsters_fill_the_board_from_r1_then_l():
    """DC-41, DC-42, DC-44"""
    board, match = meeting("turnkey", "gruel-cook", "chain-dragger", "cellblock-rat", "pickman")
    assert board == {
        "R1": "turnkey",
        "R2": "gruel-cook",
        "R3": "chain-dragger",
        "L": "cellblock-rat",
    }
    assert state_of(match).monster_discards == ["pickman"]


def test_a_placement_icon_holds_if_its_space_is_free():
    """DC-43"""
    board, _ = meeting("gloom-moth", "gloom-moth", "bowl-thrower")
    assert board == {"L": "gloom-moth", "R1": "gloom-moth", "R3": "bowl-thrower"}


def test_the_boss_cell_puts_the_first_monster_behind():
    """DC-152, DC-153"""
    assert meeting("turnkey", "pickman", boss_cell=True)[0] == {"L": "turnkey", "R1": "pickman"}
    assert meeting("bowl-thrower", "pickman", boss_cell=True)[0] == {
        "R3": "bowl-thrower",
        "R1": "pickman",
    }


def test_loot_lies_face_up_with_the_group():
    """DC-45"""
    _, match = meeting("turnkey", effect="place 2 teeth; place 1 blueprint")
    loot = match.view(None)["fight"]["loot"]
    assert (loot["tokens"], loot["blueprints"]) == ({"tooth": 2}, ["warders-baton"])


def test_a_wall_matters_only_to_what_names_it():
    """DC-46"""
    assert meeting("turnkey", effect="place a wall")[1].view(0)["fight"]["terrain"] == "wall"
    for terrain, dealt in (("wall", [1, 2]), ("hole", [1, 1])):
        match = fight(
            "round 1: deal 1 to R1 | round 2: if there is a wall: deal 2 to R1; else: deal 1 to R1",
            R1=foe(),
            before=lambda state, terrain=terrain: setattr(state.fight, "terrain", terrain),
        )
        assert hits(match, "r1") == dealt


def test_talk_comes_first_then_the_passer_then_the_cards():
    """DC-47, DC-48"""
    match = fight("round 1: block", players=4, lay=False)
    talk = match.game.rules.may_talk
    assert (match.decision.prompt, talk(match.table, 1)) == ("passer", True)
    play(match, f"hero:{DI}", "pass")
    assert (match.decision.prompt, talk(match.table, 1)) == ("lay", True)
    assert not talk(play(match, "lay:card-0").table, 1)
    assert talk(lay_cards(match).table, 1)
    assert max(match.game.rules.settings[0].choices) == 60


def test_three_cards_are_played_at_any_player_count():
    """DC-49"""
    for players, who in ((2, [ANN, ANN, BEN]), (3, [ANN, BEN, CY]), (4, [ANN, BEN, CY])):
        assert [each["who"] for each in logged(fight(players=players), "played")] == who
    assert offered(fight(players=4, lay=False)) == [f"hero:{who}" for who in (BEN, CY, DI)]


def test_a_card_lies_face_down_behind_a_true_announcement():
    """DC-50, DC-51"""
    match = play(fight("round 1: deal 2 to R1 | round 3: loot", lay=False), "lay:card-0")
    assert offered(match) == ["announce:damage>1", "announce:loot>3"]
    match.play("announce:loot>3")
    seen = match.view(1)["heroes"][0]["laid"]
    assert seen == [{"card": None, "announced": {"action": "loot", "round": 3}, "lost": False}]
    assert "card-0" not in str(match.log(1))
    assert offered(play(match, "lay:card-1")) == ["pass"]


def dealt(seed):
    """The second player is about to lay, behind an announcement of Loot."""
    match = pick_cast(resume(Campaign(), 3, seed=seed))
    loots = [
        (option, said)
        for option in offered(match)
        for said in offered(play(match.clone(), option))
        if "loot" in said
    ]
    return play(match, *loots[0]) if loots else None


def test_samples_keep_a_face_down_card_true_to_its_announcement():
    faces = set()
    for match in filter(None, map(dealt, range(6))):
        for seed in range(12):
            sample = match.sample(seed)
            (laid,) = [laid for hero in state_of(sample).heroes for laid in hero.laid]
            said = sample.table.content.scripts[laid.card.face].announcements
            assert (laid.action, laid.round) in said
            faces.add(laid.card.face)
    assert len(faces) > 2


def test_the_bot_s_pick_does_not_depend_on_which_card_was_announced():
    def after(card):
        match = fight(lay=False, R1=foe(2, "round 2: deal 1 to a character"))
        with arrange(match) as state:
            state.heroes[0].hand = known(["twin-cut", "gust", BLANK], 0, only(0))
            state.heroes[1].hand = known(["barb", "forage", "thicket"], 1, only(1))
        return play(match, f"lay:{card}", "announce:damage>1")

    assert_twins(after("twin-cut"), after("gust"), 1)


def test_the_passer_is_out_of_the_fight():
    """DC-52"""
    enemy = foe(1, "round 1: deal 1 to all characters | on death: gain 1 tactics scroll")
    match = fight("round 2: deal 1 to R1", players=4, R1=enemy)
    assert damage(match) == [1, 1, 1, 0]
    assert offered(match) == [f"scroll:{who}>tactics" for who in (ANN, BEN, CY)]


def test_the_passer_trains_and_redraws():
    """DC-53, DC-54"""

    def stacked(state):
        state.heroes[3].deck += known(["gust", "crosswind", "take-aim"], 3)

    match = play(fight(players=4, lay=False, before=stacked), f"hero:{DI}")
    assert (match.decision.seat, offered(match)) == (3, ["symbol:tactics", "symbol:brutality"])
    play(match, "symbol:brutality", f"discard:{BLANK}", f"discard:{BLANK}", "pass")
    di = match.view(3)["heroes"][3]
    assert (di["levels"]["brutality"], di["discards"]) == (1, ["take-aim", BLANK, BLANK])
    assert di["hand"] == [BLANK, "crosswind", "gust"]


def test_two_cards_act_in_order_and_only_the_first_is_frozen_or_lost():
    """DC-55"""
    cards = ("round 2: deal 1 to R1", "round 2: deal 2 to R1")
    match = fight(*cards, players=2, R1=foe())
    assert hits(match, "r1") == [1, 2]
    assert match.view(0)["heroes"][0]["discards"] == ["card-0", "card-1"]
    for attack in ("inflict freeze on first player", "disarm first player"):
        match = fight(*cards, players=2, R1=foe(9, f"round 1: {attack}"))
        assert story(match, "hit") == [("hit", "r1", 2)]
