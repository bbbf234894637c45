"""Equipment and combat cards, each written in prose first and then as an owner would enter it."""

from bodoge.kit.testing import logged, offered, play
from tests.games.dead_cells.box import at_the_fork, bearing, card, fight, hurt
from tests.games.dead_cells.positions import ANN, BEN, bag, damage, hits, killed, state_of, story


@card(
    "equipment",
    "gaolers-hook",
    "instead in round II: if R1 is free: move R2-R3 to R1; deal 1 to it",
)
def test_gaolers_hook():
    """Round II, instead: drag an enemy from R2 or R3 into R1 if it is free, and deal it 1."""
    match = fight(gear=["gaolers-hook"], R3="statue")
    play(match, "use:gaolers-hook")
    assert ([each["space"] for each in logged(match, "moved")], hits(match, "statue")) == (
        ["R1"],
        [1],
    )
    assert not logged(fight(gear=["gaolers-hook"], R1="dummy", R2="dummy"), "used")


card("boss_cards", "statue", "", kind="hazard", health=9)


@card(
    "equipment",
    "headsmans-axe",
    "Round III, extra: kill a monster in R1 with 2 health or less.",
)
def test_headsmans_axe():
    """Round III, extra: kill a monster in R1 that has 2 health or less left."""
    for wounds, dead in ((7, ["dummy"]), (6, [])):
        assert (
            killed(fight(gear=["headsmans-axe"], R1="dummy", before=bearing("R1", wounds))) == dead
        )


@card("equipment", "glass-buckler", "Round I, extra: give a shield to yourself for this round.")
def test_glass_buckler():
    """Round I, extra: take a shield, which is lost when the round ends."""
    assert damage(fight(gear=["glass-buckler"], R1="biter"))[0] == 1
    assert hits(fight(gear=["glass-buckler"], R1="brute"), ANN) == [3]


@card("equipment", "spite-blade", "instead in round 3: deal 1 per damage on you to R1")
def test_spite_blade():
    """Round III, instead: deal an enemy in R1 1 damage for each damage token on you."""
    assert hits(fight(gear=["spite-blade"], R1="dummy", before=hurt(2)), "dummy") == [2]


@card(
    "equipment",
    "windlass",
    "on block: put 1 charge counter on this | on end of round 3: "
    "repeat charge counters on this: remove 1 charge counter from this; deal 1 to an enemy",
)
def test_windlass():
    """Whenever you block, put a charge on this. After round III spend each for 1 damage."""
    match = fight("parry", gear=["windlass"], R1="dummy")
    assert (hits(match, "dummy"), "traces" in match.view(0)) == ([1, 1], False)


@card(
    "equipment",
    "powder-keg",
    "skill: next time round start: next time round end: deal 2 to all in R1-R2",
)
def test_powder_keg():
    """Skill: at the end of the next round, every enemy in R1 and R2 takes 2 damage."""
    match = play(fight("knack", gear=["powder-keg"], R1="dummy", R2="dummy"), "use:powder-keg")
    told = [each[0] for each in story(match, "round", "hit")]
    assert told == ["round", "round", "hit", "hit", "round", "round"]


@card("equipment", "leech-fang", "On a kill, once per fight: heal 1 on yourself.")
def test_leech_fang():
    """The first time you kill an enemy in each fight, heal 1."""
    match = fight("pokes", gear=["leech-fang"], R1="grub", R2="grub", before=hurt(2))
    assert (killed(match), damage(match)[0]) == (["grub", "grub"], 1)


@card("equipment", "longbow", "Round I, instead: deal 2 damage to an enemy with the most health.")
def test_longbow():
    """Round I, instead: 2 damage to the enemy with the most health left."""
    match = fight(gear=["longbow"], R1="dummy", R3="champion", before=bearing("R1", 1))
    assert (hits(match, "champion"), hits(match, "dummy")) == ([2], [])


@card("equipment", "tinder-oil", "always: if it has burning or poison: +1 damage")
def test_tinder_oil():
    """Your hits deal 1 more to enemies that are burning or poisoned."""
    for tokens, n in (({"burning": 1}, 2), ({"poison": 1}, 2), ({}, 1)):
        match = fight("poke", gear=["tinder-oil"], R1="dummy", before=bearing("R1", **tokens))
        assert hits(match, "dummy") == [n]


