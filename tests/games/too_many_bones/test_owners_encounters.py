"""Encounters as an owner's box might word them: each in prose, as a row, and in play."""

from bodoge.kit.testing import keys, logged, offered, play
from tests.games.too_many_bones.positions import (
    baddie,
    bones,
    carrying,
    deployed,
    fight,
    foe,
    foes_hp,
    hit,
    hp,
    me,
    meet,
    start,
)


def queued(match):
    """The baddies of the battle, in the order in which they enter."""
    waiting = [chip.face for chip in reversed(match.table.state.battle.queue)]
    ids = [each["card"] for each in logged(match, "enters")] + waiting
    return [match.table.content.chips[each] for each in ids]


def test_low_ceiling():
    """Ranged baddies have 1 less Atk in this battle."""
    archer, brute = foe(attack=2), foe(32, attack=2, form="melee")
    match = fight(archer, brute, effect="always: ranged baddies have -1 Atk")
    assert [baddie(match, lane)["attack"] for lane in (1, 2)] == [1, 2]


def test_rope_bridge():
    """Each gearloc rolls a d6. Whoever rolls higher than their Dex takes 2 true damage."""
    effect = "as each gearloc: roll a d6: if x is more than your dex: deal 2 true to self"
    assert hp(meet(start(2, effect=effect), "walk", dice=[4, 5])) == [5, 3]


def test_goblin_market():
    """Build the queue from goblins only."""
    effect = "before battle: build the queue from goblin"
    match = meet(start(effect=effect), "fight", day=7)
    assert [(c.type, c.points) for c in queued(match)] == [("goblin", n) for n in (5, 1, 1)]


def test_bluff_the_sentry():
    """Roll a d6. On 5 or 6 you pass. Otherwise you must take the other choice."""
    rows = [{"id": "gate", "kind": "general", "sets": "age-of-tyranny"}]
    effect = "test 5: succeed; else: take the other choice"
    ways = [
        {"id": "bluff", "encounter": "gate", "effect": effect},
        {"id": "storm", "encounter": "gate", "battle": "yes"},
    ]
    for die, told in ((5, ["success"]), (4, ["turns_back", "battle"])):
        match = meet(start(encounters=rows, choices=ways), "bluff", [die], encounter="gate")
        assert keys(match, "success", "turns_back", "battle") == told


def test_stolen_map():
    """Shuffle the special encounter The Buried Vault into the encounter deck."""
    rows = [{"id": "vault", "name": "The Buried Vault", "kind": "special"}]
    ways = [{"id": "dig", "encounter": "vault"}]
    match = start(reward="shuffle in The Buried Vault", encounters=rows, choices=ways)
    assert "vault" not in [card.face for card in match.table.state.deck + match.table.state.unused]
    assert [card.face for card in meet(match, "walk").table.state.deck].count("vault") == 1


def test_fog_bank():
    """While a 5-point baddie is on the mat, the 1-point baddies take no damage."""
    effect = "always: if there is a 5-point baddie: 1-point baddies take no damage"
    for points, left in ((5, 5), (1, 3)):
        match = fight(foe(), foe(41, points=points), effect=effect, dice=[2])
        assert foes_hp(hit(match))[0] == left


def test_the_foreman():
    """Put Mossback on top of the queue. You win as soon as it is defeated."""
    effect = (
        "before battle: add the mossback to the top "
        "| when a mossback falls: win the battle | at round end: defeat a mossback"
    )
    match = meet(start(effect=effect, hero={"hp": 30}), "fight", day=6)
    assert queued(match)[0].id == "mossback"
    while not logged(match, "battle_won"):
        match.play(offered(match)[-1])
    assert [each["card"] for each in logged(match, "defeated")] == ["mossback"]
    assert logged(match, "to_lab")[0]["card"] == "mossback"


def test_rockslide():
    """At the start of round 3, every unit in row 1 takes 2 damage."""
    match = fight(foe(21), foe(22), effect="at round start: if round 3: deal 2 to units in row 1")
    assert [foes_hp(play(match, "end")) for _ in range(3)] == [[5, 5], [3, 5], [3, 5]]


def test_mud_flats():
    """Gearlocs cannot move in round 1."""
    match = fight(foe(), effect="always: if round 1: gearlocs cannot move")
    assert not offered(match, "cell")
    assert offered(play(match, "end"), "cell")


def test_silent_shrine():
    """Gearlocs may not use loot or backup plans."""
    rest = {"party": [{"plan": bones(1)}], "charm": "use: deal 1 to a foe"}
    effect = "always: gearlocs cannot use loot; gearlocs cannot use backup plans"
    assert {"use:charm", "plan:plan1"} <= set(offered(fight(foe(), **rest)))
    assert not {"use:charm", "plan:plan1"} & set(offered(fight(foe(), effect=effect, **rest)))


def test_pay_the_ferryman():
    """Discard up to 2 loot. Gain 1 training for each."""
    effect = "repeat 2: may pay a gearloc discards a loot: +1 training"
    party = [{"loot": carrying("trail-mix", "trail-mix", "trail-mix")}]
    match = play(meet(start(effect=effect), "walk", party=party), "yes", "yes")
    assert (me(match)["training_points"], len(me(match)["loot"])) == (2, 1)


def test_bounty_board():
    """Each time a gearloc defeats an orc or a troll, it draws a loot."""
    effect = "when a gearloc defeats a foe: if target is an orc or troll: it draws 1 loot"
    for kind, drawn in (("troll", 1), ("bog", 0)):
        match = hit(fight(foe(hp=1, type=kind), effect=effect, dice=[1]))
        assert len(me(match)["loot"]) == drawn


def test_wager():
    """The gearloc with the highest Atk rolls its Atk dice. With 3 or more gain a trove loot."""
    effect = (
        "as the gearloc with the highest Atk: roll your attack attack dice: "
        "if x is 3 or more: self draws 1 trove loot; else: fail"
    )
    party = [{}, {"trained": {"hp": 0, "dex": 0, "attack": 1, "defence": 0}}]
    won = meet(start(2, effect=effect), "walk", [1, 1, 1], party=party)
    assert [len(me(won, seat)["loot"]) for seat in (0, 1)] == [0, 1]
    assert meet(start(2, effect=effect), "walk", [1, 1, 0], party=party).view(0)["failed"]


def test_thin_air():
    """No gearloc may have more than 2 Dex in this battle."""
    match = fight(foe(hp=1), effect="always: gearlocs have at most 2 Dex", dice=[1])
    assert match.decision.values["dex"] == 2
    assert me(hit(match))["dex"] == 4


def test_night_raid():
    """Melee gearlocs start with Poison 1. Three or more meet two more 1-point baddies, last."""
    effect = (
        "at battle start: give melee gearlocs poison 1 "
        "| before battle: if party of 3 or more: add 2 1pt baddies to the bottom"
    )
    match = meet(start(3, effect=effect, options={"party": "ann,pip,bob"}), "fight", day=5)
    assert [chip.points for chip in queued(match)] == [5, 5, 5, 1, 1]
    while not logged(deployed(match), "round"):
        match.play(offered(match)[0])
    assert [each["unit"] for each in logged(match, "afflicted_by")[:2]] == ["ann", "bob"]
