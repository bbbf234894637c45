import asyncio
import os
import time

import pytest

from bodoge.hosting import ME, OPEN, Service, Settings
from bodoge.hosting.rooms import turns
from bodoge.storage.database import Database
from tests.hosting.acting import ANN, BEN, EVE, places, play, refused, reloaded, sit, until
from tests.hosting.race import quick, rules

pytestmark = pytest.mark.anyio


async def test_a_move_is_in_the_database_when_it_returns(service):
    table = await play(service, await sit(service, BEN), ANN, "step", "roll")
    again = await reloaded(service, table)
    assert again.match is not table.match
    assert (again.record, again.match.log(0)) == (table.record, table.match.log(0))
    assert places(again) == places(table) != [0, 0]


async def test_the_same_move_again_plays_nothing_however_late(service):
    table = await sit(service, BEN)
    first = table.record.decision
    await asyncio.gather(*(service.play.move(table.id, ANN, first, "step") for _ in range(3)))
    await play(service, table, ANN, "rest")
    assert places(await service.play.move(table.id, ANN, first, "step")) == [1, 0]
    with refused("stale"):  # Ben may not learn what Ann answered by repeating it.
        await service.play.move(table.id, BEN, first, "step")


async def test_bad_moves_name_their_cause_and_change_nothing(service):
    table = await sit(service, BEN)
    decision = table.record.decision
    for visitor, asked, option, code in [
        (BEN, decision, "step", "not_your_turn"),
        (BEN, decision, "nonsense", "not_your_turn"),
        (EVE, decision, "step", "not_your_seat"),
        (ANN, "old\x00", "step", "stale"),
        (ANN, decision, "nonsense", "not_on_offer"),
        (ANN, decision, "fly", "against_the_rules"),
    ]:
        with refused(code) as caught:
            await service.play.move(table.id, visitor, asked, option)
    assert "翼がありません" in caught.value.message("ja")
    assert (await reloaded(service, table)).version == table.version


async def test_undo_is_for_the_last_mover_and_never_reuses_a_decision(service):
    start = await sit(service, BEN)
    moved = await play(service, start, ANN, "step", "rest")
    with refused("cannot_undo"):
        await service.play.undo(start.id, BEN)
    await service.play.undo(start.id, ANN, moved.record.decision)
    with refused("stale"):  # A double click.
        await service.play.undo(start.id, ANN, moved.record.decision)
    await service.play.undo(start.id, ANN)
    table = await reloaded(service, start)
    assert (places(table), table.match.log(0)) == ([0, 0], [])
    with refused("stale"):
        await service.play.move(start.id, ANN, start.record.decision, "step")
    await play(service, table, ANN, "roll")
    with refused("cannot_undo"):
        await service.play.undo(start.id, ANN)


async def test_conceding_out_of_turn_ends_the_game(service):
    table = await service.play.concede((await sit(service, BEN)).id, BEN)
    assert (await reloaded(service, table)).match.outcome.winners == (0,)
    with refused("game_over"):
        await service.play.concede(table.id, ANN)


async def test_only_a_finished_game_is_replayed(service):
    table = await play(service, await sit(service, BEN), ANN, "step", "step")
    with refused("not_over"):
        table.replay(1)
    table = await play(service, table, ANN, "step")
    assert table.replay(1).view(None)["places"] == [1, 0]


async def test_a_rules_bug_leaves_its_table_at_the_last_good_move(service):
    table = await play(service, await sit(service, BEN), ANN, "step")
    with refused("rules_fault"):
        await play(service, table, ANN, "trip")
    assert places(await play(service, table, ANN, "step")) == [2, 0]


async def test_bots_wait_for_every_seat_and_keep_their_pace(service):
    table = await service.lobby.create(
        ANN, "race", ["quick", ME, OPEN], settings=Settings(pace=0.2)
    )
    await asyncio.sleep(0.3)
    assert (await service.lobby.open(table.id, ANN)).match.steps == 0
    began = time.monotonic()
    await service.seats.claim(table.id, BEN, 2, table.record.invite, "Ben")
    await until(service, table, lambda table: table.is_turn_of(ANN))
    assert time.monotonic() - began >= 0.19


