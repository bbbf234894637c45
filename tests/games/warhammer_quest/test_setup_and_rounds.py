"""Setting up, and the order of play."""

from collections import Counter

import pytest

import bodoge
from bodoge.games.warhammer_quest.rules.decks import turn_up
from bodoge.kit.testing import arrange, keys, logged, offered, play
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    GAME,
    PLAIN,
    PRIEST,
    REST,
    SCOUT,
    WARDEN,
    WITCH,
    begin,
    engaged,
    hero,
    pack,
    scene,
    seen,
    shadows,
    staged,
    wounds,
)


def whole(match, deck):
    """The deck's faces, top first, once every random card is picked."""
    table = match.clone().table
    return [turn_up(table, card) for card in getattr(table.state, deck).cards][::-1]


def test_each_player_takes_a_different_hero_and_a_lone_player_two():
    """WQ-7"""
    match = play(bodoge.new_match(GAME, 3), f"hero:{SCOUT}")
    assert match.decision.seat == 1
    assert offered(match) == [f"hero:{each}" for each in (PRIEST, WARDEN, WITCH)]
    assert [each["seat"] for each in seen(begin(1), "heroes")] == [0, 0]


def test_health_falls_as_the_party_grows():
    """WQ-8"""
    healths = [hero(begin(players))["health"] for players in (1, 2, 3, 4)]
    two, three, four = PLAIN.content.heroes[PRIEST].health
    assert healths == [two, two, three, four]
    assert two > three > four


def test_a_hero_starts_with_four_basic_actions():
    """WQ-9, WQ-20"""
    match = staged()
    assert offered(match) == [FURY, EXPLORE, REST, AID]
    assert [each["kind"] for each in hero(match)["actions"]] == ["attack", "explore", "rest", "aid"]


def test_the_enemy_deck_follows_the_sheet_and_its_random_cards_vary():
    """WQ-10"""
    elites = set()
    for seed in range(6):
        match = begin(seed=seed)
        table, rows = match.table, match.table.content.enemies
        assert seen(match, "decks")["enemy"]["top"] == []
        cards = table.state.enemy_deck.cards + [each.card for each in table.state.enemies]
        deck = Counter(turn_up(table, card) for card in cards)
        assert [deck.pop(card) for card in table.content.campaign[0].enemies] == [3] * 4
        assert Counter(rows[card].rank for card in deck.elements()) == {"standard": 4, "elite": 2}
        assert all(rows[c].tier == 1 and n <= rows[c].copies for c, n in deck.items())
        elites |= {card for card in deck if rows[card].rank == "elite"}
    assert len(elites) > 2


def test_random_locations_of_the_tier_come_before_the_final_one():
    """WQ-11"""
    match = begin()
    for _ in range(3):
        with arrange(match) as state:
            state.enemies, state.phase, state.progress = [], "location", 50
        while "travel" not in offered(match):
            play(match, offered(match)[-1])
        play(match, "travel")
    rows = [match.pack.rows[card] for card in seen(match, "visited")]
    assert len(set(rows)) == 3
    assert all(row.tier == 1 and not row.final for row in rows)
    assert seen(match, "location") == "gnawed-den"


def test_the_dungeon_and_gear_decks_have_twelve_ordinary_cards():
    """WQ-12"""
    match = begin()
    dungeon, gear = whole(match, "dungeon_deck"), whole(match, "gear_deck")
    assert (len(dungeon), len(set(gear))) == (12, 12)
    assert not any(match.pack.rows[card].quest_only for card in dungeon)
    assert not any(match.pack.rows[c].hero or match.pack.rows[c].slot == "fortune" for c in gear)


def test_a_buried_card_stays_in_the_bottom_third_even_in_samples():
    """WQ-12"""
    match = begin(options={"quest": "silent-bell"})
    places = {whole(match.sample(seed), "dungeon_deck").index("bells-tongue") for seed in range(40)}
    assert places == {8, 9, 10, 11}


