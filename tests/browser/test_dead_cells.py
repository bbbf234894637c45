"""Dead Cells in a real browser."""

from playwright.sync_api import expect

import bodoge
from bodoge.games.dead_cells.cards import SPACES
from bodoge.games.dead_cells.lesson import LESSON
from bodoge.kit.testing import arrange, logged, play
from tests.browser.sweep import SIZES, sweep
from tests.games.dead_cells.positions import fight, foe, pick_cast, standing


def test_a_lifted_card_is_previewed_and_then_laid_and_announced_by_one_tap(tabletop):
    table = tabletop.open(LESSON.start(), phone=True)
    table.press('.hand [data-option="lay:twin-cut"]')
    expect(table.page.locator(".change:visible")).to_have_text(["Dies in II", "3→2"])
    table.press(".lift[data-open] [data-plan]")
    expect(table.page.locator(".log")).to_contain_text("Lamplighter: “Damage in round I.”")


def test_the_fullest_fight_and_the_fullest_camp_are_in_sight(tabletop):
    def before(state):
        state.heroes[0].tokens = {"shield": 2, "poison": 1}

    enemy = foe(7, "round 1: block; deal 2 to all characters | on death: gain 2 cells")
    crowd = fight(players=4, before=before, lay=False, **dict.fromkeys(SPACES, enemy))
    camp = standing(4, before=lambda state: state.bag.tokens.update(cell=30))
    with arrange(camp) as state:
        state.phase = "ending"
    while len(logged(camp, "opened")) < 12 or camp.decision.prompt != "spend":
        camp.play(camp.decision.options[0])
    matches, sizes = [play(crowd, "hero:weathervane", "pass"), camp], [SIZES[0], SIZES[-1]]
    assert [faults for *_, faults in sweep(tabletop, matches, "en", sizes) if faults] == []


def test_serenade_s_powers_are_in_sight_on_a_laptop(tabletop):
    page = tabletop.open(fight(players=1, R1=foe(), lay=False)).page
    page.set_viewport_size({"width": 1280, "height": 800})
    powers = page.locator(".party .power")
    expect(powers).to_have_count(3)
    for power in powers.all():
        expect(power).to_be_in_viewport(ratio=1)


def test_the_talk_timer_counts_down_until_a_card_is_laid(tabletop):
    match = pick_cast(bodoge.new_match("dead-cells", 2, seed=1, options={"talk_timer": 30}))
    table = tabletop.open(match, seat=[0, 1])
    table.page.wait_for_selector('[role="timer"]:text-matches("^2[0-9]$")')
    table.click(table.offered()[0])
    assert not table.page.locator('[role="timer"]').count()


def test_an_invisible_enemy_keeps_its_place_on_the_board(tabletop):
    match = fight(R1=foe(9, "round 1: vanish; deal 1 to a character"))
    assert match.view(0)["fight"]["enemies"]["R1"]["invisible"]
    page = tabletop.open(match).page
    enemy, group = (page.locator(each).bounding_box() for each in (".invisible", ".group"))
    assert enemy["x"] > group["x"] + group["width"]
    assert enemy["width"] > 100
