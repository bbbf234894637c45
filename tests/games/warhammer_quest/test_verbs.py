"""Each word of the effect language does what its wording says."""

import pytest

from bodoge.kit.testing import offered, play
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    MISS,
    REST,
    SCOUT,
    WARDEN,
    enemy,
    engaged,
    gear,
    hero,
    pack,
    ready,
    scene,
    seen,
    shadows,
    stack,
    staged,
    tokens,
    wounds,
)


def using(effect, dice=()):
    """The Priest, wounded, faces a wolf and a wounded, exhausted Pit Brute, and uses an item.

    The Warden faces a Goblin Cutter; a Blood Bat and a hidden Cellar Rat are in the shadows.
    """
    cards = pack(dungeon=[{"id": "it", "kind": "item", "effect": f"use: {effect}"}])
    zones = (["giant-wolf", "pit-brute"], ["goblin-cutter"])
    lurking = {"shadows": ["blood-bat"], "hidden": ["cellar-rat"]}
    with scene(
        *zones, **lurking, cards=cards, players=3, dice=dice, progress=3, peril=2
    ) as staging:
        match, state = staging
        priest, warden, _ = state.heroes
        priest.items, priest.wounds, priest.tokens[0], warden.wounds = ["it"], 4, 1, 2
        warden.conditions, warden.ready[1] = ["fevered"], False
        state.enemies[1].wounds, state.enemies[1].ready = 2, False
        state.enemy_deck.discards = ["y"]
        stack(state.enemy_deck, "x", "z")
        stack(state.dungeon_deck, "fire-pot", "ambush")
        stack(state.gear_deck, "ring-mail")
    return play(match, "use:it")


def odds(key):
    return lambda match: seen(match, "odds")[1][key]


def of(slot, key):
    return lambda match: enemy(match, slot)[key]


def view(key):
    return lambda match: seen(match, key)


def hurt(match):
    return [enemy(match, slot) and enemy(match, slot).get("wounds", "?") for slot in range(5)]


def conditions(match):
    return [each["conditions"] for each in seen(match, "heroes")]


def discards(match):
    return seen(match, "decks")["dungeon"]["discards"]


