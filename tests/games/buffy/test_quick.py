import pytest

import bodoge
from bodoge.games.buffy import quick
from bodoge.kit.testing import play, quick_choice
from tests.games.buffy.owners import go
from tests.games.buffy.positions import action, position, reach


@pytest.mark.parametrize("deck", ["night-shift", "fresh-blood", "study-group", "civic-pride"])
def test_it_beats_random_play(deck):
    match = bodoge.new_match("buffy", seed=1, options={"deck0": deck})
    bots = [bodoge.bot("quick", 1), bodoge.bot("random", 1)]
    while match.decision is not None:
        match.play(bots[match.decision.seat].choose(match))
    assert match.outcome.winners == (0,)


def test_it_takes_an_empty_park_and_contests_one_that_is_nearly_won():
    assert quick_choice(play(position("movement", "mara@A1"), "move:mara")) == "space:park"
    match = position("movement", "pia@A1", "crane-3@park")
    assert quick_choice(match) == "pass"
    match.table.state.players[1].park = 5
    assert quick.choose(match.table, match.decision, None).id == "move:pia"


@pytest.mark.parametrize(
    ("fighter", "hand", "move"),
    [
        ("mara", "moped", "pass"),  # It is ahead.
        ("hank", "moped", "stack:moped>butt-kicking"),
        ("theo", "moped", "pass"),  # It cannot catch up.
        ("ida", "outwit", "play:outwit"),
    ],
)
def test_it_stacks_only_to_some_purpose(fighter, hand, move):
    match = position("conflict", f"{fighter}@park", "crane@park", hands=[hand])
    assert quick_choice(reach(play(match, f"fight:{fighter}"), "battle")) == move


def test_it_keeps_and_plays_a_battle_action_that_pays_however_the_fight_goes():
    pack = action("gain 2 destiny")
    match = position("conflict", "mara@park", "crane@park", hands=["test"], pack=pack)
    assert quick_choice(reach(play(match, "fight:mara"), "battle")) == "play:test"
    assert quick_choice(position("draw", "mara@A1", hands=["test"], pack=pack)) != "discard:test"


def test_search_is_offered_no_standing_pass():
    match = position("movement", "mara@A1, hank@A2")
    tried = [option.id for option in quick.shortlist(match.table, match.decision)]
    assert sorted(tried) == ["move:hank", "move:mara", "pass"]


def test_a_position_is_worth_more_with_points_characters_or_the_park():
    def worth(team="mara@A1", destiny=0, park=0):
        match = position("end", team, "crane@B1", destiny=(destiny, 0))
        match.table.state.players[0].park = park
        return quick.evaluate(match.table, 0)

    assert 0 < worth("") < worth() < worth(destiny=1) < worth("mara@park", park=5) < 1


@pytest.mark.parametrize(
    ("effect", "whom"),
    [
        ("kill one friendly character", "who:0>pia"),
        ("choose one friendly character", "who:0>mara"),
        ("choose your main; fatigue one friendly character", "who:0>pia"),
    ],
)
def test_its_weakest_bears_a_harm_and_its_strongest_gets_the_rest(effect, whom):
    match = position("end", "mara@A1, pia@A1", hands=["test"], pack=action(effect))
    assert quick_choice(play(match, "play:test")) == whom


SPARE = {"hands": ["mara-3"]}  # Of no use yet.
DANCE = {"challenges": ["last-dance@A1"]}
CHOICES = {
    "it attacks on the talent that a power lets it choose": (
        ("conflict", "carmine-2@park", "knuckles@park+tyre-iron"),
        {},
        "",
        "fight:carmine",
    ),
    "and not into one that the target may choose": (
        ("conflict", "mara@park", "thistle-2@park"),
        {},
        "",
        "pass",
    ),
    "it counts a bonus that holds only in the fight": (
        ("conflict", "hank@park+oak-stake+oak-stake", "knuckles@park"),
        {},
        "",
        "fight:hank",
    ),
    "one who is stronger alone leaves his friends": (
        ("movement", "silas@A2, ~pia@A2", "crane-3@park+fire-axe"),
        {"night": True},
        "",
        "move:silas",
    ),
    "an idle character is fatigued for a card": (
        ("resource", "wren@A1"),
        {"discards": ["research"], **SPARE},
        "",
        "use:wren>0>wren",
    ),
    "one with a challenge to face is not": (
        ("resource", "wren@A1"),
        {"discards": ["research"], **SPARE, **DANCE},
        "",
        "pass",
    ),
    "it pays for a Minion that it can place": (
        ("resource", "grub@A1"),
        {"discards": ["sludge"], "hands": ["grub"]},
        "",
        "use:grub>0>grub",
    ),
    "and not for one that is in play": (
        ("resource", "grub@A1, sludge@A1"),
        {"discards": ["sludge"], "hands": ["grub"]},
        "",
        "pass",
    ),
    "it takes the branch that has something to give": (
        ("resource", ""),
        {"hands": ["ashby"], "discards": ["sludge"]},
        "place:ashby space:A1",
        "branch:1",
    ),
    "and else the other": (
        ("resource", "sludge@A1"),
        {"hands": ["ashby"], "discards": ["sludge"]},
        "place:ashby space:A1",
        "branch:0",
    ),
    "it helps a main character who fights": (
        ("conflict", "mara@park, lenore@A1", "granite@park"),
        {},
        "fight:mara @battle",
        "use:lenore>0>lenore",
    ),
    "and not one who is elsewhere": (
        ("conflict", "bree@park, mara@A2, lenore@A1", "granite@park"),
        {},
        "fight:bree @battle",
        "pass",
    ),
    "it raises the stakes with talent to spare": (
        ("conflict", "vesper-3@A1, crane-3@A1, hollow-3@A1, ashby@A1"),
        {"challenges": ["seize-town-hall@A1"]},
        "face:seize-town-hall who:0>vesper who:0>crane who:0>hollow who:0>ashby",
        "yes",
    ),
    "and not when it is close": (
        ("conflict", "vesper-3@A1, ashby@A1"),
        {"challenges": ["seize-town-hall@A1"]},
        "face:seize-town-hall who:0>vesper who:0>ashby",
        "no",
    ),
    "it ambushes": (
        ("movement", "mara@park", "crane@B1"),
        {"hands": ["ambush"]},
        "1/move:crane 1/space:park",
        "play:ambush",
    ),
    "of several rivals it attacks the leader": (
        ("conflict", "mara@park", "clerk@park", "theo@park"),
        {"destiny": (0, 1, 6)},
        "fight:mara",
        "who:2>theo",
    ),
}


@pytest.mark.parametrize("name", CHOICES)
def test_it_weighs_what_cards_do(name):
    scene, setting, moves, choice = CHOICES[name]
    assert quick_choice(go(position(*scene, **setting), moves)) == choice
