"""The frame of a lesson, the rules page and a replay."""

from playwright.sync_api import expect

from bodoge.kit.testing import finish
from tests.browser.test_frame import hunt


def at_step(page, number):
    page.wait_for_selector(f'#live[data-step="{number}"]', state="attached")


def test_back_stays_in_a_lesson_and_learn_resumes_it(tabletop):
    page = tabletop.visit("/games/leviath/learn", phone=True).page
    page.tap("#next")
    at_step(page, 1)
    page.go_back()
    at_step(page, 0)
    page.go_forward()
    at_step(page, 1)
    page.goto("/")
    page.tap('a[href="/games/leviath/learn"]')
    at_step(page, 1)
    page.go_back()
    page.tap('a[href="/games/leviath/learn"]')
    at_step(page, 1)
    page.tap('[popovertarget="menu"]')
    page.tap('#menu [href="?step=0"]')
    at_step(page, 0)


def test_the_rules_find_cards_and_plurals_and_say_when_nothing_is_found(tabletop):
    page = tabletop.open(hunt(), seat=1, phone=True).page
    page.locator(".log .rule").last.dispatch_event("click")
    expect(page.locator("#drawer .found")).to_contain_text("LV-19")
    expect(page.locator("#drawer .found")).to_be_in_viewport()
    expect(page.locator("#drawer > header .btn")).to_be_in_viewport()
    for words, shown in (
        ("tsunamis levees", '[id="LV-58"]'),
        ("潜航", "#found-cards .card"),
        ("unicorn", ".unfound"),
    ):
        page.fill("#drawer [type=search]", words)
        expect(page.locator(shown)).to_be_visible()
        expect(page.locator('[id="LV-19"]')).to_be_hidden()
        assert page.locator(".unfound").is_visible() == (words == "unicorn")
    assert "/tables/" in page.url


def test_the_end_sheet_gives_way_to_the_board_and_its_replay_plays_by_itself(tabletop):
    page = tabletop.open(finish(hunt(), seed=2), seat=1, phone=True).page
    page.tap("#see-board")
    expect(page.locator("#ending")).to_be_hidden()
    page.tap("#see-ending")
    page.tap('#ending a[href$="/replay"]')
    page.wait_for_url("**/replay")
    expect(page.locator("#branch")).to_be_in_viewport()
    page.tap("#autoplay")
    at_step(page, 2)
    page.tap("#autoplay")
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")
