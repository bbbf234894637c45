"""Cells as the cards print them, and notes on what cannot matter."""

import pytest

from bodoge.bots.trials import try_out
from bodoge.games.buffy import GAME
from bodoge.games.buffy.spelling import TIMINGS, respell_timing
from bodoge.kit.testing import offered, pack_with, play
from bodoge.language import LANGUAGES
from tests.games.buffy.positions import position, reach, talents

NEEDS = {
    "1 Smarts": ({"smarts": 1}, ()),
    "3BK": ({"butt-kicking": 3}, ()),
    "Butt Kicking: 4+": ({"butt-kicking": 4}, ()),
    "魔術２以上": ({"weirdness": 2}, ()),
    "2 CH and Vampire.": ({"charm": 2}, ("vampire",)),
    "3 BK 2 SM": ({"butt-kicking": 3, "smarts": 2}, ()),
    "Witch": ({}, ("witch",)),
    "Vampyre": ({}, ("vampyre",)),
}
TRAITS = {
    "Vampire.": {"vampire"},
    "Vampire. Demon.": {"vampire", "demon"},
    "Vampire Demon": {"vampire", "demon"},
    "吸血鬼・悪魔": {"vampire", "demon"},
    "Vampire Slayer": {"vampire-slayer"},
    "Chosen": {"chosen"},
}
ACTIONS = {
    "haymaker": {"timing": "Fight/Battle", "effect": "draw 1"},
    "too-soon": {"timing": "battle", "effect": "start a fight with your fighter"},
    "too-late": {"timing": "Challenge", "effect": "decide by charm"},
    "nobody": {"timing": "resource", "effect": "the opponent discards 1 card"},
    "nothing": {"timing": "resource", "effect": "cancel it"},
    "encore": {"timing": "discard", "effect": "if you won: start a fight with your fighter"},
    "duck": {"effect": "instead of one friendly character dying: return it to hand"},
    "no": {"effect": "when each opponent plays event: cancel it"},
}
PACK = pack_with(
    "buffy",
    actions=[{"id": card, "name": card, **row} for card, row in ACTIONS.items()],
    items=[{"id": f"i{n}", "name": "Test", "needs": each} for n, each in enumerate(NEEDS)],
    skills=[{"id": "drill", "name": "Drill", "effect": "always: give each chosen +1 charm"}],
    characters=[
        {"id": f"c{n}", "name": "Test", "person": f"c{n}", "attribute": "hero", "traits": each}
        for n, each in enumerate(TRAITS)
    ],
    challenges=[{"id": "exam-week", "needs": "Mara Voss"}],
)
CARDS = PACK.content.cards


def test_requirements_are_read_in_either_order():
    read = [(CARDS[f"i{n}"].needs_talents, CARDS[f"i{n}"].needs_traits) for n in range(len(NEEDS))]
    assert read == list(NEEDS.values())
    assert CARDS["exam-week"].needs_traits == ("mara",)


def test_traits_are_read_without_their_stops():
    assert [CARDS[f"c{n}"].traits for n in range(len(TRAITS))] == list(TRAITS.values())


def test_an_effect_may_name_a_trait_that_only_a_character_lists():
    assert talents(position("end", "c5@A1+drill", pack=PACK), "c5")[3] == 1


@pytest.mark.parametrize(
    ("printed", "ours"),
    [
        ("Fight/Battle", "fight/battle"),
        ("Fight, Battle, Challenge, Choose", "fight/battle, challenge/choose"),
        ("Challenge Resolve", "challenge/resolve"),
        ("Fight/Challenge/Battle", "battle"),
        ("Fight/Choose/Battle", "fight/choose, fight/battle"),
        ("Resource Step or End", "resource, end"),
        ("戦闘／判定ステージ、全快ステップ", "fight/resolve, refresh"),
        ("fight/choose, battle", "fight/choose, battle"),
        ("Any", ", ".join(TIMINGS)),
        ("Batle", "Batle"),
    ],
)
def test_a_printed_timing(printed, ours):
    assert respell_timing(printed) == ours


def test_a_fights_action_cannot_be_played_in_a_challenge():
    """BV-125"""
    setting = {"hands": ["haymaker"], "challenges": ["last-dance@park"], "pack": PACK}
    for move, plays in (("fight:mara", ["play:haymaker"]), ("face:last-dance", [])):
        match = play(position("conflict", "mara@park", "crane@park", **setting), move)
        assert offered(reach(match, "battle"), "play") == plays


def test_what_cannot_matter_is_noted():
    ids = {place[:2]: row_id for row_id, place in PACK.places.items()}
    assert {ids[each.place[:2]]: each.key for each in PACK.notices} == {
        "too-soon": "never_then",
        "too-late": "never_then",
        "nobody": "never_then",
        "nothing": "nothing_to_cancel",
        "i7": "nobody_has",
        "c2": "two_traits",
        "c4": "one_trait",
    }
    assert all(each.say(lang, GAME.messages) for each in PACK.notices for lang in LANGUAGES)


def test_trials_bring_up_reactions_and_report_a_card_that_is_never_offered():
    notices = try_out(PACK, 1, ["encore", "duck", "no", "haymaker", "i5", "i7"])
    assert [each.place for each in notices] == [PACK.places["i7"]]
