"""Dead Cells in a real browser."""

from playwright.sync_api import expect

import bodoge
from bodoge.games.dead_cells.lesson import LESSON
from tests.games.dead_cells.positions import fight, foe, pick_cast


def test_a_solo_run_is_played_to_the_end(tabletop):
    table = tabletop.open(bodoge.new_match("dead-cells", seed=2), seat=0, lang="ja")
    table.play_to_the_end()
    assert table.outcome == "death"


def test_pointing_at_a_card_previews_it_on_the_enemies(tabletop):
    page = tabletop.open(LESSON.start(), seat=0).page
    assert not page.locator(".preview:visible").count()
    page.hover('[data-option="lay:twin-cut"]')
    assert page.locator(".preview:visible").all_inner_texts() == ["Kills it", "Takes 1"]


def test_the_talk_timer_counts_down_until_a_card_is_laid(tabletop):
    match = pick_cast(bodoge.new_match("dead-cells", 2, seed=1, options={"talk_timer": 30}))
    table = tabletop.open(match, seat=match.decision.seat)
    table.page.wait_for_selector('[role="timer"]:text-matches("^2[0-9]$")')
    table.click(table.offered()[0])
    assert not table.page.locator('[role="timer"]').count()


def test_an_invisible_enemy_keeps_its_place_on_the_board(tabletop):
    match = fight(R1=foe(9, "round 1: vanish; deal 1 to a character"))
    assert match.view(0)["fight"]["enemies"]["R1"]["invisible"]
    page = tabletop.open(match).page
    enemy, group = (page.locator(each).bounding_box() for each in ("[data-key=R1-r1]", ".group"))
    assert enemy["x"] > group["x"] + group["width"]
    assert enemy["width"] > 100


def test_a_phone_shows_all_four_characters_at_once(tabletop):
    page = tabletop.open(bodoge.new_match("dead-cells", seed=1), phone=True).page
    expect(page.locator("[data-option]").last).to_be_in_viewport(ratio=1)
