"""More cards of every kind, in prose, as a row, and in play."""

from bodoge.games.too_many_bones.state import Die
from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    baddie,
    carrying,
    deployed,
    fight,
    foe,
    foes_hp,
    hit,
    hp,
    me,
    meet,
    points,
    roll,
    start,
)
from tests.games.too_many_bones.test_owners_baddies import with_die
from tests.games.too_many_bones.test_owners_gear import wearing


def test_sandstorm():
    """At the end of each round, every unit that is not next to an ally loses 1 HP."""
    effect = "at round end: as each unit: if there is no adjacent ally: self loses 1 hp"
    match = play(fight(foe(11), foe(21), foe(41), effect=effect), "end")
    assert hp(match) + foes_hp(match) == [4, 5, 5, 4]


def test_hard_lessons():
    """Each gearloc may lose 2 HP to gain a training point."""
    effect = "as each gearloc: may pay self loses 2 hp: +1 training point"
    match = play(meet(start(2, effect=effect), "walk"), "no", "yes")
    assert (hp(match), [me(match, n)["training_points"] for n in (0, 1)]) == ([5, 3], [0, 1])


def test_race_the_tide():
    """If the battle is won before round 4, each gearloc also draws a loot."""
    effect = "at battle end: if the battle is won and the round is less than 4: 1 loot each"
    for round, drawn in ((3, 1), (4, 0)):
        assert len(me(hit(fight(foe(hp=1), effect=effect, round=round, dice=[1])))["loot"]) == drawn


def test_well_fed():
    """For the rest of the adventure, 5-point baddies enter with 2 buff HP."""
    rows = [{"id": "fed", "effect": "when a 5pt baddie enters: give it 2 buff hp"}]
    match = start(persistents=rows, effect="keep fed")
    deployed(meet(match, "fight", day=6))
    fed = logged(match, "enters")[0]["card"]
    assert logged(match, "buffed") == [{"unit": fed, "n": 2, "cause": "fed"}]


def test_shield_wall():
    """The baddies all go first, and each has Thick Skin 1 in round 1."""
    effect = "before battle: gearlocs are surprised | always: if round 1: baddies have thick skin 1"
    match = hit(fight(foe(), effect=effect, dice=[2, 2]))
    assert [foes_hp(match), foes_hp(hit(match))] == [[4], [2]]


def test_war_drummer():
    """As its turn ends, the weakest other baddie takes a turn at once, with +1 Atk."""
    skills = (
        "at turn end: choose the other baddie with the lowest hp: "
        "give it +1 Atk this turn; it takes another turn"
    )
    foes = foe(skills=skills), foe(11, hp=2), foe(41)
    match = fight(*foes, order="b1 g0 b2 b3", dice=[2])
    assert (hp(match), logged(match, "attacks")[0]["unit"], baddie(match, 2)["attack"]) == (
        [3],
        "foe2",
        0,
    )


def test_fire_drake():
    """What its attack takes from its target is also dealt to every unit next to the target."""
    drake = foe(41, attack=1, skills="after attacking: deal the damage to every unit next to it")
    match = fight(drake, foe(22), party=[{"hp": 4}, {}], order="b1 g0 g1 b2", dice=[2])
    assert hp(match) + foes_hp(match) == [2, 3, 5, 3]


def test_swelling_ooze():
    """Its Atk is the number of the round."""
    assert baddie(fight(foe(skills="always: +1 per the round attack"), round=3))["attack"] == 3


def test_scavenger():
    """As it enters, roll a d6: on 1 to 3 it gets a Def die showing 2, and otherwise +1 Atk."""
    skills = "on entering: test 4: give self +1 Atk this battle; else: guard self by 2"
    for die, expected in ((3, ([2], 0)), (4, ([], 1))):
        match = play(fight(foe(41), foe(0, skills=skills), queue=["foe2"], dice=[die]), "end")
        assert (points(baddie(match, 2)["active"]), baddie(match, 2)["attack"]) == expected


def test_nettle_toad():
    """A gearloc that attacks it from an adjacent cell gets Poison 2."""
    for cell, left in ((22, 3), (41, 5)):
        toad = foe(cell, skills="when attacked: if it is adjacent: give it poison 2")
        assert hp(hit(fight(toad, hero={"form": "ranged"}, dice=[1]))) == [left]


