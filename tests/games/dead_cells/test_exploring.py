import pytest

import bodoge
from bodoge.games.dead_cells.state import Campaign
from bodoge.kit.testing import arrange, asked, logged, offered, play
from tests.games.dead_cells.positions import (
    ANN,
    BEN,
    BLANK,
    CY,
    bag,
    damage,
    give_to,
    known,
    standing,
    state_of,
    tile,
)

SURVIVAL, TACTICS, BRUTALITY, TWO_SYMBOLS = "brace", "cold-facet", "rockfall", "shoulder-charge"


def holding(*hand, top=BLANK, **tokens):
    def before(state):
        state.heroes[0].hand = known([*hand, BLANK, BLANK, BLANK][:3])
        state.heroes[0].deck.append(*known([top]))
        state.bag.tokens = tokens

    return before


def fork(campaign=None, before=None, **corridor):
    """At the yard's fork, with the way to the gate changed."""

    def wounded(state):
        state.heroes[0].damage = 1  # So that the Healer stops play beyond the exit.
        (before or holding())(state)
        state.bag.tokens["tooth"] = 2

    return standing(3, campaign, wounded, corridors=[{"id": "spot-gate", **corridor}])


def test_the_first_player_picks_one_arrow():
    """DC-15"""
    match = tile("gain 1 cell", change_first=True)
    assert (match.decision.seat, offered(match)) == (1, ["move:gate", "move:lair"])
    with pytest.raises(bodoge.IllegalMove):
        match.play("move:way-in")


def test_a_death_on_a_tile_loses_the_run():
    """DC-14"""
    match = tile("deal 3 to first player")
    assert (match.outcome.reason, match.outcome.winners) == ("death", ())


def test_a_rune_opens_its_corridor():
    """DC-17, DC-32"""
    closed = fork(rune="rope-rune")
    assert state_of(closed).path[-1] == "lair"
    assert "move:gate" in offered(fork(Campaign(runes=["rope-rune"]), rune="rope-rune"))
    gained = tile("gain rune rope-rune", corridors=[{"id": "spot-gate", "rune": "rope-rune"}])
    assert "move:gate" in offered(gained)


def test_teleporters_lie_behind_the_mirror_rune_and_pay_more():
    """DC-22, DC-23"""
    content = bodoge.new_match("dead-cells").pack.content
    ways = [way for ways in content.corridors.values() for way in ways]
    into = [way for way in ways if content.spaces[way.end].shape == "teleporter"]
    assert {way.rune for way in into} == {"mirror-rune"}
    assert {content.spaces[way.end].biome for way in into}.isdisjoint({"prison", "salt-mine"})
    premium = tile(content.tiles["granary-teleporter-1"].effect.source)
    assert bag(premium) == {"potion": 1, "cell": 3}


def test_a_treasure_gives_its_tokens_and_a_cursed_one_takes_too():
    """DC-18, DC-27"""
    assert bag(tile("gain 2 teeth; gain 1 cell; gain 1 potion")) == {
        "tooth": 2,
        "cell": 1,
        "potion": 1,
    }
    cursed = tile("gain 2 cells; lose all potions; lose 1 tooth", before=holding(potion=2, tooth=3))
    assert bag(cursed) == {"cell": 2, "tooth": 2}


def test_curses():
    """DC-19"""
    assert damage(tile("drop all characters to 1 health")) == [2, 2, 2]

    def equipped(state):
        state.heroes[1].equipment = ["sling"]

    stripped = tile("take equipment from all characters", before=equipped)
    assert state_of(stripped).equipment_discards == ["sling"]
    sealed = tile(
        "gain rune rope-rune; seal runes", corridors=[{"id": "spot-gate", "rune": "rope-rune"}]
    )
    assert state_of(sealed).path[-1] == "lair"
    silent = tile("forbid talk; meet 1 monster")
    assert not silent.game.rules.may_talk(silent.table, 0)
    assert state_of(tile("light 3 lanterns; put out all lanterns")).lanterns == 0


def test_a_merchant_tile_sells_up_to_its_limit():
    """DC-20"""
    goods = "sell for 2 teeth up to 2 times: either: gain 1 potion; or: gain 1 cell"
    match = play(tile(goods, before=holding(tooth=9)), "branch:0", "branch:1")
    assert (bag(match), match.decision.prompt) == ({"tooth": 5, "potion": 1, "cell": 1}, "move")
    assert tile(goods, before=holding(tooth=1)).decision.prompt == "move"
    single = tile("sell for 2 teeth up to 2 times: gain 1 potion", before=holding(tooth=9))
    assert bag(play(single, "yes", "pass")) == {"tooth": 7, "potion": 1}


