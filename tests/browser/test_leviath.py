import re

import pytest
from playwright.sync_api import expect

import bodoge
from bodoge.kit.testing import play
from tests.games.leviath.positions import position, started


@pytest.mark.parametrize(("seat", "lang", "phone"), [(0, "en", False), (1, "ja", True)])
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


def test_the_aid_can_be_switched_off_and_land_shows_its_lines(tabletop):
    window = tabletop.open(started(), 1)
    page = window.page
    expect(page.locator(".possible circle:visible")).to_have_count(3)
    page.click("#aid")
    window.click("done")
    expect(page.locator(".possible circle:visible")).to_have_count(0)
    page.hover("#land-B")
    expect(page.locator("#land-B + .sources")).to_be_visible()


def test_the_kaiju_is_told_why_not_and_can_read_the_humans_cards(tabletop):
    """LV-24"""
    page = tabletop.open(position("kaiju"), 0).page
    page.locator(".action", has_text="Tsunami").hover()
    expect(page.locator("#tip")).to_contain_text("takes 3 energy")
    page.click('[popovertarget="summary"].aid')
    expect(page.locator("#summary .card")).to_have_count(10 + 13 + 5)


def test_a_phone_shows_every_pile(tabletop):
    page = tabletop.open(started(), 1, phone=True).page
    expect(page.locator("#awakenings")).to_be_in_viewport(ratio=1)


def test_the_log_marks_what_followed_your_move_and_explains_its_cards(tabletop):
    match = started()
    window = tabletop.open(match, 1)
    page = window.page
    window.click("ship:10>11", "done")
    discard = next(option for option in window.offered() if option.startswith("discard:"))
    window.click(discard)
    expect(page.locator(".log [data-new]")).to_have_count(1)
    page.hover(".log [data-new] b")
    expect(page.locator("#tip")).to_have_text(match.pack.text_of(discard.partition(":")[2], "en"))
