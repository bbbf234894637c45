"""Cards as an owner would describe them, each entered as a row and seen to do what it says."""

from bodoge.kit.testing import arrange, asked, logged, offered, play
from tests.games.warhammer_quest.owners import (
    BLANK,
    HITS,
    WORN,
    enemies_act,
    entered,
    found,
    monster,
    table,
    wearing,
)
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    MISS,
    PRIEST,
    REST,
    WARDEN,
    begin,
    enemy,
    engaged,
    foe,
    hero,
    ready,
    seen,
    shadows,
    tokens,
    wounds,
)


def dice_rolled(match):
    return [len(each["faces"]) for each in logged(match, "rolled")]


# Heroes


def test_oathsworn():
    """While you have 6 or more wounds, add 1 die to your attacks."""
    cards = entered(hero="On Attack, if you have 6 or more wounds, add 1 die.")
    for taken, dice in ((5, 3), (6, 4)):
        match = play(table(cards, ["x"], you={"wounds": taken}), FURY)
        assert dice_rolled(match) == [dice]


def test_grave_warden():
    """Once per round, after you defeat an enemy, recover 1 wound."""
    cards = entered(
        hero="When you defeat an enemy, once per round: recover 1 wound.",
        attack="attack 2 on 2 targets",
    )
    match = table(cards, ["x", "y"], you={"wounds": 5}, hurt=[4, 4], dice=HITS + BLANK * 2)
    assert (engaged(play(match, FURY, "finish")), wounds(match)) == ([], [4, 0])


def test_hill_runner():
    """You cannot become fevered. After the party travels, ready 1 of your actions."""
    cards = entered(
        hero="always: cannot become sickened | on travel: ready an action", place="become fevered"
    )
    match = enemies_act(cards, you={"ready": [False, True, True, True]}, progress=8)
    assert hero(match)["conditions"] == []
    assert all(ready(play(match, "travel")))


# Actions


def test_pinning_shot():
    """Ranged attack with 2 dice. If you rolled a critical, exhaust the target."""
    cards = entered(attack="Ranged attack 2. If you rolled a critical, exhaust the target.")
    for dice, is_ready in ((HITS, True), (("spark", "axe", "axe"), False)):
        assert enemy(play(table(cards, shadows=["x"], dice=dice), FURY))["ready"] == is_ready


def test_giant_killer():
    """Attack with 2 dice. If the target is an elite or a nemesis, gain 2 successes."""
    cards = entered(
        attack="attack 2 | on target: if the target is an elite or a nemesis, gain 2 successes"
    )
    for card, dealt in (("x", 2), ("cave-troll", 4)):
        assert enemy(play(table(cards, [card], dice=HITS + BLANK), FURY))["wounds"] == dealt


def test_hurl_back():
    """Attack with 2 dice. Then you may move an enemy engaged with you to another hero."""
    cards = entered(attack="Attack 2. Then you may move an enemy engaged with you to another hero.")
    assert engaged(play(table(cards, ["x"], dice=HITS + BLANK), FURY, "yes"), 1) == ["x"]


def test_brand():
    """Ranged attack with 1 die. The target is Burning: it suffers 1 wound as each round ends."""
    burning = ("Burning", "At the end of each round, deal 1 wound to this enemy.")
    cards = entered(
        attack="ranged attack 1 | give the target the Burning condition", keywords=[burning]
    )
    match = play(
        table(cards, shadows=["x", "y"], dice=MISS, turns=[0]), FURY, "enemy:1>y", "enemy:0>x"
    )
    assert [enemy(match, slot)["wounds"] for slot in (0, 1)] == [0, 1]


def test_careful_search():
    """Explore with 2 dice. Draw 2 dungeon cards; resolve one and discard the other."""
    cards = entered(explore="explore 2 | draw 2 dungeon cards and choose one")
    match = play(table(cards, top=["ambush", "fire-pot"]), EXPLORE, "card:fire-pot")
    assert (hero(match)["items"], engaged(match)) == (["fire-pot"], [])
    assert seen(match, "decks")["dungeon"]["discards"] == ["ambush"]


def test_catch_breath():
    """Rest with 2 dice. Add 1 die to your next action."""
    cards = entered(rest="rest 2 | next time on roll: add 1 die")
    assert dice_rolled(play(table(cards, turns=[0, 0, 0]), REST, EXPLORE, AID)) == [2, 3, 2]


