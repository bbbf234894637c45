"""Too Many Bones in a browser: the end of an adventure, and the lab companion on a phone."""

from playwright.sync_api import expect

import bodoge
from bodoge.games.too_many_bones.splice import LENGTHS
from bodoge.kit.testing import positions
from tests.browser.test_every_screen import english_in, serious_findings
from tests.games.too_many_bones.positions import fight, foe

GAME = "too-many-bones"
GOLD = "255, 210, 87"


def test_the_tyrant_is_challenged_and_defeated_by_clicking(tabletop):
    for seed in range(20):
        match = bodoge.new_match(GAME, 1, seed=seed)
        bot, moves, start = bodoge.bot("quick", seed), [], None
        while match.decision is not None:
            if match.decision.prompt == "path":
                moves, start = [], match.clone()
            moves.append(bot.choose(match).id)
            match.play(moves[-1])
        if match.outcome.winners:
            break
    table = tabletop.open(start)
    table.click(moves[0])
    assert "The Tyrant" in table.page.inner_text("#mat .unit:has(.tyrannical)")
    table.click(*moves[1:])
    assert table.outcome == "tyrant"


def test_a_refused_cell_says_why(tabletop):
    match = bodoge.new_match(GAME, 1, seed=1)
    next(m for m in positions(match, "quick") if m.decision.prompt == "act")
    table = tabletop.open(match)
    table.click("die:defence")
    assert "Moving comes before" in table.page.get_attribute("#cell-44", "data-why")
    assert table.page.locator("#tray .taken").count() == 1
    rim = "getComputedStyle(document.querySelector('#tray .mine .die')).boxShadow"
    assert GOLD in table.page.evaluate(rim)
    table.page.evaluate("document.querySelector('.table').classList.add('pointing')")
    assert GOLD not in table.page.evaluate(rim)


def test_the_companion_works_out_a_splice_on_a_phone(tabletop):
    page = tabletop.visit(f"/games/{GAME}/tools/lab", "ja", phone=True).page
    page.locator("main form button").first.click()
    for slot, line in enumerate(("ちび ボグ 3/0/0/1", "ちび", "大男 オーク 6/1/0", "大男"), 1):
        page.fill(f"#foundation{slot}", line)
    page.click("#save-setup")
    expect(page.locator("label:has(#foundation3) + #problem")).to_contain_text("4つの数")
    page.keyboard.press("End")
    page.keyboard.type("/2\n")
    page.click("#end-day")
    for symbol in ("hp", "skill", "form", "extra"):
        page.click(f"[data-symbol={symbol}]")
    page.click("[data-die=dieB]")
    page.click("[data-symbol=attack]")
    page.fill("#slot1", "ちび")
    page.reload()
    expect(page.locator("[data-die=dieB]")).to_contain_text("攻撃力")
    page.fill("#slot2", "大男")
    page.click("#splice")
    expect(page.locator("#findings")).to_contain_text("3 + 6 = 9 > 6")
    page.reload()
    assert page.inner_text("#tyrant-hp") == "7"
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert not english_in(page)
    assert not serious_findings(page)


def test_the_companion_s_recipe_follows_the_setup_before_it_is_saved(tabletop):
    page = tabletop.visit(f"/games/{GAME}/tools/lab", phone=True).page
    page.locator("main form button").first.click()
    page.fill("[name=foundation1]", "Runt")
    page.select_option("[name=last_day]", "12")
    page.select_option("[name=players]", "3")
    expect(page.locator("#recipe")).to_contain_text(f"{LENGTHS[12].general_cards} × General")
    expect(page.locator("[name=foundation1]")).to_have_value("Runt")


def test_a_turn_on_a_phone_is_a_roll_and_a_use_of_the_dice(tabletop):
    match = fight(foe(hp=9), foe(11), dice=[1, 1, 2], hero={"dex": 3})
    window = tabletop.open(match, phone=True, orders=True)
    page = window.page
    ticked = page.locator('#tray [aria-pressed="true"]')
    expect(ticked).to_have_text(["Atk", "Atk", "Def"])
    window.press('#tray [aria-pressed="false"]')
    expect(ticked).to_have_text(["Atk", "Def", "Def"])
    window.press(".main")
    expect(page.locator("#cell-22 .hp")).to_have_text("9→8")
    window.press(".main")
    expect(page.locator(".when > b")).to_have_text("Round 2")
    expect(page.locator("#cell-23 .guard")).to_have_text("3")