def test_bone_eater():
    """Every gearloc loses the bones in its backup plan, and the tyrant heals 1 for each."""
    face = "as each gearloc: let x be your bones: spend x bones; heal the tyrant by x"
    innate = "at battle start: gain 2 bones; the tyrant loses 3 hp"
    match = with_die(face, hero={"innate": innate})
    assert (me(match)["bones"], foes_hp(match)) == ([], [6])


def test_bitter_tea():
    """Heal any gearloc for 2 and remove its Poison."""
    charm = "use: choose a gearloc: heal it by 2; remove poison from it"
    party = [{}, {"hp": 1, "effects": {"poison": 2}}]
    match = play(fight(foe(), party=party, charm=charm), "use:charm", "gearloc:1")
    assert (hp(match), me(match, 1)["effects"]) == ([5, 3], {})


def test_anvil_maul():
    """+2 Atk and -1 Dex. If you have not moved this turn, your attack deals 1 more damage."""
    effect = "always: +2 Atk; -1 Dex; if your cells moved is 0: you deal +1 damage"
    still, moved = (wearing(effect, foe(cell), dice=[1, 1]) for cell in (22, 12))
    assert (me(still)["attack"], me(still)["dex"]) == (4, 3)
    assert foes_hp(hit(still, dice=2)) + foes_hp(hit(play(moved, "cell:13"), dice=2)) == [2, 3]


def test_guardian_spirit():
    """Locked: when an ally would be KO'd, exhaust this die to heal them for 3."""
    trick = "locked | when an ally is about to fall: exhaust this; heal it by 3"
    party = [{"locked": [Die("trick", 0)]}, {"hp": 1}]
    match = fight(foe(attack=1), party=party, trick=trick, order="b1 g0 g1", dice=[2])
    assert (hp(match), me(match)["locked"]) == ([5, 3], [])


def test_silver_lining():
    """Whenever a roll of yours shows 2 or more bones, gain a Def die showing 1."""
    hero = {"innate": "after rolling: if bones rolled is 2 or more: guard self by 1"}
    for dice, guarded in (([BONES, BONES], [1]), ([BONES, 1], [])):
        match = roll(fight(foe(), hero=hero, dice=dice), "attack", "attack")
        assert points(me(match)["active"]) == guarded


def test_turned_around():
    """The gearlocs set up in the baddies' rows, and the baddies in the gearlocs'."""
    match = meet(start(effect="before battle: the sides swap rows"), "fight", dice=[6])
    while match.decision.prompt != "deploy":
        match.play(offered(match)[-1])
    assert offered(match) == ["cell:12", "cell:22", "cell:32", "cell:42"]
    assert {each["cell"] % 10 for each in logged(match, "enters")} <= {3, 4}


def test_single_combat():
    """The strongest gearloc starts alone. The others join in round 3."""
    effect = "before battle: choose the strongest gearloc: gearlocs except it sit out until round 3"
    match = meet(start(2, effect=effect, hero={"hp": 40}), "fight", party=[{"hp": 9}, {}])
    while len(logged(match, "round")) < 3:
        match.play(offered(match)[-1])
    assert keys(match, "deploys", "round") == ["deploys", "round", "round", "deploys", "round"]
    assert logged(match, "deploys")[0]["unit"] == "bob"


def test_flitting_shade():
    """Atk dice cannot hurt it, though skills can."""
    shade = foe(skills="always: self takes no damage from attacks")
    match = hit(fight(shade, trick="deal 1 to target", dice=[2, 0]))
    assert foes_hp(match) == [5]
    assert foes_hp(play(roll(match, "trick"), "rolled:1")) == [4]


def test_starting_pistol():
    """Use before a battle: you go to the top of the meter."""
    charm = "use outside battle: next time at battle start: move self to the top of the meter"
    match = start(charm=charm, effect="before battle: gearlocs are surprised")
    deployed(play(meet(match, "fight", party=[{"loot": carrying("charm")}]), "use:charm"))
    assert (match.view(0)["battle"]["meter"][0], logged(match, "attacks")) == ("g0", [])


def test_spring_trap():
    """Lay a trap on a free cell. The first baddie to enter it takes 3. (Left to the players.)"""
    trap = {"id": "trap", "uses": 1, "text": "The first baddie to enter the cell takes 3."}
    match = play(fight(foe(), party=[{"loot": carrying("trap")}], loot=[trap]), "use:trap")
    assert match.decision.prompt == "carry_out"
    play(match, "done", "by_hand", "change:deal _count to _units", "fill:3", "fill:a baddie")
    assert (foes_hp(match), me(match)["loot"]) == ([2], [])
