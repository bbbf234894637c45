"""The starter's heroes, enemies, twists and levels, and what the quick bot makes of them."""

import pytest

import bodoge
from bodoge.kit import Either, May, SetupError
from bodoge.kit.testing import arrange, logged, pack_with, play, quick_choice
from bodoge.ui.speaker import Speaker
from tests.games.warhammer_quest.owners import BLANK, HITS, enemies_act, folder, table
from tests.games.warhammer_quest.positions import (
    AID,
    EXPLORE,
    FURY,
    GAME,
    MISS,
    PRIEST,
    SCOUT,
    WARDEN,
    WITCH,
    begin,
    enemy,
    engaged,
    hero,
    pack,
    ready,
    scene,
    seen,
    shadows,
    tokens,
    wounds,
)

CARDS = pack(heroes=[])  # The heroes keep their own abilities.
CONTENT = CARDS.content
STARTER = bodoge.new_match(GAME).pack.content
DELVE = {"mode": "delve"}


def test_no_two_enemies_behave_alike_and_each_nemesis_has_a_second_phase():
    rows = STARTER.enemies.values()
    assert len({(row.bar.source, row.effect.source) for row in rows}) == len(rows)
    assert all(bool(row.enraged) == (row.rank == "nemesis") for row in rows)


@pytest.mark.parametrize("kind", ["dungeon", "locations"])
def test_a_third_of_the_cards_give_a_choice(kind):
    rows = getattr(STARTER, kind).values()
    cards = [row for row in rows for _ in range(getattr(row, "copies", 1))]
    choices = [
        row for row in cards if any(isinstance(a.body, Either | May) for a in row.effect.abilities)
    ]
    assert 3 * len(choices) >= len(cards)


# Heroes


def test_the_priests_aid_makes_his_next_attack_sure():
    match = play(table(CARDS, you={"ready": [False, True, True, True]}, dice=MISS), AID)
    assert (tokens(match), ready(match)[0]) == ([2, 0, 0, 0], True)


@pytest.mark.parametrize(("foes", "taken"), [(["z"], 4), (["z", "y"], 2)])
def test_the_warden_guards_better_in_a_crowd(foes, taken):
    dice = (*HITS, "claw", *BLANK * len(foes[1:]))
    match = table(CARDS, foes, heroes=(WARDEN, PRIEST), dice=dice)
    assert wounds(play(match, "action:dig-in", "pass"))[0] == taken


@pytest.mark.parametrize(("zones", "lurking", "progress"), [((), ["y"], 2), (((), ["y"]), [], 0)])
def test_the_scout_makes_progress_by_shooting_into_the_shadows(zones, lurking, progress):
    match = table(CARDS, *zones, shadows=lurking, hurt=[4], heroes=(SCOUT, PRIEST))
    assert seen(play(match, "action:snap-shot"), "progress") == progress


@pytest.mark.parametrize(("taken", "progress"), [(9, 0), (10, 2)])
def test_the_witch_burns_hotter_at_half_health(taken, progress):
    match = table(CARDS, heroes=(WITCH, PRIEST), you={"wounds": taken}, dice=MISS)
    assert seen(play(match, "action:witchlight"), "progress") == progress


# Enemies


@pytest.mark.parametrize(
    ("card", "lurks", "taken", "ends_engaged"),
    [
        ("goblin-cutter", False, 2, False),
        ("goblin-slinger", False, 1, False),
        ("goblin-slinger", True, 2, False),
        ("bone-walker", True, 0, True),
        ("bone-walker", False, 2, True),
    ],
)
def test_where_an_enemy_stands_decides_what_it_does(card, lurks, taken, ends_engaged):
    match = enemies_act(CARDS, [] if lurks else [card], shadows=[card] if lurks else [])
    assert (wounds(match)[0], card in engaged(match)) == (taken, ends_engaged)


def test_the_bat_grows_as_it_feeds_and_the_ghoul_as_others_die():
    assert enemy(enemies_act(CARDS, ["blood-bat"], you={"wounds": 1}))["attack"] == 2
    match = table(CARDS, ["y"], ["barrow-ghoul"], hurt=[4], dice=HITS + BLANK)
    assert enemy(play(match, FURY, "pass"), 1)["attack"] == 3


def test_the_acolyte_bursts_and_the_brute_hits_its_friends():
    match = table(CARDS, ["ash-acolyte"], ["x"], hurt=[2], dice=HITS + BLANK)
    assert (wounds(play(match, FURY, "pass")), enemy(match, 1)["wounds"]) == ([1, 0], 1)
    match = play(enemies_act(CARDS, ["pit-brute", "y"], ["x"]), "enemy:0>pit-brute")
    assert [enemy(match, slot)["wounds"] for slot in range(3)] == [0, 1, 0]


