import pytest

import bodoge
from bodoge.kit.testing import pack_with, play
from bodoge.packs import starter_pack
from tests.games.buffy.positions import position, reach

CLIPPED = """all => all
    .filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 3)
    .map(e => e.textContent)"""


def test_a_game_is_played_from_setup_to_the_end(tabletop):
    def idly(options):
        return next(
            (move for move in ("until:turn", "pass", "keep") if move in options), options[0]
        )

    table = tabletop.open(bodoge.new_match("buffy", seed=1), lang="ja", phone=True)
    assert table.play_to_the_end(choose=idly) in ("destiny", "park")


def test_a_fight_shows_both_stacks_and_the_result_as_it_stands(tabletop):
    match = position(
        "conflict",
        "mara@park+tyre-iron",
        "crane@park",
        hands=["uppercut", "dig-in"],
        destiny=(9, 0),
    )
    play(reach(play(match, "fight:mara"), "battle"), "pass", "stack:dig-in>butt-kicking")
    table = tabletop.open(match)
    page = table.page
    assert "Dig In" in page.inner_text("#conflict")
    assert "both die" in page.inner_text(".verdict")
    sums = page.get_attribute("#space-park .sums", "data-tip")
    assert "Butt-Kicking 4 = 3 (Mara Voss) +1 (Tyre Iron)" in sums
    assert "cannot be stacked" in page.inner_text("#hand")
    table.click("play:uppercut")
    assert page.inner_text(".score") == "7:4"
    page.keyboard.press("w")
    page.wait_for_selector('[data-outcome="destiny"]')


def test_auto_pass_is_on_a_key(tabletop):
    table = tabletop.open(position("movement", "", "crane@B1", hands=["pia"]))
    assert "You have nothing to play now" in table.page.inner_text(".ask")
    table.page.keyboard.press("a")
    table.page.wait_for_selector('[data-option="place:pia"]')
    assert "auto-pass" in table.page.inner_text("#player-0")


def test_a_card_with_no_effect_says_so_and_is_played_by_hand(tabletop):
    pack = pack_with("buffy", actions=[{"id": "shortcut", "effect": "", "text": "Run <b>far</b>."}])
    table = tabletop.open(
        position("movement", "mara@A1+moped", "crane@B1", hands=["shortcut"], pack=pack)
    )
    assert "Not enforced: plays by its numbers. Run <b>far</b>." in table.page.inner_text("#hand")
    table.click("by_hand", "control:move", "who:0>mara", "space:B3")
    table.click("by_hand", "control:discard", "held:moped>0>mara")
    assert "Mara Voss" in table.page.inner_text("#space-B3")
    assert "manual control" in table.page.inner_text(".log")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_phone_clips_no_card_in_hand_and_no_name_in_a_crowd(tabletop, lang):
    cards = starter_pack(bodoge.catalog()["buffy"]).content.cards
    hand = [card for card in cards if cards[card].type not in ("essence", "challenge", "location")]
    teams = ("mara@park hank@park", "crane@park", "owen@park", "vesper@park prom-queen@park")
    match = position("end", *teams, hands=[" ".join(hand)])
    page = tabletop.open(match, lang=lang, phone=True).page
    words = ".grip :is(.card-title, .card-kind, .card-text), .name, .name *"
    assert page.locator(".grip").count() == len(hand)
    assert not page.eval_on_selector_all(words, CLIPPED)