@card(
    "equipment",
    "giantkiller",
    "instead in round 2: choose R1: if it is an elite or it is a boss: deal 3 to it; "
    "else: deal 1 to it",
)
def test_giantkiller():
    """Round II, instead: 1 damage to an enemy in R1, or 3 if it is an elite or a boss."""
    for foe, n in (("champion", 3), ("dummy", 1)):
        assert hits(play(fight(gear=["giantkiller"], R1=foe), "use:giantkiller"), foe) == [n]


@card("equipment", "loaded-purse", "skill: pick a number up to 3: pay lose x teeth: deal x to R1")
def test_loaded_purse():
    """Skill: pay up to 3 gold teeth, and deal that much damage to an enemy in R1."""
    match = fight("knack", gear=["loaded-purse"], R1="dummy", match=at_the_fork(tooth=2))
    assert offered(play(match, "use:loaded-purse")) == ["number:0", "number:1", "number:2"]
    assert (hits(play(match, "number:2"), "dummy"), bag(match)) == ([2], {})


@card("equipment", "hungry-sword", "always: +1 damage; cannot block")
def test_hungry_sword():
    """Your hits deal 1 more, but you cannot block."""
    assert hits(fight("poke", gear=["hungry-sword"], R1="dummy"), "dummy") == [2]
    assert damage(fight("parry", gear=["hungry-sword"], R1="biter"))[0] == 2


@card("equipment", "ward-charm", "always: at most 1 damage taken")
def test_ward_charm():
    """No hit deals you more than 1 damage."""
    assert hits(fight(gear=["ward-charm"], R1="brute"), ANN) == [1]


card("monsters", "snapper", "round 1: deal 1 to a character")


@card("equipment", "bomb-beetle", "When it dies, deal 1 damage to every enemy.", health=1)
def test_bomb_beetle():
    """Companion, health 1. When it dies, every enemy takes 1 damage."""
    match = play(
        fight(gear=["bomb-beetle"], R1="snapper", R2="dummy"), f"companion:{ANN}>bomb-beetle"
    )
    assert (hits(match, "snapper"), hits(match, "dummy")) == ([1], [1])


@card("equipment", "mirror-shield", "on blocked: deal that much to the attacker")
def test_mirror_shield():
    """When your shields stop damage, the attacker takes as much."""
    match = fight("parry", gear=["mirror-shield"], R1="brute")
    assert (hits(match, "brute"), hits(match, ANN)) == ([2], [1])


@card("equipment", "smoke-bottle", "skill: pay discard this: for R1: this round: cannot act")
def test_smoke_bottle():
    """Skill: discard this; the enemy in R1 does not act this round."""
    match = play(fight("knack", gear=["smoke-bottle"], R1="biter"), "use:smoke-bottle")
    assert (hits(match, ANN), state_of(match).equipment_discards) == ([1], ["smoke-bottle"])


@card("cards", "cover-me", "Round I: give a shield to another Beheaded.")
def test_cover_me():
    """I: another Beheaded takes a shield."""
    match = fight("malaise", "cover-me", R1="biter")
    assert f"hero:{BEN}" not in offered(match)
    assert hits(play(match, f"hero:{ANN}"), ANN) == [1]


@card("cards", "red-mist", "round 3: deal your brutality to R1")
def test_red_mist():
    """III: damage to an enemy in R1 equal to your Brutality level."""

    def trained(state):
        state.heroes[0].levels = [2, 2, 0]
        state.heroes[1].levels = [0, 0, 1]

    match = fight("red-mist", "red-mist", R1="dummy", before=trained)
    assert hits(match, "dummy") == [1 + 1]  # That level of the test's track is "+1 damage".


@card("cards", "war-cry", "round 1: for all characters: this round: +1 damage")
def test_war_cry():
    """I: for the rest of this round, every Beheaded's hits deal 1 more."""
    assert hits(fight("war-cry", "pokes", "poke", R1="dummy"), "dummy") == [2, 2, 1, 1]


@card(
    "cards",
    "big-boot",
    "round 1: if there is a hole: kill a non-elite monster in R1; else: push R1 back",
)
def test_big_boot():
    """I: if there is a hole, kill a non-elite monster in R1; otherwise push it back a space."""

    def dug(state):
        state.fight.terrain = "hole"

    assert killed(fight("big-boot", R1="dummy", before=dug)) == ["dummy"]
    assert not killed(fight("big-boot", R1="champion", before=dug))
    assert logged(fight("big-boot", R1="dummy"), "moved")[0]["space"] == "R2"
