"""Warhammer Quest in a browser."""

import bodoge
from bodoge.games.warhammer_quest.lesson import LESSON
from bodoge.kit.testing import finish, play
from tests.games.warhammer_quest.positions import staged


def faces(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(die => die.dataset.face)")


def test_the_priest_slays_the_wolf_die_for_die(tabletop):
    table = tabletop.open(LESSON.start())
    page = table.page
    assert "Defeat 43% · 0.6 wounds" in " ".join(page.inner_text(".hand .tag >> nth=0").split())
    table.click("action:righteous-fury")
    assert page.get_attribute(".dice", "aria-label") == "2 white and 1 black dice"
    table.click("pass")
    assert faces(page, ".chain:first-child .die") == ["spark", "two-axes"]
    assert faces(page, ".die") == ["spark", "two-axes", "shield", "claw"]
    assert " ".join(page.inner_text("#damage").split()) == "2 − 1 shield 1 wound"
    assert "3 successes" in page.inner_text("#successes")
    assert page.inner_text(".me .hurt").startswith("Wounds 1/")
    assert page.locator(".engaged .foe").count() == 0
    assert page.locator(".hand .spent").count() == 1
    page.click('[popovertarget="discards-enemy"]')
    page.wait_for_selector("#discards-enemy >> text=Giant Wolf")


def test_a_quest_is_played_to_its_end_on_a_phone(tabletop):
    match = staged(["giant-wolf", "pit-brute"], ["cave-troll"], hidden=["thorn-hulk"], peril=9)
    table = tabletop.open(match, lang="ja", phone=True)
    assert table.play_to_the_end() == "defeated"
    assert "老いたる大牙" in table.page.inner_text(".result")
    assert "次は鳴らない鐘です" in table.page.inner_text(".result")


def test_a_card_is_trained_by_a_click_on_its_tag(tabletop):
    first = finish(bodoge.new_match("warhammer-quest", 1, seed=1), "quick")
    match = bodoge.new_match("warhammer-quest", 1, seed=1, campaign=first.campaign)
    table = tabletop.open(play(match, "hero:ember-witch", "hero:fen-scout"))
    table.page.locator(".ware .tag").first.click()
    table.page.wait_for_selector(".dock >> text=Firestorm")
