"""What the frame does on screens other than a laptop's."""

import json

import pytest
from playwright.sync_api import expect

import bodoge
from bodoge.hosting import ME, Settings
from bodoge.ui.lesson import lesson_of
from tests.browser.driving import store_table
from tests.browser.sweep import faults_of
from tests.browser.test_frame import hunt


def test_a_large_window_shows_the_table_larger_with_tips_in_their_places(tabletop):
    page = tabletop.open(hunt(), seat=1).page
    card = page.locator(".dock .card").first
    small = card.bounding_box()
    page.set_viewport_size({"width": 2049, "height": 1152})
    expect(page.locator("body")).to_have_css("zoom", "1.5")
    assert card.bounding_box()["width"] == pytest.approx(1.5 * small["width"], abs=2)
    assert not faults_of(page)
    piece = page.locator(".board [data-tip]:visible").last
    piece.hover()
    tip, box = page.locator("#tip").bounding_box(), piece.bounding_box()
    assert tip["y"] + tip["height"] == pytest.approx(box["y"] - 8, abs=2)
    assert tip["x"] < box["x"] + box["width"] / 2 < tip["x"] + tip["width"]


def test_a_hint_covers_no_option_and_a_tap_on_it_plays_the_move(tabletop):
    window = tabletop.open(hunt(), seat=1, phone=True)
    page = window.page
    board = page.locator(".map").bounding_box()
    page.route("**/hint", lambda _: None)  # Held back until the route is removed.
    page.tap("#ask-hint")
    expect(page.locator("#hint")).to_have_text("Thinking it over…")
    page.unroute("**/hint")
    page.wait_for_selector("#hint li")
    assert page.locator(".map").bounding_box() == board
    assert not faults_of(page)
    window.press(".hand .card")
    page.locator(".lift[data-open] .put-back").tap(timeout=5000)  # The card lies over the hint.
    advice = page.locator("#hint [data-about]").first
    option, then = (advice.get_attribute(name) for name in ("data-about", "data-then"))
    with page.expect_response("**/move") as answer:
        advice.tap()
    assert answer.value.ok
    assert answer.value.request.post_data_json["option"] == option
    assert json.loads(answer.value.request.post_data_json["plan"]) == json.loads(then)


def test_back_never_slides_under_the_finger_that_pressed_next(tabletop):
    steps = lesson_of(bodoge.catalog()["leviath"]).steps
    first_move = next(number for number, step in enumerate(steps) if step.play)
    page = tabletop.visit(f"/games/leviath/learn?step={first_move - 1}", phone=True).page
    before = page.locator("#back").bounding_box()
    page.tap("#next")
    page.wait_for_selector("[data-option]")
    assert abs(page.locator("#back").bounding_box()["x"] - before["x"]) < 10


def test_no_field_is_so_small_that_a_phone_zooms_in_on_it(tabletop):
    page = tabletop.visit("/games/leviath/new", phone=True).page
    sizes = "all => all.map(e => parseFloat(getComputedStyle(e).fontSize))"
    assert min(page.eval_on_selector_all("input, select", sizes)) >= 16


def test_a_long_form_keeps_its_fields_inside_and_its_start_button_in_sight(tabletop):
    page = tabletop.visit("/games/too-many-bones/new", "ja").page
    expect(page.locator("#start")).to_be_in_viewport()
    spills = "all => all.filter(e => e.offsetWidth > e.parentNode.offsetWidth).map(e => e.name)"
    assert not page.eval_on_selector_all(".field select", spills)


def test_a_tablet_folds_the_log_away(tabletop):
    page = tabletop.open(hunt(), seat=1).page
    page.set_viewport_size({"width": 1024, "height": 768})
    expect(page.locator(".log")).not_to_be_in_viewport()
    page.click(".talk")
    expect(page.locator(".log")).to_be_in_viewport()


def test_the_chat_field_and_its_button_share_one_line(tabletop):
    table = store_table(tabletop.server, hunt(), ["human", ME], Settings())
    page = tabletop.visit(f"/tables/{table}", phone=True).page
    page.tap(".talk")
    field, form = (page.locator(part).bounding_box() for part in ("#text", ".chat form"))
    assert field["width"] > 0.8 * form["width"]
    assert form["height"] < field["height"] + 4


def test_a_hand_that_moved_under_a_lifted_card_is_still_there_when_it_next_moves(tabletop):
    window = tabletop.open(hunt(), seat=1, phone=True, motion=True)
    page, hand = window.page, window.page.locator(".hand")
    flash = "async hand => { await hand.animate({ opacity: [1, 0.5] }, 80).finished; }"
    window.press(".hand .card")
    hand.evaluate(flash)
    page.wait_for_timeout(100)
    page.request_gc()  # Only then does Chromium take the hand for a piece that never moved.
    window.press(".lift[data-open] .put-back")
    expect(hand).to_be_visible()
    hand.evaluate(flash)
    expect(hand).to_be_visible()


def test_a_lesson_rings_the_counters_in_the_top_row(tabletop):
    page = tabletop.visit("/games/leviath/learn?step=2", phone=True).page
    expect(page.locator(".when [data-taught]").first).to_have_css("outline-style", "solid")


def test_the_recap_keeps_its_three_lines_while_they_glide(tabletop):
    window = tabletop.open(hunt(), seat=1, phone=True, motion=True)
    window.click("ship:10>11")
    window.page.evaluate("""() => {
        const line = document.querySelector('.recap li');
        line.after(line.cloneNode(true), line.cloneNode(true));
        line.animate({ translate: ['0 80px', '0 80px'] }, 60_000);
        dispatchEvent(new Event('resize'));
    }""")
    expect(window.page.locator(".recap li:not([hidden])")).to_have_count(3)
    assert not window.page.locator("[data-run-on]").count()


def test_icons_do_not_push_the_recap_s_last_row_out_on_a_dense_screen(tabletop):
    window = tabletop.visit(tabletop.lay(hunt(), seat=1), "ja", phone=True, density=2)
    window.click("ship:10>11")
    rows = window.page.evaluate("""() => {
        const list = document.querySelector('.recap ol'), line = list.querySelector('li:has(> .i)');
        list.replaceChildren(...[1, 2, 3, 4].map(() => line.cloneNode(true)));
        dispatchEvent(new Event('resize'));
        return list.getBoundingClientRect().height / parseFloat(getComputedStyle(list).lineHeight);
    }""")
    assert window.page.locator("[data-run-on]").count()
    assert rows in (1, 2, 3)


def test_a_long_recap_runs_on_and_back_closes_each_sheet_before_it_leaves(tabletop):
    window = tabletop.visit("/healthz", phone=True)
    page = window.page
    page.goto(tabletop.lay(hunt(5), seat=1))
    window.click("done")
    window.click(next(each for each in window.offered() if each.startswith("discard:")), "done")
    page.wait_for_selector('[data-run-on] [data-option="done"]')
    lines = page.locator(".recap li:visible")
    assert lines.count() >= 5
    box, last = page.locator(".recap").bounding_box(), lines.last.bounding_box()
    assert last["y"] + last["height"] <= box["y"] + box["height"] + 1

    for opener, sheet in (".hand .card", ".lift[data-open]"), ('[popovertarget="menu"]', "#menu"):
        window.press(opener)
        page.wait_for_function("() => history.state?.guard")
        page.go_back()
        expect(page.locator(sheet)).to_be_hidden()
        assert "/tables/" in page.url
    window.press(".hand .card")
    window.press(".lift[data-open] .put-back")
    page.evaluate("history.back()")
    page.wait_for_url("**/healthz")
