"""What gives the starter's characters and biomes their own ways, played by the real rules."""

import pytest

import bodoge
from bodoge.kit.testing import logged, offered
from tests.games.dead_cells.positions import ANN, GAME, duel, fight, foe, hits, lay_cards

PACK = bodoge.new_match(GAME).pack


def as_printed(card):
    return foe(PACK.rows[card].health, PACK.rows[card].effect.source)


def played(*lines, innate="", **board):
    """To the fight's end, with the first character taking all that a sturdy one can."""
    cast = [{"id": ANN, "health": 30, "effect": innate}]
    match = fight(*lines, characters=cast, **board)
    while match.table.state.fight and match.decision.prompt != "lay":
        match.play(offered(match)[0])
    return match


@pytest.mark.parametrize(
    ("monster", "line", "taken"),
    [
        ("bowl-thrower", "", [1, 2]),
        ("bowl-thrower", "round 2: deal 1 to R1", [1]),
        ("old-lifer", "", [1, 1]),
        ("old-lifer", "round 1: deal 1 to R1", [1, 1, 2]),
        ("brine-crab", "", [1, 1, 2]),
        ("brine-crab", "round 3: deal 2 to R1", [1, 1]),
        ("salt-pillar", "round 1: deal 1 to R1; deal 1 to R1; deal 1 to R1", [1]),
        ("salt-pillar", "round 1: deal 4 to R1", []),
        ("cider-wasp", "round 1: deal 1 to R1; deal 1 to R1", [1]),
        ("cider-wasp", "round 1: deal 2 to R1", []),
        ("weevil-swarm", "", [1, 1]),
        ("clapper", "", [1, 2]),
        ("clapper", "round 1: deal 2 to R1", [1, 1]),
        ("tower-archer", "", [3]),
    ],
)
def test_what_a_monster_does_depends_on_how_it_is_fought(monster, line, taken):
    assert hits(played(line, R1=as_printed(monster)), ANN) == taken


@pytest.mark.parametrize(("lanterns", "taken"), [(1, [2]), (0, [2, 2])])
def test_the_library_is_worse_in_the_dark(lanterns, taken):
    def before(state):
        state.lanterns = lanterns

    assert hits(played(R1=as_printed("hushing-clerk"), before=before), ANN) == taken


def test_firedamp_takes_its_neighbours_with_it():
    assert hits(played("round 1: deal 2 to R1", R1=as_printed("firedamp"), L=foe()), "l") == [2]


def test_the_guard_draws_blows_and_avenges_its_fallen():
    drawn = played("round 1: deal 1 to R1-R2", R1=foe(), R2=as_printed("halberdier"))
    assert (hits(drawn, "r1"), hits(drawn, "r2")) == ([], [1])
    avenged = played("round 1: deal 9 to R1", R1=foe(), R2=as_printed("royal-mastiff"))
    assert hits(avenged, ANN) == [1, 2, 2]


def test_a_broken_urn_bursts_on_the_boss_and_a_whole_one_on_the_group():
    def urn_s_turn(line):
        return lay_cards(duel(line, setup="summon hot-urn"))

    assert hits(urn_s_turn("round 1: deal 2 to R1"), "one") == [2]
    assert (hits(urn_s_turn(""), "one"), hits(urn_s_turn(""), ANN)) == ([], [1])


@pytest.mark.parametrize(
    ("form", "players", "health"),
    [
        ("smouldering-ogre", 3, 8),
        ("smouldering-ogre", 4, 12),
        ("white-hot-ogre", 3, 10),
        ("white-hot-ogre", 4, 14),
        ("marshal-at-war", 2, 18),
        ("marshal-at-war", 3, 22),
    ],
)
def test_a_boss_has_more_health_against_a_large_party(form, players, health):
    match = fight(players=players, lay=False, R1=as_printed(form))
    assert match.view(0)["fight"]["enemies"]["R1"]["health"] == health


@pytest.mark.parametrize(
    ("who", "line", "event", "amounts"),
    [
        ("geode", "round 1: deal 1 to self; block; block", "healed", [1]),
        ("geode", "round 1: deal 1 to self; block", "healed", []),
        ("bramble", "round 3: inflict poison on R1; deal 9 to R1", "poisoned", [1]),
        ("bramble", "round 3: deal 9 to R1", "poisoned", []),
        ("lamplighter", "round 1: inflict burning on R1; deal 1 to R1", "hit", [2]),
        ("weathervane", "round 1: inflict mark on R1; deal 8 to R1", "hit", [9, 1]),
        ("weathervane", "round 1: deal 9 to R1", "hit", [9]),
    ],
)
def test_each_character_has_a_knack(who, line, event, amounts):
    match = played(line, innate=PACK.rows[who].effect.source, R1=foe(), R2=foe())
    assert [each["n"] for each in logged(match, event)] == amounts
