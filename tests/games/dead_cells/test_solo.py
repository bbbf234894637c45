from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import arrange, logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    damage,
    fight,
    foe,
    give_to,
    hits,
    known,
    lay_cards,
    pick_cast,
    resume,
    state_of,
    story,
    tile,
)

PRINTED = {"id": "serenade", "effect": "round 3: deal 4 to R1", "track": "always: +1 health"}
POWERS = {f: f"round 0: deal {n} to R1" for n, f in enumerate(("survival", "tactics"), 7)}


def solo(*lines, deck=(), discards=(), first=0, **more):
    def before(state):
        state.heroes[1].deck, state.heroes[0].discards = known(deck, 1), known(discards)
        state.first = first

    return fight(*lines, players=1, before=before, serenade=[PRINTED | POWERS], **more)


def test_serenade_joins_with_three_hidden_cards():
    """DC-154, DC-155"""
    match = pick_cast(resume(Campaign()))
    serenade = match.view(0)["heroes"][1]
    assert (serenade["id"], serenade["health"], serenade["deck"]) == ("serenade", 4, 3)
    assert (serenade["hand"], serenade["levels"]) == ([], {"track": 0})
    assert not any(card.seen for card in state_of(match).heroes[1].deck)


def test_serenade_suffers_like_a_character_and_its_death_loses():
    """DC-155, DC-156"""
    attack = "inflict poison on a character; infest a character; sicken a character"
    match = give_to(solo(R1=foe(20, f"round 3: {attack}")), *["serenade"] * 3)
    serenade = state_of(match).heroes[1]
    assert (serenade.damage, serenade.worms, serenade.malaise) == (1, 1, True)
    slain = give_to(solo(R1=foe(20, "round 1: deal 4 to a character")), "serenade")
    assert slain.outcome.reason == "death"


def test_serenade_is_healed_but_never_equipped():
    """DC-156"""

    def before(state):
        state.heroes[1].damage, state.equipment = 2, ["sling"]

    match = tile("heal 1 on a character; gain 1 equipment", players=1, before=before)
    assert (damage(match), state_of(match).heroes[0].equipment) == ([0, 1], ["sling"])


def test_two_cards_are_laid_and_then_serenade_s_is_turned():
    """DC-157"""
    match = solo("round 2: deal 3 to R1", "round 2: deal 5 to R1", deck=["cadence"], R1=foe(20))
    assert [each["card"] for each in logged(match, "played")] == ["card-0", "card-1", "cadence"]
    assert hits(match, "r1") == [1, 3, 5, 2]
    assert not logged(match, "announced")


def test_the_top_discard_at_the_reveal_gives_the_power():
    """DC-158, DC-159"""
    for discards, dealt in (([], [4]), (["brace", "splinters"], [4]), (["gust", "brace"], [7, 4])):
        assert hits(solo(discards=discards, R1=foe(20)), "r1") == dealt


def test_serenade_plays_a_card_each_boss_turn():
    """DC-159"""
    match = tile("gain 0 cells", players=1, characters=[{"id": ANN, "health": 50}])
    with arrange(match) as state:
        state.heroes[0].hand = known(["brace", "gust", "barb"])
        state.heroes[0].deck = known(["wick", "flare", "snarl", "forage"])
        state.heroes[1].discards = known(["refrain", "refrain", "refrain"], 1)
    match.play("move:lair")
    while len(logged(match, "boss_turn")) < 3:
        match.play(offered(match)[0])
    assert len(state_of(match).heroes[1].deck) == 1


def test_worked_example_5_solo():
    """DC-158, DC-160, DC-161, DC-162"""
    match = solo(discards=["sift-the-rubble"], R1=foe(20), lay=False)
    with arrange(match) as state:
        serenade = state.heroes[1]
        serenade.damage, serenade.levels[0] = 3, 1
        serenade.discards = known(["overture", "refrain", "cadence"], 1)
        state.bag.tokens = {"brutality": 1}
        state.heroes[0].deck += known(["gust", "barb"])
    play(match, "lay:card-0", "lay:card-1")
    assert offered(match) == ["symbol:survival", "symbol:tactics"]
    play(match, "symbol:tactics", "scroll:serenade>brutality")
    assert hits(match, "r1") == [8, 4]
    seen = match.view(0)["heroes"][1]
    assert (seen["id"], seen["damage"], seen["levels"]) == ("serenade-melee", 0, {"track": 0})
    assert (seen["deck"], seen["discards"]) == (0, ["overture", "refrain", "cadence"])
    assert play(match, "move:lair").view(0)["heroes"][1]["deck"] == 3


def test_any_colour_advances_serenade_unless_it_is_meant_for_the_player():
    """DC-161"""
    match = tile("gain 1 tactics scroll; gain 1 survival scroll", players=1)
    play(match, "scroll:serenade>tactics", "scroll:serenade>survival")
    assert match.view(0)["heroes"][1]["levels"] == {"track": 2}
    mine = tile("give 1 tactics scroll to first player", players=1)
    assert story(mine, "advanced") == [("advanced", ANN)]


def test_serenade_as_first_player():
    """DC-163"""
    match = lay_cards(solo("round 3: deal 1 to R1", first=1, R1=foe(20), lay=False))
    assert hits(match, "r1") == [4, 1]

    def before(state):
        state.equipment = ["sling"]
        state.heroes[0].deck += known(["brace"])

    effect = (
        "deal 1 to first player; give 1 scroll to first player; give 1 equipment to first player;"
        "deck check survival: gain 1 cell"
    )
    state = state_of(tile(effect, players=1, change_first=True, before=before))
    assert (state.heroes[1].damage, state.heroes[1].levels[0]) == (1, 1)
    assert (state.equipment_discards, state.bag.tokens) == (["sling"], {"cell": 1})
