"""Monsters, bosses, tiles and upgrades, each in prose and then as an owner would enter it."""

from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import arrange, asked, logged, offered, play
from tests.games.dead_cells.box import (
    BOX,
    at_the_fork,
    bearing,
    before_the_boss,
    card,
    fight,
    hurt,
    turned,
)
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    bag,
    damage,
    hits,
    killed,
    lay_cards,
    state_of,
    story,
)

card("equipment", "dart", "extra in round 2: deal 1 to R1")


@card("monsters", "totem", "Round I: give 1 shield to every other enemy.")
def test_totem():
    """I: every other enemy takes a shield."""
    match = fight(L="grub", R1="totem", R2="dummy")
    assert story(match, "shielded") == [("shielded", "grub"), ("shielded", "dummy")]


@card(
    "monsters",
    "berserker",
    "round 2: if you have 2 health or less: deal 2 to a character; else: deal 1 to a character",
)
def test_berserker():
    """II: 1 damage, or 2 if it has 2 health or less left."""
    for wounds, n in ((7, 2), (6, 1)):
        assert fight(R1="berserker", before=bearing("R1", wounds)).decision.values["n"] == n


@card("monsters", "warded-husk", "always: take damage only from equipment")
def test_warded_husk():
    """Only equipment can damage it."""
    match = fight("slam", gear=["dart"], R1="warded-husk", before=bearing("R1", poison=1))
    assert story(match, "hit", "poisoned") == [("hit", "warded-husk", 1)]


@card("monsters", "brood-sac", "When it dies, summon Grub, then summon Grub.", health=1)
def test_brood_sac():
    """When it dies, two Grubs appear."""
    match = fight("poke", R1="brood-sac")
    assert [each["card"] for each in logged(match, "entered")] == ["grub", "grub"]
    assert state_of(match).monster_discards == ["brood-sac"]


@card(
    "monsters",
    "tooth-thief",
    "round 1: let x be teeth in the bag at most 2: lose x teeth; put x counters on this"
    " | on death: gain counters on this teeth",
    health=2,
)
def test_tooth_thief():
    """I: takes up to 2 gold teeth from the bag. When it dies, you get back what it took."""
    assert bag(fight(R2="tooth-thief", match=at_the_fork(tooth=5))) == {"tooth": 3}
    match = fight("pokes", R2="tooth-thief", match=at_the_fork(tooth=1))
    assert (story(match, "lost", "gained"), bag(match)) == (
        [("lost", 1), ("gained", 1)],
        {"tooth": 1},
    )


@card("monsters", "stalker", "Round I: deal 1 damage to a Beheaded with the least health.")
def test_stalker():
    """I: 1 damage to the Beheaded with the least health left."""
    assert damage(fight(R1="stalker", before=hurt(0, 1))) == [0, 2, 0]


@card("monsters", "hexer", "always: all characters cannot use skills", health=1)
def test_hexer():
    """While it lives, nobody can use skills."""

    def skilled(state):
        state.heroes[1].levels[1] = 1

    assert not logged(fight("malaise", "knack", R1="hexer", before=skilled), "track_skill")
    assert logged(fight("poke", "knack", R1="hexer", before=skilled), "track_skill")


@card("monsters", "pack-leader", "Round I: deal 1 damage to a Beheaded for each monster.")
def test_pack_leader():
    """I: 1 damage for each monster in the fight."""
    assert fight(L="dummy", R1="pack-leader", R2="champion").decision.values["n"] == 3


card("keywords", "thorny", "on damaged: deal x to it", name="Thorny")


@card("monsters", "urchin", "Thorny 1")
def test_urchin():
    """Thorny. (Whoever damages it takes 1 damage.)"""
    assert damage(fight("malaise", "poke", R1="urchin")) == [0, 1, 0]


BOX["bosses"].append({"id": "bailiff", "name": "The Bailiff"})
card("spaces", "court", "", biome="salt-mine", shape="exit", column=9, row=0, leads="bailiff")
_FORM = {"boss": "bailiff", "kind": "form", "health": 4, "place": "R1"}
card("boss_cards", "bailiff-1", "always: at most 2 damage taken", **_FORM)
card("boss_cards", "bailiff-2", "always: at most 2 damage taken | on enter: summon Grub", **_FORM)
card("boss_cards", "waiting", "", boss="bailiff", copies=5)


@card("boss_cards", "feast", "round 1: heal 1 per other enemy on self", boss="bailiff")
def test_feast():
    """I: the boss heals 1 for each other enemy."""
    match = lay_cards(before_the_boss("slam", "slam", boss="bailiff", actions=["waiting"] * 2))
    with arrange(match, ["feast"]) as state:
        state.fight.boss.actions, state.fight.spaces[1].damage = ["feast"], 2
        for held in (held for hero in state.heroes for held in hero.hand):
            held.face = "malaise"
    assert story(lay_cards(match), "healed") == [("healed", "bailiff-2", 1)]


