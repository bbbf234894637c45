"""A review's page, its pictures and its puzzles."""

import asyncio
import re
from html import unescape

import pytest

import bodoge
from bodoge.bots.reasons import Prospect, Tally
from bodoge.kit.testing import play
from bodoge.web.pages.table.advice import Shown, show
from tests.bots.test_advice import cornered
from tests.games.too_many_bones.positions import fight, foe, roll

pytestmark = pytest.mark.anyio


async def missed_capture(site):
    """Gets pages as the human who missed it, and the address of the review."""
    room, (_, human) = await site.room(play(cornered(), "mine:28"))
    await site.post(human, f"/tables/{room.id}/concede")
    return lambda path: site.http.get(path, headers=human.headers), f"/tables/{room.id}/review"


async def test_a_mistake_is_shown_in_full_on_its_board_and_can_be_tried_again(site):
    get, review = await missed_capture(site)
    while "<progress" in (page := unescape((await get(review)).text)):
        await asyncio.sleep(0.1)
    assert re.search(r"Turn 1 · A choice that cost.*Mine on 28.*Mine on 30.*Aims for", page, re.S)
    assert re.search(r'class="contents".*Better: Mine on 30.*</ol>', page, re.S)
    assert re.findall(r'class="shared">.*?</i>(.*?)<', page) == ["Play Mine"] * 2
    assert "Mine on 30 <small>Choose a cell for the mine" in page
    picture = await get(re.search('<iframe src="(.*?)"', page)[1])
    assert re.findall('data-step="(.*?)"', picture.text) == ["mine:28", "play:mine", "mine:30"]
    assert 'id="piece-kaiju"' not in picture.text
    assert picture.headers["content-security-policy"].endswith("frame-ancestors 'self'")
    puzzle = re.search(r'href="([^"]*/try\?.*?)"', page)[1] + "&tried=play:mine"
    halfway = await get(puzzle)
    assert 'data-option="mine:30"' in halfway.text and "data-judged" not in halfway.text
    assert halfway.headers["content-security-policy"].endswith("frame-ancestors 'none'")
    for cell, verdict in ((30, "found"), (28, "same")):
        assert f'data-judged="{verdict}"' in (await get(f"{puzzle}&tried=mine:{cell}")).text


async def test_a_move_that_was_not_on_offer_is_refused(site):
    get, review = await missed_capture(site)
    for query in (
        "try?seat=1&step=1",
        "try?seat=1&step=1&better=play:mine&tried=nonsense",
        "try?seat=0&step=1&better=play:mine",
        "picture?seat=1&step=999&played=play:mine",
    ):
        assert (await get(f"{review}/{query}")).json()["error"]["code"] == "no_such_move"


async def test_a_hint_gives_the_boards_own_odds_and_no_others(site):
    match, bot = bodoge.new_match("too-many-bones", 1, seed=3), bodoge.bot("quick", 1)
    while "train:attack" not in (option.id for option in match.decision.options):
        match.play(bot.choose(match))
    room, (person,) = await site.room(match)
    table = (await site.http.get(f"/tables/{room.id}", headers=person.headers)).text
    hint = (await site.post(person, f"/tables/{room.id}/hint")).text
    odds = re.findall(r"\d+%[^<]*", re.sub(r"\d+% to win", "", hint))
    assert odds and all(each in table for each in odds)


async def test_each_step_is_marked_on_its_own_die_though_their_numbers_shift(site):
    match = roll(play(fight(foe()), "baddie:1"), "attack", "defence")
    room, _ = await site.room(match)
    steps = show(room, match, ("rolled:1", "rolled:1"), "en").steps
    assert [(step.option, step.board) for step in steps] == [("rolled:1", 0), ("rolled:2", 0)]


def test_beside_exact_odds_only_what_is_plain_is_told():
    told = [Prospect({}, 0.6, shift, "aims", {}) for shift in (0.2, 0.6)]
    assert Shown((), [], "Energy 4→6", "", []).reasons(told) == told
    assert Shown((), [], "69% chance", "", []).reasons(told) == told[1:]
    counts = [Tally({}, 5, 4)]
    assert (Shown.counts(counts, told[:1]), Shown.counts(counts, told)) == (counts, [])
