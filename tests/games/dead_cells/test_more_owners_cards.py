"""More cards of every kind, each in prose and then as an owner would enter it."""

from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import logged, offered, play
from tests.games.dead_cells.box import (
    answering,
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
    CY,
    bag,
    damage,
    hits,
    known,
    lay_cards,
    story,
)


@card(
    "equipment",
    "paired-knives",
    "on hit: once per round: if the round is 2 or less: put 1 counter on this"
    " | extra in round 3: if counters on this is 2: deal 2 to R1"
    " | on combat end: remove 2 counters from this",
)
def test_paired_knives():
    """Round III, extra: if you dealt damage in both rounds I and II, deal 2 to an enemy in R1."""
    for laid, dealt in (("pokes", [1, 1, 1, 2]), ("poke", [1])):
        match = answering(fight(laid, gear=["paired-knives"], R1="dummy"), "use:paired-knives")
        assert hits(match, "dummy") == dealt


card("cards", "whirl", "round 1: deal 1 to all in L-R1")


@card("equipment", "back-knife", "Always: if the target is in L, +2 damage.")
def test_back_knife():
    """Your hits deal 2 more to the enemy behind the group."""
    match = fight("whirl", gear=["back-knife"], L="dummy", R1="champion")
    assert (hits(match, "dummy"), hits(match, "champion")) == ([3], [1])


@card(
    "equipment",
    "live-wire",
    "instead in round 1: deal 1 unblockable to an enemy; deal 1 to all next to it",
)
def test_live_wire():
    """Round I, instead: 1 damage to any enemy, ignoring shields, and 1 to those next to it."""
    foes = {"L": "grub", "R1": "dummy", "R2": "champion", "R3": "dummy"}
    match = fight(gear=["live-wire"], before=bearing("R2", shield=1), **foes)
    answering(match, "use:live-wire", "enemy:R2")
    assert [each[1] for each in story(match, "hit")] == ["champion", "dummy", "dummy"]


@card(
    "equipment",
    "bitter-cup",
    "Skill, once per biome: deal 1 damage to yourself, then heal 1 on all other characters.",
)
def test_bitter_cup():
    """Skill, once per biome: take 1 damage, and every other Beheaded heals 1."""
    match = play(fight("knack", gear=["bitter-cup"], before=hurt(0, 1, 2)), "use:bitter-cup")
    assert damage(match) == [1, 0, 1]
    assert not offered(fight("knack", match=match), "use")


@card(
    "equipment", "tin-turret", "on round end: deal 1 to an enemy with the longest range", health=2
)
def test_tin_turret():
    """Companion, health 2. At the end of every round it deals 1 to the farthest enemy."""
    match = fight(gear=["tin-turret"], R1="dummy", R2="champion")
    assert (hits(match, "dummy"), hits(match, "champion")) == ([], [1, 1, 1])


@card("cards", "second-breath", "round 2: if you have the most damage: heal 1 on self; else: block")
def test_second_breath():
    """II: if nobody is more wounded than you, heal 1; otherwise block."""
    match = fight("second-breath", "second-breath", before=hurt(1, 2))
    assert story(match, "healed", "shielded") == [("shielded", ANN), ("healed", BEN, 1)]


@card(
    "cards",
    "pry-loose",
    "round 1: choose R1: give shields on it shields to self; remove all shields from it",
)
def test_pry_loose():
    """I: take all the shields of an enemy in R1 for yourself."""
    match = fight("pry-loose", "poke", R1="brute", before=bearing("R1", shield=2))
    assert (hits(match, "brute"), hits(match, ANN)) == ([1], [1])


@card("monsters", "leech-doctor", "round 2: fully heal another enemy with the most damage")
def test_leech_doctor():
    """II: the most wounded other enemy heals completely."""
    match = fight("poke", R1="dummy", R2="champion", R3="leech-doctor", before=bearing("R2", 4))
    assert story(match, "healed") == [("healed", "champion", 4)]


@card("monsters", "splitter", "When damaged, once per fight: summon Grub.")
def test_splitter():
    """The first time it is damaged, a Grub appears."""
    assert [each["card"] for each in logged(fight("pokes", R1="splitter"), "entered")] == ["grub"]


card("cards", "late-grab", "round 3: loot")


@card(
    "monsters",
    "coward",
    "on end of round 2: remove teeth in the loot teeth from the loot; dismiss self"
    " | on death: gain 1 key",
)
def test_coward():
    """At the end of round II it runs away with all the gold teeth of the loot."""
    match = fight("late-grab", R1="coward", loot={"tooth": 3, "cell": 1})
    assert (story(match, "left"), bag(match)) == ([("left", "coward")], {"cell": 1})


@card("monsters", "pavise", "always: if you are in R1 and you have no mark: immune to damage")
def test_pavise():
    """While it is in R1 it takes no damage, unless it is marked."""
    assert not hits(fight("poke", R1="pavise"), "pavise")
    assert hits(fight("poke", R1="pavise", before=bearing("R1", mark=1)), "pavise") == [2]
    assert hits(fight("whirl", L="pavise"), "pavise") == [1]


