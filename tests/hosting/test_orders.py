"""Several answers from one press, and answers left to the table."""

import pytest

from bodoge.engine import replay
from bodoge.hosting import ME, Settings
from bodoge.viewing.orders import MOST_AT_ONCE
from bodoge.viewing.viewer import Viewer
from tests.games.buffy.positions import position
from tests.games.warhammer_quest.positions import enemy, staged
from tests.hosting.acting import ANN, BEN, EVE, places, play, refused, reloaded, sit

pytestmark = pytest.mark.anyio

FAR = {"options": {"goal": 9}}


async def move(service, table, option="", **more):
    return await service.play.move(table.id, ANN, table.record.decision, option, **more)


async def test_a_plan_is_played_once_and_taken_back_whole(service):
    start = await play(service, await sit(service, BEN, **FAR), ANN, "step")
    for _ in range(2):  # A double tap.
        table = await move(service, start, "step", plan=["step", "step"])
        assert places(table) == [4, 0]
    await reloaded(service, table)
    assert places(await service.play.undo(table.id, ANN)) == [1, 0]
    assert places(await service.play.undo(table.id, ANN)) == [0, 0]


@pytest.mark.parametrize("plan", [["fly", "step"], ["rest", "step"]])
async def test_a_plan_ends_at_what_is_not_on_offer_to_its_seat(service, plan):
    table = await move(service, await sit(service, BEN, **FAR), "step", plan=plan)
    assert places(table) == [1, 0]


async def test_a_plan_that_rolled_cannot_be_taken_back_in_part(service):
    table = await move(service, await sit(service, **FAR), "roll", plan=["step"])
    assert table.match.can_undo
    with refused("cannot_undo"):
        await service.play.undo(table.id, ANN)


async def test_an_order_answers_for_as_long_as_it_has_an_answer(service):
    table = await move(service, await sit(service, BEN, **FAR), order="dash")
    assert places(table) == [4, 0]
    for order in ("dash", "nonsense"):
        with refused("not_on_offer"):
            await move(service, table, order=order)


async def test_a_standing_order_answers_for_its_own_seat_until_it_is_withdrawn(service):
    table = await sit(service, BEN, **FAR)
    await service.play.give_orders(table.id, BEN, None, ["idle"])
    table = await play(service, await reloaded(service, table), ANN, "rest")
    assert (replay.answers(table.match), table.record.waiting_for) == (["rest", "rest"], 0)
    await service.play.give_orders(table.id, BEN, 1, [])
    assert (await play(service, table, ANN, "rest")).record.waiting_for == 1
    assert (await service.play.give_orders(table.id, BEN, 1, ["idle"])).record.waiting_for == 0


async def test_orders_are_given_only_for_ones_own_seat_and_by_their_names(service):
    table = await sit(service, BEN)
    for visitor, seat, orders, code in [
        (ANN, 1, ["idle"], "not_your_seat"),
        (EVE, None, ["idle"], "not_your_seat"),
        (ANN, 0, ["dash"], "bad_order"),
    ]:
        with refused(code):
            await service.play.give_orders(table.id, visitor, seat, orders)
    assert (await reloaded(service, table)).version == table.version


async def test_orders_that_would_answer_for_ever_stop_and_ask(service):
    table = await service.play.give_orders((await sit(service)).id, ANN, 0, ["idle"])
    assert (table.match.steps, table.record.waiting_for) == (MOST_AT_ONCE, 0)


def recap(table, visitor):
    sight = Viewer().frames(table.sitting_of(visitor))[0].sight
    return [values["seat"] for key, _, _, values in sight.events[sight.since :] if key == "went"]


async def test_the_recap_runs_from_ones_last_move_and_comes_back_with_undo(service):
    table = await play(service, await sit(service, BEN, **FAR), ANN, "step", "rest")
    await play(service, table, BEN, "step", "rest")
    table = await reloaded(service, table)
    assert (recap(table, ANN), recap(table, BEN)) == ([0, 1, 1], [1])
    assert recap(await play(service, table, ANN, "step"), ANN) == [0]
    assert recap(await service.play.undo(table.id, ANN), ANN) == [0, 1, 1]


async def test_a_pass_that_the_log_leaves_out_still_begins_a_new_recap(service):
    match = position("movement", "mara@A1", "crane@B1")
    table = await service.lobby.create(
        ANN, match, [ME, ME], settings=Settings(extra={"cover": False})
    )
    table = await move(service, await move(service, table, "move:mara", plan=["space:A2"]), "pass")
    sight = Viewer().frames(table.sitting_of(ANN))[0].sight
    assert (sight.events[-1][0], sight.since) == ("moved", len(sight.events))


async def test_a_game_taken_up_in_the_middle_recaps_only_its_latest_moves(service):
    match = (await play(service, await sit(service, **FAR), ANN, *["rest"] * 9)).match
    assert recap(await service.lobby.create(ANN, match, [ME]), ANN) == [0] * 4


async def test_what_a_standing_order_answers_does_not_clear_the_recap(service):
    table = await sit(service, BEN, **FAR)
    await service.play.give_orders(table.id, BEN, 1, ["idle"])
    assert recap(await play(service, table, ANN, "step", "rest"), BEN) == [0, 0, 1]


@pytest.mark.parametrize("cover", [True, False])
async def test_behind_a_cover_the_next_player_cannot_undo_the_last(service, cover):
    settings = Settings(extra={"cover": cover})
    table = await service.lobby.create(ANN, "race", [ME, ME], settings=settings)
    table = await play(service, table, ANN, "rest")
    assert [table.may_undo(ANN, seat) for seat in (0, 1, None)] == [True, not cover, not cover]


async def test_a_change_by_hand_is_taken_back_whole(service):
    match = staged(["x", "y"], by_hand=True)
    table = await service.lobby.create(ANN, match, [ME, ME])
    change = "by_hand", "change:deal _count to _enemies", "fill:2", "fill:one enemy", "enemy:1>y"
    assert enemy((await play(service, table, ANN, *change, *change)).match, 1)["wounds"] == 4
    undone = (await service.play.undo(table.id, ANN)).match
    assert (enemy(undone, 1)["wounds"], undone.decision.prompt) == (2, "action")
