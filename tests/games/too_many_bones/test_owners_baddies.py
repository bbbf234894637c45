"""Baddies and tyrant dice as an owner's box might word them: in prose, as a row, and in play."""

from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    BONES,
    baddie,
    carrying,
    fight,
    foe,
    foes_hp,
    guard,
    hit,
    hp,
    me,
)
from tests.games.too_many_bones.test_tyrant import RANGED, challenge

FIRST = "b1 g0"


def test_quick_orc():
    """It attacks twice."""
    orc = foe(attack=1, skills="always: self attacks 2 times")
    assert hp(fight(orc, order=FIRST, dice=[1, 2])) == [2]


def test_tunnel_rat():
    """After it attacks, it leaves the mat and goes to the bottom of the queue."""
    rat = foe(attack=1, skills="after attacking: send self to the bottom of the queue")
    match = fight(rat, order=FIRST, dice=[1], queue=["mossback"])
    battle = match.view(0)["battle"]
    assert (hp(match), battle["baddies"], match.view(0)["lab"]["slots"][0]) == ([4], [], None)
    assert [chip["id"] for chip in battle["queue"]] == ["mossback", "foe1"]


def test_pack_wolf():
    """It has +1 Atk for each other beast on the mat."""
    wolf = foe(type="beast", attack=1, skills="always: +1 Atk for each other beast")
    match = fight(wolf, foe(11, type="beast"), foe(31, type="beast"), foe(41))
    assert baddie(match)["attack"] == 3


def test_blood_tick():
    """It heals as much HP as it takes from a gearloc."""
    tick = foe(now={"hp": 1}, attack=2, skills="on dealing damage: heal self by the damage")
    match = fight(tick, party=[{"active": guard(1)}], order=FIRST, dice=[1, 2])
    assert (hp(match), foes_hp(match)) == ([3], [3])


def test_slate_golem():
    """Ranged gearlocs cannot damage it."""
    golem = foe(skills="always: self takes no damage from ranged gearlocs")
    for form, left in (("ranged", 5), ("melee", 3)):
        assert foes_hp(hit(fight(golem, hero={"form": form}, dice=[2]))) == [left]


def test_brood_mother():
    """When it is defeated, two Troll Whelps join the top of the queue."""
    mother = foe(hp=1, skills="when defeated: repeat 2: add the Troll Whelp to the top")
    match = hit(fight(mother, dice=[1]))
    assert keys(match, "defeated", "battle_won") == ["defeated"]
    assert [each["card"] for each in logged(match, "enters")] == ["troll-whelp"] * 2


def test_powder_goblin():
    """As its turn ends it gets a fuse counter. At three it deals 4 all around, and is defeated."""
    skills = (
        "at turn end: put 1 fuse counter on this; "
        "if fuse counters on this is 3: deal 4 to adjacent units; defeat self"
    )
    match = play(fight(foe(skills=skills), foe(21), foe(41)), "end", "end")
    assert hp(match) + foes_hp(match) == [5, 5, 5, 5]
    assert hp(play(match, "end")) + foes_hp(match) == [1, 1, 5]
    assert "traces" not in match.view(0)


def test_shaman():
    """Mend 2. (Mend: as its turn starts, the most wounded other baddie heals that much.)"""
    effect = "at turn start: heal the other baddie with the most missing hp by x"
    foes = (
        foe(now={"hp": 1}, skills="Mend 2"),
        foe(11, now={"hp": 2}),
        foe(41, now={"hp": 4}),
    )
    match = fight(*foes, order=FIRST, keywords=[{"id": "mend", "effect": effect}])
    assert foes_hp(match) == [1, 4, 4]


def test_frost_newt():
    """1 bone: the target is Chilled, and cannot roll Def dice until its next turn has ended."""
    chilled = {"id": "chilled", "effect": "always: self cannot defend", "lasts": "next turn"}
    newt = foe(attack=1, skills="on 1 bone: give target the chilled condition")
    match = fight(newt, order=FIRST, dice=[BONES, 1], keywords=[chilled])
    assert offered(match, "die") == ["die:attack"]
    assert offered(play(match, "end"), "die") == ["die:attack", "die:defence"]


def test_cutpurse():
    """2 bones: the target discards a loot, and then this baddie flees."""
    thief = foe(attack=2, skills="on 2 bones: target discards a loot; this baddie flees")
    party = [{"loot": carrying("trail-mix")}]
    match = fight(thief, foe(41), party=party, order="b1 g0 b2", dice=[BONES, BONES])
    assert (me(match)["loot"], baddie(match), logged(match, "defeated")) == ([], None, [])


def test_bodyguard():
    """While it is on the mat, other baddies cannot be targeted."""
    bodyguard = foe(hp=1, skills="always: other baddies cannot be targeted")
    match = fight(bodyguard, foe(13), dice=[1])
    assert offered(match, "baddie") == ["baddie:1"]
    assert offered(hit(match), "baddie") == ["baddie:2"]


def with_die(face, players=1, **party):
    kind = {"id": "odd"} | {f"face{n}": face for n in range(1, 7)}
    rolls = [1] * players + [1, 0]
    stats = {"attack": 1, "defence": 0}
    match = challenge(
        players=players, pegs=RANGED, stats=stats, held=["odd"], rolls=rolls, types=[kind], **party
    )
    return play(match, "cell:43")


def test_sunder():
    """Before damage is dealt, remove all the target's active dice."""
    innate = "at battle start: guard self by 2"
    assert hp(with_die("before damage: strip all from target", hero={"innate": innate})) == [4]


def test_frenzy():
    """This turn's attack deals 1 more damage for each gearloc on the mat."""
    match = with_die("before damage: this turn: self deals +1 per gearloc damage")
    assert hp(match) == [3]
    assert "traces" not in match.view(0)