@card(
    "monsters",
    "avenger",
    "on enemy death: if it is a monster: this fight: +1 damage | round 3: deal 1 to FP",
    elite="yes",
)
def test_avenger():
    """Whenever another monster dies, it deals 1 more for the rest of the fight. III: 1 damage."""
    assert hits(fight("poke", R1="grub", R2="avenger"), ANN) == [2]


@card(
    "boss_cards",
    "bellow",
    "round 1: (for all characters: discard 1 card); deal 1 to all characters with no equipment",
    boss="bailiff",
)
def test_bellow():
    """I: each Beheaded discards a card, and those with no equipment take 1 damage."""

    def armed(state):
        state.heroes[1].equipment = ["dart"]

    match = lay_cards(before_the_boss(boss="bailiff", actions=["bellow"], before=armed))
    answering(match, "discard:malaise")
    assert [each[1] for each in story(match, "discarded")] == [ANN, BEN, CY]
    assert damage(match) == [1, 0, 1]


@card(
    "tiles",
    "gambler",
    "pick a number up to 4: pay lose x teeth: deck check brutality: gain 2 per x teeth",
)
def test_gambler():
    """Stake up to 4 gold teeth on a Brutality deck check, and win twice as many back."""
    for top, teeth in (("rockfall", 8), ("brace", 2)):

        def stacked(state, top=top):
            state.heroes[0].deck = known(["rockfall", "brace", top])

        assert bag(play(turned("gambler", stacked, tooth=5), "number:3")) == {"tooth": teeth}


@card(
    "equipment",
    "jaw-trap",
    "skill: next time on enemy reaching R1: deal 2 to it; inflict freeze on it",
)
def test_jaw_trap():
    """Skill: the next enemy to move into R1 takes 2 damage and is frozen."""
    match = answering(fight("knack", gear=["jaw-trap"], R2="brute"), "use:jaw-trap")
    assert (hits(match, "brute"), hits(match, ANN)) == ([2], [])


card("cards", "chill", "round 1: inflict freeze on R1; inflict mark on R1")


@card("equipment", "rime-bow", "on inflict freeze: deal 1 to it")
def test_rime_bow():
    """When you freeze an enemy, it also takes 1 damage."""
    assert hits(fight("chill", gear=["rime-bow"], R1="brute"), "brute") == [1]


@card("equipment", "gilt-plate", "before damage: may pay lose 2 teeth: prevent 1 damage")
def test_gilt_plate():
    """When you would take damage, you may pay 2 gold teeth to prevent 1 of it."""
    match = play(fight(gear=["gilt-plate"], R1="brute", match=at_the_fork(tooth=3)), "yes")
    assert (hits(match, ANN), bag(match)) == ([2], {"tooth": 1})


@card("equipment", "echo-bell", "extra in round 3: repeat your line 1")
def test_echo_bell():
    """Round III, extra: do your card's round I action again."""
    assert hits(
        answering(fight("slam", gear=["echo-bell"], R1="dummy"), "use:echo-bell"), "dummy"
    ) == [3, 3]


@card("upgrades", "scrap-dealer", "on discarding equipment: gain 1 tooth")
def test_scrap_dealer():
    """Whenever a Beheaded discards equipment, gain 1 gold tooth."""
    match = fight("knack", gear=["smoke-bottle"], board=["scrap-dealer"], R1="dummy")
    assert bag(play(match, "use:smoke-bottle")) == {"tooth": 1}


@card(
    "upgrades",
    "untouched",
    "after 1 achievement: gain 3 cells"
    " | on combat end: if elite kills in this fight is 1 or more"
    " and damage taken in this fight is 0:"
    " advance untouched by 1",
    kind="feat",
)
def test_untouched():
    """Feat: kill an elite in a fight in which nobody takes damage. Reward: 3 cells."""
    for other, cells in (("dummy", {"cell": 3}), ("biter", {})):

        def before(state):
            state.campaign = Campaign(feats=["untouched"])
            state.fight.spaces[1].damage = 8

        assert bag(fight("poke", R1="champion", R2=other, before=before)) == cells


card("cards", "reap", "round 1: deal 1 to all in R1-R2 | round 2: deal 1 to L")
card("cards", "reap-all", "round 2: deal 1 to all in L-R3")


@card(
    "upgrades",
    "three-at-once",
    "after 1 achievement: gain 2 cells"
    " | on round end: if kills in this round is at least 3: advance three-at-once by 1",
    kind="feat",
)
def test_three_at_once():
    """Feat: kill 3 enemies in one round. Reward: 2 cells."""

    def before(state):
        state.campaign.feats = ["three-at-once"]

    for laid, cells in (("reap", 0), ("reap-all", 2)):
        match = fight(laid, before=before, L="grub", R1="grub", R2="grub")
        assert bag(match).get("cell", 0) == cells