async def test_a_bot_drops_its_answer_to_a_decision_that_was_undone(service):
    table = await sit(service, bots=["quick"], settings=Settings(pace=0.2))
    await play(service, table, ANN, "rest")
    await asyncio.sleep(0.05)
    await service.play.undo(table.id, ANN)
    await asyncio.sleep(0.3)
    assert (await reloaded(service, table)).match.steps == 0


async def test_a_pending_bot_turn_is_played_after_a_restart(game, url):
    async with Service(Database(url)).running() as service:
        table = await sit(service, bots=["quick"], settings=Settings(pace=0.3))
        await play(service, table, ANN, "rest")
    async with Service(Database(url)).running() as service:
        assert (await until(service, table, lambda t: t.is_turn_of(ANN))).match.steps == 2


async def test_a_bot_that_meets_a_bug_stops_only_its_own_table(service, monkeypatch):
    monkeypatch.setattr(quick, "choose", lambda *_: rules.TRIP)
    table, other = await sit(service, bots=["quick"]), await sit(service, BEN)
    await play(service, table, ANN, "rest")
    assert places(await until(service, table, lambda table: table.record.stuck)) == [0, 0]
    assert places(await play(service, other, ANN, "step")) == [1, 0]
    assert not (await service.play.undo(table.id, ANN)).record.stuck


async def test_a_thinking_bot_runs_in_a_worker_that_is_replaced_if_it_dies(service, monkeypatch):
    monkeypatch.setattr("bodoge.hosting.rooms.thinking.INSTANT_BOTS", ())
    monkeypatch.setattr(turns, "INSTANT_BOTS", ())
    monkeypatch.setattr(quick, "choose", lambda *_: rules.TRIP)  # In this process only.
    worker = await asyncio.wrap_future(service.thinkers._bots.submit(os.getpid))
    assert worker != os.getpid()
    os.kill(worker, 9)
    table = await sit(service, bots=["quick"])
    began = time.monotonic()
    await play(service, table, ANN, "rest")
    table = await until(service, table, lambda t: t.is_turn_of(ANN) or t.record.stuck)
    assert (table.match.steps, places(table)) == (2, [0, 0])
    assert time.monotonic() - began >= turns.THINKING_PACE


async def test_a_scene_that_corrected_rules_restart_is_asked_afresh(service, monkeypatch):
    table = await play(service, await sit(service, BEN), ANN, "step")
    monkeypatch.setattr(rules, "HUSH", rules.FLY)
    opened = await reloaded(service, table)
    assert opened.record.decision != table.record.decision
    await play(service, opened, ANN, "step")
    keys = [entry["key"] for entry in (await reloaded(service, table)).match.log(None)]
    assert keys == ["went", "restarted", "went"]


async def test_of_racing_moves_through_two_services_one_wins(service, url):
    table = await sit(service, BEN)
    async with Service(Database(url), shared=True).running() as second:
        await second.lobby.open(table.id, ANN)
        await play(service, table, ANN, "step")
        with refused("stale"):
            await second.play.move(table.id, ANN, table.record.decision, "rest")
        await play(service, table, ANN, "rest")
        assert (await until(second, table, lambda t: t.is_turn_of(BEN))).match.steps == 2


async def test_a_logs_length_is_kept_up_through_moves_and_undo_and_for_an_older_version(service):
    versions = [await sit(service, BEN)]
    for option in ("step", None, "step", "roll"):
        latest = versions[-1]
        assert latest.log_length(1) == len(latest.match.log(1))
        change = play(service, latest, ANN, option) if option else service.play.undo(latest.id, ANN)
        versions.append(await change)
    lengths = [table.log_length(1) for table in reversed(versions)]
    assert lengths == [len(table.match.log(1)) for table in reversed(versions)]
    assert len(set(lengths)) > 2
