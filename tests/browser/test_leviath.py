import re

import pytest
from playwright.sync_api import expect

import bodoge
from bodoge.kit.testing import play
from tests.browser.sweep import faults_of
from tests.games.leviath.positions import playing, position, started


@pytest.mark.parametrize(
    ("seat", "lang", "phone"),
    [(0, "en", False), pytest.param(1, "ja", True, marks=pytest.mark.long)],
)
def test_either_side_plays_to_the_end_and_sees_the_route(tabletop, seat, lang, phone):
    window = tabletop.open(bodoge.new_match("leviath", seed=2), seat, lang, phone)
    assert window.play_to_the_end() in ("capture", "flood", "wipeout", "time")
    expect(window.page.locator('[data-leg="0"] b')).to_have_text(re.compile("27|29|31"))
    expect(window.page.locator("#piece-kaiju")).to_be_visible()


def test_the_route_is_replayed_leg_by_leg(tabletop):
    match = play(position("kaiju"), "move", "go:20")
    match.concede(1)
    page = tabletop.open(match, 1).page
    piece = page.locator("#piece-kaiju > g")
    end = piece.get_attribute("transform")
    page.get_by_text("See the board").click()
    page.click("[data-replay]")
    expect(piece).not_to_have_attribute("transform", end)
    expect(page.locator("[data-leg][aria-current]")).to_have_text("Turn 1 · Move20")
    expect(piece).to_have_attribute("transform", re.compile(re.escape(end.split()[0])))


def test_the_guess_marker_moves_for_everyone_and_uses_no_turn(tabletop):
    path = tabletop.lay(started(), 1)
    window, watcher = tabletop.visit(path), tabletop.visit(path)
    offered = window.offered()
    for place in ("33", "19-20-21-27-28-29"):
        window.page.click("#guess")
        window.page.click(f'[data-mark="guess"][data-value="{place}"]')
        marker = watcher.page.locator("#piece-guess")
        expect(marker).to_have_attribute("aria-label", f"Guess marker on {place}")
    assert window.offered() == offered
    window.click("ship:10>11")


def test_the_marker_cannot_be_moved_where_nothing_is_stored(tabletop):
    match = play(started(), "done")
    match.concede(1)
    page = tabletop.visit("/games/leviath/learn?step=3").page
    expect(page.locator("#guess")).to_be_hidden()
    expect(page.locator(".possible circle:visible")).to_have_count(3)
    page.goto(f"{tabletop.lay(match, 1)}/replay?step=1&seat=1")
    expect(page.locator("#piece-guess")).to_be_visible()
    expect(page.locator("#guess")).to_be_hidden()


def test_the_aid_is_off_until_asked_for_and_land_shows_its_lines(tabletop):
    page = tabletop.open(started(), 1).page
    expect(page.locator(".possible circle:visible")).to_have_count(0)
    page.click("#aid")
    page.reload()
    expect(page.locator(".possible circle:visible")).to_have_count(3)
    page.hover("#land-B")
    expect(page.locator("#land-B + .lines")).to_be_visible()


def test_the_kaiju_is_told_why_not_and_can_read_the_humans_cards(tabletop):
    """LV-24"""
    window = tabletop.open(position("kaiju"), 0, phone=True)
    window.press('[data-lift="tsunami"]')
    expect(window.page.locator(".lift[data-open]")).to_contain_text("takes 3 energy")
    window.press('[popovertarget="summary"]')
    expect(window.page.locator("#summary .card")).to_have_count(10 + 13 + 5)


def test_a_mine_waits_for_a_second_tap_and_the_map_keeps_its_size(tabletop):
    window = tabletop.open(playing("mine"), 1, phone=True)
    page = window.page
    size = page.locator(".map").bounding_box()
    window.press('[data-option="mine:9"]')
    assert not faults_of(page)
    assert page.locator(".map").bounding_box() == size
    window.press(".lift[data-open] .choice")
    expect(page.locator(".recap li:visible").first).to_contain_text("not on 9")
    assert page.locator(".map").bounding_box() == size


def test_the_arrow_keys_cross_the_chart(tabletop):
    page = tabletop.open(started(), 1).page
    page.keyboard.press("ArrowDown")
    expect(page.locator(".map [data-option]:focus")).to_have_count(1)
    page.focus('.map [data-option="ship:10>11"]')
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator('[aria-label="Ship on 9"]')).to_be_visible()
    page.focus("#guessing")
    for key in ("Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#piece-guess")).to_have_attribute("aria-label", "Guess marker on 2")


def test_a_shared_device_shows_a_levee_and_a_draw_to_their_player_alone(tabletop):
    match = playing("levee", deck=["patrol", "ping", "ping"])
    window = tabletop.visit(tabletop.lay(match, [0, 1], cover=True), phone=True)
    page = window.page
    window.hand_over()
    window.choose("levee:A")
    expect(page.locator("#hand-over")).to_be_visible()
    expect(page.locator(".hand")).to_contain_text("Patrol")
    expect(page.locator(".recap")).to_contain_text("guards A")
    page.dblclick("#hand-over")
    expect(page.locator("#curtain [data-uncover]")).to_be_enabled()
    expect(page.locator(".map")).to_have_count(0)
    window.hand_over()
    expect(page.locator(".recap")).to_contain_text("built in secret")
    expect(page.locator(".lines:visible, .levee, .map :focus, #tip:visible")).to_have_count(0)
    assert "Patrol" not in window.text
