import pytest

import bodoge
from bodoge.games.buffy import town
from bodoge.kit.testing import pack_with, play
from tests.browser.sweep import faults_of, resize
from tests.games.buffy.positions import position, reach

BOXES = """spaces => spaces.map(space => {
    const box = document.getElementById(`space-${space}`).getBoundingClientRect();
    return [box.left, box.top, box.right, box.bottom];
})"""


@pytest.mark.long
def test_a_game_is_played_from_setup_to_the_end(tabletop):
    def idly(options):
        return next(
            (move for move in ("until:turn", "pass", "keep") if move in options), options[0]
        )

    table = tabletop.open(bodoge.new_match("buffy", seed=1), lang="ja", phone=True)
    assert table.play_to_the_end(choose=idly) in ("destiny", "park")


def test_a_fight_shows_both_stacks_and_the_result_as_it_stands(tabletop):
    teams = "mara@park+tyre-iron", "crane@park"
    match = position("conflict", *teams, hands=["uppercut", "dig-in"], destiny=(9, 0))
    play(reach(play(match, "fight:mara"), "battle"), "pass", "stack:dig-in>butt-kicking")
    table = tabletop.open(match, phone=True)
    page = table.page
    assert "Dig In" in page.inner_text("#conflict")
    assert "both die" in page.inner_text(".verdict")
    table.press(".fighter")
    assert "Butt-Kicking 4 = 3 (Mara Voss) +1 (Tyre Iron)" in page.inner_text(".lift[data-open]")
    page.keyboard.press("Escape")
    table.press('[data-lift="hand-freshman"]')
    assert "cannot be stacked" in page.inner_text(".lift[data-open]")
    page.keyboard.press("Escape")
    table.click("play:uppercut")
    assert page.inner_text(".tally > b") == "7:4"
    page.keyboard.press("w")
    page.wait_for_selector('[data-outcome="destiny"]', state="attached")


def test_a_space_is_read_before_it_is_chosen_and_escape_takes_back_the_mover(tabletop):
    table = tabletop.open(position("movement", "mara@A1", "crane@park"), phone=True)
    page = table.page
    table.click("move:mara")
    table.press("#space-park")
    assert "Alderman Crane" in page.inner_text(".lift[data-open]")
    assert "space:park" in table.offered()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    page.wait_for_selector('[data-option="move:mara"]', state="attached")


def test_a_card_with_no_effect_says_so_and_is_played_by_hand(tabletop):
    pack = pack_with("buffy", actions=[{"id": "shortcut", "effect": "", "text": "Run <b>far</b>."}])
    teams = "mara@A1+moped", "crane@B1"
    table = tabletop.open(position("movement", *teams, hands=["shortcut"], pack=pack))
    assert "[By hand] Run <b>far</b>." in table.page.inner_text("#hand")
    table.click("play:shortcut", "by_hand")
    table.page.click(".manual summary:text-is('Characters')")
    table.click("change:move one character to any space", "who:0>mara", "space:B3", "done")
    assert "Mara Voss" in table.page.inner_text("#space-B3")
    assert "by hand: move one character" in table.page.inner_text(".log")


@pytest.mark.parametrize(("players", "lang"), [(2, "en"), (3, "en"), (4, "ja")])
def test_the_ring_keeps_its_shape_under_a_crowd_and_a_hand_of_ten(tabletop, players, lang):
    crowd = ["mara", "hank", "pia", "theo", "nell", "ziggy", "moss", "quinn", "rosa"]
    team, others = (
        " ".join(f"{who}@A1" for who in crowd),
        ["crane@park", "owen@park", "hollow@park"],
    )
    hand = "mara-2 tomas uppercut backup catch-breath complication outwit moped brawling cram"
    ring, window = town.ring(players), tabletop.visit("/healthz", lang, phone=True)
    page, layouts = window.page, []
    for teams in ([""] * players, [team, *others[: players - 1]]):
        page.goto(tabletop.lay(position("movement", *teams, hands=[hand])))
        layouts.append(page.evaluate(BOXES, ring))
    assert layouts[0] == layouts[1]
    boxes = layouts[0]
    for one, other in zip(boxes, [*boxes[1:], boxes[0]], strict=True):
        gaps = [max(one[at], other[at]) - min(one[at + 2], other[at + 2]) for at in (0, 1)]
        assert min(gaps) < 0 < max(gaps) < 5
    assert boxes[3][3] == max(box[3] for box in boxes)
    assert not faults_of(page)
    resize(page, (1280, 800))
    assert not faults_of(page)