def test_rallying_cry():
    """Aid with 1 die. The target hero may immediately perform an action."""
    cards = entered(aid="aid 1 | for the aided hero: may take an additional action")
    match = play(table(cards, dice=MISS), AID, "yes")
    assert (asked(match), seen(match, "turns")) == ((1, "action"), [0, 1, 1])


def test_blood_price():
    """Suffer up to 3 wounds. Attack with 1 die and a success for each wound suffered this way."""
    cards = entered(attack="pick a number up to 3: suffer x wounds; add x successes | attack 1")
    match = play(table(cards, ["x"], dice=("axe", "blank")), FURY, "number:2")
    assert (wounds(match), enemy(match)["wounds"]) == ([2, 0], 3)


def test_shield_bash():
    """Attack with 2 dice. Deal 1 wound to the target for each shield you rolled."""
    cards = entered(attack="attack 2 | deal 1 wound per shield to the target")
    assert enemy(play(table(cards, ["x"], dice=MISS + BLANK), FURY))["wounds"] == 2


def test_watchful_rest():
    """Rest with 2 dice. Until the end of the round, enemies engaged with you have -1 attack."""
    cards = entered(rest="Rest 2. Until the end of the round, each engaged enemy has -1 attack.")
    match = play(table(cards, ["z"], ["x"], dice=MISS + BLANK, turns=[0]), REST)
    assert (wounds(match), enemy(match)["attack"]) == ([3, 2], 4)


# Enemies


def test_pack_hound():
    """This enemy has +1 attack for each other beast in play."""
    cards = entered(
        enemies=[
            foe(
                "own",
                trait="beast",
                effect="always: this enemy has +1 attack for each other beast enemy",
            )
        ]
    )
    assert enemy(table(cards, ["own", "x"], shadows=["giant-wolf", "cellar-rat"]))["attack"] == 3


def test_bog_troll():
    """Regenerate 2 (it recovers 2 wounds), Advance, Inflict."""
    cards = monster(
        bar="Regenerate 2, Advance, Inflict", keywords=[("Regenerate", "heal this enemy by x")]
    )
    match = enemies_act(cards, shadows=["own"], hurt=[3])
    assert (enemy(match)["wounds"], engaged(match), wounds(match)) == (1, ["own"], [1, 0])


def test_web_spinner():
    """Ensnare: the hero is Webbed, and cannot explore until they have attacked."""
    webbed = ("Webbed", "always: cannot explore | after attack: end this condition")
    cards = monster(bar="give the hero the Webbed condition", keywords=[webbed])
    match = enemies_act(cards, ["own"], leader=1, dice=MISS + BLANK)
    assert EXPLORE not in offered(match)
    assert EXPLORE in offered(play(match, FURY))


def test_brood_mother():
    """When this enemy is defeated, spawn a Cellar Rat engaged with the hero who defeated it."""
    cards = monster("when defeated: spawn 1 Cellar Rat engaged", health=2)
    assert engaged(play(table(cards, ["own"], dice=HITS + BLANK), FURY)) == ["cellar-rat"]


def test_tomb_shade():
    """This enemy cannot be targeted by ranged attacks."""
    cards = monster("always: this enemy cannot be targeted at range")
    match = play(
        table(cards, (), ["own", "x", "y"], heroes=("fen-scout", PRIEST)), "action:snap-shot"
    )
    assert offered(match) == ["enemy:1>x", "enemy:2>y"]
    assert enemy(play(table(cards, ["own"], dice=HITS + BLANK), FURY))["wounds"] == 2


def test_drummer():
    """While this enemy is in the shadows, other goblins have +1 attack."""
    effect = "always: if this enemy is in the shadows: each other goblin enemy has +1 attack"
    cards = entered(enemies=[foe("own", trait="goblin", effect=effect)])
    match = table(cards, ["goblin-cutter"], shadows=["own"])
    assert [enemy(match, slot)["attack"] for slot in (0, 1)] == [3, 1]
    assert enemy(table(cards, ["goblin-cutter", "own"]))["attack"] == 2


def test_cutpurse():
    """Prey: the most success tokens. That hero discards one, or else suffers 2 wounds. Retreat."""
    cards = monster(
        bar="prey on the hero with the most success tokens; "
        "(if you have no tokens: suffer 2 wounds; else: discard 1 token); retreat"
    )
    match = enemies_act(cards, shadows=["own"], friend={"tokens": [0, 2, 0, 0]})
    assert (tokens(match, 1), wounds(match), shadows(match)) == ([0, 1, 0, 0], [0, 0], ["own"])
    assert wounds(play(enemies_act(cards, shadows=["own"]), f"hero:{WARDEN}")) == [0, 2]