WOLF, BRUTE, CUTTER = "giant-wolf", "pit-brute", "goblin-cutter"
EFFECTS = [
    ("add 1 die; add 2 dice", [], odds("white"), 5),
    ("add 3 dice; remove 1 die; remove 2 dice", [], odds("white"), 2),
    ("add 1 success; add 2 successes", [], odds("bonus"), 3),
    ("add 2 shields", [], odds("shields"), 2),
    ("add 1 target", [FURY, "pass", "spend:0"], lambda match: len(seen(match, "targets")), 2),
    ("take 2 wounds", [], wounds, [6, 2, 0]),
    ("deal 1 to you", [], wounds, [5, 2, 0]),
    ("deal 1 to the hero", [], wounds, [5, 2, 0]),
    ("deal 1 to each hero", [], wounds, [5, 3, 1]),
    ("deal 1 to each other hero", [], wounds, [4, 3, 1]),
    ("deal 1 to the leader", [], wounds, [5, 2, 0]),
    ("deal 1 to the most wounded hero", [], wounds, [5, 2, 0]),
    ("deal 1 to the least wounded hero", [], wounds, [4, 2, 1]),
    ("deal 1 to another hero", [], offered, [f"hero:{WARDEN}", f"hero:{SCOUT}"]),
    ("for each hero: take 2 wounds", [], wounds, [6, 4, 2]),
    ("for each engaged enemy: deal 1 to that enemy", [], hurt, [1, 3, 0, 0, "?"]),
    ("heal 3", [], wounds, [1, 2, 0]),
    ("heal a hero by 3", [f"hero:{WARDEN}"], wounds, [4, 0, 0]),
    ("become bleeding", [], conditions, [["bleeding"], ["fevered"], []]),
    ("make each hero fevered", [], conditions, [["fevered"]] * 3),
    ("remove fevered from a hero", [], conditions, [[], [], []]),
    ("gain 2 tokens", [REST, FURY], tokens, [2, 0, 1, 0]),
    ("give the least wounded hero 1 token", ["action:snap-shot"], lambda m: tokens(m, 2)[0], 1),
    ("discard 2 tokens", [], tokens, [0] * 4),
    ("exhaust another action", [REST], ready, [True, True, False, True]),
    ("ready an action of a hero", [], lambda match: ready(match, 1), [True] * 4),
    ("exhaust another action; ready an action", [REST], ready, [True] * 4),
    ("claim gear", ["equip"], gear, ["ring-mail"]),
    ("let you improve", ["smith"], lambda match: hero(match)["gear_limit"], 2),
    ("deal 1 to each enemy", [], hurt, [1, 3, 1, 1, None]),
    ("deal 1 to one shadow enemy", [], offered, ["enemy:3>blood-bat", "hidden:4"]),
    ("deal 1 to up to one elite enemy", [], offered, ["enemy:1>pit-brute", "pass"]),
    ("deal 1 to each beast enemy", [], hurt, [1, 2, 0, 1, "?"]),
    ("heal each enemy by 1", [], hurt, [0, 1, 0, 0, "?"]),
    ("engage each goblin enemy", [], engaged, [WOLF, BRUTE, CUTTER]),
    ("send each engaged enemy to the shadows", [], shadows, [WOLF, BRUTE, "blood-bat", None]),
    ("reveal one face-down enemy", [], shadows, ["blood-bat", "cellar-rat"]),
    ("exhaust one engaged enemy", [], of(0, "ready"), False),
    ("ready each enemy", [], of(1, "ready"), True),
    ("give each elite enemy -1 attack", [], of(1, "attack"), 2),
    ("give each elite enemy +1 resilience", [], of(1, "resilience"), 2),
    ("give each elite enemy -2 health", [], engaged, [WOLF]),
    ("spawn 1 engaged", [], engaged, [WOLF, BRUTE, "x"]),
    ("spawn 2 in the shadows", [], shadows, ["blood-bat", None, None, None]),
    ("spawn 2 among the heroes", [], lambda match: engaged(match, 1), [CUTTER, "z"]),
    ("spawn the top discard in the shadows", [], shadows, ["blood-bat", None, "y"]),
    ("spawn the nemesis engaged", [], engaged, [WOLF, BRUTE, "old-gnash"]),
    ("spawn the nemesis engaged; send the nemesis to the lair", [], engaged, [WOLF, BRUTE]),
    ("add 2 progress", [], view("progress"), 5),
    ("remove 2 progress", [], view("progress"), 1),
    ("draw 1 dungeon card", [], lambda match: hero(match)["items"], ["fire-pot"]),
    ("inspect 2 dungeon cards", ["card:ambush"], discards, ["it", "ambush"]),
    (
        "inspect 1 dungeon card",
        ["pass"],
        lambda m: seen(m, "decks")["dungeon"]["top"],
        ["fire-pot"],
    ),
    ("discard 2 dungeon cards", [], discards, ["it", "fire-pot", "ambush"]),
    (
        "replace the enemy deck with 3 standard and 1 elite of tier 2",
        [],
        lambda match: seen(match, "decks")["enemy"],
        {"size": 4, "top": [], "discards": []},
    ),
    ("advance peril by 2", [], lambda match: (seen(match, "peril"), len(shadows(match))), (5, 3)),
    ("move peril back by 1", [], view("peril"), 2),
    ("reset peril", [], view("peril"), 1),
    ("set the counter to 4; add -1 to the counter", [], view("counter"), 3),
    ("add ashen-brand to the pool", [], lambda m: seen(m, "campaign")["pool"], ["ashen-brand"]),
    ("win", [], lambda match: match.outcome.reason, "won"),
    ("lose", [], lambda match: match.outcome.reason, "failed"),
]


@pytest.mark.parametrize(
    ("effect", "moves", "read", "result"), EFFECTS, ids=[e[0] for e in EFFECTS]
)
def test_effect(effect, moves, read, result):
    assert read(play(using(effect, ["axe", "axe", "blank"]), *moves)) == result


# Each pair is what holds after becoming Inspired with the counter at 2, and what does not.
CONDITIONS = [
    ("you are inspired", "you are fevered"),
    ("you have 4 wounds", "you have 5 wounds"),
    ("there is any goblin enemy", "there is any undead enemy"),
    ("there is no nemesis enemy", "there is no face-down enemy"),
    ("5 enemies are in play", "6 enemies are in play"),
    ("the party has 3 heroes", "the party has 2 heroes"),
    ("at location 1", "at location 2 or at the last location or the location is explored"),
    ("the counter is 2", "the counter is 1 or the nemesis is defeated or every hero is defeated"),
    ("the counter is at least 2", "the counter is at least 3"),
    ("peril is at least 3", "peril is at least 4"),
]


@pytest.mark.parametrize(("true", "false"), CONDITIONS)
def test_condition(true, false):
    tests = f"(if {true}: add 1 progress); (if {false}: add 2 progress)"
    assert seen(using(f"become inspired; set the counter to 2; {tests}"), "progress") == 4