def test_the_hound_smells_blood_and_the_hulk_pricks():
    attacks = [enemy(table(CARDS, ["flay-hound"], you={"wounds": n}))["attack"] for n in (11, 12)]
    assert attacks == [2, 3]
    assert wounds(play(table(CARDS, ["thorn-hulk"], dice=HITS + BLANK), FURY)) == [1, 0]


def test_the_sentry_and_the_knight_bar_the_way():
    match = table(CARDS, ["rusted-sentry"], dice=("two-axes", "axe", "blank"))
    assert seen(play(match, EXPLORE), "progress") == 1
    assert table(CARDS, ["grave-knight"], phase="location", progress=8).decision.prompt == "action"


def test_half_its_health_enrages_an_enemy_for_good():
    """WQ-103"""
    for hurt, enraged in ((0, False), (1, True)):
        match = play(table(CARDS, ["old-gnash"], hurt=[hurt], dice=HITS + BLANK), FURY)
        assert enemy(match)["enraged"] is enraged
    with arrange(match) as state:
        state.phase, state.turns, state.roll = "enemy", [], None
        state.enemies[0].wounds, state.enemies[0].enraged = 3, True
    assert (shadows(match), enemy(match)["wounds"]) == (["old-gnash"], 1)
    assert enemy(match)["enraged"]


@pytest.mark.parametrize(
    ("card", "read", "result"),
    [
        ("bell-thief", lambda match: (seen(match, "progress"), wounds(match)), (1, [1, 0])),
        ("pale-courier", lambda match: seen(match, "peril"), 3),
        ("barrow-marshal", engaged, ["barrow-marshal", "y"]),
        ("cinder-king", wounds, [5, 1]),
        ("deep-warden", wounds, [7, 0]),
    ],
)
def test_a_nemesis_has_a_second_bar(card, read, result):
    """WQ-103"""
    with scene([card], cards=CARDS, phase="enemy", turns=[], progress=4) as (match, state):
        state.enemies[0].enraged, state.heroes[0].wounds = True, 1
        state.enemy_deck.discards = ["y"]
    assert read(match) == result


# Delves


def test_delves_differ_in_nemesis_and_twist_which_are_known_before_heroes_are_chosen():
    """WQ-104"""
    matches = [bodoge.new_match(GAME, seed=seed, options=DELVE) for seed in range(40)]
    assert {match.decision.prompt for match in matches} == {"muster"}
    assert {seen(match, "twist") for match in matches} == set(STARTER.twists)
    nemeses = {seen(match, "nemesis") for match in matches}
    assert nemeses == {"pale-courier", "barrow-marshal", "cinder-king", "deep-warden"}
    match = begin(options=DELVE)
    assert seen(match, "lair") == [seen(match, "nemesis")]
    assert seen(begin(), "twist") is None


def test_a_nemesis_that_an_owner_names_outranks_the_random_one():
    cards = pack_with(GAME, quests=[{"id": "the-delve", "nemesis": "old-gnash"}])
    assert [notice.key for notice in cards.notices] == ["nemesis_named"]
    assert seen(begin(options=DELVE, pack=cards), "lair") == ["old-gnash"]


def travelling(**given):
    match = table(CARDS, phase="location", turns=[], progress=8, **given)
    return play(match, "travel")


def test_blood_moon():
    match = table(CARDS, ["y", "x"], hurt=[4], twist="blood-moon", you={"wounds": 3})
    assert [enemy(match, slot)["attack"] for slot in (0, 1)] == [2, 2]
    match = table(CARDS, ["y"], hurt=[4], twist="blood-moon", you={"wounds": 3}, dice=HITS + BLANK)
    assert wounds(play(match, FURY)) == [2, 0]


def test_thick_fog():
    match = table(CARDS, shadows=["x"], twist="thick-fog", heroes=(WITCH, PRIEST), dice=HITS)
    struck = enemy(play(match, "action:cinder-spray", "no"))
    assert (struck["attack"], struck["wounds"]) == (1, 1)


def test_rising_water():
    late = [enemies_act(CARDS, twist="rising-water", peril=peril) for peril in (1, 2)]
    assert [wounds(match) for match in late] == [[0, 0], [1, 1]]