def test_the_bailiff():
    """No hit deals him more than 2. When his second form begins, a Grub appears."""
    match = lay_cards(before_the_boss("slam", "slam", boss="bailiff", actions=["waiting"] * 2))
    assert (hits(match, "bailiff-1"), killed(match)) == ([2, 2], ["bailiff-1"])
    assert [each["card"] for each in logged(match, "entered")] == ["bailiff-1", "grub"]


@card("tiles", "lost-scholar", "Gain 3 cells, then purge this.")
def test_lost_scholar():
    """Gain 3 cells, then purge this tile."""
    match = turned("lost-scholar")
    assert bag(match) == {"cell": 3}
    stack = match.pack.content.tile_stacks["spot"]
    with arrange(match) as state:
        state.campaign.purged += [tile for tile in stack if tile not in ("lost-scholar", "tile")]
        state.path, state.tiles = ["way-in"], {}
    assert (state_of(match).tiles, state.campaign.purged[0]) == ({"spot": "tile"}, "lost-scholar")


@card(
    "tiles",
    "altar",
    "either: deal 1 to FP; give 1 red scroll to FP; or: deck check tactics: gain 2 cells",
)
def test_altar():
    """Choose: the First Player takes 1 and gains a Brutality scroll; or a Tactics deck check."""
    match = turned("altar")
    assert offered(match) == ["branch:0"]
    ann = state_of(play(match, "branch:0")).heroes[0]
    assert (ann.damage, ann.levels) == (1, [0, 0, 1])


@card("tiles", "cold-spring", "heal 2 on a Beheaded with the most damage")
def test_cold_spring():
    """The most wounded Beheaded heals 2."""
    assert damage(turned("cold-spring", hurt(1, 2))) == [1, 0, 0]


@card("tiles", "dry-chest", "gain 3 gold teeth; this biome: cannot use potions")
def test_dry_chest():
    """Gain 3 gold teeth. Potions cannot be used until the biome ends."""
    match = fight(R1="dummy", match=turned("dry-chest", hurt(1, 1), potion=1))
    assert (asked(match)[1], bag(match)) == ("move", {"potion": 1, "tooth": 3})
    play(match, "move:gate")
    while asked(match)[1] in ("healer", "merchant", "collector"):
        play(match, "pass")
    assert "traces" not in match.view(0)


def striving(feat, progress=0):
    def before(state):
        state.campaign = Campaign(feats=[feat], progress={feat: progress}, bells_rung=True)

    return before


@card("upgrades", "giant-slayer", "after 2 bosses: gain 5 cells", kind="feat")
def test_giant_slayer():
    """Feat: defeat 2 bosses. Reward: 5 cells."""
    for beaten, cells in ((0, {}), (1, {"cell": 5})):
        before = striving("giant-slayer", beaten)
        match = before_the_boss(
            "slam", "slam", boss="bailiff", actions=["waiting"] * 2, before=before
        )
        lay_cards(lay_cards(match))
        assert (state_of(match).won, bag(match)) == (True, cells)


card("tiles", "belfry", "may ring a bell")


@card("upgrades", "ringer", "after 2 bells: gain 3 cells", kind="feat")
def test_ringer():
    """Feat: ring 2 bells. Reward: 3 cells."""
    assert bag(play(turned("belfry", striving("ringer", 1)), "yes")) == {"cell": 3}


@card("upgrades", "bedside-manner", "always: -1 healer price")
def test_bedside_manner():
    """The Healer asks 1 gold tooth less."""

    def before(state):
        state.campaign.mutations, state.heroes[1].damage = ["bedside-manner"], 1

    match = play(at_the_fork(before, tooth=1), "move:gate", f"hero:{BEN}")
    assert logged(match, "paid") == [{"n": 1}]


@card("upgrades", "last-gasp", "on dying: once per run for the group: leave self with 1 health")
def test_last_gasp():
    """Once per run, a Beheaded who would die is left with 1 health instead."""
    match = fight(board=["last-gasp"], R1="brute")
    assert (damage(match), logged(match, "died")) == ([2, 0, 0], [])
    fight(R1="stalker", before=hurt(0, 2), match=match)
    assert story(match, "died") == [("died", BEN)]


@card("upgrades", "flawless", "After each fight, if damage taken in this fight is 0, gain 1 cell.")
def test_flawless():
    """After each fight in which nobody took damage, gain 1 cell."""
    assert bag(fight("parry", board=["flawless"], R1="biter")) == {"cell": 1}
    match = fight(board=["flawless"], R1="biter")
    assert (bag(match), hits(match, ANN)) == ({}, [1, 1])