def test_iron_husk():
    """This enemy cannot suffer more than 2 wounds from one attack."""
    cards = monster("always: this enemy takes at most 2 wounds")
    match = table(cards, ["own"], dice=("two-axes", "two-axes", "blank"))
    assert enemy(play(match, FURY))["wounds"] == 2


def test_swelling_toad():
    """Put a token on this enemy. If it has 2, each hero suffers 2 wounds and it is discarded."""
    cards = monster(
        bar="put 1 counter on this; "
        "if counters on this is at least 2: deal 2 to each hero; discard this enemy"
    )
    match = enemies_act(cards, shadows=["own"])
    assert wounds(match) == [0, 0]
    with arrange(match) as state:
        state.phase, state.turns, state.active, state.roll = "enemy", [], None, None
    assert (wounds(match), shadows(match), "traces" in match.view(0)) == ([2, 2], [], False)


def test_warlord():
    """It cannot be wounded while a goblin is in play. Nemesis: the weakest enemy recovers 2."""
    row = foe(
        "own",
        rank="nemesis",
        effect="always: if there is a goblin enemy: this enemy cannot be wounded",
        nemesis="heal the enemy with the lowest remaining health by 2",
    )
    cards = entered(enemies=[row])
    match = table(cards, ["own"], ["goblin-drummer"], hurt=[0, 3], lair=[], dice=(*HITS, "demon"))
    assert [enemy(play(match, FURY), 0)["wounds"], enemy(match, 1)["wounds"]] == [0, 1]
    assert enemy(play(table(cards, ["own"], dice=HITS + BLANK), FURY))["wounds"] == 2


# Locations


def test_narrow_ledge():
    """Heroes cannot make ranged attacks here."""
    cards = entered(place="always: cannot make ranged attacks")
    assert "action:snap-shot" not in offered(table(cards, ["x"], heroes=("fen-scout", PRIEST)))
    assert FURY in offered(table(cards, ["x"]))


def test_rotten_bridge():
    """Each hero rolls a die. Each who rolls no success suffers 2 wounds."""
    cards = entered(place="for each hero: roll 1 die: if x is 0: suffer 2 wounds")
    assert wounds(enemies_act(cards, dice=("axe", "shield"))) == [0, 2]


def test_guard_room():
    """No progress can be placed here while an enemy is in the shadows."""
    cards = entered(place="always: if there is an enemy in the shadows: cannot gain progress")
    assert seen(play(table(cards, hidden=["x"], dice=HITS), EXPLORE), "progress") == 0
    assert seen(play(table(cards, dice=HITS), EXPLORE), "progress") == 2


def test_choking_fog():
    """Heroes roll at most 2 dice, and no more than 3 progress can be placed at once."""
    cards = entered(
        place="always: roll at most 2 dice; add at most 3 progress", explore="explore 3"
    )
    match = play(table(cards, dice=("two-axes", "two-axes")), EXPLORE)
    assert (dice_rolled(match), seen(match, "progress")) == ([2], 3)


def test_gas_pocket():
    """From round 3 on, each hero suffers 1 wound in the Location phase."""
    cards = entered(place="If the round is 3 or more, deal 1 wound to each hero.")
    assert [wounds(enemies_act(cards, round=n)) for n in (2, 3)] == [[0, 0], [1, 1]]


# Dungeon cards


def test_blade_trap():
    """Roll 2 dice. Suffer 3 wounds, less 1 for each success."""
    cards = found("roll 2 dice: suffer 3 minus x wounds")
    assert wounds(play(table(cards, top=["thing"], dice=MISS + HITS), EXPLORE)) == [1, 0]


def test_slow_fuse():
    """At the end of this round, each enemy in the shadows suffers 2 wounds."""
    cards = found("next time at the end of the round: deal 2 wounds to each enemy in the shadows")
    match = play(table(cards, shadows=["x"], top=["thing"], turns=[0, 0], dice=MISS * 2), EXPLORE)
    assert enemy(match)["wounds"] == 0
    assert (enemy(play(match, REST))["wounds"], "traces" in match.view(0)) == (2, False)


def test_quicksilver_draught():
    """Discard this card during your activation to perform an additional action."""
    match = table(found("use: take an additional action", "item"), you={"items": ["thing"]})
    assert (seen(play(match, "use:thing"), "turns"), hero(match)["items"]) == ([0, 0, 1, 1], [])