def test_the_quest_opens_with_a_leader_a_location_and_its_enemies():
    """WQ-13, WQ-16, WQ-33"""
    rooms = [
        {"id": card, "face_up": 4, "face_down": 2, "effect": ""}
        for card in PLAIN.content.stocks["?location-1"]
    ]
    match = bodoge.new_match(GAME, 3, seed=1, pack=pack(locations=rooms))
    play(match, *(f"hero:{each}" for each in (PRIEST, WARDEN, SCOUT, WARDEN)))
    assert [each["hero"] for each in logged(match, "spawned")] == [WARDEN, SCOUT, PRIEST, WARDEN]
    assert shadows(match) == [None, None]
    assert (seen(match, "lair"), seen(match, "peril")) == (["old-gnash"], 1)
    assert (match.decision.seat, seen(match, "turns")) == (1, [1, 2, 0])


@pytest.mark.parametrize(("players", "seats"), [(2, [0, 0, 1, 1]), (4, [0, 1, 2, 3])])
def test_four_activations_then_each_other_phase_once(players, seats):
    """WQ-14, WQ-15, WQ-17"""
    cards = pack(
        locations=[
            {"id": "room", "name": "Room", "tier": 9, "exploration": 80, "effect": "add 1 progress"}
        ]
    )
    match = staged(shadows=["z"], players=players, cards=cards)
    with arrange(match) as state:
        state.turns.insert(0, 0)
        state.enemies[0].changes["health"] = 90
    while seen(match, "round") == 1:
        play(match, offered(match)[-1])
    assert [each["seat"] for each in logged(match, "acted")] == seats
    order = keys(match, "acted", "activated", "location", "peril", "round")
    assert order == ["acted"] * 4 + ["activated", "location", "peril", "round"]


def test_a_fallen_leader_loses_their_activations_and_the_lead():
    """WQ-18, WQ-19, WQ-59, WQ-61"""
    with scene(["z"], dice=["axe", "axe", "claw"], players=3) as (match, state):
        state.heroes[0].wounds = PLAIN.content.heroes[PRIEST].health[1] - 4
    play(match, EXPLORE)
    assert hero(match)["defeated"]
    assert (seen(match, "leader"), seen(match, "active"), seen(match, "turns")) == (1, 1, [2])
    assert shadows(match) == ["z"]
    with arrange(match) as state:
        state.phase, state.enemies, state.peril = "peril", [], 5
    assert (seen(match, "active"), seen(match, "turns")) == (2, [2, 1])
    assert [each["hero"] for each in logged(match, "spawned")] == [WARDEN, SCOUT]


def test_the_leaders_player_settles_a_tie():
    """WQ-2, WQ-3, WQ-72"""
    with scene([], ["blood-bat"], players=3, phase="enemy", leader=2) as (match, state):
        state.heroes[0].wounds = state.heroes[1].wounds = 2
    assert (match.decision.seat, offered(match)) == (2, [f"hero:{PRIEST}", f"hero:{WARDEN}"])
    play(match, f"hero:{PRIEST}")
    assert (engaged(match), wounds(match)) == (["blood-bat"], [3, 2, 0])


def test_with_no_active_hero_an_effect_falls_on_the_leader():
    """WQ-4"""
    cards = pack(quest={"blue": "take 3 wounds", "track": "plain, blue, red"})
    assert wounds(staged(cards=cards, phase="peril", leader=1)) == [0, 3]


def test_an_exhausted_card_is_refused_and_stays_exhausted():
    """WQ-21, WQ-23, WQ-24"""
    match = staged()
    assert "pass" not in offered(match)
    play(match, FURY)
    assert logged(match, "no_target")
    with pytest.raises(bodoge.IllegalMove, match="WQ-21"):
        match.play(FURY)
    with arrange(match) as state:
        state.heroes[1].ready, state.phase = [False] * 4, "peril"
    assert logged(match, "idle") == [{"hero": WARDEN}] * 2
    assert offered(match) == [EXPLORE, REST, AID]


def test_lines_resolve_in_order_between_the_activations_triggers():
    """WQ-22, WQ-26"""
    charm = {"id": "g", "effect": "before activation: heal 1 | after activation: take 1 wound"}
    with scene(dice=["axe", "axe"], cards=pack(gear=[charm]), turns=[0, 1]) as (match, state):
        state.heroes[0].gear, state.heroes[0].wounds = ["g"], 3
    assert wounds(match)[0] == 2
    play(match, EXPLORE)
    order = ["healed", "acted", "progress", "drew", "wounded_by"]
    assert keys(match, *order) == order