def test_a_door_may_hide_a_fight():
    """DC-21"""

    def stocked(state):
        state.elites = ["old-lifer"]

    door = "either: meet 1 elite; or: gain 1 tooth"
    assert play(tile(door, before=stocked), "branch:0").view(0)["fight"]["enemies"]["R1"]["id"] == (
        "old-lifer"
    )
    assert play(tile(door), "branch:1").decision.prompt == "move"


def test_the_first_player_changes_first_and_takes_what_names_them():
    """DC-24, DC-25"""
    assert damage(tile("deal 1 to first player", change_first=True)) == [0, 1, 0]
    assert damage(tile("change first player; change first player; deal 1 to first player")) == [
        0,
        0,
        1,
    ]


def test_a_choice_gives_one_option_and_never_a_hopeless_check():
    """DC-26"""
    choice = "either: (hand check tactics: gain 3 cells); or: gain 1 tooth"
    assert offered(tile(choice)) == ["branch:1"]
    match = play(tile(choice, before=holding(TACTICS)), "branch:0", f"discard:{TACTICS}")
    assert bag(match) == {"cell": 3}


@pytest.mark.parametrize("check", ["deck check tactics:", "deck check: with tactics:"])
def test_a_choice_leaves_out_a_deck_check_that_no_card_of_the_deck_can_pass(check):
    """DC-26"""

    def in_deck(state):
        state.heroes[0].deck[0].face = TACTICS

    choice = f"either: ({check} gain 3 cells); or: gain 1 tooth"
    assert offered(tile(choice, before=holding(TACTICS))) == ["branch:1"]
    assert offered(tile(choice, before=in_deck)) == ["branch:0", "branch:1"]


def test_the_outcomes_of_a_deck_check_read_as_alternatives():
    match = tile("deck check: (with survival: block); (with tactics: loot); else: gain 1 cell")
    assert [match.pack.text_of("tile", lang) for lang in ("en", "ja")] == [
        "Deck check: with Survival: block / with Tactics: loot / failing that, gain 1 cell.",
        "デッキチェック：サバイバルの場合：ブロックする／タクティクスの場合：戦利品を盗む"
        "／どちらでもなければ、セルを1つ得る。",
    ]


def test_equipment_comes_from_the_top_of_its_deck():
    """DC-28"""

    def stacked(state):
        state.equipment_top = ["sling", "rapier"]

    match = play(tile("gain 1 equipment", before=stacked), f"equip:{CY}")
    assert state_of(match).heroes[2].equipment == ["rapier"]


def test_blueprints_go_to_the_collector_from_the_bottom_until_none_is_left():
    """DC-29, DC-30"""
    assert tile("gain 2 blueprints").view(0)["collector"] == ["warders-baton", "cell-door"]
    assert len(tile("gain 12 blueprints").view(0)["collector"]) == 10


