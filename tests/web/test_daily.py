"""The game of the day, and the record."""

from datetime import date

import pytest

import bodoge
from bodoge.hosting import ME, Settings
from tests.web.serving import Person

pytestmark = pytest.mark.anyio


async def text_of(site, person, path):
    return (await site.http.get(path, headers=person.headers)).text


@pytest.mark.parametrize("game", bodoge.catalog().values(), ids=lambda game: game.id)
async def test_a_day_is_dealt_alike_for_everyone_and_once_for_each(site, game):
    ann, bob, day = Person().visitor, Person().visitor, date(2027, 1, 2)
    asked = [(ann, day), (ann, day), (bob, day), (bob, date(2027, 1, 3))]
    first, again, others, later = [
        await site.service.lobby.daily(who, game, when, Settings(pace=5)) for who, when in asked
    ]
    assert first.id == again.id != others.id
    assert first.match.save() == others.match.save() != later.match.save()


async def test_a_days_result_can_be_shared(site):
    ann = Person()
    table = (await site.post(ann, "/daily")).headers["location"]
    await site.post(ann, f"{table}/concede")
    home = await text_of(site, ann, "/")
    assert (f"on bodoge, {date.today()}: Defeat" in home, "1 day running" in home) == (True, True)
    assert "on bodoge" not in await text_of(site, Person(), "/")
    assert (await site.post(ann, "/daily", day="2020-01-01")).headers["location"] == "/#today"


async def test_only_a_campaigns_run_promises_another(site):
    ann, game = Person(), bodoge.catalog()["dead-cells"]
    lobby = site.service.lobby
    daily = await lobby.daily(ann.visitor, game, date(2027, 1, 2), Settings())
    for room, goes_on in ((daily, False), (await lobby.create(ann.visitor, game.id, [ME]), True)):
        await site.post(ann, f"/tables/{room.id}/concede")
        page = await text_of(site, ann, f"/tables/{room.id}")
        assert ("starts with all that you have unlocked" in page) == goes_on
    assert "Getting ready" not in await text_of(site, ann, "/")


async def test_the_record_counts_by_character_and_leaves_ready_positions_out(site):
    ann = Person()
    lobby, options = site.service.lobby, {"party": "brom"}
    ready = bodoge.new_match("too-many-bones", options=options)
    for game in ("too-many-bones", "too-many-bones", ready):
        room = await lobby.create(ann.visitor, game, [ME], options=options)
        await site.post(ann, f"/tables/{room.id}/concede")
    results = await lobby.results(ann.visitor)
    assert {game: each.total.games for game, each in results.items()} == {
        "too-many-bones": 2,
    }
    [(role, score)] = results["too-many-bones"].by_role.items()
    assert (role.en, score.wins, score.games) == ("Brom", 0, 2)
    assert "0 won of 2" in await text_of(site, ann, "/record")


async def test_a_game_given_up_before_choosing_counts_for_no_character(site):
    ann, lobby = Person(), site.service.lobby
    room = await lobby.create(ann.visitor, "warhammer-quest", [ME])
    await site.post(ann, f"/tables/{room.id}/concede")
    results = (await lobby.results(ann.visitor))["warhammer-quest"]
    assert (results.total.games, results.by_role) == (1, {})
