"""Warhammer Quest in a browser."""

from playwright.sync_api import expect

import bodoge
from bodoge.games.warhammer_quest.lesson import LESSON
from bodoge.kit.testing import finish, play
from tests.browser.sweep import SIZES, faults_of, faults_when_lifted, resize
from tests.games.warhammer_quest.positions import EXPLORE, FURY, PRIEST, SCOUT, WARDEN, WITCH, scene


def faces(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(die => die.dataset.face)")


def test_the_priest_slays_the_wolf_with_two_taps(tabletop):
    table = tabletop.open(LESSON.start(), phone=True)
    page = table.page
    assert page.inner_text("[data-kind=attack] .foot").strip() == "Kill 43%"
    table.press("[data-kind=attack]")
    assert page.inner_text(".acting .stake") == "43%"
    table.press(".lift [data-plan] >> text=Attack Giant Wolf")
    page.wait_for_selector(".recap >> text=slays")
    assert faces(page, ".tray [data-face]") == ["spark", "two-axes", "shield", "claw"]
    assert " ".join(page.inner_text("#damage").split()) == "2 − 1 = 1 wound"
    assert page.inner_text(".acting .life").strip() == "23/24"
    assert page.inner_text(".acting .swing") == "−1"
    table.press(".quest")
    table.press('#quest-sheet [popovertarget="discards-enemy"]')
    page.wait_for_selector("#discards-enemy >> text=Giant Wolf")


def test_tokens_wait_for_the_roll_button(tabletop):
    with scene(["x"]) as (match, state):
        state.heroes[0].tokens = [2, 0, 0, 0]
    table = tabletop.open(play(match, FURY), phone=True)
    for _ in range(2):  # A second press must not leave nothing picked.
        table.press(".spending >> text=Spend 1")
    assert table.page.inner_text(".spending[aria-pressed=true] b") == "Spend 1"
    table.press(".main")
    table.page.wait_for_selector("[data-kind=attack].spent .tokens >> text=1")


def test_four_heroes_with_every_berth_taken_are_in_sight(tabletop):
    zone = ["giant-wolf", "barrow-marshal", "blood-bat"]
    shadows = ["goblin-drummer", "ash-acolyte", "bone-walker", "pit-brute", "cave-troll"]
    with scene(*[zone] * 4, shadows=shadows, hidden=["z"] * 3, players=4) as (match, state):
        for hero in state.heroes:
            hero.gear, hero.items = ["herb-pouch", "ring-mail"], ["fire-pot", "whetstone"]
            hero.conditions, hero.tokens = ["bleeding", "fevered", "inspired"], [2] * 4
    page = tabletop.open(match, lang="ja", phone=True).page
    for size in reversed(SIZES):
        resize(page, size)
        assert not faults_of(page), size
        assert page.locator(".front .intent b:visible").count() == 12, size
    assert not faults_when_lifted(page)


def test_a_card_is_read_and_then_trained(tabletop):
    first = finish(bodoge.new_match("warhammer-quest", 1, seed=1), "quick")
    match = bodoge.new_match("warhammer-quest", 1, seed=1, campaign=first.campaign)
    table = tabletop.open(play(match, "hero:ember-witch", "hero:fen-scout"), phone=True)
    table.press(".ware")
    assert "In place of Cinder Spray" in table.page.inner_text(".lift[data-open]")
    # Not a plan, which makes both visits and so passes the dock to the next hero.
    table.press(".lift .choice[data-option]")
    table.page.wait_for_selector(".dock >> text=Firestorm")


def test_a_whole_round_is_told_by_actor_and_a_tap_unfolds_its_sentences(tabletop):
    party = (PRIEST, WARDEN, SCOUT, WITCH)
    with scene(*[["y", "w"]] * 4, players=4, heroes=party) as (match, state):
        state.turns = [0]
    window = tabletop.open(match, phone=True, orders=True)
    window.click(EXPLORE)
    recap = window.page.locator(".recap")
    expect(recap.locator(".by:visible").first).to_be_in_viewport()
    expect(recap.locator("li:not(.gist):visible")).to_have_count(0)
    assert not faults_of(window.page)
    window.press(".since")
    expect(recap.locator(".turn:visible", has_text="Enemy phase")).to_have_count(1)
    expect(recap.locator(".gist:visible")).to_have_count(0)