def test_a_scroll_advances_one_character_and_a_vial_heals_one():
    """DC-31"""
    match = play(tile("gain 1 tactics scroll"), f"scroll:{BEN}>tactics")
    assert [hero.levels for hero in state_of(match).heroes] == [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    vial = tile("deal 2 to all characters; heal 1 on a character")
    assert damage(give_to(vial, BEN)) == [2, 1, 2]


def test_a_hand_check_costs_a_matching_card_and_refills_the_hand():
    """DC-33, DC-34, DC-37, DC-38"""
    check = "hand check survival: gain 1 cell; else: deal 1 to first player"
    match = tile(check, before=holding(SURVIVAL, TACTICS))
    assert offered(match) == [f"discard:{SURVIVAL}"]
    match.play(f"discard:{SURVIVAL}")
    me = match.view(0)["heroes"][0]
    assert (bag(match), me["discards"], len(me["hand"])) == ({"cell": 1}, [SURVIVAL], 3)
    failed = tile(check, before=holding(TACTICS))
    assert (bag(failed), damage(failed)) == ({}, [1, 0, 0])


def test_a_corridor_s_check_is_made_before_the_group_moves():
    """DC-16, DC-34"""
    match = play(fork(before=holding(BRUTALITY), hand_check="brutality"), "move:gate")
    assert (match.decision.prompt, state_of(match).path[-1]) == ("check", "spot")
    assert state_of(play(match, f"discard:{BRUTALITY}")).path[-1] == "gate"


def test_a_deck_check_gives_one_bonus():
    """DC-36, DC-37"""
    check = "deck check: (with survival: gain 1 cell); (with brutality: gain 1 tooth)"
    assert bag(tile(check, before=holding(top=SURVIVAL))) == {"cell": 1}
    both = tile(check, before=holding(top=TWO_SYMBOLS))
    assert bag(play(both, "symbol:brutality")) == {"tooth": 1}
    missed = tile(f"{check}; else: deal 1 to first player", before=holding(top=TACTICS))
    assert (damage(missed), missed.view(1)["heroes"][0]["discards"]) == ([1, 0, 0], [TACTICS])


def test_worked_example_3_checks():
    """DC-35, DC-36, DC-39"""
    ways = [
        {"id": "spot-gate", "rune": "rope-rune"},
        {"id": "spot-lair", "hand_check": "brutality"},
        {
            "id": "third",
            "start": "spot",
            "end": "side",
            "effect": "deck check tactics: gain 1 cell",
        },
    ]
    side = {"id": "side", "name": "x", "biome": "yard", "shape": "exit", "column": 2, "row": 4}
    match = standing(corridors=ways, spaces=[side | {"leads": "salt-mine"}])
    with arrange(match) as state:
        ann, ben, _ = state.heroes
        ann.deck, ann.discards, ann.damage = [], known([SURVIVAL] * 3), 1
        ben.hand = known([BRUTALITY] * 3, 1)
        state.bag.tokens = {"tooth": 2}
    assert offered(match) == ["move:side"]
    assert {why.rule for why in match.refusals().values()} == {"DC-17", "DC-34"}
    match.play("move:side")
    me = match.view(0)["heroes"][0]
    assert (len(me["hand"]), me["deck"], me["discards"]) == (3, 2, [SURVIVAL])
    assert (bag(match), state_of(match).path[-1]) == ({"tooth": 2}, "side")


def test_empty_decks_are_rebuilt_from_their_own_discards():
    """DC-40"""

    def spent(state):
        state.monster_discards, state.equipment_discards = ["turnkey", "old-lifer"], ["sling"]

    fight = tile("meet 2 monsters; place 2 equipment", before=spent).view(0)["fight"]
    assert [enemy["id"] for enemy in fight["enemies"].values()] == ["turnkey"]
    assert fight["loot"]["equipment"] == ["sling"]


def test_malaise_is_one_blank_card_until_a_potion():
    """DC-164"""

    def real_cards(state):
        state.heroes[0].hand, state.heroes[0].deck = known([SURVIVAL] * 3), known([SURVIVAL] * 3)

    effect = "sicken first player; sicken first player; gain 1 potion; meet 0 monsters"
    match = tile(effect, before=real_cards)
    assert match.view(0)["heroes"][0]["discards"] == [BLANK]
    while match.decision.prompt != "potion":
        match.play(offered(match)[0])
    me = play(match, f"potion:{ANN}").view(0)["heroes"][0]
    assert not me["malaise"]
    assert BLANK not in me["discards"]


def test_every_third_worm_bites_and_worms_leave_between_biomes():
    """DC-165"""
    match = tile("repeat 4: infest first player")
    assert (damage(match)[0], state_of(match).heroes[0].worms) == (1, 1)
    assert state_of(play(match, "move:lair")).heroes[0].worms == 0


def test_each_fight_puts_out_a_lantern_or_hurts():
    """DC-166"""
    lit = tile("light 5 lanterns; meet 1 monster")
    assert (state_of(lit).lanterns, damage(lit)) == (2, [0, 0, 0])
    assert damage(tile("light 0 lanterns; meet 1 monster")) == [1, 0, 0]
    assert damage(tile("meet 1 monster")) == [0, 0, 0]


def test_three_bells_give_one_secret_once():
    """DC-167"""

    def advanced(state):
        state.heroes[0].levels, state.heroes[0].equipment = [0, 1, 0], ["sling"]

    costs = (
        "deal 2 to first player",
        "take a scroll from first player",
        "take equipment from self",
    )
    bells = "; ".join(f"(may pay {cost}: ring a bell)" for cost in costs)
    match = play(tile(f"{bells}; may ring a bell", before=advanced), "yes", "yes", "yes")
    ann = state_of(match).heroes[0]
    assert (ann.damage, ann.levels, ann.equipment) == (2, [0, 0, 0], [])
    assert [card["card"] for card in logged(match, "opened")] == ["comet-shard"]
    assert match.decision.prompt == "move"


def test_a_key_opens_one_locked_corridor():
    """DC-168"""
    assert state_of(fork(locked="yes")).path[-1] == "lair"
    match = play(fork(before=holding(key=1), locked="yes"), "move:gate")
    assert "key" not in bag(match)


def test_each_character_picks_the_equipment_that_a_curse_takes():
    """DC-19"""

    def before(state):
        state.heroes[1].equipment = ["sling", "rapier"]

    assert asked(tile("take equipment from all characters", before=before)) == (1, "forfeit")


def test_a_merchant_asks_even_when_the_hand_can_pay_for_nothing():
    """DC-20, DC-35: moving on unasked would tell the others what the hand lacks."""
    ware = "hand check tactics: gain 1 cell"
    for goods in (ware, f"either: ({ware}); or: ({ware})"):
        match = tile(f"sell for 0 teeth up to 1 time: {goods}")
        assert (asked(match), offered(match)) == ((0, "shop"), ["pass"])