def test_cursed_gold():
    match = play(travelling(twist="cursed-gold"), "discard")
    assert (len(logged(match, "claimed")), hero(match)["conditions"]) == (1, ["bleeding"])


def test_thin_air():
    odds = seen(table(CARDS, ["x"], twist="thin-air"), "odds")
    assert [(each["white"], each["shields"]) for each in odds[:3]] == [(2, 0), (2, 1), (1, 0)]


def test_the_hunt():
    with scene(cards=CARDS, phase="location", turns=[], progress=8) as (match, state):
        state.twist, state.quest, state.visited = "the-hunt", "the-delve", ["room"] * 3
        state.nemesis = "old-gnash"
    play(match, "travel")
    while match.decision.prompt != "action":
        play(match, match.decision.options[-1].id)
    assert "old-gnash" in shadows(match)


# Levels


def at_level(level, *zones, **given):
    with scene(*zones, cards=CARDS, **given) as (match, state):
        state.campaign.level = level
        for each in state.enemies:
            each.wounds = CONTENT.enemies[each.card.face].health - 1
    return match


def champions(level):
    return enemy(at_level(level, ["pit-brute"]))["attack"]


def cave_ins(level):
    return sum(wounds(play(at_level(level, phase="location", turns=[], progress=8), "travel")))


def death_throes(level):
    return sum(wounds(play(at_level(level, ["bog-lurker"], dice=HITS + BLANK), FURY)))


def waylaid(level):
    return len(engaged(begin(pack=CARDS, options={"level": level})))


@pytest.mark.parametrize(
    ("level", "measure", "more"),
    [(1, champions, 1), (2, cave_ins, 3), (3, death_throes, 2), (4, waylaid, 2)],
)
def test_each_level_adds_its_rule_to_those_below(level, measure, more):
    """WQ-105"""
    assert measure(level) == measure(level - 1) + more == measure(4)


def test_a_campaign_keeps_its_level_as_far_as_its_pack_has_levels(tmp_path):
    """WQ-105"""
    match = begin(options={"level": 3})
    match.concede(0)
    assert seen(bodoge.new_match(GAME, campaign=match.campaign), "level") == 3
    fewer = folder(tmp_path, levels="id,remove\ncave-ins,yes\ndeath-throes,yes\nwaylaid,yes\n")
    assert seen(bodoge.new_match(GAME, campaign=match.campaign, pack=fewer), "level") == 1
    with pytest.raises(SetupError, match="4"):
        bodoge.new_match(GAME, options={"level": 5})


def test_the_party_gives_up_together():
    match = begin(options={"quest": "pale-courier-chase"})
    match.concede(1)
    english, japanese = (
        [Speaker(match, lang).line(e) for e in match.log(None)[-4:]] for lang in ("en", "ja")
    )
    assert "The party gives up." in english
    assert "シナリオ「渡し舟が出る前に」に敗北しました。" in japanese


# The quick bot


@pytest.mark.parametrize(
    ("card", "given", "branch"),
    [
        ("short-cut", {"progress": 4}, 1),
        ("short-cut", {"progress": 7}, 0),
        ("clear-spring", {"you": {"wounds": 9}}, 0),
        ("clear-spring", {"you": {"wounds": 3}, "friend": {"wounds": 21}}, 1),
        ("needle-lock", {}, 1),
        ("needle-lock", {"you": {"wounds": 22}}, 0),
    ],
)
def test_quick_chooses_by_the_position(card, given, branch):
    assert (
        quick_choice(play(table(CARDS, top=[card], dice=MISS, **given), EXPLORE))
        == f"branch:{branch}"
    )


@pytest.mark.parametrize(
    ("foes", "taken", "answer"), [(["z", "x"], 0, "yes"), (["y"], 18, "no"), (["z", "x"], 22, "no")]
)
def test_quick_cuts_the_bridge_only_when_it_pays(foes, taken, answer):
    there = {"phase": "location", "turns": [], "progress": 8, "location": "rope-bridge"}
    match = play(
        table(CARDS, foes, shadows=["old-gnash"], you={"wounds": taken}, **there), "travel"
    )
    assert quick_choice(match) == answer


def test_quick_shoots_what_bars_the_way_or_clears_a_path():
    def aim(*zones, **given):
        match = table(CARDS, *zones, heroes=(SCOUT, PRIEST), **given)
        return quick_choice(play(match, "action:snap-shot"))

    assert aim((), ["ash-deacon", "grave-knight"]) == "enemy:1>grave-knight"
    assert aim((), ["y"], shadows=["w"], hurt=[4, 4]) == "enemy:1>w"