def test_wand_of_sparks():
    """It has 2 charges. Remove one to deal 1 wound to an enemy; discard it when none is left."""
    effect = (
        "put 2 charge counters on this | use: twice per activation: "
        "pay remove 1 charge counter from this: deal 1 to an enemy; "
        "if charge counters on this is 0: discard this"
    )
    match = play(table(found(effect, "item"), shadows=["x"], top=["thing"]), EXPLORE, "use:thing")
    assert hero(match)["items"] == ["thing"]
    assert (enemy(play(match, "use:thing"))["wounds"], hero(match)["items"]) == (2, [])


def test_swarm():
    """Suffer 1 wound for each enemy engaged with you."""
    cards = found("Suffer 1 wound for each enemy engaged with you.")
    match = table(cards, ["x", "y"], ["z"], top=["thing"], dice=MISS + BLANK * 2)
    assert wounds(play(match, EXPLORE)) == [2, 0]


# Gear


def test_bane_blade():
    """When you attack an undead or a beast, add 1 die."""
    cards = wearing("on attack: if the target is undead or beast: add 1 die")
    for zone, dice in ((["giant-wolf"], 4), (["x"], 3)):
        match = table(cards, zone, shadows=["bone-walker"], you=WORN)
        assert dice_rolled(play(match, FURY)) == [dice]


def test_spiked_mail():
    """When an enemy wounds you, it suffers 1 wound."""
    cards = wearing("when wounded: deal 1 wound to that enemy")
    assert enemy(enemies_act(cards, ["x"], you=WORN))["wounds"] == 1
    match = play(table(cards, ["y", "z"], you=WORN, dice=(*HITS, "claw", "blank")), EXPLORE)
    assert [enemy(match, slot)["wounds"] for slot in (0, 1)] == [0, 1]


def test_lucky_coin():
    """Once per round, you may reroll 1 black die."""
    cards = wearing("After rolling, once per round: you may reroll a black die.")
    match = table(cards, ["z"], you=WORN, dice=(*HITS, "claw", "blank", *HITS, "claw"))
    assert wounds(play(match, EXPLORE, "yes", REST)) == [4, 0]


def test_leech_knife():
    """After you attack, deplete this card to recover wounds equal to the wounds dealt."""
    cards = wearing("after attack: may pay deplete this: recover the wounds dealt")
    match = table(
        cards, ["bone-walker"], you=WORN | {"wounds": 5}, dice=("two-axes", "axe", "blank")
    )
    assert wounds(play(match, FURY, "yes")) == [3, 0]


# Quests


def test_the_long_stair():
    """The locations are the Drowned Gallery, a random one of tier I, and the Bat Roost."""
    match = begin(pack=entered(quest={"locations": "Drowned Gallery, tier I, Bat Roost"}))
    for _ in range(3):
        with arrange(match) as state:
            state.phase, state.progress, state.enemies = "location", 99, []
            state.active = state.roll = None
        while asked(match)[1] != "travel":
            match.play(match.decision.options[0])
        match.play("travel")
    first, random, last = seen(match, "visited")
    assert (first, last, seen(match, "location")) == ("drowned-gallery", "bat-roost", "gnawed-den")
    assert random not in (first, last)


def test_the_lost_key():
    """Put the Key third from the top of the dungeon deck. The party wins when it is drawn."""
    key = {"id": "key", "name": "Lost Key", "effect": "win"}
    match = begin(
        pack=entered(dungeon=[key], quest={"effect": "at quest start: bury Lost Key 3 deep"})
    )
    assert match.table.state.dungeon_deck.cards[-3].face == "key"
    with arrange(match, HITS) as state:
        del state.dungeon_deck.cards[-2:]
        state.enemies, state.turns = [], [0]
    assert play(match, EXPLORE).outcome.reason == "won"


def test_the_ritual():
    """The last peril space adds a token, and 3 lose the quest. Defeating an elite removes one."""
    quest = {
        "red": "add +1 to the counter",
        "ending": "if the counter is at least 3: lose | if the nemesis is defeated: win",
        "effect": "on defeat: if that enemy is elite: add -1 to the counter",
    }
    cards = entered(quest=quest)
    assert enemies_act(cards, peril=10, counter=2).outcome.reason == "failed"
    match = table(cards, ["pack-mother"], hurt=[4], counter=2, dice=HITS + BLANK)
    assert seen(play(match, FURY), "counter") == 1
