"""The starter pack, and what is refused in an owner's."""

import pickle
from collections import Counter
from random import Random

import pytest

import bodoge
from bodoge.games.warhammer_quest import quick
from bodoge.kit.testing import arrange, finish, pack_with
from bodoge.packs import PackError, starter_pack
from tests.games.warhammer_quest.positions import GAME, PARTY, PRIEST, begin, seen, stack

STARTER = starter_pack(bodoge.catalog()[GAME])
CONTENT = STARTER.content


def test_the_box_has_its_counts():
    ranks = Counter(row.rank for row in CONTENT.enemies.values() for _ in range(row.copies))
    assert ranks == {"standard": 33, "elite": 11, "nemesis": 6}
    places = Counter("final" if row.final else row.tier for row in CONTENT.locations.values())
    assert places == {1: 10, 2: 10, "final": 6}
    dungeon = [row for row in CONTENT.dungeon.values() for _ in range(row.copies)]
    assert len(dungeon) == 38
    assert Counter((row.kind, row.treasure, row.quest_only) for row in dungeon) == {
        ("event", True, False): 12,
        ("item", False, False): 10,
        ("event", False, False): 14,
        ("event", False, True): 2,
    }
    slots = Counter(row.hero or row.slot for row in CONTENT.gear.values())
    assert slots == {"weapon": 11, "armour": 7, "accessory": 11, "fortune": 4} | dict.fromkeys(
        PARTY, 3
    )
    assert (len(CONTENT.actions), len(CONTENT.campaign), len(CONTENT.delves)) == (32, 5, 1)
    assert len({row.kind for row in CONTENT.actions.values() if row.prepare}) == 4


IN_PLAY = ("joined", "acted", "rolled", "activated", "arrived", "drew", "claimed", "fortune", "won")
IN_PLAY += ("twist",)


def cards_in_play(match, chance):
    """Plays a quest quickly, but for training at random so that every action gets learnt."""
    while (decision := match.decision) is not None:
        if decision.prompt == "settle":
            match.play(chance.choice(decision.options))
        else:
            match.play(quick.choose(match.table, decision, chance))
    for key, _, _, values in match.events():
        if key in IN_PLAY:
            yield from (values.get("card"), values.get("quest"), *values.get("faces", ()))


def test_every_card_is_seen_in_play_and_every_quest_is_won():
    unseen = set(STARTER.rows) - {row["id"] for row in STARTER.source.tables["traits"]}
    unseen -= set(CONTENT.levels)  # Each has a test of its own.
    chance, campaign = Random(1), None
    for seed in range(300):
        if seed % 4:
            match = bodoge.new_match(GAME, 4, seed=seed, campaign=campaign)
        else:
            # Legendary gear is rare, so these delves are full of fortunes.
            match = begin(4, seed, options={"mode": "delve"})
            with arrange(match) as state:
                stack(state.gear_deck, *["towns-hope"] * 8)
        unseen -= set(cards_in_play(match, chance))
        campaign = match.campaign if seed % 4 else campaign
        if not unseen:
            break
    assert not unseen


MILL = {"id": "harrow-mill"}
PROBLEMS = [
    ("dice", {"id": "claw", "successes": 1}, "face"),
    ("heroes", {"id": PRIEST, "health": "20, 14"}, "health"),
    ("actions", {"id": "benediction", "level": "advanced"}, "actions"),
    ("actions", {"id": "benediction", "prepare": "yes"}, "prepare"),
    ("actions", {"id": "benediction", "effect": "rest 2"}, "one_roll"),
    ("actions", {"id": "benediction", "effect": "may aid 2"}, "one_roll"),
    ("gear", {"id": "ring-mail", "effect": "use: attack 2"}, "roll_elsewhere"),
    ("gear", {"id": "ring-mail", "effect": "use: inflict"}, "keyword_elsewhere"),
    ("gear", {"id": "ring-mail", "effect": "use: prey on the leader"}, "keyword_elsewhere"),
    ("gear", {"id": "ring-mail", "effect": "use: cannot heal"}, "effect.standing"),
    ("gear", {"id": "ring-mail", "effect": "always: heal 1"}, "effect.not_standing"),
    ("gear", {"id": "ring-mail", "effect": "use: add ring-mail to the pool"}, "pool"),
    ("dungeon", {"id": "ambush", "effect": "use: heal 1"}, "event_trigger"),
    ("enemies", {"id": "giant-wolf", "nemesis": "heal 1"}, "no_nemesis"),
    ("quests", MILL | {"nemesis": "giant-wolf"}, "no_nemesis"),
    ("quests", MILL | {"nemesis": ""}, "nemesis_wanted"),
    ("quests", MILL | {"number": 7}, "numbers"),
    ("quests", MILL | {"reward": "ring-mail"}, "pool"),
    ("quests", MILL | {"ending": "may win"}, "ending"),
    ("quests", MILL | {"blue": ""}, "colour"),
    ("quests", MILL | {"red": "take 1 wound"}, "last_space"),
    ("quests", {"id": "the-delve", "nemesis_tier": 3}, "stock"),
    ("quests", MILL | {"standards": 7}, "stock"),
    ("quests", MILL | {"locations": "1, 3"}, "stock"),
]


@pytest.mark.parametrize(("table", "row", "key"), PROBLEMS)
def test_what_the_rules_could_not_play_is_refused(table, row, key):
    with pytest.raises(PackError) as caught:
        pack_with(GAME, **{table: [row]})
    # An upload's problems come back from another process.
    assert {problem.key for problem in pickle.loads(pickle.dumps(caught.value.problems))} == {key}


def test_a_die_that_never_stops_is_refused():
    faces = [{"id": face, "again": "yes"} for face in set(CONTENT.white)]
    with pytest.raises(PackError, match="not rolled again"):
        pack_with(GAME, dice=faces)


def test_an_owners_quest_can_be_played():
    sheet = {"id": "own", "name": "Own", "goal": "Survive", "tier": 1, "final": "gnawed-den"}
    cards = pack_with(GAME, quests=[sheet | {"track": "plain, plain, red", "red": "win"}])
    match = finish(bodoge.new_match(GAME, seed=1, pack=cards, options={"quest": "own"}))
    assert (match.outcome.reason, seen(match, "round"), match.campaign) == ("won", 2, None)