def wearing(effect, *zones, **given):
    with scene(*zones, cards=pack(gear=[{"id": "g", "effect": effect}]), **given) as (match, state):
        state.heroes[0].gear = ["g"]
    return match


ROUND_END = {"phase": "enemy"}
TRIGGERS = [
    ("on roll", {}, [REST]),
    ("on attack", {}, [FURY, "pass"]),
    ("on explore", {}, [EXPLORE]),
    ("on rest", {}, [REST]),
    ("on aid", {}, [AID]),
    ("after rolling", {}, [REST]),
    ("on defeat", {}, [FURY, "pass"]),
    ("when defeated", {}, [FURY, "pass"]),
    ("on engage", {}, [FURY, "hidden:1"]),
    ("on reveal", {}, [FURY, "hidden:1"]),
    ("on travel", {"phase": "location", "progress": 8}, ["travel"]),
    ("on arrival", {"phase": "location", "progress": 8}, ["travel"]),
    ("on spawn", {"phase": "peril", "peril": 5}, []),
    ("in the hero phase", ROUND_END, []),
    ("in the enemy phase", ROUND_END, []),
    ("in the location phase", ROUND_END, []),
    ("in the peril phase", ROUND_END, []),
    ("at round end", ROUND_END, []),
]


@pytest.mark.parametrize(("trigger", "fields", "moves"), TRIGGERS, ids=[t[0] for t in TRIGGERS])
def test_a_trigger_fires_once_at_its_moment(trigger, fields, moves):
    effect = f"{trigger}: add 1 to the counter"
    match = wearing(effect, ["cellar-rat"], hidden=["y"], dice=["axe", "axe", "blank"], **fields)
    assert seen(match, "counter") == (0 if moves else 1)
    assert seen(play(match, *moves), "counter") == 1


def test_a_die_is_rerolled_and_a_new_spark_followed():
    effect = "after rolling: reroll a white die; reroll a black die"
    match = wearing(effect, ["x"], dice=["axe", "shield", "claw", "spark", "axe", "blank"])
    play(match, EXPLORE, "die:1>shield")
    assert (seen(match, "progress"), wounds(match)[0]) == (3, 0)


def test_wounds_are_prevented_once_by_gear_that_depletes():
    effect = "when wounded: may pay deplete this: prevent 3 wounds"
    match = play(wearing(effect, ["z", "x"], phase="enemy"), "enemy:0>z", "yes")
    assert wounds(match)[0] == 1 + 2


def test_effects_reach_the_target_the_aided_hero_and_their_enemies():
    effect = "after rolling: deal 1 to each target; deal 2 to each enemy on the aided hero"
    match = wearing(f"{effect}; deal 3 to the aided hero", ["x"], ["y"], dice=[*MISS, "blank"])
    assert hurt(play(match.clone(), FURY, "pass"))[:2] == [1, 0]
    assert (hurt(play(match, AID))[:2], wounds(match)) == ([0, 2], [0, 3])


def test_an_enemys_text_can_name_itself():
    with scene(["cave-troll"], ["x"], phase="enemy") as (match, state):
        state.enemies[0].wounds = state.enemies[1].wounds = 2
    assert hurt(match)[:2] == [0, 2]


def test_standing_text_holds_only_while_its_condition_does():
    effect = "always: if there is any elite enemy: cannot travel"
    at_the_door = {"phase": "location", "progress": 8}
    assert "travel" in offered(wearing(effect, ["x"], **at_the_door))
    assert "travel" not in offered(wearing(effect, ["pit-brute"], **at_the_door))
    assert enemy(wearing("always: each engaged enemy has +2 resilience", ["x"]))["resilience"] == 2


def test_a_condition_can_be_forbidden():
    effect = "always: cannot become bleeding | before activation: become bleeding; become fevered"
    assert conditions(wearing(effect))[0] == ["fevered"]


def test_some_enemies_cannot_be_exhausted():
    match = wearing("before activation: exhaust each enemy", ["cinder-king", "x"])
    assert [enemy(match, slot)["ready"] for slot in (0, 1)] == [True, False]


@pytest.mark.parametrize(
    ("roll", "targets"), [("attack 1 on 3 targets", 2), ("ranged attack 1 on 3 targets", 3)]
)
def test_an_attack_may_have_several_targets(roll, targets):
    cards = pack(actions=[{"id": "righteous-fury", "effect": roll}])
    match = staged(["x", "y"], ["z"], cards=cards, dice=["axe", "blank", "blank"])
    assert len(offered(play(match, FURY), "enemy")) == targets
